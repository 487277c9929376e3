// The preference files of HelpSteer2 and HelpSteer3 (Wang et al.).

#include "storage/import/datasets/building.h"
#include "storage/import/datasets/dialogue.h"
#include "storage/import/datasets/format.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

Messages helpSteerTurns(const QString& prompt)
{
    Messages messages;
    for (const QString& part : ("User\n" + prompt).split("<extra_id_1>"))
        messages.push_back({.role = part.startsWith("Assistant") ? "assistant" : "user",
                            .content = part.section('\n', 1).trimmed()});
    return messages;
}

std::optional<LabelledQuery> readHelpSteer(const Field& record, FileContext& file)
{
    static constexpr std::string_view known[] = {"prompt",
                                                 "context",
                                                 "response1",
                                                 "response2",
                                                 "all_preferences_unprocessed",
                                                 "three_most_similar_preferences",
                                                 "individual_preference",
                                                 "preference_strength",
                                                 "overall_preference",
                                                 "preference_statement",
                                                 "preference_elaboration"};
    constexpr int neitherIsValid = -100;
    const bool isThird = record.has("overall_preference");
    const Messages prompt =
        isThird ? messagesIn(record["context"], "user") : helpSteerTurns(record["prompt"].requiredText());
    LabelledQuery labelled{{.dataset = isThird ? "helpsteer3" : "helpsteer2", .meta = record.without(known)}};
    setQueryFrom(labelled.query, prompt, queryBeforeParting({prompt}));
    const Key first = addCandidate(labelled.query, {.text = record["response1"].text()}, std::nullopt).key;
    const Key second = addCandidate(labelled.query, {.text = record["response2"].text()}, std::nullopt).key;

    const auto addVote = [&](const Field& vote, const QString& reason) {
        const std::optional<int> strength =
            vote.number() == neitherIsValid ? neitherIsValid : vote.integer(-3, 3);
        if (!strength)
            return;
        const double lean = *strength == neitherIsValid ? 0 : *strength; // below 0 for response 1
        addJudgment(labelled, file.labeller(), {},
                    {.ranks = ranksByScore({{first, -lean}, {second, lean}}),
                     .allBad = *strength == neitherIsValid,
                     .note = reason});
        Judgment& judgment = labelled.judgments.back();
        judgment.meta = opaqueOf({{"strength", *strength}});
        judgment.revision.uuid = derivedUuid({toText(judgment.revision.uuid), judgment.meta.text});
    };
    const std::vector<Field> votes =
        record[isThird ? "individual_preference" : "all_preferences_unprocessed"].items();
    for (const Field& vote : votes)
        addVote(vote[isThird ? "score" : "strength"], vote[isThird ? "reasoning" : "justification"].text());
    if (votes.empty())
        addVote(record[isThird ? "overall_preference" : "preference_strength"],
                record["preference_statement"].text());
    return labelled;
}

} // namespace

Format helpsteerFormat()
{
    return {"helpsteer",
            [](const Field& record) -> size_t {
                return record.hasAll({"response1", "response2"}) &&
                               (record.hasAll({"prompt", "preference_strength"}) ||
                                record.hasAll({"context", "overall_preference"}))
                           ? 4
                           : 0;
            },
            readHelpSteer};
}

} // namespace secondturn
