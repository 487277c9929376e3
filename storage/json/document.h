#pragma once

#include "storage/json/field.h"

#include <memory>

namespace secondturn {

/** A parsed JSON value, or a table's row as one. Its Fields are valid for as long as a copy of it lives. */
class Document
{
public:
    /**
     * Also takes what Python writes: NaN and Infinity become null, and a lone surrogate U+FFFD. Numbers keep
     * their exact spelling for Field::text(). Throws RecordError.
     */
    static Document parse(std::string_view utf8);
    static Document parse(const QString& text);
    /** JSON, or a list or dict as Python and NumPy print one, which is how pandas writes it into a cell. */
    static Document parseCell(const QString& text);
    /** An object of strings. A cell that has one of `numbers` is that to Field::number(), whatever it shows.
     */
    static Document ofCells(const std::vector<std::string>& names, std::vector<std::string> cells,
                            const std::map<size_t, double>& numbers = {});

    explicit Document(Json value);

    Field root() const { return {m_value.get(), m_value.get()}; }

    const Json& value() const { return *m_value; }

private:
    std::shared_ptr<const Json> m_value;
};

} // namespace secondturn
