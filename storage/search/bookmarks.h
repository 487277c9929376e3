#pragma once

#include "models/common/jobcontrol.h"
#include "models/study/labels.h"
#include "storage/study/study.h"

namespace secondturn {

void setStarred(Study& study, std::span<const Key> queries, bool starred, const JobControl& control = {});
void setNote(Study& study, Key query, const QString& note);

/** Expressions by name. */
std::map<QString, QString> readSavedFilters(const Study& study);
/** Replaces one of the same name. */
void saveFilter(Study& study, const QString& name, const QString& expression);
void deleteSavedFilter(Study& study, const QString& name);

} // namespace secondturn
