#pragma once

#include <QString>
#include <optional>

namespace secondturn {

/** Which of several columns of one kind a name stands for: the "b" of "Response B", the 2 of "generator_2".
 */
struct ColumnSide {
    enum class Style { Letter, Number, Word }; // a word is "left", "right", "first" or "second"

    Style style = Style::Letter;
    int number = 0; // from 1, except where the name itself says 0

    bool operator==(const ColumnSide&) const = default;
};

/** Empty unless the name gives a side and otherwise only everyday words, which name no system. */
std::optional<ColumnSide> sideOf(const QString& column);
/** Whether it is a system's name before a word for a response, as "base_response" is. */
bool namesASystem(const QString& column);
/** What a column's name says of the system: "base" of "base_response". Empty if it gives only a position. */
QString systemWordsOf(const QString& column);

} // namespace secondturn
