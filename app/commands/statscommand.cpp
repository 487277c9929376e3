#include "app/commands/charttext.h"
#include "app/commands/scopeoptions.h"
#include "storage/analysis/statisticsjson.h"
#include "storage/analysis/studystatistics.h"

namespace secondturn {

namespace {

QStringList statisticsText(const Statistics& statistics)
{
    const StudyCounts& counts = statistics.counts;
    QStringList lines{
        Tr::tr(
            "Queries: %L1   Intents: %L2   Candidates: %L3   Annotators: %L4   Judgments: %L5 (%L6 skipped)")
            .arg(counts.queries)
            .arg(counts.intents)
            .arg(counts.candidates)
            .arg(counts.annotators)
            .arg(counts.judgments)
            .arg(counts.skipped)};
    lines
        << statistics.notes()
        << Tr::tr(
               "n counts queries. Measures that these data can't give are left out; --json has them all, with the reasons.");
    return lines;
}

void runStats(const Invocation& invocation)
{
    StatisticsOptions options = readStatisticsOptions(invocation);
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Read);
    options.counted = readCounted(invocation, *study);
    const Statistics statistics =
        computeStatistics(*study, options, invocation.console.progress(Tr::tr("Computing")));
    std::vector<Chart> charts;
    for (const Section section : allOf<Section>()) {
        if (section != Section::Overview)
            std::ranges::move(chartsOf(section, statistics), std::back_inserter(charts));
    }
    saveTablesIfAsked(invocation, charts);
    invocation.answer(statisticsJson(statistics), statisticsText(statistics) + linesOf(charts));
}

} // namespace

Command statsCommand()
{
    return {"stats",
            "STUDY",
            Tr::tr("Print every measure, with its interval."),
            "pilot.secondturn --filter tag:when --json",
            statisticsOptions() << tablesOption(),
            runStats};
}

} // namespace secondturn
