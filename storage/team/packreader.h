#pragma once

#include "storage/team/receivedpack.h"

namespace secondturn {

using ReceivedPacks = std::vector<std::unique_ptr<ReceivedPack>>;

/** What the packs hold on a stretch of the study's queries. */
struct PackedStretch {
    struct Copy {
        size_t pack = 0;
        Key key = 0; // in the pack
    };

    std::map<Key, std::vector<Copy>> copies;            // by the study's key, in the order of the packs
    std::vector<std::map<Key, LabelledQuery>> contents; // for each pack
    Key end = 1;                                        // just after the stretch
    Key lastKey = 0;                                    // of the study

    bool isLast() const { return end > lastKey; }
};

/**
 * Reads the stretch that begins at `first`. A pack has an order of its own, so each is read a few hundred
 * queries at a time, in that order. This takes a third less time than going from pack to pack for every
 * query.
 */
PackedStretch readStretch(const Study& study, const ReceivedPacks& packs, Key first);

} // namespace secondturn
