#pragma once

#include "models/study/labels.h"

namespace secondturn {

/** Revisions of one annotator's label that were made apart, so that neither replaces the other. */
struct Conflict {
    enum class Of { FirstLook, Judgment };

    Key query = 0;
    QString annotator;
    Of label = Of::Judgment;
    std::vector<QUuid> revisions; // the one that counts meanwhile comes first

    bool operator==(const Conflict&) const = default;
};

std::vector<Conflict> conflictsOf(const LabelledQuery& labelled);
/** The revisions that keeping one overrules: the others, and those that only they descend from. */
std::vector<QUuid> overruledBy(const LabelledQuery& labelled, const Conflict& conflict, const QUuid& kept);

} // namespace secondturn
