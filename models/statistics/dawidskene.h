#pragma once

#include "models/common/jobcontrol.h"
#include "models/statistics/scale.h"

#include <map>
#include <span>

namespace secondturn {

/** Dawid and Skene's model: a full confusion matrix for each annotator, with no smoothing, from vote shares.
 */
class DawidSkene
{
public:
    /** Equal units share an entry, with how many there are. */
    using Units = std::map<Unit, double>;

    /** On a mirrored scale each unit stands for its mirror image too. */
    DawidSkene(RatingScale scale, const Units& units, const JobControl& control = {});

    const std::vector<double>& prior() const { return m_prior; }
    /** How likely each level is to be the truth, for a unit that was fitted. */
    std::vector<double> posterior(const Unit& unit) const;

private:
    /** Where the chances of this rating begin, one for each level that may be the truth. */
    size_t placeOf(const Rating& rating) const
    {
        return (rating.annotator * m_levels + rating.level) * m_levels;
    }
    /** `blank` has a zero for each level. */
    template <typename Belief>
    void fit(Belief blank, const Units& units, const JobControl& control);
    void addMirrorImage();
    void normaliseModel();

    size_t m_levels;
    bool m_isMirrored;

    std::vector<double> m_prior;
    std::vector<double> m_confusion;
};

} // namespace secondturn
