#pragma once

#include "models/report/article.h"
#include "models/study/labels.h"
#include "storage/study/study.h"

namespace secondturn {

/** The annotator's attempt at a practice task, beside the lead's answer; empty unless they have made one. */
std::optional<Article> readFeedback(const Study& study, const Task& task, const QString& annotator);

} // namespace secondturn
