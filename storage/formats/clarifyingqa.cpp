#include "storage/formats/clarifyingqa.h"

#include "storage/formats/building.h"

namespace secondturn {

namespace {

LabelledQuery readClarifyingQa(const Field& row, FileContext& /*file*/)
{
    Query query{.dataset = "clarifyingqa",
                .id = row["id"].requiredText().trimmed(),
                .text = row["vagueQuestion"].requiredText().trimmed(),
                .gold = {true, {}}};
    QStringList answers;
    for (const QString& answer : row["answers"].requiredText().split(';')) {
        if (!answer.trimmed().isEmpty())
            answers << answer.trimmed();
    }
    const Key intent =
        addIntent(query, {.goal = row["clearQuestion"].requiredText().trimmed(), .answers = answers});
    const FollowUp followUp{
        intent, {{row["clarification"].text().trimmed(), answers.value(0)}}, AnswerSource::Gold};
    addCandidate(query,
                 {.system = "reference",
                  .text = row["clarifyingQuestion"].requiredText().trimmed(),
                  .followUps = {followUp}},
                 Kind::Clarify);
    // The set has no direct answer to compare with, so the first intent's gold answer serves as one.
    addCandidate(query, {.id = "derived", .system = "derived", .derived = true, .text = answers.value(0)},
                 Kind::Answer);
    return {query};
}

} // namespace

Format clarifyingQaFormat()
{
    return {"clarifyingqa",
            [](const Field& row) {
                return row.hasAll({"vagueQuestion", "clearQuestion", "clarifyingQuestion"});
            },
            readClarifyingQa};
}

} // namespace secondturn
