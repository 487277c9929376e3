// UltraFeedback (Cui et al. 2023), whose ratings are GPT-4's.

#include "storage/import/datasets/building.h"
#include "storage/import/datasets/format.h"

namespace secondturn {

namespace {

std::optional<LabelledQuery> readUltraFeedback(const Field& record, FileContext& /*file*/)
{
    static constexpr std::string_view known[] = {"instruction", "completions", "models"};
    static constexpr std::string_view ofCompletion[] = {"model", "response", "annotations"};
    LabelledQuery labelled{{.dataset = "ultrafeedback",
                            .text = record["instruction"].requiredText(),
                            .meta = record.without(known)}};
    std::map<Key, std::map<QString, int>> ratings;
    std::map<Key, double> means;
    for (const Field& completion : record["completions"].items()) {
        const Key key = addCandidate(labelled.query,
                                     {.system = completion["model"].code(),
                                      .text = completion["response"].text(),
                                      .meta = completion.without(ofCompletion)},
                                     std::nullopt)
                            .key;
        int sum = 0;
        for (const auto& [aspect, given] : completion["annotations"].members()) {
            // The first release wraps each aspect in a list.
            const Field rating =
                (given.isList() && given.size() > 0 ? given.items().front() : given)["Rating"];
            if (const int value = rating.code().toInt(); value >= 1 && value <= ratingLevels)
                sum += ratings[key][aspect] = value;
        }
        if (sum > 0)
            means[key] = sum / static_cast<double>(ratings[key].size());
    }
    if (means.empty())
        return labelled;
    addJudgment(labelled, {"UltraFeedback GPT-4", AnnotatorKind::Model}, {}, {.ranks = ranksByScore(means)});
    for (Play& play : labelled.judgments.back().plays)
        play.ratings = ratings[play.candidate];
    return labelled;
}

} // namespace

Format ultrafeedbackFormat()
{
    return {"ultrafeedback",
            [](const Field& record) -> size_t {
                const Field completions = record["completions"];
                return record.has("instruction") && completions.isList() &&
                               (completions.size() == 0 || completions.items().front().has("annotations"))
                           ? 3
                           : 0;
            },
            readUltraFeedback};
}

} // namespace secondturn
