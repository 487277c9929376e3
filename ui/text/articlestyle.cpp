#include "ui/text/articlestyle.h"

namespace secondturn {

QString articleStyle(const Colors& palette)
{
    return QString(
               "body { color: %1; } table { border-collapse: collapse; margin-top: 4px; } "
               "td, th { border-bottom: 1px solid %2; vertical-align: top; } th { font-weight: 600; } "
               "p, td { white-space: pre-wrap; } p { margin-top: 2px; margin-bottom: 4px; } "
               "h3 { font-size: medium; margin-top: 20px; margin-bottom: 2px; } h2 { margin-top: 28px; } "
               ".strong { font-weight: 600; } .muted { color: %3; } .good { color: %4; } .warning { color: %5; } .bad { color: %6; } "
               ".marked { font-weight: 600; background-color: %7; text-decoration: underline; }")
        .arg(palette.text.name(), palette.border.name(), palette.muted.name(), palette.good.name(),
             palette.warning.name(), palette.bad.name(), palette.mark.name());
}

} // namespace secondturn
