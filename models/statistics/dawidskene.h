#pragma once

#include "models/common/jobcontrol.h"
#include "models/statistics/scale.h"

#include <map>

namespace secondturn {

/** Dawid and Skene's model: a full confusion matrix for each annotator, with no smoothing, from vote shares.
 */
class DawidSkene
{
public:
    /** Equal units share an entry, with how many there are. */
    using Units = std::map<Unit, double>;

    DawidSkene(size_t levels, const Units& units, const JobControl& control = {});

    const std::vector<double>& prior() const { return m_prior; }
    /** How likely each level is to be the truth, for a unit that was fitted. */
    std::vector<double> posterior(const Unit& unit) const;

private:
    size_t place(size_t annotator, size_t truth, size_t given) const
    {
        return (annotator * m_levels + truth) * m_levels + given;
    }
    void maximise(const Units& units, const std::vector<std::vector<double>>& posteriors);

    size_t m_levels;
    size_t m_annotators = 0;
    std::vector<double> m_prior;
    std::vector<double> m_confusion;
};

} // namespace secondturn
