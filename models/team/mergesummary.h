#pragma once

#include "models/study/join.h"
#include "models/team/quality.h"

namespace secondturn {

/** What one pack brings. */
struct PackArrivals {
    QString path;
    QString annotator;
    bool isOnRecord = true;
    qint64 judgments = 0; // new to the study, with the two below
    qint64 revisions = 0;
    qint64 skips = 0;
    qint64 firstLooks = 0;
    qint64 intents = 0;
    qint64 known = 0;    // judgments that the study has already
    qint64 setAside = 0; // new judgments on text that has been corrected or undone since
    qint64 drafts = 0;   // which stay in the pack

    void add(const LabelledQuery& packed, const Additions& added);
};

struct MergeSummary {
    std::vector<PackArrivals> packs;
    std::map<QString, Quality> quality; // of each owner, over the queries in their packs
    qint64 newConflicts = 0;

    qint64 labels() const;
    /** What the lead should look at. */
    QStringList remarks() const;
};

} // namespace secondturn
