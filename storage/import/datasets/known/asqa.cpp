// ASQA (Stelmakh et al. 2022): ambiguous questions with long answers that cover every reading.

#include "storage/import/datasets/building.h"
#include "storage/import/datasets/format.h"

namespace secondturn {

namespace {

std::optional<LabelledQuery> readAsqa(const Field& record, FileContext& /*file*/)
{
    static constexpr std::string_view known[] = {"sample_id", "id", "ambiguous_question", "qa_pairs",
                                                 "annotations"};
    Query query{.dataset = "asqa",
                .id = record[record.has("sample_id") ? "sample_id" : "id"].text(),
                .text = record["ambiguous_question"].requiredText(),
                .meta = record.without(known),
                .gold = {true, {}}};
    for (const Field& pair : record["qa_pairs"].items())
        addIntent(query, {.goal = pair["question"].requiredText(), .answers = pair["short_answers"].texts()});
    for (const Field& annotation : record["annotations"].items())
        addCandidate(query, {.system = "reference", .text = annotation["long_answer"].text()}, Kind::Cover);
    return LabelledQuery{query};
}

} // namespace

Format asqaFormat()
{
    return {"asqa", having({"ambiguous_question", "qa_pairs"}), readAsqa};
}

} // namespace secondturn
