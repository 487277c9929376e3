#pragma once

#include <QString>
#include <vector>

namespace secondturn {

/** How a spreadsheet shows a number. Dates are written as ISO 8601, whatever the order of their parts. */
class NumberFormat
{
public:
    /** Takes a format code, such as "0.00%" or "[h]:mm". An empty one is "General". */
    explicit NumberFormat(const QString& code = {});
    /** One of the formats that workbooks name only by their id. */
    static NumberFormat builtIn(int id);

    bool isGeneral() const { return m_sections.empty(); }
    bool isDateOrTime() const;
    QString shown(double value, bool countsFrom1904) const;

    /** The part of a code for positive numbers, for negative ones, or for zero. */
    struct Section {
        QString before;  // literal text
        QString pattern; // digit places, with any literal text between them in its place
        QString after;
        QString clock; // the letters of a date or time, in lower case
        QChar elapsed; // the h, m or s in square brackets
        bool isPercent = false;
    };

private:
    std::vector<Section> m_sections;
};

/** A spreadsheet shows 15 digits of what it stores: 0.30000000000000004 is 0.3 to its user. */
QString generalNumber(double value);

} // namespace secondturn
