#include "models/assistant/form.h"

#include "models/common/unicode.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace secondturn {

QString Form::Blank::description() const
{
    if (range)
        return QString("a whole number from %1 to %2").arg(range->first).arg(range->second);
    return options.isEmpty() ? "text" : "one of " + options.join(", ");
}

/** Some servers refuse a schema with bounds. A short range can be listed instead, and the prompt has both. */
Json Form::Blank::schema() const
{
    constexpr int longestList = 10;
    Json json{{"type", range ? "integer" : "string"}};
    if (!options.isEmpty())
        json["enum"] = toJson(options);
    if (range && range->second - range->first < longestList) {
        for (int number = range->first; number <= range->second; ++number)
            json["enum"].push_back(number);
    }
    return json;
}

std::optional<QString> Form::Blank::allowed(const JsonView& given) const
{
    const QString text = given.spelling().trimmed();
    if (!options.isEmpty())
        return options.contains(text.toLower()) ? std::optional(text.toLower()) : std::nullopt;
    if (!range)
        return given.isText() ? std::optional(text) : std::nullopt;
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber && number >= range->first && number <= range->second ? std::optional(text) : std::nullopt;
}

Form& Form::choice(const QString& name, const QStringList& options)
{
    m_blanks[name] = {.options = options};
    return *this;
}

Form& Form::number(const QString& name, int lowest, int highest)
{
    m_blanks[name] = {.range = {{lowest, highest}}};
    return *this;
}

Form& Form::text(const QString& name)
{
    m_blanks[name] = {};
    return *this;
}

ChatRequest Form::request(const QString& prompt) const
{
    QStringList lines{prompt, QString(), "Answer with one JSON object and nothing else. Its keys:"};
    QStringList names;
    Json properties = Json::object();
    for (const auto& [name, blank] : m_blanks) {
        names << name;
        properties[name.toStdString()] = blank.schema();
        lines << '"' + name + "\": " + blank.description();
    }
    const Json schema{{"type", "object"},
                      {"properties", properties},
                      {"required", toJson(names)},
                      {"additionalProperties", false}};
    return {.messages = {{.role = "user", .content = lines.join('\n')}}, .schema = opaqueOf(schema)};
}

std::map<QString, QString> Form::read(const ChatReply& reply) const
{
    const qsizetype start = reply.text.indexOf('{'); // it may come in a code fence
    const JsonView given(reply.text.mid(start, reply.text.lastIndexOf('}') - start + 1).toUtf8());
    std::map<QString, QString> answers;
    for (const auto& [name, blank] : m_blanks) {
        const std::optional<QString> answer = blank.allowed(given[name]);
        if (!answer)
            throw ChatError(ChatFault::Malformed, excerpt(reply.text, 200));
        answers[name] = *answer;
    }
    return answers;
}

std::map<QString, QString> Form::judged(const QString& prompt,
                                        const std::function<ChatReply(const ChatRequest&)>& ask) const
{
    ChatRequest asked = request(prompt);
    asked.temperature = 0;
    return read(ask(asked));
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
