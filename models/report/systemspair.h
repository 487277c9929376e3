#pragma once

#include "models/report/article.h"
#include "models/study/setup.h"

namespace secondturn {

/** One query with a column for each of two systems: their responses, and how each dialogue went. */
Article pairArticle(const LabelledQuery& labelled, const StudySetup& setup, const QString& a,
                    const QString& b);

} // namespace secondturn
