#include "storage/analysis/studystatistics.h"

#include "storage/browse/shortlist.h"
#include "storage/sqlite/connection.h"
#include "storage/study/queryloader.h"
#include "storage/study/setupstore.h"

#include <QFileInfo>

namespace secondturn {

namespace {

Statistics statisticsIn(Connection& db, const StatisticsOptions& options, const JobControl& control)
{
    StatisticsTally tally(readSetup(db), options);
    QueryLoader(db).forEachChunk(
        control.part(0, 0.9), [&](const QueryLoader::Chunk& chunk) { tally.add(chunk); },
        shortlistFor(db, options.filter, tally.setup()).get());
    return tally.result(control);
}

} // namespace

Statistics computeStatistics(const Study& study, const StatisticsOptions& options, const JobControl& control)
{
    Statistics statistics;
    study.read([&](Connection& db) { statistics = statisticsIn(db, options, control); });
    return statistics;
}

ReportData gatherReport(const Study& study, const StatisticsOptions& options, const JobControl& control)
{
    ReportData data{QFileInfo(study.path()).completeBaseName()};
    study.read([&](Connection& db) {
        data.statistics = statisticsIn(db, options, control);
        for (const auto& [which, queries] : sampleFailures(data.statistics)) {
            for (const Key query : queries)
                data.samples[which].push_back(QueryLoader(db).load(query));
        }
        constexpr size_t mostStarred = 50;
        for (Rows rows = db.select("SELECT query FROM bookmarks WHERE starred ORDER BY query");
             data.starred.size() < mostStarred && rows.next();) {
            control.throwIfCancelled();
            if (LabelledQuery labelled = QueryLoader(db).load(rows.integer());
                options.filter.matches(labelled, data.statistics.setup))
                data.starred.push_back(std::move(labelled));
        }
    });
    return data;
}

} // namespace secondturn
