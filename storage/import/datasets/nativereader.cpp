#include "storage/import/datasets/nativereader.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/study/limits.h"
#include "models/study/scores.h"
#include "storage/import/containers/recordreader.h"
#include "storage/import/datasets/building.h"
#include "storage/json/chatjson.h"
#include "storage/json/playjson.h"
#include "storage/json/questionjson.h"

namespace secondturn {

namespace {

template <typename Part>
QString readUniqueId(const Field& field, const std::vector<Part>& earlier)
{
    const QString id = field.text().trimmed();
    if (!id.isEmpty() && findBy(earlier, &Part::id, id))
        field.fail(Tr::tr("the id “%1” is used twice").arg(id));
    return id;
}

void readIntent(const Field& field, Query& query, FileContext& file)
{
    if (field.isText()) {
        addIntent(query, {.goal = field.requiredText(), .lacksWeight = true});
        return;
    }
    noticeUnknownKeys(field, "intents", {"id", "goal", "answers", "weight", "author", "meta"}, file);
    const std::optional<double> weight = weightIn(field["weight"]);
    addIntent(query, {.id = readUniqueId(field["id"], query.intents),
                      .goal = field["goal"].text(),
                      .answers = field["answers"].texts(),
                      .weight = weight.value_or(1),
                      .author = field["author"].text(),
                      .meta = readMeta(field["meta"]),
                      .lacksWeight = !weight});
}

FollowUp readFollowUp(const Field& field, const Query& query, FileContext& file)
{
    noticeUnknownKeys(field, "follow_ups",
                      {"intent", "reply", "answer", "messages", "turns", "source", "leaked", "model"}, file);
    FollowUp followUp{readIntentReference(field["intent"], query),
                      {},
                      field["source"].term<AnswerSource>().value_or(AnswerSource::Recorded),
                      field["leaked"].boolean().value_or(false),
                      field["model"].text()};
    const std::vector<Field> turns = field["turns"].items();
    if (!turns.empty() && (field["reply"].exists() || field["answer"].exists()))
        field["turns"].fail(Tr::tr("give either turns, or a reply and an answer"));
    for (const Field& turn : turns.empty() ? std::vector{field} : turns)
        followUp.turns.push_back(readExchange(turn));
    return followUp;
}

Key keyOfIntent(const Query& query, const QString& id, const Field& blamed)
{
    const Intent* intent = findBy(query.intents, &Intent::id, id);
    if (!intent)
        blamed.fail(Tr::tr("this record has no intent with the id “%1”").arg(id));
    return intent->key;
}

void readCandidate(const Field& field, Query& query, FileContext& file)
{
    if (field.isText()) {
        addCandidate(query, {.text = field.text()}, std::nullopt);
        return;
    }
    noticeUnknownKeys(field, "candidates",
                      {"id", "system", "kind", "text", "tool_calls", "kind_guessed", "derived", "follow_ups",
                       "origin", "information_gain", "meta", "scores", "dialogue_scores"},
                      file);
    Candidate candidate{.id = readUniqueId(field["id"], query.candidates),
                        .system = field["system"].text().trimmed(),
                        .kindGuessed = field["kind_guessed"].boolean().value_or(false),
                        .derived = field["derived"].boolean().value_or(false),
                        .text = field["text"].text(),
                        .toolCalls = readToolCalls(field["tool_calls"]),
                        .origin = field["origin"].opaque(),
                        .meta = readMeta(field["meta"])};
    for (const auto& [id, bits] : field["information_gain"].members()) {
        const Key intent = keyOfIntent(query, id, bits);
        if (bits.number())
            candidate.gains[intent] = *bits.number();
    }
    requireWithinLimit(QueryPart::FollowUps, field["follow_ups"].size(), query);
    for (const Field& followUp : field["follow_ups"].items())
        candidate.followUps.push_back(readFollowUp(followUp, query, file));
    addCandidate(query, std::move(candidate), field["kind"].term<Kind>());
}

void readNativeScores(const Field& field, ScoredPart part, Scores& scores)
{
    for (const auto& [name, value] : field.members()) {
        requireScoreName(name);
        if (const std::optional<double> number = value.number())
            scores[name][part] = *number;
    }
}

/** Those of the candidate that was read last. */
void readCandidateScores(const Field& field, LabelledQuery& labelled)
{
    const Key candidate = labelled.query.candidates.back().key;
    readNativeScores(field["scores"], {candidate}, labelled.scores);
    for (const auto& [id, scores] : field["dialogue_scores"].members())
        readNativeScores(scores, {candidate, keyOfIntent(labelled.query, id, scores)}, labelled.scores);
}

LabelledQuery readNative(const Field& record, FileContext& file)
{
    static constexpr std::string_view known[] = {
        "id",          "dataset", "query",      "context",   "history",  "tools",           "meta",
        "gold",        "intents", "candidates", "judgments", "bookmark", "study_questions", "known_answers",
        "query_scores"};
    const Field gold = record["gold"];
    noticeUnknownKeys(gold, "gold", {"ambiguous", "tags"}, file);

    LabelledQuery labelled{{.dataset = record["dataset"].text().trimmed(),
                            .id = record["id"].text().trimmed(),
                            .text = record["query"].requiredText(),
                            .context = record["context"].text(),
                            .history = readMessages(record["history"]),
                            .tools = readTools(record["tools"]),
                            .meta = mergeObjects(readMeta(record["meta"]), record.without(known)),
                            .gold = {gold["ambiguous"].boolean(), gold["tags"].texts()}}};
    labelled.query.gold.tags.removeDuplicates();
    labelled.bookmark = {record["bookmark"]["starred"].boolean().value_or(false),
                         record["bookmark"]["note"].text()};
    requireWithinLimit(QueryPart::Judgments, record["judgments"].size(), labelled.query);
    for (const Field& intent : record["intents"].items())
        readIntent(intent, labelled.query, file);
    readNativeScores(record["query_scores"], {wholeQuery}, labelled.scores);
    for (const Field& candidate : record["candidates"].items()) {
        readCandidate(candidate, labelled.query, file);
        if (candidate.isObject())
            readCandidateScores(candidate, labelled);
    }
    for (StudyQuestion& question : readQuestions(record["study_questions"])) {
        if (!findBy(file.questions, &StudyQuestion::id, question.id))
            file.questions.push_back(std::move(question));
    }
    if (file.questions.size() > mostStudyQuestions)
        throw Error(Tr::tr("A study can have up to %1 questions.").arg(mostStudyQuestions));
    readNativeLabels(record, labelled, file);
    return labelled;
}

} // namespace

OpaqueJson readMeta(const Field& meta)
{
    if (meta.size() > maxColumns)
        meta.fail(Tr::tr("it has more than %1 fields").arg(maxColumns));
    return meta.members().empty() ? OpaqueJson() : meta.opaque();
}

std::optional<Key> readIntentReference(const Field& field, const Query& query)
{
    const QString id = field.text().trimmed();
    if (id.isEmpty())
        return std::nullopt;
    const Intent* intent = findBy(query.intents, &Intent::id, id);
    if (!intent)
        field.fail(Tr::tr("this record has no intent with the id “%1”").arg(id));
    return intent->key;
}

void noticeUnknownKeys(const Field& object, const char* place, std::initializer_list<std::string_view> known,
                       FileContext& file)
{
    for (const QString& name : object.namesOtherThan(known))
        file.notice(
            Tr::tr("The key “%1” in %2 is not part of the native format and was left out.").arg(name, place));
}

Format nativeFormat()
{
    return {"native", having({"query"}), readNative};
}

} // namespace secondturn
