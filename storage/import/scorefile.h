#pragma once

#include "models/common/jobcontrol.h"
#include "models/study/query.h"
#include "storage/study/study.h"

namespace secondturn {

struct ScoresAdded {
    qint64 candidates = 0;
    qint64 queries = 0; // that got a score of their own
    qint64 dialogues = 0;
    qint64 replaced = 0;
    qint64 number = 0; // in the history; 0 if nothing was new

    QStringList describe(const QString& name) const;
};

/**
 * Takes every row of the file, or none: a bad one throws an Error that names its line. `dataset` is that of
 * the rows that name none.
 */
ScoresAdded importScores(Study& study, const QString& path, const QString& name, const QString& dataset = {},
                         const JobControl& control = {});

/** Puts these queries at the front of the queue in this order, before any that were put there earlier. */
ScoresAdded serveFirst(Study& study, const std::vector<Key>& queries, const JobControl& control = {});
/** Who won't be served them first; empty if everyone will. */
QString limitsOfServingFirst(const Study& study);

} // namespace secondturn
