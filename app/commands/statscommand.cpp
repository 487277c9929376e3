#include "app/commands/scopeoptions.h"
#include "storage/analysis/statisticsjson.h"
#include "storage/analysis/studystatistics.h"

namespace secondturn {

namespace {

QStringList chartLines(const Chart& chart)
{
    QList<QStringList> rows;
    for (const Mark mark : chart.marks())
        rows << QStringList{chart.nameOf(mark).simplified(), describeEstimate(chart.at(mark), chart.scale)};
    QStringList lines{QString(), chart.title + ' ' + chart.subtitle()};
    for (const QString& line : inColumns(rows) + QStringList{chart.reading})
        lines << "  " + line;
    return lines;
}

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
    for (const Section section : allOf<Section>()) {
        for (const Chart& chart :
             section == Section::Overview ? std::vector<Chart>() : chartsOf(section, statistics)) {
            if (chart.hasValues())
                lines << chartLines(chart);
        }
    }
    return lines;
}

void runStats(const Invocation& invocation)
{
    StatisticsOptions options = readStatisticsOptions(invocation);
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Read);
    options.counted = readCounted(invocation, *study);
    const Statistics statistics =
        computeStatistics(*study, options, invocation.console.progress(Tr::tr("Computing")));
    invocation.answer(statisticsJson(statistics), statisticsText(statistics));
}

} // namespace

Command statsCommand()
{
    return {"stats",
            "STUDY",
            Tr::tr("Print every measure, with its interval."),
            "pilot.secondturn --filter tag:when --json",
            statisticsOptions(),
            runStats};
}

} // namespace secondturn
