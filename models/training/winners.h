#pragma once

#include "models/study/countedlabels.h"

namespace secondturn {

/** A query's best candidates by first impression, and after the role-play. Several may tie. */
struct Winners {
    std::set<Key> first;
    std::set<Key> final;

    bool changed() const;
};

enum class Among { All, ModelsResponses };

/**
 * Those with the greatest sum of margins, over the pairs that both rules decide. Coverage applies, or one
 * lucky intent could name the winner. Empty where there is no such pair.
 */
std::optional<Winners> winnersOf(const CountedLabels& labels, const Protocol& protocol,
                                 Among among = Among::All);

} // namespace secondturn
