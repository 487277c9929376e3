#pragma once

#include "models/charts/catalogue.h"
#include "models/report/article.h"
#include "models/report/methods.h"

namespace secondturn {

/** A seeded few of the queries with one failure. */
struct FailureSample {
    Case which;
    QString system; // empty for a failure of the query as a whole
    qint64 total = 0;
    QueryKeys keys;
    std::vector<LabelledQuery> queries;
};

struct ReportData {
    QString title;
    Statistics statistics;
    Findings findings;
    Removals removals;
    std::vector<FailureSample> samples;
    std::vector<LabelledQuery> starred;
    ChartChoices choices;
};

/** With their keys, which where possible aren't shown already. */
std::vector<FailureSample> sampleFailures(const Statistics& statistics);
/** `usual`, unless the filter leaves it out or names another system. Then those with the most queries. */
std::optional<std::pair<QString, QString>>
pairToReport(const Statistics& statistics, const std::optional<std::pair<QString, QString>>& usual);
/** Every chart of the report that has figures. */
std::vector<Chart> chartsOf(const ReportData& data);

Article reportOf(const ReportData& data, const std::function<Article::Figure(const Chart&)>& draw);

} // namespace secondturn
