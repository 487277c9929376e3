#include "storage/json/json.h"

#include <charconv>
#include <nlohmann/json.hpp>

namespace secondturn {

OpaqueJson mergeObjects(const OpaqueJson& kept, const OpaqueJson& added, QStringList* clashes)
{
    if (kept.text.isEmpty() || added.text.isEmpty() || kept == added)
        return kept.text.isEmpty() ? added : kept;
    Json merged = toJson(kept);
    const Json extra = toJson(added);
    constexpr qsizetype mostListed = 20;
    for (const auto& [key, value] : extra.items()) {
        const bool clash = *merged.emplace(key, Json(value)).first != value;
        if (clash && clashes && clashes->size() < mostListed &&
            !clashes->contains(QString::fromStdString(key)))
            *clashes << QString::fromStdString(key);
    }
    return {dumpText(merged)};
}

OpaqueJson withClashesUnder(const QString& name, const OpaqueJson& kept, const OpaqueJson& added)
{
    if (kept.text.isEmpty() || added.text.isEmpty() || kept == added)
        return added;
    const Json earlier = toJson(kept);
    const Json later = toJson(added);
    Json result = Json::object();
    Json clashes = Json::object();
    for (const auto& [key, value] : later.items())
        (earlier.contains(key) && earlier[key] != value ? clashes : result)[key] = value;
    if (!clashes.empty())
        result.emplace(name.toStdString(), std::move(clashes));
    return {dumpText(result)};
}

QString toText(const QUuid& uuid)
{
    return uuid.isNull() ? QString() : uuid.toString(QUuid::WithoutBraces);
}

QString toText(const QDateTime& time)
{
    return time.isValid() ? time.toUTC().toString(Qt::ISODateWithMs) : QString();
}

QDateTime timeFromText(const QString& text)
{
    QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs);
    if (time.isValid() && time.timeSpec() == Qt::LocalTime)
        time = QDateTime::fromString(text + (text.size() > 10 ? "Z" : "T00:00Z"), Qt::ISODateWithMs);
    return time;
}

QDateTime timeFromUtf8(std::string_view text)
{
    if (text.size() != std::string_view("2026-01-31T09:30:00.000Z").size() || text[19] != '.' ||
        text.back() != 'Z')
        return text.empty() ? QDateTime() : timeFromText(QString::fromUtf8(text));
    const auto number = [text](size_t start, size_t length) {
        int value = -1;
        std::from_chars(text.data() + start, text.data() + start + length, value);
        return value;
    };
    return {QDate(number(0, 4), number(5, 2), number(8, 2)),
            QTime(number(11, 2), number(14, 2), number(17, 2), number(20, 3)), Qt::UTC};
}

} // namespace secondturn
