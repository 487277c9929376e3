#include "storage/analysis/studystatistics.h"

#include "models/study/scores.h"
#include "storage/analysis/selectedqueries.h"
#include "storage/analysis/studyinquiry.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/setupstore.h"

#include <QFileInfo>

namespace secondturn {

Statistics computeStatistics(const Study& study, const StatisticsOptions& options, const JobControl& control,
                             const OnSample& onSample)
{
    Statistics statistics;
    study.read([&](Connection& db) { statistics = statisticsIn(study, db, options, control, onSample); });
    return statistics;
}

ReportData gatherReport(const Study& study, const StatisticsOptions& options, const JobControl& control,
                        const std::optional<std::pair<QString, QString>>& systems, double epsilon)
{
    constexpr qsizetype mostAudited = 6;
    ReportData data{QFileInfo(study.path()).completeBaseName()};
    Subjects subjects = readSubjects(study, control);
    subjects.scores.removeIf(
        [](const QString& name) { return name == priorityScore || name == disagreementScore; });
    Inquiry inquiry{systems, subjects.judges.mid(0, mostAudited), epsilon,
                    subjects.scores.mid(0, mostAudited), subjects.scores.size() > 1};
    study.read([&](Connection& db) {
        StatisticsOptions listing = options;
        listing.listsQueries = true; // to draw the examples of failures from
        data.statistics = statisticsIn(study, db, listing, control.part(0, 0.6));
        if (!systems)
            inquiry.systems = pairToReport(data.statistics, subjects.likeliestPair);
        data.findings = inquire(db, inquiry, options, control.part(0.6, 1));
        if (!systems && data.findings.comparison && data.findings.comparison->effort.queries == 0)
            data.findings.comparison.reset();
        data.removals = {
            *db.integer("SELECT count(*) FROM queries WHERE withdrawn AND NOT undone"),
            *db.integer("SELECT count(*) FROM candidates WHERE withdrawn AND NOT undone"),
            *db.integer(
                "SELECT count(*) FROM (SELECT DISTINCT query, uuid FROM set_aside WHERE candidate = 0)")};
        data.samples = sampleFailures(data.statistics);
        for (FailureSample& sample : data.samples) {
            for (const Key query : sample.keys)
                sample.queries.push_back(QueryLoader(db).load(query));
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
        for (FailureSample& sample : data.samples)
            std::ranges::for_each(sample.queries, hideNames);
    });
    return data;
}

} // namespace secondturn
