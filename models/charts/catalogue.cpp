#include "models/charts/catalogue.h"

#include "models/common/containers.h"

#include <QLocale>

namespace secondturn {

std::span<const Term> termsOf(Section)
{
    static constexpr Term terms[] = {
        {"overview", QT_TRANSLATE_NOOP("Tr", "Overview")},
        {"agreement", QT_TRANSLATE_NOOP("Tr", "Agreement")},
        {"clarification", QT_TRANSLATE_NOOP("Tr", "Clarification")},
        {"preference", QT_TRANSLATE_NOOP("Tr", "Preference")},
        {"annotators", QT_TRANSLATE_NOOP("Tr", "Annotators")},
    };
    return terms;
}

std::vector<Chart> chartsOf(Section section, const Statistics& statistics, const ChartChoices& choices)
{
    switch (section) {
    case Section::Agreement: return agreementCharts(statistics, choices);
    case Section::Clarification: {
        std::vector<Chart> charts = clarificationCharts(statistics, choices);
        std::ranges::move(answerCharts(statistics), std::back_inserter(charts));
        return charts;
    }
    case Section::Preference: return preferenceCharts(statistics);
    case Section::Annotators: return annotatorCharts(statistics, choices);
    case Section::Overview: break;
    }
    const std::vector<Chart> agreement = agreementCharts(statistics, choices);
    const std::vector<Chart> clarification = clarificationCharts(statistics, choices);
    const Chart winners = preferenceCharts(statistics).front();
    // Logged runs have failures to show long before anyone has ranked them.
    return {clarification.front(),
            winners.hasValues() ? winners : *findBy(clarification, &Chart::id, "cases"), agreement.front(),
            statistics.hasAllPairs ? *findBy(agreement, &Chart::id, "pairs")
                                   : annotatorCharts(statistics, choices).front()};
}

std::vector<Headline> headlinesOf(const Statistics& statistics)
{
    const auto of = [&](const QString& caption, const auto& figure, Scale scale) {
        const Estimate& estimate = figure(statistics);
        Headline headline{caption, estimate.value ? formatValue(*estimate.value, scale) : "–",
                          estimate.value ? formatInterval(estimate, scale) : Tr::tr("undefined"),
                          describeEstimate(estimate, scale)};
        const Estimate& without = figure(statistics.withoutFlagged ? *statistics.withoutFlagged : statistics);
        if (without.value && without.value != estimate.value) {
            headline.aside = Tr::tr("%1 without the flagged").arg(formatValue(*without.value, scale));
            headline.explanation +=
                "; " + Tr::tr("%1 without the flagged").arg(describeEstimate(without, scale));
        }
        return headline;
    };
    const StudyCounts& counts = statistics.counts;
    return {
        {Tr::tr("Tasks judged"), QLocale().toString(counts.tasksJudged), Tr::tr("of %L1").arg(counts.tasks),
         Tr::tr("%L1 of %L2, on %L3 queries").arg(counts.tasksJudged).arg(counts.tasks).arg(counts.queries)},
        of(
            Tr::tr("Ranking agreement, α"),
            [](const Statistics& each) { return each.agreement.on(Topic::Ranking).coefficients.alpha; },
            Scale::Coefficient),
        of(
            Tr::tr("Asked when needed"), [](const Statistics& each) { return each.askedWhenNeeded; },
            Scale::Rate),
        of(
            Tr::tr("Winner changed after role-play"),
            [](const Statistics& each) { return each.preference.change.changed; }, Scale::Rate)};
}

PickedQuestion::PickedQuestion(const Agreement& agreement, const ChartChoices& choices)
{
    std::vector<const QuestionAgreement*> rows;
    QStringList titles;
    for (const QuestionAgreement& each : agreement.questions) {
        if (!each.question.takesSets()) {
            rows.push_back(&each);
            titles << each.title;
        }
    }
    // Rankings matter most, but a study may have none.
    const auto shared =
        std::ranges::find_if(rows, [](const QuestionAgreement* each) { return each->units > 0; });
    const QuestionAgreement& ranking = agreement.on(Topic::Ranking);
    picker = Picker::of(
        Choice::Question, titles, choices,
        titles.indexOf(ranking.units > 0 || shared == rows.end() ? ranking.title : (*shared)->title));
    row = rows[picker.current];
}

QString memberLabel(const Roster::Member& member)
{
    const Annotator& annotator = member.annotator;
    const bool nameSaysSo = annotator.name.startsWith(idOf(annotator.kind));
    return annotator.kind == AnnotatorKind::Person || nameSaysSo
               ? annotator.name
               : Tr::tr("%1 (%2)").arg(annotator.name, labelOf(annotator.kind));
}

} // namespace secondturn
