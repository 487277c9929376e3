#include "storage/json/document.h"

#include "models/common/error.h"
#include "models/common/tr.h"

#include "storage/json/pythonliteral.h"
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** Builds the value as nlohmann's own parser does, but with a depth limit and numbers as they were spelt. */
class ValueBuilder : public nlohmann::json_sax<Json>
{
public:
    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t /*value*/, const string_t& spelling) override
    {
        // JSON text has no binary values, which leaves that type free to carry the spelling. The lexer has
        // put in the locale's decimal point.
        Json::binary_t::container_type bytes(spelling.begin(), spelling.end());
        std::ranges::replace(bytes, ',', '.');
        return add(Json::binary(std::move(bytes)));
    }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(size_t /*size*/) override { return open(Json::object()); }
    bool start_array(size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override
    {
        m_open.back().keys.push_back(std::move(name));
        return true;
    }
    bool parse_error(size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override
    {
        static const QRegularExpression noise(R"(^\[.*?\] (parse error at )?(line 1, )?|; last read: .*)",
                                              QRegularExpression::DotMatchesEverythingOption);
        problem = messageOf(error).remove(noise);
        return false;
    }

    Json result;
    QString problem;

private:
    struct Container {
        Json value;
        std::vector<std::string> keys;
        Json::array_t items;
    };

    bool add(Json value)
    {
        if (m_open.empty())
            result = std::move(value);
        else
            m_open.back().items.push_back(std::move(value));
        return true;
    }

    bool open(Json empty)
    {
        if (m_open.size() >= maxNesting)
            throw RecordError({}, Tr::tr("it is nested more than %1 levels deep").arg(maxNesting));
        m_open.push_back({std::move(empty), {}, {}});
        return true;
    }

    bool close()
    {
        Container closed = std::move(m_open.back());
        m_open.pop_back();
        if (closed.value.is_array())
            return add(std::move(closed.items));
        // Filled at once: the map searches on every insertion, and copies its members when it grows.
        auto& members = closed.value.get_ref<Json::object_t&>();
        members.reserve(closed.items.size());
        for (size_t i = 0; i < closed.items.size(); ++i)
            members.emplace_back(std::move(closed.keys[i]), std::move(closed.items[i]));
        return add(std::move(closed.value));
    }

    std::vector<Container> m_open;
};

/** The half of a surrogate pair that the escape at the start of `text` stands for, if it does. */
std::optional<QChar> escapedSurrogate(std::string_view text)
{
    if (text.size() < 6 || !text.starts_with("\\u"))
        return std::nullopt;
    const QChar unit(QByteArrayView(text.data() + 2, 4).toUShort(nullptr, 16));
    return unit.isSurrogate() ? std::optional(unit) : std::nullopt;
}

std::string withoutPythonisms(std::string_view text)
{
    std::string strict;
    bool inString = false;
    const auto copy = [&](size_t length) {
        strict += text.substr(0, length);
        text.remove_prefix(std::min(length, text.size()));
    };
    const auto replace = [&](size_t length, const char* with) {
        strict += with;
        text.remove_prefix(length);
    };
    while (!text.empty()) {
        if (const std::optional<QChar> half = inString ? escapedSurrogate(text) : std::nullopt) {
            if (half->isHighSurrogate() &&
                escapedSurrogate(text.substr(6)).value_or(QChar()).isLowSurrogate())
                copy(12);
            else
                replace(6, "\\ufffd");
        } else if (inString && text.front() == '\\') {
            copy(2);
        } else if (!inString && text.starts_with("NaN")) {
            replace(3, "null");
        } else if (!inString && (text.starts_with("Infinity") || text.starts_with("-Infinity"))) {
            replace(text.front() == '-' ? 9 : 8, "null");
        } else {
            inString = inString != (text.front() == '"');
            copy(1);
        }
    }
    return strict;
}

} // namespace

Document::Document(Json value)
    : m_value(std::make_shared<const Json>(std::move(value)))
{
}

Document Document::parse(std::string_view utf8)
{
    if (ValueBuilder builder; Json::sax_parse(utf8, &builder))
        return Document(std::move(builder.result));
    const std::string strict = withoutPythonisms(utf8);
    ValueBuilder builder;
    if (!Json::sax_parse(std::string_view(strict), &builder))
        throw RecordError({}, Tr::tr("it is not valid JSON (%1)").arg(builder.problem));
    return Document(std::move(builder.result));
}

Document Document::parse(const QString& text)
{
    return parse(text.toStdString());
}

Document Document::parseCell(const QString& text)
{
    try {
        return parse(text);
    } catch (const RecordError&) {
        return parse(pythonLiteralAsJson(text));
    }
}

Document Document::ofCells(const std::vector<std::string>& names, std::vector<std::string> cells,
                           const std::map<size_t, double>& numbers)
{
    Json row = Json::object();
    auto& members = row.get_ref<Json::object_t&>();
    members.reserve(names.size());
    cells.resize(names.size());
    for (size_t i = 0; i < names.size(); ++i) {
        if (!numbers.contains(i)) {
            members.emplace_back(names[i], std::move(cells[i]));
            continue;
        }
        const std::string spelling =
            cells[i] + '\0' + QByteArray::number(numbers.at(i), 'g', 15).toStdString();
        members.emplace_back(names[i], Json::binary({spelling.begin(), spelling.end()}));
    }
    return Document(std::move(row));
}

} // namespace secondturn
