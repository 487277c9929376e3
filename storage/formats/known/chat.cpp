// Conversations and preference rows: TRL's conversational and implicit shapes, OpenAI's, ShareGPT's and
// hh-rlhf's.

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/formats/building.h"
#include "storage/formats/dialogue.h"
#include "storage/formats/format.h"
#include "storage/json/chatjson.h"
#include "storage/json/document.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

using Messages = std::vector<Message>;

bool isChatMessage(const Field& field)
{
    return field.has("role") || field.hasAll({"from", "value"});
}

bool holdsMessages(const Field& field)
{
    return isChatMessage(field) ||
           (field.isList() && !field.items().empty() && isChatMessage(field.items().front()));
}

bool isTranscript(const Field& field)
{
    return field.isText() && field.text().trimmed().startsWith("Human:");
}

Message readAnyMessage(const Field& field)
{
    if (field.has("role")) {
        Message message = readMessage(field);
        message.role = message.role == "developer" ? "system" : message.role;
        return message;
    }
    static const std::map<QString, QString> roles{
        {"human", "user"},        {"user", "user"},           {"gpt", "assistant"},
        {"chatgpt", "assistant"}, {"assistant", "assistant"}, {"system", "system"},
        {"observation", "tool"},  {"tool", "tool"},           {"function_call", "assistant"}};
    const QString from = field["from"].requiredText().toLower();
    if (!roles.contains(from))
        field["from"].failExpecting("human, gpt, system, function_call, observation");
    if (from != "function_call")
        return {.role = roles.at(from), .content = field["value"].text()};
    const QString calls = field["value"].text().trimmed();
    try {
        return {.role = "assistant",
                .toolCalls =
                    readToolCalls(Document::parse(calls.startsWith('[') ? calls : '[' + calls + ']').root())};
    } catch (const RecordError& error) {
        field["value"].fail(messageOf(error));
    }
}

Messages readTranscript(const QString& transcript)
{
    static const QRegularExpression turn(
        R"((?:^\s*|\n\n)(Human|Assistant): ?(.*?)(?=\n\n(?:Human|Assistant):|\z))",
        QRegularExpression::DotMatchesEverythingOption);
    Messages messages;
    for (const auto& match : turn.globalMatch(transcript))
        messages.push_back(
            {.role = match.captured(1) == "Human" ? "user" : "assistant", .content = match.captured(2)});
    return messages;
}

/** A list of messages, one message, a transcript, or plain text from `role`. */
Messages readAnyMessages(const Field& field, const char* role)
{
    if (isTranscript(field))
        return readTranscript(field.text());
    if (!field.isList())
        return !field.exists() ? Messages()
                               : Messages{field.isObject() ? readAnyMessage(field)
                                                           : Message{.role = role, .content = field.text()}};
    Messages messages;
    for (const Field& item : field.items())
        messages.push_back(readAnyMessage(item));
    return messages;
}

Field firstOf(const Field& record, std::initializer_list<std::string_view> names)
{
    const auto name =
        std::ranges::find_if(names, [&](std::string_view each) { return record[each].exists(); });
    return record[name == names.end() ? *names.begin() : *name];
}

Field promptOf(const Field& record)
{
    return record["input"].has("messages")
               ? record["input"]["messages"]
               : firstOf(record, {"prompt", "conversations", "conversation", "messages"});
}

size_t chatFit(const Field& record)
{
    if (!record.isObject() || record["query"].isText())
        return 0;
    const Field chosen = firstOf(record, {"chosen", "preferred_output", "completion"});
    const bool isImplicitText = record.hasAll({"chosen", "rejected"}) &&
                                record.namesOtherThan({}).size() <= 3 &&
                                (record.has("margin") || record.namesOtherThan({}).size() == 2);
    return holdsMessages(promptOf(record)) || holdsMessages(chosen) || isTranscript(chosen) || isImplicitText
               ? 2
               : 0;
}

/** Two whole texts, whose prompt is the words that they begin with. */
std::vector<Messages> splitImplicitText(const Field& record)
{
    const QString chosen = record["chosen"].text();
    const QString rejected = record["rejected"].text();
    qsizetype same =
        std::mismatch(chosen.begin(), chosen.end(), rejected.begin(), rejected.end()).first - chosen.begin();
    while (same > 0 && !chosen[same - 1].isSpace())
        --same;
    // Both responses may begin alike, so the end of a line or a sentence is the likelier border.
    static const QRegularExpression border(R"(\n|[?:.!]\s)");
    if (const qsizetype end = chosen.left(same).lastIndexOf(border); end > 0)
        same = end + 1;
    if (chosen.left(same).trimmed().isEmpty())
        record["chosen"].fail(Tr::tr("there is no prompt, and “chosen” and “rejected” don't begin with one"));
    const Message prompt{.role = "user", .content = chosen.left(same).trimmed()};
    return {{prompt, {.role = "assistant", .content = chosen.mid(same).trimmed()}},
            {prompt, {.role = "assistant", .content = rejected.mid(same).trimmed()}}};
}

/** Each response of the record as a whole conversation, the preferred one first. */
std::vector<Messages> readBranches(const Field& record)
{
    Messages prompt = readAnyMessages(promptOf(record), "user");
    const Field chosen = firstOf(record, {"chosen", "preferred_output", "completion", "response", "output"});
    if (prompt.empty() && chosen.isText() && !isTranscript(chosen))
        return splitImplicitText(record);

    std::vector<Messages> branches;
    for (const Field& side : {chosen, firstOf(record, {"rejected", "non_preferred_output"})}) {
        Messages branch = readAnyMessages(side, "assistant");
        if (!branch.empty() && branch.front().role == "assistant") // else it repeats the prompt
            branch.insert(branch.begin(), prompt.begin(), prompt.end());
        if (!branch.empty())
            branches.push_back(branch);
    }
    if (branches.empty())
        branches.push_back(prompt);
    for (Messages& branch : branches) {
        if (const QString system = record["system"].text(); !system.isEmpty())
            branch.insert(branch.begin(), {.role = "system", .content = system});
    }
    return branches;
}

/** Of a preference, the query is the last thing that the user said before the responses part; of a plain
 * dialogue, the first. */
size_t queryPosition(const std::vector<Messages>& branches, bool isJudged)
{
    const Messages& first = branches.front();
    const Messages& last = branches.back();
    const auto isUser = [](const Message& message) { return message.role == "user"; };
    const auto parting = std::mismatch(first.begin(), first.end(), last.begin(), last.end()).first;
    auto query = isJudged ? std::find_if(std::make_reverse_iterator(parting), first.rend(), isUser).base()
                          : std::ranges::find_if(first, isUser);
    if (query == (isJudged ? first.begin() : first.end()))
        throw RecordError({}, Tr::tr("no message from the user comes before the response"));
    query -= isJudged ? 1 : 0;
    while (query + 1 < parting && isUser(query[1]))
        ++query;
    if (branches.size() > 1 && parting != first.end() && parting != query + 1)
        throw RecordError(
            {},
            Tr::tr("the responses begin alike and part only later, so neither is the better first response"));
    return query - first.begin();
}

std::optional<LabelledQuery> readChat(const Field& record, FileContext& file)
{
    static constexpr std::string_view known[] = {"id",
                                                 "prompt",
                                                 "conversations",
                                                 "conversation",
                                                 "messages",
                                                 "input",
                                                 "chosen",
                                                 "rejected",
                                                 "preferred_output",
                                                 "non_preferred_output",
                                                 "completion",
                                                 "label",
                                                 "kto_tag",
                                                 "tools",
                                                 "system",
                                                 "response",
                                                 "output",
                                                 "model",
                                                 "chosen_model",
                                                 "rejected_model"};
    const std::vector<Messages> branches = readBranches(record);
    const std::optional<bool> good =
        branches.size() == 1 ? firstOf(record, {"label", "kto_tag"}).boolean() : std::nullopt;
    const size_t position =
        queryPosition(branches, branches.size() > 1 || good ||
                                    firstOf(record, {"completion", "response", "output"}).exists());
    const Messages& first = branches.front();

    LabelledQuery labelled{
        {.id = record["id"].text().trimmed(),
         .text = first[position].content,
         .history = {first.begin(), first.begin() + static_cast<qsizetype>(position)},
         .tools = readTools(record["input"].has("tools") ? record["input"]["tools"] : record["tools"]),
         .meta = record.without(known)}};
    if (labelled.query.text.trimmed().isEmpty())
        throw RecordError({}, Tr::tr("the user's message is empty"));
    Ranks ranks;
    for (const Messages& branch : branches) {
        if (branch.size() <= position + 1 && branches.size() == 1)
            continue;
        Candidate candidate = candidateFromDialogue(std::span(branch).subspan(position + 1));
        candidate.system =
            firstOf(record, {ranks.empty() ? "chosen_model" : "rejected_model", "model"}).text().trimmed();
        ranks.emplace(addCandidate(labelled.query, std::move(candidate), std::nullopt).key, ranks.size() + 1);
    }
    if (ranks.size() > 1)
        addJudgment(labelled, file.labeller(), {}, ranks);
    else if (good && !ranks.empty())
        addJudgment(labelled, file.labeller(), {}, {},
                    {{ranks.begin()->first, *good ? Outcome::Solved : Outcome::Failed}});
    return labelled;
}

} // namespace

Format chatFormat()
{
    return {"chat", chatFit, readChat};
}

} // namespace secondturn
