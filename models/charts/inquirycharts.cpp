#include "models/charts/inquirycharts.h"

#include "models/common/tr.h"
#include "models/study/scores.h"
#include "models/study/taxonomy.h"

namespace secondturn {

namespace {

Chart dotChart(const QString& id, const QString& title, const QString& measure, const QString& reading,
               const QString& needs, Scale scale, const QStringList& columns,
               std::optional<double> reference = {})
{
    return {id, title, measure, reading, needs, Chart::Form::Dots, scale, columns, reference, {}, {}};
}

/** Two audits in one report need ids of their own, which also serve as names of files. */
QString idWith(const QString& start, const QString& name)
{
    return start + '-' + uniqueSlug(name, {});
}

Estimate pointOn(const std::shared_ptr<const Evidence>& evidence, double value)
{
    Estimate estimate;
    estimate.value = value;
    estimate.evidence = evidence;
    return estimate;
}

} // namespace

std::vector<Chart> chartsOf(const SystemComparison& comparison, const StudySetup& setup)
{
    const QString lead = Tr::tr("%1 minus %2").arg(comparison.b, comparison.a);
    const QString needsBoth = Tr::tr("This needs queries on which both systems have a candidate.");
    const QString points = Tr::tr("%1, in percentage points, 95% interval").arg(lead);
    const QString paired = Tr::tr(
        "An interval that leaves out 0 is unlikely to be chance, but is not corrected for the number of measures. Measures of questions count only the queries where that system asked.");
    Chart rates = dotChart("compare-rates", Tr::tr("How does each do?"), Tr::tr("Rate, 95% interval"),
                           Tr::tr("Both are measured on the queries that they share."), needsBoth,
                           Scale::Rate, {comparison.a, comparison.b});
    Chart differences = dotChart("compare-differences", Tr::tr("What has changed?"), points, paired,
                                 needsBoth, Scale::Points, {lead}, 0);
    Chart amounts = dotChart("compare-amounts", Tr::tr("How do replies, ratings and scores differ?"),
                             Tr::tr("%1, 95% interval").arg(lead), paired,
                             Tr::tr("This needs dialogues, ratings or scores of both systems."),
                             Scale::Signed, {lead}, 0);
    Chart shares =
        dotChart("compare-shares", Tr::tr("How have kinds of response and annotators' answers shifted?"),
                 points, paired, needsBoth, Scale::Points, {lead}, 0);
    for (const auto& [metric, a, b, difference] : comparison.rows) {
        if (metric.isShareOfKindOrAnswer() && (a.value > 0.0 || b.value > 0.0))
            shares.rows.push_back({metric.label(setup), {difference}, {}});
        if (metric.isShareOfKindOrAnswer() || (!a.value && !b.value))
            continue;
        (metric.scale() == Scale::Rate ? differences : amounts)
            .rows.push_back(
                {metric == Metric() ? Tr::tr("Wins minus losses") : metric.label(setup), {difference}, {}});
        if (metric.scale() == Scale::Rate)
            rates.rows.push_back({metric.label(setup), {a, b}, {}});
    }
    Chart wins = dotChart(
        "compare-wins", Tr::tr("How often does %1 beat %2?").arg(comparison.b, comparison.a),
        Tr::tr("Win rate, 95% interval"),
        Tr::tr(
            "A tie counts as half a win. Questions are short, so adjusting for length also removes some of the effect of asking. Read both figures."),
        Tr::tr("This needs rankings of the two against each other."), Scale::Rate, {comparison.b}, 0.5);
    wins.rows = {{Tr::tr("As ranked"), {comparison.winRate}, {}},
                 {Tr::tr("At equal length"), {comparison.winRateLengthControlled}, {}}};
    Chart slices = dotChart(
        "compare-slices", Tr::tr("Where do they differ most?"), points,
        Tr::tr(
            "Many slices were tried, with a false discovery rate of 5%. These were picked for their large differences, which are therefore likely to be overstated."),
        Tr::tr(
            "No slice of 20 queries or more shows a difference beyond both chance and the overall difference."),
        Scale::Points, {lead}, 0);
    slices.hasLongNames = true;
    for (const Slice& slice : comparison.slices)
        slices.rows.push_back(
            {Tr::tr("%1: %2").arg(slice.metric.label(setup), slice.filter), {slice.difference}, {}});
    return {differences, rates, wins, slices, amounts, shares};
}

std::vector<Chart> chartsOf(const JudgeAudit& audit, const StudySetup& setup)
{
    Chart test = dotChart(
        idWith("alt-test", audit.judge), Tr::tr("May %1 stand in for a person?").arg(audit.judge),
        Tr::tr("Alternative annotator test, ε = %L1").arg(audit.epsilon),
        Tr::tr(
            "The winning rate is the share of people whom the judge can replace; 50% or more passes. The advantage is how often the judge is at least as close to the other people as the person it replaces."),
        Tr::tr("This can't be tested yet: %1.").arg(JudgeAudit::whyUntested()), Scale::Rate,
        {Tr::tr("winning rate"), Tr::tr("advantage")}, 0.5);
    for (const auto& [question, title, result, evidence] : audit.verdicts) {
        test.rows.push_back({title, {Estimate::undefined(JudgeAudit::whyUntested()), Estimate()}, {}});
        if (result)
            test.rows.back().cells = {pointOn(evidence, result->winningRate),
                                      pointOn(evidence, result->advantage)};
    }
    Chart saved = dotChart(
        idWith("labels-saved", audit.judge), Tr::tr("How many labels did %1 save?").arg(audit.judge),
        Tr::tr("Labels by people"),
        Tr::tr("People alone would need this many more labels for an equally narrow interval."),
        Tr::tr(
            "This needs a random sample labelled by both people and the judge, and further queries labelled only by the judge."),
        Scale::Count, {Tr::tr("labels")});
    saved.form = Chart::Form::Bars;
    saved.hasLongNames = true;
    std::map<Metric, Chart> estimates;
    for (const auto& [system, figures] : audit.corrected) {
        for (const auto& [metric, figure] : figures) {
            const Chart blank = dotChart(
                idWith(idWith("corrected", metric.id()), audit.judge),
                Tr::tr("%1, corrected for the errors of %2").arg(metric.label(setup), audit.judge),
                Tr::tr("Prediction-powered estimate, 95% interval"),
                Tr::tr(
                    "People's labels measure the judge's bias, which is then taken off its estimate. Each query weighs the same."),
                {}, metric.scale() == Scale::Rate ? Scale::Rate : Scale::Rating,
                {Tr::tr("corrected"), Tr::tr("people alone"), Tr::tr("judge alone")});
            estimates.try_emplace(metric, blank)
                .first->second.rows.push_back(
                    {system, {figure.estimate, figure.people, figure.judge}, system});
            if (figure.labelsSaved > 0)
                saved.rows.push_back(
                    {Tr::tr("%1: %2").arg(system, metric.label(setup)),
                     {pointOn(figure.estimate.evidence, static_cast<double>(figure.labelsSaved))},
                     system});
        }
    }
    std::vector<Chart> charts{test};
    for (auto& [metric, chart] : estimates)
        charts.push_back(std::move(chart));
    charts.push_back(std::move(saved));
    return charts;
}

std::vector<Chart> chartsOf(const ScoreAudit& audit)
{
    const QString needsPairs = Tr::tr("This needs scores for two candidates of a query.");
    Chart accuracy = dotChart(
        idWith("accuracy", audit.name), Tr::tr("Does %1 order pairs as the labels do?").arg(audit.name),
        Tr::tr("Share of pairs, 95% interval"),
        Tr::tr(
            "50% is chance. A score that follows first impressions falls below 50% on the pairs that the second turn reversed."),
        Tr::tr("This needs rankings of candidates that have scores."), Scale::Rate, {Tr::tr("accuracy")},
        0.5);
    accuracy.rows = {{Tr::tr("Final rankings"), {audit.finalAccuracy}, {}},
                     {Tr::tr("First impressions"), {audit.firstAccuracy}, {}},
                     {Tr::tr("Reversed pairs"), {audit.flippedAccuracy}, {}}};
    Chart tastes = dotChart(
        idWith("tastes", audit.name), Tr::tr("What does %1 prefer?").arg(audit.name),
        Tr::tr("Share of pairs won, 95% interval"),
        Tr::tr(
            "A good score prefers the question on ambiguous queries and not on clear ones, and likes length no more than the labels do."),
        needsPairs, Scale::Rate, {Tr::tr("score"), Tr::tr("final rankings")}, 0.5);
    for (const auto& [label, taste] : {std::pair{Tr::tr("Asking, when ambiguous"), audit.askingWhenAmbiguous},
                                       {Tr::tr("Asking, when clear"), audit.askingWhenClear},
                                       {Tr::tr("Longer"), audit.longer}})
        tastes.rows.push_back({label, {taste.score, taste.labels}, {}});
    Chart means = dotChart(
        idWith("means", audit.name), Tr::tr("How does %1 score each system?").arg(audit.name),
        Tr::tr("Mean score, 95% interval"),
        Tr::tr(
            "Systems may have been scored on different queries. The Compare page uses only the queries that two of them share."),
        Tr::tr("None of these queries has this score."), Scale::Signed, {Tr::tr("score")});
    for (const auto& [system, mean] : audit.means)
        means.rows.push_back({system.isEmpty() ? Tr::tr("The queries themselves") : system, {mean}, system});
    return {accuracy, tastes, means};
}

std::vector<Chart> chartsOf(const std::vector<ScoreStanding>& standings)
{
    const QString needs = Tr::tr("This needs rankings of candidates that have scores.");
    Chart agreement = dotChart(
        "scores-agreement", Tr::tr("Which measure follows the labels?"),
        Tr::tr("Share of pairs ordered as the labels do, 95% interval"),
        Tr::tr(
            "50% is chance, and equal scores count as half. Each score is checked only on the pairs that it covers, so two scores may be based on different queries."),
        needs, Scale::Rate, {Tr::tr("final rankings"), Tr::tr("first impressions")}, 0.5);
    Chart decisive = dotChart(
        "scores-decisive", Tr::tr("How often does each tell two candidates apart?"),
        Tr::tr("Share of ranked pairs with different scores, 95% interval"),
        Tr::tr("A score that often ties stays near 50% agreement, however right it is on the other pairs."),
        needs, Scale::Rate, {Tr::tr("score")});
    agreement.opensDisagreements = agreement.hasLongNames = decisive.hasLongNames = true;
    for (const ScoreStanding& standing : standings) {
        const QString label =
            isCost(standing.name) ? Tr::tr("%1 (less is better)").arg(standing.name) : standing.name;
        agreement.rows.push_back({label, {standing.withFinal, standing.withFirst}, {}});
        decisive.rows.push_back({label, {standing.decisive}, {}});
    }
    return {agreement, decisive};
}

std::vector<Chart> chartsOf(const Findings& findings)
{
    std::vector<Chart> charts;
    const auto add = [&](std::vector<Chart> more) { std::ranges::move(more, std::back_inserter(charts)); };
    if (findings.comparison)
        add(chartsOf(*findings.comparison, findings.setup));
    for (const JudgeAudit& audit : findings.judges)
        add(chartsOf(audit, findings.setup));
    for (const ScoreAudit& audit : findings.scores)
        add(chartsOf(audit));
    if (findings.standings)
        add(chartsOf(*findings.standings));
    return charts;
}

QStringList sentencesOf(const SystemComparison& comparison, const StudySetup& setup)
{
    QStringList better;
    QStringList worse;
    for (const auto& [metric, a, b, difference] : comparison.rows) {
        if (difference.p && *difference.p < 0.05 && metric.better() != Metric::Better::Neither)
            ((*difference.value > 0) == (metric.better() == Metric::Better::Higher) ? better : worse)
                << metric.label(setup);
    }
    QStringList said{Tr::tr("Of %L1 shared queries, %4 does better on %L2 and worse on %L3.")
                         .arg(comparison.effort.queries)
                         .arg(comparison.improvements.size())
                         .arg(comparison.regressions.size())
                         .arg(comparison.b)};
    if (!better.isEmpty())
        said << Tr::tr("It is better (p < 0.05) in: %1.").arg(better.join(", "));
    if (!worse.isEmpty())
        said << Tr::tr("It is worse (p < 0.05) in: %1.").arg(worse.join(", "));
    if (better.isEmpty() && worse.isEmpty())
        said << Tr::tr("No measure shows it to be better or worse than %1.").arg(comparison.a);
    return said;
}

QStringList sentencesOf(const ScoreAudit& audit)
{
    if (!audit.finalAccuracy.value)
        return {Tr::tr("The accuracy of %1 is undefined: %2.").arg(audit.name, audit.finalAccuracy.why)};
    return {Tr::tr("The accuracy of %1 against the final rankings is %2.")
                .arg(audit.name, describeEstimate(audit.finalAccuracy, Scale::Rate)),
            Tr::tr("Queries on which it prefers a rejected candidate: %L1.").arg(audit.mistakes.size())};
}

QStringList sentencesOf(const std::vector<ScoreStanding>& standings)
{
    QStringList aboveChance;
    for (const ScoreStanding& standing : standings) {
        if (standing.withFinal.interval && standing.withFinal.interval->low > 0.5)
            aboveChance << standing.name;
    }
    if (standings.empty() || !standings.front().withFinal.value)
        return {Tr::tr("No final ranking decides a pair that has scores.")};
    return {
        aboveChance.isEmpty()
            ? Tr::tr("No score agrees with the final rankings clearly more often than chance.")
            : Tr::tr(
                  "These scores agree with the final rankings more often than chance: %1. The intervals are not corrected for the number of scores.")
                  .arg(aboveChance.join(", "))};
}

QStringList sentencesOf(const Findings& findings)
{
    QStringList said =
        findings.comparison ? sentencesOf(*findings.comparison, findings.setup) : QStringList();
    for (const JudgeAudit& audit : findings.judges)
        said << audit.sentences();
    for (const ScoreAudit& audit : findings.scores)
        said << sentencesOf(audit);
    if (findings.standings)
        said << sentencesOf(*findings.standings);
    return said;
}

} // namespace secondturn
