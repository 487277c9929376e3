#pragma once

#include "models/themes/textspace.h"
#include "storage/study/study.h"

namespace secondturn {

class Embedder;

/** Of these queries, or with none of all. Without an embedder they are compared by their words. */
TextSpace readTextSpace(const Study& study, std::optional<QueryKeys> queries, Embedder* embedder,
                        const JobControl& control = {});

/** For each query that is a near duplicate of an earlier one in the study, the text of the earliest. */
QHash<Key, QString> textsOfOriginals(Connection& db, const JobControl& control);

} // namespace secondturn
