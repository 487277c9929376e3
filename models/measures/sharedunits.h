#pragma once

#include "models/common/jobcontrol.h"
#include "models/measures/ratings.h"
#include "models/statistics/dawidskene.h"
#include "models/statistics/merging.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace secondturn {

/** One question's units that have two counted ratings or more, for the Dawid-Skene model. */
class SharedUnits
{
public:
    /** Its ratings are sorted. */
    void add(const Unit& unit);
    void merge(SharedUnits& later, const Merging& how);
    auto fields() { return std::tie(m_log); } // of a block, which has counted none

    /** The expected share of each annotator's labels that are right, for those of whom it can be told. */
    std::map<size_t, double> reliabilities(RatingScale scale, const Roster& roster,
                                           const JobControl& control) const;

private:
    using Counts = boost::unordered_flat_map<std::string, double>;

    static void count(std::string_view log, Counts& counts);

    std::string m_log;
    Counts m_counts; // of the packed units before the log's
};

} // namespace secondturn
