// IN3 (Qian, He et al. 2024): vague tasks, and one file of dialogues for each model. They join on the task's
// text.

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/dialogue.h"
#include "storage/import/datasets/format.h"

#include "models/study/authorship.h"
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

LabelledQuery readIn3Task(const Field& record)
{
    static constexpr std::string_view known[] = {"task", "vague"};
    return {{.dataset = "in3",
             .text = record["task"].requiredText().trimmed(),
             .meta = record.without(known),
             .gold = {record["vague"].boolean(), {}}}};
}

LabelledQuery readIn3Dialogue(const Field& record, const FileContext& file)
{
    static constexpr std::string_view known[] = {"actions"};
    const std::vector<Field> actions = record["actions"].items();
    if (actions.size() < 2)
        record["actions"].fail(Tr::tr("no message from the assistant follows the user's"));
    std::vector<Message> messages;
    messages.reserve(actions.size());
    for (const Field& action : actions)
        messages.push_back(
            {.role = action["role"].requiredText().toLower(), .content = action["content"].text()});

    Candidate candidate = candidateFromDialogue(std::span(messages).subspan(1));
    candidate.system = file.stem().section("user_interaction_record_", -1);
    // Here "vague" is the model's opinion and no gold label, so it goes with the rest under the model's name.
    const Json meta{{candidate.system.toStdString(), toJson(record.without(known))}};
    LabelledQuery labelled{
        {.dataset = "in3", .text = actions[0]["content"].requiredText().trimmed(), .meta = {dumpText(meta)}}};
    const bool isSummary = actions[1]["type"].text() == "summary";
    candidate.origin = isSummary ? goalSummaryOrigin : OpaqueJson();
    addCandidate(labelled.query, candidate, isSummary ? Kind::Answer : Kind::Clarify);
    return labelled;
}

} // namespace

Format in3Format()
{
    return {"in3",
            [](const Field& record) {
                return std::max(having({"task", "vague", "missing_details"})(record),
                                having({"actions", "vague"})(record) * 2);
            },
            [](const Field& record, FileContext& file) {
                return record.has("actions") ? readIn3Dialogue(record, file) : readIn3Task(record);
            }};
}

} // namespace secondturn
