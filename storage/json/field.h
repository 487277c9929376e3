#pragma once

#include "storage/json/json.h"

#include <span>
#include <string_view>

namespace secondturn {

/**
 * A place in a record, which may be empty. Its getters take any reasonable spelling of a value, and
 * otherwise throw a RecordError that names the place, such as "candidates[1].kind".
 */
class Field
{
public:
    Field(const Json* root, const Json* value)
        : m_root(root)
        , m_value(value)
    {
    }

    /** A member of an object. Failing an exact match, case, spaces, hyphens and underscores don't matter. */
    Field operator[](std::string_view name) const;
    /** Whether the member is there at all, even as null. */
    bool has(std::string_view name) const;
    bool hasAll(std::initializer_list<std::string_view> names) const;

    /** False for a missing member and for null. */
    bool exists() const;
    bool isObject() const;
    bool isList() const;
    bool isText() const;
    /** Of a list or an object; otherwise 0. */
    size_t size() const;

    /** Empty if it doesn't exist. A number or a boolean gives its spelling. */
    QString text() const;
    QString requiredText() const;
    /** A value that is no prose: trimmed, empty for "NaN" and the like, and exact where a workbook rounds it.
     */
    QString code() const;
    /** A list of texts, or a single one, without the empty ones. */
    QStringList texts() const;
    std::optional<double> number() const;
    std::optional<int> integer(int lowest, int highest) const;
    std::optional<bool> boolean() const;
    std::vector<Field> items() const;
    std::vector<std::pair<QString, Field>> members() const;

    template <typename Enum>
    std::optional<Enum> term() const
    {
        QString id = text().trimmed().toLower();
        if (!fromId<Enum>(id))
            id = code().toLower();
        const std::optional<Enum> value = fromId<Enum>(id);
        if (!value && !id.isEmpty())
            failExpecting(idsOf<Enum>().join(", "));
        return value;
    }

    /** The value as JSON text; empty if it doesn't exist. */
    OpaqueJson opaque() const;
    /** An object of the members not in `names`; empty if there are none. */
    OpaqueJson without(std::span<const std::string_view> names) const;
    QStringList namesOtherThan(std::span<const std::string_view> names) const;

    QString path() const;
    [[noreturn]] void fail(const QString& message) const;
    [[noreturn]] void failExpecting(const QString& expected) const;

private:
    const Json* m_root;
    const Json* m_value;
    const Json* m_nearest = nullptr; // for a missing member, the object that lacks it
    std::string m_missing;
};

/** Whether two names differ only in case, spaces, hyphens and underscores. */
bool isSameName(std::string_view a, std::string_view b);
/** What is left of a name without those. */
std::string plainName(std::string_view name);

} // namespace secondturn
