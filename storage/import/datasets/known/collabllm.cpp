// CollabLLM's scored conversations (Wu et al. 2025): nested by turn, or with a row for each response.

#include "models/common/random.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/dialogue.h"
#include "storage/import/datasets/rowgroups.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** The whole task is what the simulated user wanted. */
LabelledQuery collabTurn(const Field& conversation, const Field& prompt, const std::vector<Field>& responses)
{
    const Messages messages = messagesIn(prompt, "user");
    LabelledQuery labelled{
        {.dataset = "collabllm",
         .meta = opaqueOf({{"conv_id", toJson(conversation["conv_id"].text())},
                           {"turn", std::ranges::count(messages, "user", &Message::role)}})}};
    Query& query = labelled.query;
    setQueryFrom(query, messages, queryBeforeParting({messages}));
    const QString goal = conversation["single_turn_prompt"].requiredText();
    // Each of its datasets counts conversations from the start.
    query.id = contentId(conversation["conv_id"].text() + '-', {goal, prompt.opaque().text});
    const Key intent =
        addIntent(query, {.goal = goal, .answers = conversation["single_turn_completion"].texts()});
    std::map<Key, double> scores;
    for (const Field& response : responses) {
        const std::optional<double> score = response["score"].number();
        const Key key = addCandidate(query,
                                     {.text = response["completion"].text(),
                                      .meta = score ? opaqueOf({{"score", *score}}) : OpaqueJson()},
                                     std::nullopt)
                            .key;
        if (score)
            scores[key] = *score;
    }
    if (scores.size() > 1)
        addJudgment(labelled, {"CollabLLM reward", AnnotatorKind::Model}, intent,
                    {.ranks = ranksByScore(scores)});
    return labelled;
}

std::optional<LabelledQuery> readCollabLlm(const Field& record, FileContext& file)
{
    if (record.has("turns")) {
        for (const Field& turn : record["turns"].items())
            file.further.push_back(collabTurn(record, turn["prompt"], turn["responses"].items()));
        return std::nullopt;
    }
    const std::vector<Document> rows = completedGroup(
        record, file,
        [](const Field& row) {
            return contentId({}, {row["conv_id"].text(), row["prompt"].opaque().text});
        },
        file.companions);
    std::vector<Field> responses;
    std::ranges::transform(rows, std::back_inserter(responses), &Document::root);
    return rows.empty() ? std::nullopt : std::optional(collabTurn(record, record["prompt"], responses));
}

} // namespace

Format collabllmFormat()
{
    return {"collabllm",
            [](const Field& record) -> size_t {
                return record.hasAll({"conv_id", "single_turn_prompt"}) &&
                               (record.has("turns") || record.hasAll({"prompt", "completion"}))
                           ? 4
                           : 0;
            },
            readCollabLlm};
}

} // namespace secondturn
