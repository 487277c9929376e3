#include "models/assistant/form.h"

#include "models/assistant/opaquejson.h"
#include "models/common/unicode.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace secondturn {

namespace {

std::optional<QString> allowedAnswer(const QJsonValue& given, const QJsonValue& schema)
{
    const QString text = given.toVariant().toString().trimmed();
    if (schema["enum"].isArray())
        return schema["enum"].toArray().contains(text.toLower()) ? std::optional(text.toLower())
                                                                 : std::nullopt;
    if (schema["type"] == "string")
        return given.isString() ? std::optional(text) : std::nullopt;
    bool isNumber = false;
    const double number = text.toInt(&isNumber);
    return isNumber && number >= schema["minimum"].toDouble() && number <= schema["maximum"].toDouble()
               ? std::optional(text)
               : std::nullopt;
}

/** Some servers refuse a schema with bounds. A short range can be listed instead, and the prompt has both. */
QJsonObject withoutBounds(QJsonObject field)
{
    constexpr int longestList = 10;
    if (!field.contains("minimum"))
        return field;
    const int lowest = field.take("minimum").toInt();
    const int highest = field.take("maximum").toInt();
    if (highest - lowest < longestList) {
        QJsonArray numbers;
        for (int number = lowest; number <= highest; ++number)
            numbers << number;
        field["enum"] = numbers;
    }
    return field;
}

} // namespace

Form& Form::choice(const QString& name, const QStringList& options)
{
    m_fields[name] = QJsonObject{{"type", "string"}, {"enum", QJsonArray::fromStringList(options)}};
    return *this;
}

Form& Form::number(const QString& name, int lowest, int highest)
{
    m_fields[name] = QJsonObject{{"type", "integer"}, {"minimum", lowest}, {"maximum", highest}};
    return *this;
}

Form& Form::text(const QString& name)
{
    m_fields[name] = QJsonObject{{"type", "string"}};
    return *this;
}

ChatRequest Form::request(const QString& prompt) const
{
    QStringList lines{prompt, QString(), "Answer with one JSON object and nothing else. Its keys:"};
    QJsonObject properties;
    for (const QString& name : m_fields.keys()) {
        const QJsonValue field = m_fields[name];
        properties[name] = withoutBounds(field.toObject());
        lines << '"' + name + "\": " +
                     (field["enum"].isArray()
                          ? "one of " + field["enum"].toVariant().toStringList().join(", ")
                      : field["type"] == "string" ? QString("text")
                                                  : QString("a whole number from %1 to %2")
                                                        .arg(field["minimum"].toInt())
                                                        .arg(field["maximum"].toInt()));
    }
    const QJsonObject schema{{"type", "object"},
                             {"properties", properties},
                             {"required", QJsonArray::fromStringList(m_fields.keys())},
                             {"additionalProperties", false}};
    return {.messages = {{.role = "user", .content = lines.join('\n')}}, .schema = opaqueOf(schema)};
}

std::map<QString, QString> Form::read(const ChatReply& reply) const
{
    const qsizetype start = reply.text.indexOf('{'); // it may come in a code fence
    const QJsonObject given =
        QJsonDocument::fromJson(reply.text.mid(start, reply.text.lastIndexOf('}') - start + 1).toUtf8())
            .object();
    std::map<QString, QString> answers;
    for (const QString& name : m_fields.keys()) {
        const std::optional<QString> answer = allowedAnswer(given[name], m_fields[name]);
        if (!answer)
            throw ChatError(ChatFault::Malformed, excerpt(reply.text, 200));
        answers[name] = *answer;
    }
    return answers;
}

QString filled(const QString& pattern, const std::map<QString, QString>& values)
{
    static const QRegularExpression name(R"(\{(\w+)\})");
    QString text;
    qsizetype done = 0;
    for (const auto& match : name.globalMatch(pattern)) {
        if (!values.contains(match.captured(1)))
            continue;
        text += pattern.mid(done, match.capturedStart() - done) + values.at(match.captured(1));
        done = match.capturedEnd();
    }
    return text + pattern.mid(done);
}

} // namespace secondturn
