// RewardBench (Lambert et al. 2024), and RewardBench 2, whose sides are lists.

#include "storage/import/datasets/building.h"
#include "storage/import/datasets/dialogue.h"
#include "storage/import/datasets/format.h"

namespace secondturn {

namespace {

std::optional<LabelledQuery> readRewardBench(const Field& record, FileContext& file)
{
    static constexpr std::string_view known[] = {"id",           "prompt",         "chosen", "rejected",
                                                 "chosen_model", "rejected_model", "models"};
    // Its subsets use the same ids.
    LabelledQuery labelled{{.dataset = "rewardbench",
                            .id = record["subset"].code() + '/' + record["id"].requiredText(),
                            .meta = record.without(known)}};
    const Messages prompt = messagesIn(record["prompt"], "user");
    setQueryFrom(labelled.query, prompt, queryBeforeParting({prompt}));
    const QStringList models = record["models"].texts();
    Ruling ruling;
    for (const std::string side : {"chosen", "rejected"}) {
        for (const Field& text : record[side].isList() ? record[side].items() : std::vector{record[side]}) {
            const QString system = record.has("models") ? models.value(std::ssize(ruling.ranks))
                                                        : record[side + "_model"].code();
            ruling.ranks[addCandidate(labelled.query, {.system = system, .text = text.text()}, std::nullopt)
                             .key] = side == "chosen" ? 1 : 2;
        }
    }
    addJudgment(labelled, file.labeller(), {}, ruling);
    return labelled;
}

} // namespace

Format rewardbenchFormat()
{
    return {"rewardbench",
            [](const Field& record) -> size_t {
                return record.hasAll({"id", "subset", "prompt", "chosen", "rejected"}) &&
                               !holdsMessages(record["chosen"])
                           ? 5
                           : 0;
            },
            readRewardBench};
}

} // namespace secondturn
