#pragma once

#include "models/common/jobcontrol.h"
#include "models/report/querysummary.h"
#include "storage/study/study.h"

namespace secondturn {

// A search may read the whole study, so call them off the GUI thread.

SearchResult searchStudy(const Study& study, const SearchRequest& request, const JobControl& control = {});

/** Only its first `limit` queries, unsorted, and its set-up: something to show while searchStudy() works. */
SearchResult findFirst(const Study& study, const SearchRequest& request, size_t limit,
                       const JobControl& control = {});

struct QueryName {
    QString dataset;
    QString id;
    Key key = 0;
};
std::vector<QueryName> namesOf(const Study& study, std::span<const Key> queries);
/** With no dataset, the only one that has this id. Throws RecordError. */
Key queryNamed(const Study& study, const QString& dataset, const QString& id);
Key queryNamed(Connection& db, const QString& dataset, const QString& id);
/** The same, but empty if there is none. An error names `field`. */
std::optional<Key> findQueryNamed(Connection& db, const QString& dataset, const QString& id,
                                  const QString& field = {});
/** The first `limit` matches, in the order of import. */
std::vector<QueryName> findQueries(const Study& study, const Filter& filter, size_t limit,
                                   const std::optional<Counted>& counted = {},
                                   const JobControl& control = {});
/** Names the terms that match no query even alone, which are most often mistyped; empty if there are none. */
QString adviceOnNoMatch(const Study& study, const Filter& filter, const std::optional<Counted>& counted,
                        const JobControl& control = {});

std::vector<QuerySummary> readSummaries(const Study& study, std::span<const Key> queries,
                                        const StudySetup& setup, const QString& system);
LabelledQuery readQuery(const Study& study, Key query);

} // namespace secondturn
