#pragma once

#include "models/common/jobcontrol.h"
#include "models/team/flagged.h"
#include "storage/export/pseudonyms.h"

namespace secondturn {

/** The queries that an analysis or an export reads, within the caller's snapshot. */
class SelectedQueries
{
public:
    using Visit = std::function<void(std::vector<LabelledQuery>&)>;

    /** `setup` is what the filter is matched by. */
    SelectedQueries(Connection& db, Filter filter, StudySetup setup, bool hidesNames);

    /** Visits those that match, on another thread, under any pseudonyms and without the labels of `leftOut`.
     */
    void forEachChunk(const JobControl& control, const Visit& visit,
                      const std::vector<FlaggedAnnotator>& leftOut = {});
    /** Those of `labellers` whose work in the whole study raises a flag. Call it after a first visit. */
    std::vector<FlaggedAnnotator> flagged(const Labellers& labellers) const;
    const Pseudonyms& pseudonyms() const { return m_pseudonyms; }

private:
    Connection& m_db;
    Filter m_filter;
    StudySetup m_setup;
    Pseudonyms m_pseudonyms;
    std::optional<FlagTally> m_flags;
};

/** Those who are among `labellers`, under any pseudonyms, and with what the lead has accepted. */
std::vector<FlaggedAnnotator> flaggedAsShown(Connection& db, std::vector<FlaggedAnnotator> found,
                                             const Pseudonyms& pseudonyms, const Labellers& labellers);

} // namespace secondturn
