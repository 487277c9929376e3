#include "models/charts/catalogue.h"
#include "models/common/containers.h"

namespace secondturn {

namespace {

/** Of a crowd, those who stand out. */
Chart withExtremesOnly(Chart chart)
{
    constexpr qsizetype atEachEnd = 15;
    std::vector<Chart::Row>& rows = chart.rows;
    if (std::ssize(rows) <= 2 * atEachEnd)
        return chart;
    chart.reading +=
        ' ' + Tr::tr("Of %L1 annotators, the chart shows those with the lowest and the highest values.")
                  .arg(rows.size());
    std::erase_if(rows, [](const Chart::Row& row) { return !row.cells.front().value; });
    std::ranges::stable_sort(rows, {}, [](const Chart::Row& row) { return row.cells.front().value; });
    if (std::ssize(rows) > 2 * atEachEnd)
        rows.erase(rows.begin() + atEachEnd, rows.end() - atEachEnd);
    return chart;
}

} // namespace

std::vector<Chart> annotatorCharts(const Statistics& statistics, const ChartChoices& choices)
{
    const PickedQuestion picked(statistics.agreement, choices);
    const auto filled = [&](Chart chart, const auto& cellOf) {
        chart.columns = QStringList{chart.measure};
        for (const AnnotatorSummary& each : statistics.annotators) {
            const bool isFlagged =
                findBy(statistics.flagged, &FlaggedAnnotator::name, each.member.annotator.name);
            const QString label = memberLabel(each.member);
            chart.rows.push_back(
                {isFlagged ? Tr::tr("%1 (flagged)").arg(label) : label, {std::invoke(cellOf, each)}});
        }
        return withExtremesOnly(std::move(chart));
    };
    const auto onQuestion = [&](Chart chart, std::map<Question, Estimate> AnnotatorSummary::*estimates) {
        chart.pickers = {picked.picker};
        return filled(std::move(chart), [&](const AnnotatorSummary& each) {
            const auto found = (each.*estimates).find(picked.row->question);
            return found == (each.*estimates).end()
                       ? Estimate::undefined(Tr::tr("nothing shared with a counted annotator"))
                       : found->second;
        });
    };
    return {
        onQuestion(
            {"others", Tr::tr("Who agrees with the others?"),
             Tr::tr("Krippendorff's α against the counted others, 95% interval"),
             Tr::tr(
                 "Someone who clicks at random lies near 0. Models and simulated annotators are listed even where they don't count."),
             Tr::tr("This needs two annotators who have labelled the same queries."), Chart::Form::Dots,
             Scale::Coefficient},
            &AnnotatorSummary::agreement),
        onQuestion(
            {"reliability", Tr::tr("Who is reliable?"), Tr::tr("Dawid-Skene accuracy"),
             Tr::tr(
                 "The expected share of their labels that are right, if the truth is inferred from all counted labels."),
             Tr::tr("This needs three counted annotators who have labelled the same queries.")},
            &AnnotatorSummary::reliability),
        filled({"progress", Tr::tr("Who has done how much?"), Tr::tr("Tasks judged"),
                Tr::tr("These queries have %Ln task(s); skipped ones aren't counted.", nullptr,
                       static_cast<int>(statistics.counts.tasks)),
                Tr::tr("This needs judgments."), Chart::Form::Bars, Scale::Count},
               &AnnotatorSummary::tasks),
        filled({"seconds", Tr::tr("How long does a task take?"), Tr::tr("Mean seconds, 95% interval"),
                Tr::tr("Idle time is left out."), Tr::tr("This needs judgments that recorded their time."),
                Chart::Form::Dots, Scale::Amount},
               &AnnotatorSummary::seconds),
        filled(
            {"position",
             Tr::tr("Who favours the first card?"),
             Tr::tr("Pairs won by the card shown earlier, 95% interval"),
             Tr::tr("Cards are shuffled, so an interval that excludes 50% suggests a bias for one position."),
             Tr::tr("This needs rankings whose order of cards is known."),
             Chart::Form::Dots,
             Scale::Rate,
             {},
             0.5},
            &AnnotatorSummary::firstPosition),
        filled(
            {"leaks", Tr::tr("Whose replies give the answer away?"),
             Tr::tr("Replies that hold the gold answer, 95% interval"),
             Tr::tr(
                 "A real user wouldn't know the answer, so such a reply makes the question look too good."),
             Tr::tr("This needs replies under intents with gold answers.")},
            &AnnotatorSummary::leaks)};
}

} // namespace secondturn
