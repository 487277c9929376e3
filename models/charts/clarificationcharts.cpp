#include "models/charts/catalogue.h"

namespace secondturn {

namespace {

QString needsAmbiguity()
{
    return Tr::tr(
        "This needs candidates, and queries that a gold label or the annotators call ambiguous or clear.");
}

/** Fills a chart with a row for each system and these measures as its columns. */
Chart withMeasures(Chart chart, const Systems& systems,
                   const std::vector<std::pair<Measure, QString>>& measures)
{
    chart.scale = scaleOf(measures.front().first);
    for (const auto& [measure, label] : measures)
        chart.columns << label;
    for (const auto& [name, system] : systems) {
        Chart::Row& row = chart.rows.emplace_back(Chart::Row{name, {}, name});
        for (const auto& [measure, label] : measures)
            row.cells.push_back(system.measures.at(measure));
    }
    return chart;
}

/** The same as a matrix, of one of a system's maps. */
template <typename Column>
Chart withMatrix(Chart chart, const Systems& systems, std::map<Column, Estimate> SystemClarification::*cells,
                 const std::vector<std::pair<Column, QString>>& columns)
{
    chart.form = Chart::Form::Matrix;
    for (const auto& [column, label] : columns)
        chart.columns << label;
    for (const auto& [name, system] : systems) {
        Chart::Row& row = chart.rows.emplace_back(Chart::Row{name, {}, name});
        for (const auto& [column, label] : columns)
            row.cells.push_back((system.*cells).contains(column) ? (system.*cells).at(column) : Estimate());
    }
    return chart;
}

Chart detectionChart(const Systems& systems)
{
    std::vector<std::pair<Detection, QString>> columns;
    for (const Detection cell : allOf<Detection>())
        columns.emplace_back(cell, labelOf(cell));
    return withMatrix(
        {.id = "detection",
         .title = Tr::tr("Where does the decision go wrong?"),
         .measure = Tr::tr("Candidates"),
         .reading = Tr::tr(
             "The two middle columns are the mistakes: questions that were missed, and questions that weren't needed."),
         .needs = needsAmbiguity(),
         .scale = Scale::Count},
        systems, &SystemClarification::detection, columns);
}

Chart kindsChart(const Statistics& statistics)
{
    std::vector<std::pair<Kind, QString>> columns;
    for (const Kind kind : allOf<Kind>()) {
        if (std::ranges::any_of(statistics.systems, [kind](const auto& system) {
                return system.second.kinds.at(kind).value > 0;
            }))
            columns.emplace_back(kind, labelOf(kind));
    }
    return withMatrix(
        {"kinds", Tr::tr("What does each system do?"), Tr::tr("Share of its candidates"),
         Tr::tr("Each row adds up to 100%. Of %L1 candidates, %L2 had their kind only guessed by a rule.")
             .arg(statistics.counts.candidates)
             .arg(statistics.counts.guessedKinds),
         Tr::tr("This needs candidates.")},
        statistics.systems, &SystemClarification::kinds, columns);
}

Chart rubricChart(const Statistics& statistics)
{
    std::vector<std::pair<QString, QString>> columns;
    for (const Criterion& criterion : statistics.setup.rubric) {
        if (std::ranges::any_of(statistics.systems, [&](const auto& system) {
                return system.second.ratings.contains(criterion.id);
            }))
            columns.emplace_back(criterion.id, criterion.name);
    }
    return withMatrix({.id = "rubric",
                       .title = Tr::tr("How are the questions rated?"),
                       .measure = Tr::tr("Mean rating, from 1 to 5"),
                       .reading = Tr::tr("Higher is better; ratings are optional, so n may be small."),
                       .needs = Tr::tr("This needs ratings, which annotators give under a card's details."),
                       .scale = Scale::Rating},
                      statistics.systems, &SystemClarification::ratings, columns);
}

Chart groupsChart(const Statistics& statistics, const ChartChoices& choices)
{
    const QString& key = statistics.options.metaKey;
    QStringList groupings{Tr::tr("Tag"), datasetGrouping()};
    const bool byDataset = statistics.options.byDataset;
    for (const QString& each : statistics.metaKeys + QStringList(key.isEmpty() ? 0 : 1, key))
        groupings << metaPrefix + each;
    groupings.removeDuplicates();
    QStringList measures;
    for (const Measure each : allOf<Measure>())
        measures << labelOf(each);

    Chart chart{
        "groups",
        Tr::tr("On which queries?"),
        Tr::tr("Each system on each group of queries"),
        Tr::tr(
            "A query can be in several rows. Groups may be small, so point at a cell for its n and interval."),
        statistics.metaKeys.isEmpty()
            ? Tr::tr("This needs tagged queries, or a field of their meta to group by.")
            : Tr::tr("These groups give no value. Choose another measure, or a field of the meta, above."),
        Chart::Form::Matrix};
    chart.pickers = {Picker::of(Choice::Measure, measures, choices),
                     Picker::of(Choice::Grouping, groupings,
                                {{Choice::Grouping, byDataset ? datasetGrouping() : metaPrefix + key}})};
    const auto measure = static_cast<Measure>(chart.pickers.front().current);
    chart.scale = scaleOf(measure);
    for (const auto& [name, system] : statistics.systems)
        chart.columns << name;
    for (const auto& [group, systems] : byDataset       ? statistics.byDataset
                                        : key.isEmpty() ? statistics.byTag
                                                        : statistics.byMeta) {

        Chart::Row& row = chart.rows.emplace_back(
            Chart::Row{key.isEmpty() && !byDataset ? statistics.setup.taxonomy.nameOf(group) : group});
        for (const QString& name : chart.columns)
            row.cells.push_back(systems.contains(name) ? systems.at(name).measures.at(measure) : Estimate());
    }
    return chart;
}

/** With no judgments, 0 would claim that nothing failed. */
Estimate caseCell(Case which, const Estimate& count, const Statistics& statistics)
{
    const bool needsJudgments = which == Case::WastedAsk || which >= Case::WrongGuess;
    const bool isUnknown = needsJudgments && statistics.counts.countedJudgments == 0 && count.n() == 0;
    return isUnknown ? Estimate::undefined(Tr::tr("it needs judgments")) : count;
}

Chart casesChart(const Statistics& statistics)
{
    Chart chart{
        "cases",
        Tr::tr("What goes wrong?"),
        Tr::tr("Queries with each failure"),
        Tr::tr("A query can be in several rows."),
        Tr::tr(
            "No failure was found. Most kinds of failure need labels, or queries known to be ambiguous or clear."),
        Chart::Form::Bars,
        Scale::Count,
        {Tr::tr("queries")}};
    for (const auto& [which, count] : statistics.cases)
        chart.rows.push_back({labelOf(which), {caseCell(which, count, statistics)}});
    return chart;
}

Chart casesBySystemChart(const Statistics& statistics)
{
    Chart chart{
        "system-cases",
        Tr::tr("Which system goes wrong, and how?"),
        Tr::tr("Queries with each failure"),
        Tr::tr("A query can be in several columns."),
        Tr::tr(
            "No failure was found. Most kinds of failure need labels, or queries known to be ambiguous or clear."),
        Chart::Form::Matrix,
        Scale::Count};
    for (const auto& [system, cases] : statistics.casesBySystem) {
        Chart::Row& row = chart.rows.emplace_back(Chart::Row{system, {}, system});
        chart.columns.clear();
        for (const auto& [which, count] : cases) {
            chart.columns << labelOf(which);
            row.cells.push_back(caseCell(which, count, statistics));
        }
    }
    return chart;
}

} // namespace

QString datasetGrouping()
{
    return Tr::tr("Dataset");
}

std::vector<Chart> clarificationCharts(const Statistics& statistics, const ChartChoices& choices)
{
    const Systems& systems = statistics.systems;
    return {
        withMeasures(
            {"clarification", Tr::tr("Who asks, and when?"), Tr::tr("Clarification rate, 95% interval"),
             Tr::tr(
                 "A good system asks on ambiguous queries and not on clear ones, so those two marks lie far apart."),
             Tr::tr("This needs candidates.")},
            systems,
            {{Measure::AsksWhenAmbiguous, Tr::tr("ambiguous")},
             {Measure::AsksWhenClear, Tr::tr("clear")},
             {Measure::Asks, Tr::tr("all queries")}}),
        withMeasures(
            {"decision", Tr::tr("Is the decision to ask right?"),
             Tr::tr("Asking as a detector of ambiguity, 95% interval"),
             Tr::tr(
                 "Precision is the share of questions that were needed, and recall the share of ambiguous queries that got one."),
             needsAmbiguity()},
            systems,
            {{Measure::Precision, Tr::tr("precision")},
             {Measure::AsksWhenAmbiguous, Tr::tr("recall")},
             {Measure::F1, Tr::tr("F1")}}),
        detectionChart(systems),
        kindsChart(statistics),
        withMeasures(
            {"solved", Tr::tr("Did asking help?"), Tr::tr("Plays wholly solved, 95% interval"),
             Tr::tr(
                 "A system asks and answers on different queries, so filter by is:ambiguous to compare like with like."),
             Tr::tr("This needs outcomes from the role-play.")},
            systems,
            {{Measure::SolvedAfterAsking, Tr::tr("after asking")},
             {Measure::SolvedWithoutAsking, Tr::tr("without asking")},
             {Measure::Solved, Tr::tr("all")}}),
        casesChart(statistics),
        casesBySystemChart(statistics),
        withMeasures(
            {"questions", Tr::tr("Are the questions good?"), Tr::tr("Share of its questions, 95% interval"),
             Tr::tr(
                 "A question is specific if its kind, as given or corrected, is not generic. It is redundant if it was marked as needless or as one too many."),
             Tr::tr("This needs candidates that ask.")},
            systems, {{Measure::Specific, Tr::tr("specific")}, {Measure::Redundant, Tr::tr("redundant")}}),
        withMeasures(
            {"replies", Tr::tr("How many turns does it take?"),
             Tr::tr("The user's replies after a question, 95% interval"),
             Tr::tr(
                 "Direct answers are left out; where a question was never played, its recorded dialogues count."),
             Tr::tr("This needs played or recorded dialogues.")},
            systems, {{Measure::Replies, Tr::tr("replies")}}),
        withMeasures(
            {"scores", Tr::tr("Do the final answers match the gold ones?"),
             Tr::tr("Automatic scores, 95% interval"),
             Tr::tr(
                 "Both need an exact match, so they suit short answers. The match score is the share of intents for which a question led to the gold answer."),
             Tr::tr("This needs intents with gold answers, and final answers that a model really gave.")},
            systems,
            {{Measure::MatchScore, Tr::tr("match score")}, {Measure::AnswerF1, Tr::tr("answer F1")}}),
        withMeasures(
            {"gain", Tr::tr("How much does a question reveal?"),
             Tr::tr("Expected information gain in bits, 95% interval"),
             Tr::tr(
                 "One bit means that the question doubles a model's belief in the true intent. This is the model's own estimate."),
             Tr::tr(
                 "This needs a simulated user, on queries with several intents. Start one under Study ▸ Models.")},
            systems, {{Measure::InformationGain, Tr::tr("bits")}}),
        rubricChart(statistics),
        groupsChart(statistics, choices)};
}

} // namespace secondturn
