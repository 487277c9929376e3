#include "models/charts/catalogue.h"
#include "models/common/containers.h"
#include "models/common/language.h"

namespace secondturn {

namespace {

QString needsOverlap()
{
    return Tr::tr(
        "This needs two annotators who have labelled the same queries, and not all with the same value.");
}

/** Which datasets each alpha rests on, for a study that has several. */
QString datasetSentences(const Agreement& agreement)
{
    std::map<QString, QStringList> questionsByDatasets;
    for (const QuestionAgreement& row : agreement.questions) {
        QStringList names;
        for (const auto& [dataset, queries] : row.datasets)
            names << dataset;
        if (!names.isEmpty())
            questionsByDatasets[names.join(", ")] << row.title;
    }
    QString sentences;
    for (const auto& [datasets, questions] : questionsByDatasets)
        sentences +=
            ' ' +
            (questionsByDatasets.size() == 1
                 ? Tr::tr("All are based on the queries of %1.").arg(datasets)
                 : Tr::tr("These are based on the queries of %1: %2.").arg(datasets, questions.join(", ")));
    return sentences;
}

std::vector<Chart> questionCharts(const Statistics& statistics)
{
    const Agreement& agreement = statistics.agreement;
    Chart alpha{
        "agreement",
        Tr::tr("Do annotators agree?"),
        Tr::tr("Krippendorff's α per question, 95% interval"),
        Tr::tr(
            "1 is full agreement and 0 is chance; outcomes, rankings and ratings are compared only under the same intent."),
        needsOverlap(),
        Chart::Form::Dots,
        Scale::Coefficient,
        {Tr::tr("α")}};
    Chart all{
        "coefficients",
        Tr::tr("Do the coefficients agree?"),
        Tr::tr("Four coefficients per question"),
        Tr::tr(
            "Where one value dominates, α and κ are low though nearly all labels are equal; AC1 corrects for chance without that effect."),
        needsOverlap(),
        Chart::Form::Matrix,
        Scale::Coefficient,
        {Tr::tr("Krippendorff's α"), Tr::tr("Fleiss' κ"), Tr::tr("Gwet's AC1"), Tr::tr("Share equal")}};
    for (const QuestionAgreement& row : agreement.questions) {
        if (row.question.topic == Topic::Rating && row.units == 0)
            continue;
        const Coefficients& found = row.coefficients;
        alpha.rows.push_back({row.title, {found.alpha}});
        all.rows.push_back({row.title, {found.alpha, found.fleissKappa, found.gwetAc1, found.percent}});
        if (statistics.withoutFlagged) {
            const auto* without = findBy(statistics.withoutFlagged->agreement.questions,
                                         &QuestionAgreement::question, row.question);
            alpha.rows.back().cells.push_back(without ? without->coefficients.alpha : Estimate());
        }
    }
    if (statistics.withoutFlagged)
        alpha.columns = QStringList{Tr::tr("everyone"), Tr::tr("without the flagged")};
    if (statistics.datasets.size() > 1)
        alpha.reading += datasetSentences(agreement);
    return {alpha, all};
}

Chart intentsChart(const Agreement& agreement)
{
    const Coefficients& within = agreement.rankingWithinIntents;
    const Coefficients& across = agreement.rankingAcrossIntents;
    return {
        "intents",
        Tr::tr("How much does the intent matter?"),
        Tr::tr("Agreement on rankings of the same queries, 95% interval"),
        Tr::tr(
            "Annotators who played different users should agree less. The gap between the two marks shows the effect of the ambiguity."),
        needsOverlap(),
        Chart::Form::Dots,
        Scale::Coefficient,
        {Tr::tr("same intent"), Tr::tr("different intents")},
        {},
        {{Tr::tr("Krippendorff's α"), {within.alpha, across.alpha}},
         {Tr::tr("Share equal"), {within.percent, across.percent}}}};
}

Chart tagsChart(const Agreement& agreement)
{
    Chart chart{"tags",
                Tr::tr("Which tags are understood alike?"),
                Tr::tr("Agreement on whether a tag applies, 95% interval"),
                Tr::tr("A tag with a low α needs a sharper definition; AC1 is high for any rare tag."),
                Tr::tr("This needs two annotators who have tagged the same queries."),
                Chart::Form::Dots,
                Scale::Coefficient,
                {Tr::tr("α"), Tr::tr("AC1")}};
    for (const TagAgreement& tag : agreement.tags)
        chart.rows.push_back({tag.name, {tag.coefficients.alpha, tag.coefficients.gwetAc1}});
    return chart;
}

Chart pairsChart(const Statistics& statistics, const PickedQuestion& picked)
{
    Chart chart{
        "pairs",
        Tr::tr("Who agrees with whom?"),
        Tr::tr("Cohen's κ"),
        Tr::tr("1 is full agreement and 0 is chance, so a faint row is someone who labels unlike the rest."),
        needsOverlap(),
        Chart::Form::Matrix,
        Scale::Coefficient};
    chart.pickers = {picked.picker};
    if (!statistics.hasAllPairs)
        chart.needs =
            Tr::tr(
                "A team of more than %1 has too many pairs to show. The Annotators charts compare each person with the rest.")
                .arg(mostPaired);
    std::vector<const AnnotatorSummary*> shown;
    for (const AnnotatorSummary& each : statistics.annotators) {
        if (each.member.isPaired && (each.agreement.contains(picked.row->question) || each.member.isCounted))
            shown.push_back(&each);
    }
    if (constexpr size_t mostShown = 16; shown.size() > mostShown) {
        chart.reading +=
            ' ' + Tr::tr("Of %L1 annotators, the chart shows %2 who share work with many others.")
                      .arg(shown.size())
                      .arg(mostShown);
        std::map<QString, int> partners;
        for (const AnnotatorPair& pair : statistics.pairs) {
            for (const Roster::Member* member : {&pair.a, &pair.b})
                partners[member->annotator.name] += pair.questions.contains(picked.row->question);
        }
        std::ranges::stable_sort(shown, std::greater(), [&](const AnnotatorSummary* each) {
            return partners[each->member.annotator.name];
        });
        shown.resize(mostShown);
    }
    std::map<QString, size_t> places;
    for (const AnnotatorSummary* each : shown) {
        places[each->member.annotator.name] = chart.columns.size();
        chart.columns << memberLabel(each->member);
    }
    for (const QString& name : chart.columns)
        chart.rows.push_back({name, std::vector<Estimate>(places.size())});
    for (const AnnotatorPair& pair : statistics.pairs) {
        if (!pair.questions.contains(picked.row->question) || !places.contains(pair.a.annotator.name) ||
            !places.contains(pair.b.annotator.name))
            continue;
        const size_t a = places.at(pair.a.annotator.name);
        const size_t b = places.at(pair.b.annotator.name);
        chart.rows[a].cells[b] = chart.rows[b].cells[a] = pair.questions.at(picked.row->question).cohenKappa;
    }
    return chart;
}

Chart confusionChart(const Statistics& statistics, const PickedQuestion& picked, const ChartChoices& choices)
{
    const Question& question = picked.row->question;
    Chart chart{
        "confusion",
        Tr::tr("Where do two annotators differ?"),
        Tr::tr("Shared labels"),
        Tr::tr(
            "Rows are the first annotator's labels and columns the second's, so every cell off the diagonal is a disagreement."),
        needsOverlap(),
        Chart::Form::Matrix,
        Scale::Count,
        question.levelLabels(statistics.setup)};
    std::vector<const PairCoefficients*> pairs;
    QStringList names;
    for (const AnnotatorPair& pair : statistics.pairs) {
        if (pair.questions.contains(question)) {
            pairs.push_back(&pair.questions.at(question));
            names << Tr::tr("%1 and %2").arg(memberLabel(pair.a), memberLabel(pair.b));
        }
    }
    chart.pickers = {picked.picker, Picker::of(Choice::Pair, names, choices)};
    const qsizetype shown = chart.pickers.back().current;
    if (!statistics.hasAllPairs) {
        QStringList everyone{Tr::tr("Choose…")};
        for (const AnnotatorSummary& each : statistics.annotators)
            everyone << each.member.annotator.name;
        chart.pickers = {picked.picker, Picker::of(Choice::Pair, everyone, choices),
                         Picker::of(Choice::Partner, everyone, choices)};
        chart.needs =
            Tr::tr(
                "In a team of more than %1, a pair is compared when you ask for it. Choose two annotators who share work.")
                .arg(mostPaired);
        if (!pairs.empty())
            chart.measure = Tr::tr("Shared labels of %1").arg(names.front());
    }
    for (qsizetype level = 0; !pairs.empty() && level < chart.columns.size(); ++level)
        chart.rows.push_back({chart.columns[level], pairs[shown]->confusion[level]});
    return chart;
}

Chart timeChart(const PickedQuestion& picked)
{
    Chart chart{
        "time",
        Tr::tr("Does agreement drift?"),
        Tr::tr("Krippendorff's α over time, 95% interval"),
        Tr::tr(
            "Each row is an equal share of the queries, in order of their last label's time. A fall suggests fatigue or harder data."),
        Tr::tr(
            "This needs at least 20 queries that two annotators have labelled, with the times of their labels."),
        Chart::Form::Dots,
        Scale::Coefficient,
        {Tr::tr("α")}};
    chart.pickers = {picked.picker};
    for (const Period& period : picked.row->periods)
        chart.rows.push_back({Tr::tr("until %1").arg(shownTime(period.to)), {period.alpha}});
    return chart;
}

} // namespace

std::vector<Chart> agreementCharts(const Statistics& statistics, const ChartChoices& choices)
{
    const PickedQuestion picked(statistics.agreement, choices);
    std::vector<Chart> charts = questionCharts(statistics);
    charts.insert(charts.end(),
                  {intentsChart(statistics.agreement), timeChart(picked), pairsChart(statistics, picked),
                   confusionChart(statistics, picked, choices), tagsChart(statistics.agreement)});
    return charts;
}

} // namespace secondturn
