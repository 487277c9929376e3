#include "models/charts/catalogue.h"

namespace secondturn {

namespace {

Chart chartOf(const AnswerShares& shares)
{
    const StudyQuestion& question = shares.question;
    const bool bySystem = question.about == Subject::Candidate;
    Chart chart{.id = "answers-" + question.id,
                .title = question.text,
                .measure = bySystem ? Tr::tr("Share of each answer, by system")
                                    : Tr::tr("Share of each answer, 95% interval"),
                .reading = bySystem
                               ? Tr::tr("Every candidate weighs the same, however many annotators answered.")
                               : Tr::tr("Every query weighs the same, however many annotators answered."),
                .needs = Tr::tr("This needs answers to the question."),
                .form = bySystem ? Chart::Form::Matrix : Chart::Form::Dots};
    if (question.type == QuestionType::Scale && !(question.minLabel + question.maxLabel).isEmpty())
        chart.reading +=
            ' ' + Tr::tr("The scale runs from “%1” to “%2”.").arg(question.minLabel, question.maxLabel);
    const QStringList values = question.values();
    chart.columns = bySystem ? values : QStringList{Tr::tr("share")};
    for (const auto& [system, estimates] : shares.bySystem)
        chart.rows.push_back({system, estimates, system});
    for (qsizetype level = 0; !bySystem && level < values.size(); ++level)
        chart.rows.push_back({values[level], {shares.overall[level]}});
    return chart;
}

} // namespace

std::vector<Chart> answerCharts(const Statistics& statistics)
{
    std::vector<Chart> charts;
    std::ranges::transform(statistics.answers, std::back_inserter(charts), chartOf);
    return charts;
}

} // namespace secondturn
