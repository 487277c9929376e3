// AmbigNQ (Min et al. 2020), and CAmbigNQ (Lee, Kim et al. 2023), which adds a clarifying question to it.

#include "models/common/containers.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/format.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

/** A rewritten question may hold several phrasings. */
QString firstPhrasing(const Field& question)
{
    return question.text().section('|', 0, 0, QString::SectionSkipEmpty).trimmed();
}

/** The annotations are alternatives. As in the authors' scorer, one single answer makes a query clear. */
void readAnnotations(const Field& record, Query& query, bool wantsIntents)
{
    std::optional<Field> single;
    std::optional<Field> multiple;
    for (const Field& annotation : record["annotations"].items()) {
        std::optional<Field>& firstOfItsType =
            annotation["type"].text() == "singleAnswer" ? single : multiple;
        firstOfItsType = firstOfItsType.value_or(annotation);
    }
    if (single || multiple)
        query.gold.ambiguous = !single;
    if (wantsIntents && multiple) {
        for (const Field& pair : (*multiple)["qaPairs"].items())
            addIntent(query, {.goal = firstPhrasing(pair["question"]), .answers = pair["answer"].texts()});
    } else if (wantsIntents && single) {
        addIntent(query, {.goal = query.text, .answers = (*single)["answer"].texts()});
    }
}

/** The replies are the options that the question lists, as in "Which one: a, b, or c?". */
QStringList listedOptions(const QString& question)
{
    static const QRegularExpression lead(R"(^[^:?]*[:?]\s*(?=\S)|\?\s*$)");
    static const QRegularExpression comma(R"(,\s+(?:or\s+)?)");
    const QString list = question.trimmed().remove(lead);
    return list.contains(comma) ? list.split(comma) : list.split(" or ");
}

void readClarification(const Field& record, Query& query)
{
    const QString question = record["clarification_question"].requiredText();
    const QStringList options = listedOptions(question);
    const std::vector<Field> answers = record["clarification_answers"].items();
    const std::vector<Field> readings = record["dqs"].items();
    Candidate candidate{.system = "reference", .text = question};
    for (size_t i = 0; i < answers.size(); ++i) {
        // An option with a comma of its own spoils the count, and then none can be matched to its answer.
        const QString reply =
            std::ssize(answers) == options.size() ? options[static_cast<qsizetype>(i)] : QString();
        const QString goal = i < readings.size() ? firstPhrasing(readings[i])
                             : reply.isEmpty()   ? query.text
                                                 : query.text + " (" + reply + ')';
        const Key intent = addIntent(query, {.goal = goal, .answers = answers[i].texts()});
        candidate.followUps.push_back({intent, {{reply, answers[i].texts().value(0)}}, AnswerSource::Gold});
    }
    addCandidate(query, candidate, Kind::Clarify);
    query.gold.ambiguous = true;
}

std::optional<LabelledQuery> readAmbigNq(const Field& record, FileContext& /*file*/)
{
    static constexpr std::string_view known[] = {
        "id", "question", "annotations", "clarification_question", "clarification_answers", "dqs"};
    const bool clarified = record.has("clarification_question");
    Query query{.dataset = clarified ? "cambignq" : "ambignq",
                .id = record["id"].text(),
                .text = record["question"].requiredText(),
                .meta = record.without(known)};
    readAnnotations(record, query, !clarified);
    if (clarified)
        readClarification(record, query);
    return LabelledQuery{query};
}

size_t ambigNqFit(const Field& record)
{
    const bool annotated = record.hasAll({"question", "annotations"}) && record["annotations"].isList() &&
                           std::ranges::all_of(record["annotations"].items(), [](const Field& annotation) {
                               return annotation.has("type");
                           });
    return annotated || record.hasAll({"question", "clarification_question", "clarification_answers"}) ? 3
                                                                                                       : 0;
}

} // namespace

Format ambignqFormat()
{
    return {"ambignq", ambigNqFit, readAmbigNq};
}

} // namespace secondturn
