#pragma once

#include <QString>

#include <optional>

namespace secondturn {

/** The mark that makes a spreadsheet read the file as UTF-8. */
constexpr const char* byteOrderMark = "\xef\xbb\xbf";

/** A leading apostrophe keeps a spreadsheet from running the text as a formula, or rounding a long id. */
QString textCell(QString text);
/** Takes that apostrophe off again. */
QString withoutGuard(const QString& cell);
QString numberCell(std::optional<double> number);

} // namespace secondturn
