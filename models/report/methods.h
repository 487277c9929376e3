#pragma once

#include "models/inquiry/inquiry.h"
#include "models/measures/statistics.h"

namespace secondturn {

/** What has been taken out of the study as a whole. */
struct Removals {
    qint64 queries = 0;
    qint64 candidates = 0;
    qint64 labels = 0; // set aside, since their text was corrected
};

/** A paragraph for a paper, from the study's settings and counts. */
QString methodsOf(const Statistics& statistics, const Findings& findings, const Removals& removals);
/** BibTeX for the datasets and methods that the figures use. */
QString bibliographyOf(const Statistics& statistics, const Findings& findings);

} // namespace secondturn
