// QuestBench's word problems (Li, Kim and Wang 2025), from each of which one constraint is held out.

#include "storage/import/datasets/building.h"
#include "storage/import/datasets/format.h"

namespace secondturn {

namespace {

std::optional<LabelledQuery> readQuestBench(const Field& row, FileContext& /*file*/)
{
    static constexpr std::string_view known[] = {"Rewritten Problem", "Heldout Constraint", "Full Answer",
                                                 "Possible Questions", "GT Question"};
    // "Question ID" isn't unique, so rows join on their text.
    Query query{.dataset = "questbench",
                .text = row["Rewritten Problem"].requiredText(),
                .meta = row.without(known),
                .gold = {true, {}}};
    const QString heldOut = row["Heldout Constraint"].requiredText();
    const Key intent = addIntent(query, {.goal = heldOut, .answers = row["Full Answer"].texts()});

    const QStringList namesAndMeanings = quotedItems(row["Variables"].text()).value_or(QStringList());
    const QString right = row["GT Question"].requiredText();
    QStringList options =
        QStringList{right} + quotedItems(row["Possible Questions"].text()).value_or(QStringList());
    options.removeDuplicates();
    for (const QString& variable : options) {
        QString meaning = variable;
        for (qsizetype i = 0; i + 1 < namesAndMeanings.size(); i += 2) {
            if (namesAndMeanings[i] == variable)
                meaning = namesAndMeanings[i + 1];
        }
        // The dataset names only the variable, so the question's wording is derived.
        Candidate candidate{.system = variable == right ? "reference" : "distractor",
                            .derived = true,
                            .text = "What is the value of “" + meaning + "”?"};
        if (variable == right)
            candidate.followUps.push_back(
                {intent, {{heldOut, row["Full Answer"].text()}}, AnswerSource::Gold});
        addCandidate(query, candidate, Kind::Clarify);
    }
    return LabelledQuery{query};
}

} // namespace

Format questbenchFormat()
{
    return {"questbench",
            having({"Rewritten Problem", "Possible Questions", "GT Question", "Heldout Constraint"}),
            readQuestBench};
}

} // namespace secondturn
