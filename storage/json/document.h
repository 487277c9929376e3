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
    /** An object of strings. */
    static Document ofCells(const std::vector<std::string>& names, std::vector<std::string> cells);

    explicit Document(Json value);

    Field root() const { return {m_value.get(), m_value.get()}; }

    const Json& value() const { return *m_value; }

private:
    std::shared_ptr<const Json> m_value;
};

} // namespace secondturn
