#pragma once

#include "models/study/query.h"
#include "storage/study/study.h"

namespace secondturn {

/**
 * Corrects a query's text, context and gold label, and the texts of its intents and candidates, as one entry
 * of the history. `shown` is what the edit started from. Throws Error for an empty text, or if the query has
 * changed since.
 */
void editQuery(Study& study, const Query& shown, Query edited, bool keepsLabels);

} // namespace secondturn
