#include "storage/export/nativewriter.h"

#include "models/common/containers.h"
#include "models/study/revisions.h"
#include "storage/json/chatjson.h"
#include "storage/json/playjson.h"
#include "storage/json/questionjson.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

void putIntent(Json& json, const Query& query, std::optional<Key> key)
{
    if (const Intent* intent = query.intent(key))
        json["intent"] = toJson(intent->id);
}

Json nativeFollowUp(const FollowUp& followUp, const Query& query)
{
    Json json = Json::object();
    putIntent(json, query, followUp.intent);
    for (const Exchange& exchange : followUp.turns) {
        Json& place =
            followUp.turns.size() == 1 && exchange.messages.empty() ? json : json["turns"].emplace_back();
        place["reply"] = toJson(exchange.reply);
        place["answer"] = toJson(exchange.answer);
        if (!exchange.messages.empty())
            place["messages"] = toJson(exchange.messages);
    }
    json["source"] = toJson(idOf(followUp.source));
    putIfSet(json, "leaked", followUp.leaked);
    putIfSet(json, "model", followUp.model);
    return json;
}

void putScores(Json& json, const LabelledQuery& labelled, Key part)
{
    for (const auto& [name, values] : labelled.scores) {
        if (values.contains({part}))
            json["scores"][name.toStdString()] = values.at({part});
        for (const Intent& intent : labelled.query.intents) {
            if (const ScoredPart dialogue{part, intent.key}; values.contains(dialogue))
                json["dialogue_scores"][intent.id.toStdString()][name.toStdString()] = values.at(dialogue);
        }
    }
}

Json nativeCandidate(const Candidate& candidate, const Query& query)
{
    Json json{{"id", toJson(candidate.id)},
              {"system", toJson(candidate.system)},
              {"kind", toJson(idOf(candidate.kind))},
              {"text", toJson(candidate.text)}};
    if (!candidate.toolCalls.empty())
        json["tool_calls"] = toJson(candidate.toolCalls);
    putIfSet(json, "kind_guessed", candidate.kindGuessed);
    putIfSet(json, "derived", candidate.derived);
    putIfSet(json, "origin", candidate.origin);
    putIfSet(json, "meta", candidate.meta);
    for (const Intent& intent : query.intents) {
        if (candidate.gains.contains(intent.key))
            json["information_gain"][intent.id.toStdString()] = candidate.gains.at(intent.key);
    }
    for (const FollowUp& followUp : candidate.followUps)
        json["follow_ups"].push_back(nativeFollowUp(followUp, query));
    return json;
}

void putRanks(Json& json, const char* name, const Ranks& ranks, const Query& query)
{
    for (const Candidate& candidate : query.candidates) {
        if (ranks.contains(candidate.key))
            json[name][candidate.id.toStdString()] = ranks.at(candidate.key);
    }
}

void putTagging(Json& json, const FirstLook& look, const Query& query)
{
    if (look.tagging.ambiguity)
        json["ambiguity"] = *look.tagging.ambiguity;
    if (look.tagging.tags)
        json["tags"] = toJson(*look.tagging.tags);
    for (const Span& span : look.tagging.spans)
        json["spans"].push_back(
            {{"start", span.start}, {"end", span.end}, {"text", toJson(spanText(query.text, span))}});
    putIfSet(json, "answers", look.tagging.answers);
    putIfSet(json, "first_uuid", toText(look.revision.uuid));
    putIfSet(json, "first_time", toText(look.revision.time));
}

/** The start of a judgment: who made it, and their first look at the query. */
Json annotatorAndFirstLook(const Annotator& annotator, const LabelledQuery& labelled)
{
    const Query& query = labelled.query;
    Json json{{"annotator", toJson(annotator.name)}, {"annotator_kind", toJson(idOf(annotator.kind))}};
    putIfSet(json, "annotator_excluded", annotator.excluded);
    const FirstLook* look = labelBy(currentFirstLooks(labelled), annotator.name);
    if (!look)
        return json;
    putTagging(json, *look, query);
    putRanks(json, "first_ranks", look->ranks, query);
    for (const Key key : look->shown)
        json["first_shown"].push_back(toJson(query.candidate(key)->id));
    if (look->afterIntent)
        json["before_intent"] = Json::object();
    if (const FirstLook* blind = labelBy(blindFirstLooks(labelled), annotator.name);
        blind && look->afterIntent)
        putTagging(json["before_intent"], *blind, query);
    return json;
}

Json nativeJudgment(const Judgment& judgment, const LabelledQuery& labelled)
{
    const Query& query = labelled.query;
    Json json = annotatorAndFirstLook(judgment.annotator, labelled);
    putIntent(json, query, judgment.intent);
    putRanks(json, "ranks", judgment.ranks, query);
    for (const Play& play : judgment.plays) {
        if (judgment.playsInShownOrder)
            json["shown"].push_back(toJson(query.candidate(play.candidate)->id));
    }
    for (const Candidate& candidate : query.candidates) {
        const Play* play = judgment.play(candidate.key);
        const bool listedElsewhere = judgment.playsInShownOrder || judgment.ranks.contains(candidate.key);
        if (play && (*play != Play{.candidate = candidate.key} || !listedElsewhere))
            json["plays"][candidate.id.toStdString()] = toJson(*play);
    }
    if (!judgment.answers.empty())
        json["answers"].update(toJson(judgment.answers));
    putIfSet(json, "all_bad", judgment.allBad);
    putIfSet(json, "adjudication", judgment.adjudication);
    for (const auto& [name, reason] :
         {std::pair{"skipped", judgment.skipped}, std::pair{"flag", judgment.flag}}) {
        if (reason)
            json[name] = reason->isEmpty() ? Json(true) : toJson(*reason);
    }
    putIfSet(json, "note", judgment.note);
    if (judgment.seconds)
        json["seconds"] = *judgment.seconds;
    putIfSet(json, "meta", judgment.meta);
    putIfSet(json, "uuid", toText(judgment.revision.uuid));
    putIfSet(json, "time", toText(judgment.revision.time));
    return json;
}

Json nativeJudgments(const LabelledQuery& labelled)
{
    Json list = Json::array();
    const std::vector<const Judgment*> judgments = currentJudgments(labelled);
    for (const Judgment* judgment : judgments)
        list.push_back(nativeJudgment(*judgment, labelled));
    for (const FirstLook* look : currentFirstLooks(labelled)) {
        if (!labelBy(judgments, look->annotator.name))
            list.emplace_back(annotatorAndFirstLook(look->annotator, labelled))["first_look_only"] = true;
    }
    return list;
}

Json nativeKnownAnswer(const KnownAnswer& known, const Query& query)
{
    const Ruling& ruling = known.ruling;
    Json json{{"purpose", toJson(idOf(known.purpose))}, {"author", toJson(known.author)}};
    putIntent(json, query, known.task.intent);
    json["candidates"] = Json::array();
    for (const Candidate& candidate : query.candidates) {
        if (contains(known.task.candidates, candidate.key))
            json["candidates"].push_back(toJson(candidate.id));
        if (ruling.outcomes.contains(candidate.key))
            json["plays"][candidate.id.toStdString()]["outcome"] =
                toJson(idOf(ruling.outcomes.at(candidate.key)));
    }
    if (known.ambiguity)
        json["ambiguity"] = *known.ambiguity;
    putRanks(json, "ranks", ruling.ranks, query);
    putIfSet(json, "all_bad", ruling.allBad);
    putIfSet(json, "note", ruling.note);
    return json;
}

/** The questions that the record's labels answer, so that another study can take the record as it is. */
Json answeredQuestions(const LabelledQuery& labelled, const StudyQuestions& questions)
{
    Json list = Json::array();
    if (questions.empty())
        return list;
    Answers all;
    for (const auto looksOf : {currentFirstLooks, blindFirstLooks}) {
        for (const FirstLook* look : looksOf(labelled))
            all.insert(look->tagging.answers.begin(), look->tagging.answers.end());
    }
    for (const Judgment* judgment : currentJudgments(labelled)) {
        all.insert(judgment->answers.begin(), judgment->answers.end());
        for (const Play& play : judgment->plays)
            all.insert(play.answers.begin(), play.answers.end());
    }
    for (const auto& [id, answer] : all) {
        if (const StudyQuestion* question = findBy(questions, &StudyQuestion::id, id))
            list.push_back(toJson(*question));
    }
    return list;
}

} // namespace

Json nativeRow(const LabelledQuery& labelled, const StudyQuestions& questions)
{
    const Query& query = labelled.query;
    Json gold{{"tags", toJson(query.gold.tags)}};
    if (query.gold.ambiguous)
        gold["ambiguous"] = *query.gold.ambiguous;
    Json intents = Json::array();
    for (const Intent& intent : query.intents) {
        intents.push_back({{"id", toJson(intent.id)},
                           {"goal", toJson(intent.goal)},
                           {"answers", toJson(intent.answers)},
                           {"weight", intent.weight}});
        putIfSet(intents.back(), "author", intent.author);
        putIfSet(intents.back(), "meta", intent.meta);
    }
    Json candidates = Json::array();
    for (const Candidate& candidate : query.candidates)
        putScores(candidates.emplace_back(nativeCandidate(candidate, query)), labelled, candidate.key);

    Json record{{"dataset", toJson(query.dataset)},
                {"id", toJson(query.id)},
                {"query", toJson(query.text)},
                {"context", toJson(query.context)},
                {"history", toJson(query.history)},
                {"tools", query.tools.text.isEmpty() ? Json::array() : toJson(query.tools)},
                {"meta", query.meta.text.isEmpty() ? Json::object() : toJson(query.meta)},
                {"gold", std::move(gold)},
                {"intents", std::move(intents)},
                {"candidates", std::move(candidates)},
                {"judgments", nativeJudgments(labelled)}};
    Json own;
    putScores(own, labelled, wholeQuery);
    if (!own.is_null())
        record["query_scores"] = own["scores"];
    for (const KnownAnswer& known : labelled.knownAnswers)
        record["known_answers"].push_back(nativeKnownAnswer(known, query));
    if (Json answered = answeredQuestions(labelled, questions); !answered.empty())
        record["study_questions"] = std::move(answered);
    if (labelled.bookmark != Bookmark())
        record["bookmark"] = {{"starred", labelled.bookmark.starred},
                              {"note", toJson(labelled.bookmark.note)}};
    return record;
}

std::vector<Column> nativeColumns()
{
    std::vector<Column> columns{{"dataset"}, {"id"}, {"query"}, {"context"}};
    for (const char* name : {"history", "tools", "meta", "gold", "intents", "candidates", "judgments",
                             "known_answers", "study_questions", "bookmark", "query_scores"})
        columns.push_back({name, Column::Type::JsonText});
    return columns;
}

std::string nativeRecord(const LabelledQuery& labelled, const StudyQuestions& questions)
{
    return dump(nativeRow(labelled, questions));
}

} // namespace secondturn
