#include "storage/json/field.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"

#include "storage/json/spelling.h"
#include <cmath>
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** Document keeps a number as it was spelt. A workbook's has its exact value too, after a zero byte. */
std::pair<std::string, std::string> spellingAndValueOf(const Json& number)
{
    const Json::binary_t& bytes = number.get_binary();
    const auto zero = std::ranges::find(bytes, 0);
    return {{bytes.begin(), zero}, {zero == bytes.end() ? zero : zero + 1, bytes.end()}};
}

/** Turns the numbers that Document keeps as spelt into ordinary ones. An integer beyond 64 bits stays exact
 * as text. */
Json withPlainNumbers(const Json& value)
{
    if (value.is_binary()) {
        const auto [spelling, exact] = spellingAndValueOf(value);
        return !exact.empty() || spelling.find_first_of(".eE") == std::string::npos
                   ? Json(spelling)
                   : Json(QByteArrayView(spelling).toDouble());
    }
    if (!value.is_structured())
        return value;
    Json plain = value.is_array() ? Json::array() : Json::object();
    for (auto member = value.begin(); member != value.end(); ++member) {
        if (value.is_array())
            plain.push_back(withPlainNumbers(*member));
        else
            plain.get_ref<Json::object_t&>().emplace_back(member.key(), withPlainNumbers(*member));
    }
    return plain;
}

/** Paths are needed only for errors, so they are searched for then rather than carried along. */
std::optional<QString> pathTo(const Json& from, const Json* target)
{
    if (&from == target)
        return QString();
    int index = 0;
    for (auto child = from.begin(); from.is_structured() && child != from.end(); ++child, ++index) {
        if (const std::optional<QString> rest = pathTo(*child, target))
            return (from.is_array() ? QString("[%1]").arg(index)
                                    : '.' + QString::fromStdString(child.key())) +
                   *rest;
    }
    return std::nullopt;
}

/** The next letter of a name that counts, in lower case; -1 at the end. */
int takeLetter(std::string_view& name)
{
    while (!name.empty() && (name[0] == ' ' || name[0] == '\t' || name[0] == '_' || name[0] == '-'))
        name.remove_prefix(1);
    if (name.empty())
        return -1;
    const int letter = static_cast<unsigned char>(name.front());
    name.remove_prefix(1);
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool isAmong(std::string_view name, std::span<const std::string_view> names)
{
    return std::ranges::find(names, name) != names.end() ||
           std::ranges::any_of(names, [&](std::string_view other) { return isSameName(name, other); });
}

} // namespace

std::string plainName(std::string_view name)
{
    std::string plain;
    for (int letter = takeLetter(name); letter >= 0; letter = takeLetter(name))
        plain += static_cast<char>(letter);
    return plain;
}

bool isSameName(std::string_view a, std::string_view b)
{
    for (;;) {
        const int letter = takeLetter(a);
        if (letter != takeLetter(b))
            return false;
        if (letter < 0)
            return true;
    }
}

Field Field::operator[](std::string_view name) const
{
    if (exists() && !isObject())
        failExpecting(Tr::tr("an object"));
    const Json* similar = nullptr;
    if (exists()) {
        const auto& members = m_value->get_ref<const Json::object_t&>();
        for (const auto& [key, value] : members) {
            if (key == name)
                return {m_root, &value};
        }
        for (const auto& [key, value] : members)
            similar = !similar && isSameName(key, name) ? &value : similar;
    }
    Field member(m_root, similar);
    member.m_nearest = m_value ? m_value : m_nearest;
    member.m_missing = m_value ? std::string(name) : m_missing + '.' + std::string(name);
    return member;
}

bool Field::has(std::string_view name) const
{
    return isObject() && (*this)[name].m_value;
}

bool Field::hasAll(std::initializer_list<std::string_view> names) const
{
    return std::ranges::all_of(names, [this](std::string_view name) { return has(name); });
}

bool Field::exists() const
{
    return m_value && !m_value->is_null();
}

bool Field::isObject() const
{
    return m_value && m_value->is_object();
}

bool Field::isList() const
{
    return m_value && m_value->is_array();
}

size_t Field::size() const
{
    return isList() || isObject() ? m_value->size() : 0;
}

bool Field::isText() const
{
    return m_value && m_value->is_string();
}

QString Field::text() const
{
    if (!exists())
        return {};
    if (m_value->is_structured())
        failExpecting(Tr::tr("text"));
    if (isText())
        return QString::fromStdString(m_value->get_ref<const std::string&>());
    return QString::fromStdString(m_value->is_binary() ? spellingAndValueOf(*m_value).first : dump(*m_value));
}

QString Field::code() const
{
    const std::string exact =
        exists() && m_value->is_binary() ? spellingAndValueOf(*m_value).second : std::string();
    const QString value = exact.empty() ? text().trimmed() : QString::fromStdString(exact);
    return marksNoValue(value) ? QString() : value;
}

QString Field::requiredText() const
{
    const QString value = text();
    if (QStringView(value).trimmed().isEmpty())
        fail(m_value ? Tr::tr("it is empty") : Tr::tr("it is missing"));
    return value;
}

QStringList Field::texts() const
{
    QStringList values;
    for (const Field& item : isList() ? items() : std::vector{*this}) {
        if (const QString value = item.text().trimmed(); !value.isEmpty())
            values << value;
    }
    return values;
}

std::optional<double> Field::number() const
{
    const QString spelling = isList() || isObject() ? opaque().text : code();
    if (spelling.isEmpty())
        return std::nullopt;
    if (hasAmbiguousComma(spelling))
        fail(Tr::tr("the comma in “%1” could mark thousands or decimals. Write the number without a comma")
                 .arg(spelling));
    const std::optional<double> value = numberIn(spelling);
    if (!value)
        failExpecting(Tr::tr("a number"));
    return value;
}

std::optional<int> Field::integer(int lowest, int highest) const
{
    const std::optional<double> value = number();
    if (!value)
        return std::nullopt;
    if (*value != std::floor(*value) || *value < lowest || *value > highest)
        failExpecting(Tr::tr("a whole number from %1 to %2").arg(lowest).arg(highest));
    return static_cast<int>(*value);
}

std::optional<bool> Field::boolean() const
{
    static const QStringList yes{"true", "yes", "y", "t", "1", "1.0"};
    static const QStringList no{"false", "no", "n", "f", "0", "0.0"};
    const QString spelling = code().toLower();
    if (spelling.isEmpty())
        return std::nullopt;
    if (!yes.contains(spelling) && !no.contains(spelling))
        failExpecting(Tr::tr("true or false"));
    return yes.contains(spelling);
}

std::vector<Field> Field::items() const
{
    std::vector<Field> fields;
    if (!exists())
        return fields;
    if (!isList())
        failExpecting(Tr::tr("a list"));
    fields.reserve(m_value->size());
    for (const Json& item : *m_value)
        fields.emplace_back(m_root, &item);
    return fields;
}

std::vector<std::pair<QString, Field>> Field::members() const
{
    std::vector<std::pair<QString, Field>> fields;
    if (!exists())
        return fields;
    if (!isObject())
        failExpecting(Tr::tr("an object"));
    for (const auto& [key, value] : m_value->get_ref<const Json::object_t&>())
        fields.emplace_back(QString::fromStdString(key), Field(m_root, &value));
    return fields;
}

OpaqueJson Field::opaque() const
{
    return {exists() ? dumpText(withPlainNumbers(*m_value)) : QString()};
}

OpaqueJson Field::without(std::span<const std::string_view> names) const
{
    Json rest = Json::object();
    for (auto member = m_value->begin(); isObject() && member != m_value->end(); ++member) {
        if (!isAmong(member.key(), names))
            rest.emplace(member.key(), withPlainNumbers(*member));
    }
    return {rest.empty() ? QString() : dumpText(rest)};
}

QStringList Field::namesOtherThan(std::span<const std::string_view> names) const
{
    QStringList others;
    if (!isObject())
        return others;
    for (const auto& [key, value] : m_value->get_ref<const Json::object_t&>()) {
        if (!isAmong(key, names))
            others << QString::fromStdString(key);
    }
    return others;
}

QString Field::path() const
{
    QString path = pathTo(*m_root, m_value ? m_value : m_nearest).value_or(QString());
    if (!m_value)
        path += '.' + QString::fromStdString(m_missing);
    return path.startsWith('.') ? path.mid(1) : path;
}

void Field::fail(const QString& message) const
{
    throw RecordError(path(), message);
}

void Field::failExpecting(const QString& expected) const
{
    fail(Tr::tr("found %1, expected %2")
             .arg(exists() ? excerpt(opaque().text, 60) : Tr::tr("nothing"), expected));
}

} // namespace secondturn
