#include "storage/formats/format.h"

#include "storage/formats/clarifyingqa.h"
#include "storage/formats/nativereader.h"

namespace secondturn {

const std::vector<Format>& formats()
{
    static const std::vector<Format> all{clarifyingQaFormat(), nativeFormat()};
    return all;
}

QStringList formatIds()
{
    QStringList ids;
    for (const Format& format : formats())
        ids << format.id;
    return ids;
}

} // namespace secondturn
