#pragma once

#include "models/filter/filter.h"
#include "storage/study/study.h"

#include <map>

namespace secondturn {

// What is withdrawn stays in the study's file with its labels, but is not served, counted, found or exported.
// Each of these returns how many it changed.

qint64 setQueriesWithdrawn(Study& study, std::vector<Key> queries, bool withdrawn,
                           const JobControl& control = {});
/** Those that the filter matches. Throws Error if there are none. */
qint64 setQueriesWithdrawn(Study& study, const Filter& filter, bool withdrawn,
                           const JobControl& control = {});
/** All of a system's candidates. Throws Error if the study has no such system. */
qint64 setSystemWithdrawn(Study& study, const QString& system, bool withdrawn,
                          const JobControl& control = {});

struct WithdrawnQuery {
    Key key = 0;
    QString id;
    QString start; // of its text
};

struct Withdrawn {
    std::vector<WithdrawnQuery> queries;
    std::map<QString, qint64> candidatesBySystem;
};

/** It reads every candidate, so call it off the GUI thread. */
Withdrawn readWithdrawn(const Study& study);

} // namespace secondturn
