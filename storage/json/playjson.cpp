#include "storage/json/playjson.h"

#include <nlohmann/json.hpp>

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/study/sides.h"
#include "storage/json/chatjson.h"
#include "storage/json/questionjson.h"

namespace secondturn {

namespace {

Message answerWithCalls(const QString& answer, std::vector<ToolCall> calls)
{
    return {.role = "assistant", .content = answer, .toolCalls = std::move(calls)};
}

} // namespace

Exchange readExchange(const Field& turn)
{
    Exchange said{turn["reply"].text(), turn["answer"].text(), readMessages(turn["messages"])};
    if (findBy(said.messages, &Message::role, QStringLiteral("user")))
        turn["messages"].fail(Tr::tr(
            "these messages must be the assistant's side of one turn. Put what the user says in the reply of the next turn"));
    if (std::vector<ToolCall> calls = readToolCalls(turn["tool_calls"]);
        said.messages.empty() && !calls.empty())
        said.messages = {answerWithCalls(said.answer, std::move(calls))};
    if (said.answer.isEmpty())
        said.answer = saidIn(said.messages);
    return said;
}

void putIfSet(Json& object, const char* key, const OpaqueJson& json)
{
    if (!json.text.isEmpty())
        object[key] = toJson(json);
}

void putIfSet(Json& object, const char* key, const QString& text)
{
    if (!text.isEmpty())
        object[key] = toJson(text);
}

void putIfSet(Json& object, const char* key, bool flag)
{
    if (flag)
        object[key] = true;
}

void putIfSet(Json& object, const char* key, const Answers& answers)
{
    if (!answers.empty())
        object[key] = toJson(answers);
}

Json toJson(const Play& play)
{
    Json json = Json::object();
    putIfSet(json, "outcome", play.outcome ? idOf(*play.outcome) : QString());
    putIfSet(json, "kind", play.correctedKind ? idOf(*play.correctedKind) : QString());
    putIfSet(json, "unanswerable", play.unanswerable);
    if (!play.faults.isEmpty())
        json["faults"] = toJson(play.faults);
    for (const auto& [criterion, value] : play.ratings)
        json["ratings"][criterion.toStdString()] = value;
    putIfSet(json, "answers", play.answers);
    for (const Turn& turn : play.turns) {
        Json written{{"reply", toJson(turn.reply)},
                     {"answer", toJson(turn.answer)},
                     {"source", toJson(idOf(turn.source))}};
        putIfSet(written, "recorded_reply", turn.recordedReply);
        putIfSet(written, "model", turn.model);
        if (turn.messages.size() == 1 &&
            turn.messages.front() == answerWithCalls(turn.answer, turn.messages.front().toolCalls) &&
            usesTools(turn.messages))
            written["tool_calls"] = toJson(turn.messages.front().toolCalls);
        else if (!turn.messages.empty())
            written["messages"] = toJson(turn.messages);
        if (!turn.request.text.isEmpty())
            written["request"] = toJson(turn.request);
        json["turns"].push_back(std::move(written));
    }
    return json;
}

Play readPlay(const Field& field, Key candidate)
{
    Play play{candidate, field["outcome"].term<Outcome>(), field["kind"].term<Kind>(),
              field["unanswerable"].boolean().value_or(false), field["faults"].texts()};
    for (const auto& [criterion, rating] : field["ratings"].members()) {
        if (const std::optional<int> value = rating.integer(1, ratingLevels))
            play.ratings[criterion] = *value;
    }
    for (const Field& turn : field["turns"].items()) {
        const Exchange said = readExchange(turn);
        const AnswerSource source = turn["source"].term<AnswerSource>().value_or(
            said.hasAnswer() ? AnswerSource::Recorded : AnswerSource::None);
        play.turns.push_back({said.reply, said.answer, source, turn["recorded_reply"].text(),
                              turn["model"].text(), said.messages, turn["request"].opaque()});
    }
    return play;
}

} // namespace secondturn
