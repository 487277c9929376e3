#pragma once

#include "models/report/article.h"
#include "models/study/setup.h"

namespace secondturn {

struct DetailOptions {
    enum class Depth { Outcomes, Rankings, Everything };
    qsizetype longestText = std::numeric_limits<qsizetype>::max();
    Depth depth = Depth::Everything;
    QString firstSystem; // whose candidates lead the table
};

/** Why a query went as it did: outcomes by intent and candidate, then everyone's labels side by side. */
Article detailOf(const LabelledQuery& labelled, const StudySetup& setup, const DetailOptions& options = {});

} // namespace secondturn
