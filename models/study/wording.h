#pragma once

#include "models/study/history.h"
#include "models/study/labels.h"

namespace secondturn {

/** A digest of all that annotators see of a query, an intent or a candidate. */
QString wordingOf(const Query& query, Key part);
bool hasSameWording(const Query& a, const Query& b, Key part);

/** Those of the parts of `before` whose wording is another in `after`. */
std::vector<Key> rewordedParts(const Query& before, const Query& after);

/** The current labels that were made on text which `edited` words otherwise. */
SetAsideCounts labelsAffected(const LabelledQuery& labelled, const Query& edited);

/** One correction of what annotators see. */
struct Rewording {
    qint64 batch = 0;
    Key part = wholeQuery;
    QString before; // digests
    QString after;
    bool keepsLabels = false;
    bool isUndone = false;
};

/**
 * The batches whose corrections set aside a label that was made on the wording `seen` of a part. It is empty
 * if the part never had that wording. `rewordings` are the query's, oldest first.
 */
std::optional<std::vector<qint64>> correctionsSince(const QString& seen, const Query& query, Key part,
                                                    const std::vector<Rewording>& rewordings);

/** The same words in a corrected text. A span whose words are gone is left out. */
std::vector<Span> movedSpans(const std::vector<Span>& spans, const QString& from, const QString& to);

} // namespace secondturn
