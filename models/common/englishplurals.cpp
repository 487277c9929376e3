#include "models/common/englishplurals.h"

namespace secondturn {

QString EnglishPlurals::translate(const char* /*context*/, const char* sourceText,
                                  const char* /*disambiguation*/, int n) const
{
    if (n < 0)
        return {};
    QString text = QString::fromUtf8(sourceText);
    return n == 1 ? text.remove("(s)") : text.replace("ry(s)", "ries").replace("(s)", "s");
}

} // namespace secondturn
