#include "storage/json/playjson.h"

#include <nlohmann/json.hpp>

#include "storage/json/chatjson.h"
#include "storage/json/questionjson.h"

namespace secondturn {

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
        if (!turn.toolCalls.empty())
            written["tool_calls"] = toJson(turn.toolCalls);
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
        const QString answer = turn["answer"].text();
        const AnswerSource source = turn["source"].term<AnswerSource>().value_or(
            answer.isEmpty() ? AnswerSource::None : AnswerSource::Recorded);
        play.turns.push_back({turn["reply"].text(), answer, source, turn["recorded_reply"].text(),
                              turn["model"].text(), readToolCalls(turn["tool_calls"]),
                              turn["request"].opaque()});
    }
    return play;
}

} // namespace secondturn
