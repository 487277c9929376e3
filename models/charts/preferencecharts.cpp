#include "models/charts/catalogue.h"

#include <QLocale>

namespace secondturn {

namespace {

using Standings = std::vector<std::pair<QString, Standing>>;

QStringList stageColumns()
{
    return {Tr::tr("after role-play"), Tr::tr("first impression")};
}

Chart::Row stageRow(const QString& label, const BeforeAndAfter& rates)
{
    return {label, {rates.final, rates.first}};
}

Chart winRateChart(const QString& id, const QString& title, const Standings& standings)
{
    Chart chart{
        id,
        title,
        Tr::tr("Win rate, 95% interval"),
        Tr::tr(
            "Each row is the share of its comparisons that it won. A tie counts as half, and 50% is even."),
        Tr::tr("This needs rankings of candidates that differ in this way."),
        Chart::Form::Dots,
        Scale::Rate,
        stageColumns(),
        0.5};
    for (const auto& [name, standing] : standings)
        chart.rows.push_back(stageRow(name, standing.winRate));
    return chart;
}

Chart strengthChart(const QString& id, const QString& title, const Standings& standings)
{
    Chart chart{
        id,
        title,
        Tr::tr("Bradley-Terry strength after the role-play, 95% interval"),
        Tr::tr(
            "0 is average, and being 1 ahead means winning 73% of pairs. Unlike a win rate, strength allows for how strong the opponents were."),
        Tr::tr(
            "This needs rankings in which all were compared, directly or through others, and none is undefeated."),
        Chart::Form::Dots,
        Scale::Signed,
        {Tr::tr("strength")},
        0};
    for (const auto& [name, standing] : standings)
        chart.rows.push_back({name, {standing.strength}});
    return chart;
}

/** Systems that never met are never set side by side: each group gets a chart of its own. */
std::vector<Chart> systemWinCharts(const Preference& preference)
{
    constexpr size_t mostCharts = 8;
    const std::vector<QStringList>& groups = preference.groups;
    if (groups.size() < 2)
        return {winRateChart("system-wins", Tr::tr("Which system wins?"),
                             {preference.systems.begin(), preference.systems.end()})};
    std::vector<Chart> charts;
    for (size_t i = 0; i < std::min(groups.size(), mostCharts); ++i) {
        Standings standings;
        for (const QString& name : groups[i])
            standings.emplace_back(name, preference.systems.at(name));
        Chart& chart = charts.emplace_back(winRateChart(
            i == 0 ? QString("system-wins") : QString("system-wins-%1").arg(i + 1),
            Tr::tr("Which system wins, in group %1 of %2?").arg(i + 1).arg(groups.size()), standings));
        chart.reading +=
            ' ' +
            Tr::tr(
                "These systems were never ranked against those of the other groups, so the groups can't be compared.");
    }
    return charts;
}

QString needsBothRankings()
{
    return Tr::tr(
        "This needs queries with a first impression, and final rankings under most of their intents.");
}

Chart winnerChart(const WinnerChange& change)
{
    return {"winner",
            Tr::tr("Does the winner change?"),
            Tr::tr("Share of queries, 95% interval"),
            Tr::tr("A query's winner is its best candidate over all annotators and intents.") + ' ' +
                Tr::tr("Kendall's τ-b between one annotator's two rankings: %1.")
                    .arg(describeEstimate(change.kendallTau, Scale::Coefficient)),
            needsBothRankings(),
            Chart::Form::Dots,
            Scale::Rate,
            {Tr::tr("share")},
            {},
            {{Tr::tr("Winner changed"), {change.changed}},
             {Tr::tr("First winner asks"), {change.winnerAsks.first}},
             {Tr::tr("Final winner asks"), {change.winnerAsks.final}}}};
}

Chart directionChart(const WinnerChange& change)
{
    return {"direction",
            Tr::tr("In which direction?"),
            Tr::tr("Queries whose winner changed"),
            change.mcNemarP
                ? Tr::tr("McNemar's exact test that the first two rows are equally likely: p = %1.")
                      .arg(QLocale().toString(*change.mcNemarP, 'g', 2))
                : QString(),
            change.changed.value ? Tr::tr("No winner changed.") : needsBothRankings(),
            Chart::Form::Bars,
            Scale::Count,
            {Tr::tr("queries")},
            {},
            {{Tr::tr("To one that asks"), {change.toAsking}},
             {Tr::tr("Away from asking"), {change.fromAsking}},
             {Tr::tr("Otherwise"), {change.otherwise}}}};
}

} // namespace

std::vector<Chart> preferenceCharts(const Statistics& statistics)
{
    const Preference& preference = statistics.preference;
    const Standings systems(preference.systems.begin(), preference.systems.end());
    Standings kinds;
    for (const auto& [kind, standing] : preference.kinds)
        kinds.emplace_back(labelOf(kind), standing);
    const Chart bias{
        "bias",
        Tr::tr("Do position and length sway the ranking?"),
        Tr::tr("Share of pairs won, 95% interval"),
        Tr::tr(
            "Cards are shuffled, so position should give 50%; a longer response may also simply be better."),
        Tr::tr("This needs rankings."),
        Chart::Form::Dots,
        Scale::Rate,
        stageColumns(),
        0.5,
        {stageRow(Tr::tr("Shown earlier"), preference.positionBias),
         stageRow(Tr::tr("Longer"), preference.lengthBias)}};
    std::vector<Chart> charts = systemWinCharts(preference);
    charts.insert(charts.begin(),
                  winRateChart("kind-wins", Tr::tr("What does the second turn change?"), kinds));
    charts.insert(charts.end(),
                  {winnerChart(preference.change), directionChart(preference.change),
                   strengthChart("kind-strengths", Tr::tr("How strong is each kind?"), kinds),
                   strengthChart("system-strengths", Tr::tr("How strong is each system?"), systems), bias});
    return charts;
}

} // namespace secondturn
