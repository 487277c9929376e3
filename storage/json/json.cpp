#include "storage/json/json.h"

#include "models/common/utc.h"

#include <charconv>
#include <nlohmann/json.hpp>

namespace secondturn {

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
            QTime(number(11, 2), number(14, 2), number(17, 2), number(20, 3)), utc};
}

} // namespace secondturn
