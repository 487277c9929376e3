#include "storage/import/datasets/dialogue.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/study/sides.h"
#include "storage/json/chatjson.h"
#include "storage/json/document.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

void append(QString& text, const QString& more)
{
    text += text.isEmpty() || more.isEmpty() ? more : "\n\n" + more;
}

/** The roles of ShareGPT, Gemini and LangChain, with the usual name of each. */
const std::map<QString, QString>& chatRoles()
{
    static const std::map<QString, QString> roles{{"human", "user"},
                                                  {"user", "user"},
                                                  {"gpt", "assistant"},
                                                  {"chatgpt", "assistant"},
                                                  {"assistant", "assistant"},
                                                  {"model", "assistant"},
                                                  {"ai", "assistant"},
                                                  {"bot", "assistant"},
                                                  {"system", "system"},
                                                  {"developer", "system"},
                                                  {"observation", "tool"},
                                                  {"tool", "tool"},
                                                  {"function_call", "assistant"}};
    return roles;
}

bool isChatMessage(const Field& field)
{
    return field.has("role") || field.hasAll({"from", "value"}) ||
           (field.hasAll({"type", "content"}) && field["type"].isText() &&
            chatRoles().contains(field["type"].text()));
}

bool isTranscript(const QString& text)
{
    return QStringView(text).trimmed().startsWith(u"Human:");
}

/** Whether text begins as messages do when they are written into a cell. One that is cut short still does. */
bool spellsMessages(const QString& text)
{
    static const QRegularExpression opening(R"(^\s*(array\()?\[?\s*\{\s*['"])");
    static const QRegularExpression speaker(
        R"(['"](role|from|type)['"]\s*:\s*(np\.str_\()?['"](system|developer|user|human|assistant|gpt|model|ai)['"])",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression firstKey(
        R"(^[^{]*\{\s*['"](role|from|type|parts|content|value|name|id|tool_calls|refusal|function_call|annotations|audio)['"])");
    return text.contains(opening) && text.contains(firstKey) && text.contains(speaker) &&
           (text.contains(u"content") || text.contains(u"value") || text.contains(u"parts") ||
            text.contains(u"tool_calls"));
}

/** A message's content alone, as a list of parts: [{"type": "text", "text": "…"}]. */
bool spellsParts(const QString& text)
{
    static const QRegularExpression parts(
        R"(^\s*\[\s*\{\s*(['"]type['"]\s*:\s*['"]text['"]\s*,\s*['"]text['"]|['"]text['"].*['"]type['"]\s*:\s*['"]text['"]\s*\}\s*\]\s*$))",
        QRegularExpression::DotMatchesEverythingOption);
    return text.contains(parts);
}

bool isListOfParts(const Field& field)
{
    return field.isList() && field.size() > 0 && field.items().front().hasAll({"type", "text"});
}

Message readAnyMessage(const Field& field)
{
    const std::map<QString, QString>& roles = chatRoles();
    if (!field.has("from") || field.has("role")) {
        Message message = field.has("role") ? readMessage(field)
                                            : Message{.role = field["type"].requiredText(),
                                                      .content = readContent(field["content"])};
        message.role = roles.contains(message.role) ? roles.at(message.role) : message.role;
        message.content = field.has("content") ? message.content : readContent(field["parts"]);
        return message;
    }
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

/** Its turns alternate: an empty one of the user's is dropped, and two in a row from one side are joined. */
Messages readTranscript(const QString& transcript)
{
    static const QRegularExpression turn(
        R"((?:^\s*|\n\n)(Human|Assistant): ?(.*?)(?=\n\n(?:Human|Assistant):|\z))",
        QRegularExpression::DotMatchesEverythingOption);
    Messages messages;
    for (const auto& match : turn.globalMatch(transcript)) {
        const QString role = match.captured(1) == "Human" ? "user" : "assistant";
        const QString content = match.captured(2).trimmed().isEmpty() ? QString() : match.captured(2);
        if (!messages.empty() && messages.back().role == role)
            append(messages.back().content, content);
        else if (role != "user" || !content.isEmpty())
            messages.push_back({.role = role, .content = content});
    }
    return messages;
}

bool isFromUser(const Message& message)
{
    return message.role == "user";
}

[[noreturn]] void failForLackOfQuery()
{
    throw RecordError({}, Tr::tr("no message from the user comes before the response"));
}

} // namespace

bool holdsMessages(const Field& field)
{
    if (!field.isText())
        return isChatMessage(field) || isListOfParts(field) ||
               (field.isList() && field.size() > 0 && isChatMessage(field.items().front()));
    const QString text = field.text();
    return isTranscript(text) || (text.contains('{') && (spellsMessages(text) || spellsParts(text)));
}

Messages messagesIn(const Field& field, const char* role)
{
    if (!field.exists())
        return {};
    if (field.isText() && isTranscript(field.text()))
        return readTranscript(field.text());
    if (field.isText() && holdsMessages(field)) {
        try {
            return messagesIn(Document::parseCell(field.text()).root(), role);
        } catch (const RecordError& error) {
            field.fail(Tr::tr("it begins like a list of chat messages, but %1").arg(messageOf(error)));
        }
    }
    if (field.isObject())
        return {readAnyMessage(field)};
    if (!field.isList() || isListOfParts(field))
        return {{.role = role, .content = readContent(field)}};
    Messages messages;
    for (const Field& item : field.items())
        messages.push_back(readAnyMessage(item));
    return messages;
}

bool continuesPrompt(const Messages& response, const Messages& prompt)
{
    const auto asked = std::find_if(prompt.rbegin(), prompt.rend(), isFromUser);
    if (response.empty() || response.front().role == "assistant" || asked == prompt.rend())
        return true;
    return std::ranges::any_of(response, [words = asked->content.simplified()](const Message& message) {
        return message.role != "assistant" && message.content.simplified().contains(words);
    });
}

Messages branchOf(const Messages& prompt, Messages response)
{
    if (response.empty() || response.front().role == "assistant")
        response.insert(response.begin(), prompt.begin(), prompt.end());
    return response;
}

size_t queryBeforeParting(const std::vector<Messages>& branches)
{
    const Messages& first = branches.front();
    auto parting = first.end();
    for (const Messages& other : branches)
        parting = std::mismatch(first.begin(), parting, other.begin(), other.end()).first;
    const auto after = std::find_if(std::make_reverse_iterator(parting), first.rend(), isFromUser).base();
    if (after == first.begin())
        failForLackOfQuery();
    return after - first.begin() - 1;
}

size_t firstQueryIn(const Messages& dialogue)
{
    const auto opening = std::ranges::find_if(dialogue, isFromUser);
    if (opening == dialogue.end())
        failForLackOfQuery();
    return std::find_if_not(opening, dialogue.end(), isFromUser) - dialogue.begin() - 1;
}

void setQueryFrom(Query& query, const Messages& dialogue, size_t position)
{
    query.text = dialogue[position].content;
    query.history.insert(query.history.end(), dialogue.begin(),
                         dialogue.begin() + static_cast<qsizetype>(position));
    if (query.text.trimmed().isEmpty())
        throw RecordError({}, Tr::tr("the user's message is empty"));
}

Candidate candidateFromDialogue(std::span<const Message> afterQuery, std::optional<Key> intent)
{
    if (afterQuery.empty() || afterQuery.front().role != "assistant")
        throw RecordError({}, Tr::tr("no message from the assistant follows the user's"));
    Candidate candidate;
    for (; !afterQuery.empty() && afterQuery.front().role == "assistant";
         afterQuery = afterQuery.subspan(1)) {
        append(candidate.text, afterQuery.front().content);
        std::ranges::copy(afterQuery.front().toolCalls, std::back_inserter(candidate.toolCalls));
    }
    std::vector<Exchange> turns;
    for (const Message& message : afterQuery) {
        if (turns.empty() || (isFromUser(message) && !turns.back().messages.empty()))
            turns.emplace_back();
        if (isFromUser(message))
            append(turns.back().reply, message.content);
        else
            turns.back().messages.push_back(message);
    }
    for (Exchange& turn : turns)
        setSide(turn, std::exchange(turn.messages, {}));
    if (!turns.empty())
        candidate.followUps.push_back({intent, turns});
    return candidate;
}

} // namespace secondturn
