// The clarifying questions and simulated users of Zhang, Knox and Choi.

#include "models/study/answertext.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/format.h"

namespace secondturn {

namespace {

/** Replies and intents differ in order and number, so only a right final answer ties them. */
std::optional<Key> intentAnsweredBy(const Query& query, const QString& finalAnswer)
{
    for (const Intent& intent : query.intents) {
        if (equalsAnAnswer(finalAnswer, intent.answers))
            return intent.key;
    }
    return std::nullopt;
}

std::optional<LabelledQuery> readZhang(const Field& record, FileContext& /*file*/)
{
    static constexpr std::string_view known[] = {"id", "question", "isambig", "disambiguations",
                                                 "clarification"};
    Query query{.dataset = record.has("isambig") ? "zhang2024-ambigqa" : "zhang2024-nqopen",
                .id = record["id"].text(),
                .text = record["question"].requiredText(),
                .meta = record.without(known),
                .gold = {record["isambig"].boolean(), {}}};
    for (const Field& reading : record["disambiguations"].items())
        addIntent(query, {.goal = reading["question"].requiredText(), .answers = reading["answer"].texts()});
    if (query.intents.empty() && !record["answers"].texts().isEmpty())
        addIntent(query, {.goal = query.text, .answers = record["answers"].texts()});

    Candidate candidate{.system = "reference", .text = record["clarification"]["question"].text()};
    for (const Field& exchange : record["clarification"]["answers"].items()) {
        const QString finalAnswer = exchange["response"].text();
        candidate.followUps.push_back(
            {intentAnsweredBy(query, finalAnswer), {{exchange["answer"].text(), finalAnswer}}});
    }
    if (candidate.hasContent() && candidate.text != "None")
        addCandidate(query, candidate, Kind::Clarify);
    return LabelledQuery{query};
}

} // namespace

Format zhang2024Format()
{
    return {"zhang2024", having({"question", "nq_answers", "answers"}), readZhang};
}

} // namespace secondturn
