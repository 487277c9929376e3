#include "tests/support/design.h"

#include "storage/study/setupfile.h"

namespace secondturn {

QByteArray requoted(QByteArray json)
{
    return json.replace('\'', '"');
}

QString applyDesign(const TestStudy& test, const QByteArray& json)
{
    return errorOf([&] { applySetupFile(*test.study, test.folder.write("design.json", requoted(json))); });
}

} // namespace secondturn
