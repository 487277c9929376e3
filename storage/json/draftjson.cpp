#include "storage/json/draftjson.h"

#include "storage/json/columns.h"
#include "storage/json/document.h"
#include "storage/json/playjson.h"
#include "storage/json/questionjson.h"

#include <nlohmann/json.hpp>

namespace secondturn {

QString draftToJson(const Draft& draft)
{
    Json json{{"step", toJson(idOf(draft.step))},
              {"tags", toJson(draft.tagging.tags.value_or(QStringList()))},
              {"spans", toJson(OpaqueJson{toColumn(draft.tagging.spans)})},
              {"active_card", draft.activeCard},
              {"seconds", draft.seconds}};
    if (draft.tagging.ambiguity)
        json["ambiguity"] = *draft.tagging.ambiguity;
    if (draft.flag)
        json["flag"] = toJson(*draft.flag);
    putIfSet(json, "first_look", toText(draft.firstLook));
    putIfSet(json, "intent_shown", draft.intentShown);
    putIfSet(json, "written_intent", draft.writtenIntent);
    putIfSet(json, "written_intent_done", draft.writtenIntentDone);
    putIfSet(json, "last_reply", draft.lastReply);
    putIfSet(json, "all_bad", draft.allBad);
    putIfSet(json, "note", draft.note);
    putIfSet(json, "query_answers", draft.tagging.answers);
    putIfSet(json, "task_answers", draft.answers);
    if (draft.activeQuestion)
        json["active_question"] = *draft.activeQuestion;
    for (const auto& [part, digest] : draft.wording)
        json["wording"][std::to_string(part)] = toJson(digest);
    for (const Card& card : draft.cards) {
        const Key key = card.play.candidate;
        Json written = toJson(card.play);
        written["candidate"] = key;
        putIfSet(written, "typed", card.typed);
        putIfSet(written, "writing_answer", card.writingAnswer);
        putIfSet(written, "awaiting_answer", card.awaitingAnswer);
        if (draft.firstRanks.contains(key))
            written["first_rank"] = draft.firstRanks.at(key);
        if (draft.ranks.contains(key))
            written["rank"] = draft.ranks.at(key);
        json["cards"].push_back(std::move(written));
    }
    return dumpText(json);
}

Draft draftFromJson(const Task& task, const QString& text)
{
    constexpr int most = std::numeric_limits<int>::max();
    const Document document = Document::parse(text);
    const Field json = document.root();
    Draft draft{.task = task,
                .step = json["step"].term<Step>().value_or(Step::Read),
                .tagging = {json["ambiguity"].integer(1, ambiguityLevels), json["tags"].texts(),
                            spansFromColumn(json["spans"].opaque().text),
                            storedAnswers(json["query_answers"])},
                .firstLook = QUuid(json["first_look"].text()),
                .intentShown = json["intent_shown"].exists(),
                .writtenIntent = json["written_intent"].text(),
                .writtenIntentDone = json["written_intent_done"].exists(),
                .activeCard = static_cast<size_t>(json["active_card"].integer(0, most).value_or(0)),
                .lastReply = json["last_reply"].text(),
                .allBad = json["all_bad"].exists(),
                .note = json["note"].text(),
                .flag = json["flag"].exists() ? std::optional(json["flag"].text()) : std::nullopt,
                .seconds = json["seconds"].number().value_or(0),
                .answers = storedAnswers(json["task_answers"]),
                .activeQuestion = json["active_question"].integer(0, most)};
    for (const auto& [part, digest] : json["wording"].members())
        draft.wording[part.toLongLong()] = digest.text();
    for (const Field& card : json["cards"].items()) {
        const Key key = card["candidate"].text().toLongLong();
        draft.cards.push_back({readPlay(card, key), card["typed"].text(), card["writing_answer"].exists(),
                               card["awaiting_answer"].exists()});
        draft.cards.back().play.answers = storedAnswers(card["answers"]);
        if (const std::optional<int> rank = card["first_rank"].integer(-most, most))
            draft.firstRanks[key] = *rank;
        if (const std::optional<int> rank = card["rank"].integer(-most, most))
            draft.ranks[key] = *rank;
    }
    return draft;
}

} // namespace secondturn
