// Logs of the Inspect evaluation framework, in JSON or as .eval.

#include "models/common/tr.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/dialogue.h"
#include "storage/import/datasets/format.h"
#include "storage/import/datasets/nativereader.h"

#include <QSet>
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** Long texts may be stored once, as attachments. A model's reasoning is no part of its answer. */
QString inspectText(const Field& content, const Field& sample)
{
    if (content.isList()) {
        QStringList parts;
        for (const Field& part : content.items()) {
            if (part["type"].text() == "text")
                parts << inspectText(part["text"], sample);
            else if (part["type"].text() != "reasoning")
                part.fail(Tr::tr("only text can be shown, and this part is “%1”").arg(part["type"].text()));
        }
        return parts.join('\n');
    }
    const QString text = content.text();
    const Field attached = sample["attachments"][text.section("://", 1).toStdString()];
    return text.startsWith("attachment://") && attached.exists() ? attached.text() : text;
}

Messages inspectMessages(const Field& list, const Field& sample)
{
    if (!list.isList())
        return {{.role = "user", .content = inspectText(list, sample)}};
    Messages messages;
    for (const Field& each : list.items()) {
        Message& message = messages.emplace_back(
            Message{.role = each["role"].requiredText(), .content = inspectText(each["content"], sample)});
        for (const Field& call : each["tool_calls"].items())
            message.toolCalls.push_back(
                {call["id"].text(), call["function"].requiredText(),
                 call["arguments"].exists() ? call["arguments"].opaque() : OpaqueJson{"{}"}});
        if (message.role == "tool")
            std::tie(message.name, message.toolCallId) =
                std::pair(each["function"].text(), each["tool_call_id"].text());
    }
    return messages;
}

/** Empty for a score that isn't right, wrong or between. */
std::optional<Outcome> inspectOutcome(const Field& value)
{
    static const std::map<QString, double> grades{{"C", 1}, {"P", 0.5},  {"I", 0},
                                                  {"N", 0}, {"true", 1}, {"false", 0}};
    if (value.isList() || value.isObject())
        return std::nullopt;
    bool isNumber = grades.contains(value.text());
    const double score = isNumber ? grades.at(value.text()) : value.text().toDouble(&isNumber);
    return isNumber && score >= 0 && score <= 1 ? std::optional(outcomeOfScore(score)) : std::nullopt;
}

/** Those that give other numbers too, so that their 1 may well be the worst. */
QSet<QString> scorersOnOtherScales(const FileContext& file)
{
    QSet<QString> scorers;
    file.eachRecordOf(file.path, [&](const Field& log) {
        for (const Field& sample : log["samples"].items()) {
            for (const auto& [scorer, score] : sample["scores"].members()) {
                const Field value = score["value"];
                const double number = value.isList() || value.isObject() ? 0 : value.text().toDouble();
                if (number < 0 || number > 1)
                    scorers.insert(scorer);
            }
        }
    });
    return scorers;
}

/** A solver may have put examples before the sample's own input. */
Messages::const_iterator responseIn(const Messages& messages, const Messages& input, const QString& query)
{
    auto given = std::ranges::count(input, "assistant", &Message::role);
    bool awaitsQuery = std::ranges::any_of(messages, [&](const Message& message) {
        return message.role == "user" && message.content.contains(query);
    });
    return std::ranges::find_if(messages, [&](const Message& message) {
        awaitsQuery = awaitsQuery && !(message.role == "user" && message.content.contains(query));
        return message.role == "assistant" && given-- <= 0 && !awaitsQuery;
    });
}

LabelledQuery inspectSample(const Field& run, const Field& sample, FileContext& file)
{
    // The query is the sample's own input. What a solver wraps around it differs from run to run.
    const Messages input = inspectMessages(sample["input"], sample);
    LabelledQuery labelled{{.dataset = run["task"].code(),
                            .id = sample["id"].requiredText(),
                            .meta = readMeta(sample["metadata"])}};
    Query& query = labelled.query;
    setQueryFrom(query, input, queryBeforeParting({input}));
    const QStringList targets = sample["target"].texts();
    const std::optional<Key> intent =
        targets.isEmpty() ? std::nullopt
                          : std::optional(addIntent(query, {.goal = query.text, .answers = targets}));

    const Messages messages =
        sample["messages"].isList() ? inspectMessages(sample["messages"], sample) : Messages();
    const auto response = responseIn(messages, input, query.text);
    if (sample["error"].exists() || response == messages.end()) {
        file.count(Tr::tr("Requests that failed, and gave no candidate: %L1."));
        return labelled;
    }
    Candidate candidate = candidateFromDialogue({response, messages.end()}, intent);
    candidate.system = run["model"].code();
    candidate.id = candidate.system + '/' + sample["epoch"].text();
    Json scores = Json::object();
    for (const auto& [scorer, score] : sample["scores"].members())
        scores[scorer.toStdString()] = toJson(score["value"].opaque());
    candidate.meta = scores.empty() ? OpaqueJson() : opaqueOf(scores);
    const Key key = addCandidate(query, std::move(candidate), std::nullopt).key;
    const QSet<QString>& unread = file.remembered([&] { return scorersOnOtherScales(file); });
    for (const auto& [scorer, score] : sample["scores"].members()) {
        if (const std::optional<Outcome> outcome = inspectOutcome(score["value"]);
            outcome && !unread.contains(scorer))
            addJudgment(labelled, {"Inspect " + scorer, AnnotatorKind::Model}, intent,
                        {.outcomes = {{key, *outcome}}});
    }
    return labelled;
}

std::optional<LabelledQuery> readInspectLog(const Field& log, FileContext& file)
{
    for (const Field& sample : log["samples"].items())
        file.further.push_back(inspectSample(log["eval"], sample, file));
    return std::nullopt;
}

} // namespace

Format inspectFormat()
{
    return {
        "inspect",
        [](const Field& log) -> size_t { return log["eval"].isObject() && log["samples"].isList() ? 3 : 0; },
        readInspectLog};
}

} // namespace secondturn
