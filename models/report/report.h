#pragma once

#include "models/charts/catalogue.h"
#include "models/report/article.h"

namespace secondturn {

struct ReportData {
    QString title;
    Statistics statistics;
    std::map<Case, std::vector<LabelledQuery>> samples;
    std::vector<LabelledQuery> starred;
    ChartChoices choices;
};

/** A seeded few of each case's queries, where possible ones not shown already. */
std::map<Case, QueryKeys> sampleFailures(const Statistics& statistics);

/** A paragraph for a paper, from the study's settings and counts. */
QString methodsOf(const Statistics& statistics);

Article reportOf(const ReportData& data, const std::function<Article::Figure(const Chart&)>& draw);

} // namespace secondturn
