#include "storage/analysis/studystatistics.h"

#include "storage/analysis/selectedqueries.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/setupstore.h"

#include "storage/search/knownnames.h"
#include <QFileInfo>

namespace secondturn {

namespace {

Statistics statisticsIn(Connection& db, const StatisticsOptions& options, const JobControl& control)
{
    const StudySetup setup = readSetup(db);
    requireKnownNames(db, options.filter, setup);
    SelectedQueries queries(db, options.filter, StatisticsTally(setup, options).setup(), options.pseudonyms);
    StatisticsOptions shown = options;
    shown.filter = queries.pseudonyms().appliedTo(options.filter);
    shown.counted = queries.pseudonyms().appliedTo(options.counted.value_or(setup.counted));
    const auto tallied = [&](const JobControl& part, const std::vector<FlaggedAnnotator>& leftOut) {
        StatisticsOptions chosen = shown;
        leaveOut(leftOut, *chosen.counted);
        StatisticsTally tally(setup, chosen);
        queries.forEachChunk(
            part, [&](const QueryLoader::Chunk& chunk) { tally.add(chunk); }, leftOut);
        return tally.result(control);
    };
    Statistics statistics = tallied(control.part(0, 0.9), {});
    statistics.flagged = queries.flagged(statistics.labellers);
    if (!statistics.flagged.empty())
        statistics.withoutFlagged =
            std::make_shared<const Statistics>(tallied(control.part(0.9, 1), statistics.flagged));
    return statistics;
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
        const StudySetup setup = StatisticsTally(readSetup(db), options).setup(); // with the real names
        for (Rows rows = db.select("SELECT query FROM bookmarks WHERE starred ORDER BY query");
             data.starred.size() < mostStarred && rows.next();) {
            control.throwIfCancelled();
            if (LabelledQuery labelled = QueryLoader(db).load(rows.integer());
                !labelled.tombstones.hidesQuery() && options.filter.matches(labelled, setup))
                data.starred.push_back(std::move(labelled));
        }
        const Pseudonyms pseudonyms = options.pseudonyms ? Pseudonyms(db) : Pseudonyms();
        const auto hideNames = [&](LabelledQuery& labelled) { pseudonyms.applyTo(labelled); };
        std::ranges::for_each(data.starred, hideNames);
        for (auto& [which, samples] : data.samples)
            std::ranges::for_each(samples, hideNames);
    });
    return data;
}

} // namespace secondturn
