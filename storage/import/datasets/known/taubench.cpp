// tau-bench's trajectories (Yao et al.): an agent's dialogue with a simulated user who follows a hidden
// instruction.

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/dialogue.h"
#include "storage/import/datasets/format.h"
#include "storage/json/chatjson.h"

namespace secondturn {

namespace {

std::optional<LabelledQuery> readTauBench(const Field& record, FileContext& file)
{
    static constexpr std::string_view known[] = {"traj"};
    const std::vector<Message> messages = readMessages(record["traj"]);
    const auto opening = std::ranges::find(messages, "user", &Message::role);
    if (opening == messages.end())
        record["traj"].fail(Tr::tr("no message from the user comes before the response"));

    // The simulated user opens differently in every trial and every run, so each is a query of its own.
    const QString id = file.stem() + '/' + record["task_id"].requiredText() + '/' + record["trial"].text();
    LabelledQuery labelled{{.dataset = "taubench",
                            .id = id,
                            .text = opening->content,
                            .history = {messages.begin(), opening},
                            .meta = record.without(known)}};
    const Field task = record["info"]["task"];
    std::optional<Key> intent;
    if (task.exists())
        intent = addIntent(labelled.query,
                           {.goal = task["instruction"].text(), .answers = task["outputs"].texts()});

    Candidate candidate = candidateFromDialogue({opening + 1, messages.end()}, intent);
    candidate.system = file.stem();
    const Key key = addCandidate(labelled.query, candidate, std::nullopt).key;
    if (const std::optional<double> reward = record["reward"].number())
        addJudgment(labelled, {"tau-bench reward", AnnotatorKind::Model}, intent,
                    {.outcomes = {{key, outcomeOfScore(*reward)}}});
    return labelled;
}

} // namespace

Format taubenchFormat()
{
    return {"taubench", having({"task_id", "reward", "traj"}), readTauBench};
}

} // namespace secondturn
