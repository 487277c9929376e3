#include "storage/json/columns.h"

#include "storage/json/chatjson.h"
#include "storage/json/document.h"

#include "storage/json/questionjson.h"
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

template <typename Read>
auto fromColumn(const QString& column, Read read) -> decltype(read(std::declval<Field>()))
{
    if (column.size() <= 2) // most are "[]"
        return {};
    return read(Document::parse(column).root());
}

} // namespace

QString toColumn(const QStringList& texts)
{
    return texts.isEmpty() ? QStringLiteral("[]") : dumpText(toJson(texts));
}

QString toColumn(const CandidateSet& keys)
{
    return dumpText(Json(keys));
}

QString toColumn(const std::vector<Span>& spans)
{
    Json list = Json::array();
    for (const Span& span : spans)
        list.push_back({span.start, span.end});
    return dumpText(list);
}

QString toColumn(const std::vector<Message>& messages)
{
    return messages.empty() ? QString() : dumpText(toJson(messages));
}

QString toColumn(const std::vector<ToolCall>& calls)
{
    return calls.empty() ? QString() : dumpText(toJson(calls));
}

QStringList textsFromColumn(const QString& column)
{
    return fromColumn(column, [](const Field& list) { return list.texts(); });
}

QStringList textsFromColumn(std::string_view utf8)
{
    if (utf8.size() <= 2)
        return {};
    // Most are one plain text, and an analysis reads millions.
    if (utf8.size() > 4 && utf8.starts_with("[\"") && utf8.ends_with("\"]") &&
        utf8.find_first_of("\"\\\xef", 2) == utf8.size() - 2)
        return {QString::fromUtf8(utf8.substr(2, utf8.size() - 4))};
    return Document::parse(utf8).root().texts();
}

CandidateSet keysFromColumn(const QString& column)
{
    CandidateSet keys;
    for (const QStringView key :
         QStringView(column).mid(1, column.size() - 2).tokenize(u',', Qt::SkipEmptyParts))
        keys.push_back(key.toLongLong());
    return keys;
}

std::vector<Span> spansFromColumn(const QString& column)
{
    return fromColumn(column, [](const Field& list) {
        std::vector<Span> spans;
        for (const Field& span : list.items()) {
            const QStringList ends = span.texts();
            spans.push_back({ends.value(0).toLongLong(), ends.value(1).toLongLong()});
        }
        return spans;
    });
}

std::vector<Message> messagesFromColumn(const QString& column)
{
    return fromColumn(column, readMessages);
}

std::vector<ToolCall> toolCallsFromColumn(const QString& column)
{
    return fromColumn(column, readToolCalls);
}

QString toColumn(const Answers& answers)
{
    return answers.empty() ? QString() : dumpText(toJson(answers));
}

Answers answersFromColumn(std::string_view utf8)
{
    return utf8.empty() ? Answers() : storedAnswers(Document::parse(utf8).root());
}

QString toColumn(const Ruling& ruling)
{
    Json json{{"all_bad", ruling.allBad}, {"note", toJson(ruling.note)}};
    for (const auto& [candidate, outcome] : ruling.outcomes)
        json["outcomes"][std::to_string(candidate)] = toJson(idOf(outcome));
    for (const auto& [candidate, rank] : ruling.ranks)
        json["ranks"][std::to_string(candidate)] = rank;
    return dumpText(json);
}

Ruling rulingFromColumn(const QString& column)
{
    return fromColumn(column, [](const Field& json) {
        Ruling ruling{.allBad = json["all_bad"].boolean().value_or(false), .note = json["note"].text()};
        for (const auto& [candidate, outcome] : json["outcomes"].members())
            ruling.outcomes[candidate.toLongLong()] = outcome.term<Outcome>().value_or(Outcome::Partly);
        for (const auto& [candidate, rank] : json["ranks"].members())
            ruling.ranks[candidate.toLongLong()] =
                rank.integer(0, std::numeric_limits<int>::max()).value_or(0);
        return ruling;
    });
}

} // namespace secondturn
