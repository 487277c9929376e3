#pragma once

#include "models/report/article.h"
#include "models/study/setup.h"

namespace secondturn {

struct DetailOptions {
    qsizetype longestText = std::numeric_limits<qsizetype>::max();
    bool withLabels = true; // each annotator's, beyond the table of outcomes
};

/** Why a query went as it did: outcomes by intent and candidate, then everyone's labels side by side. */
Article detailOf(const LabelledQuery& labelled, const StudySetup& setup, const DetailOptions& options = {});

} // namespace secondturn
