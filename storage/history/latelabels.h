#pragma once

#include "models/study/join.h"

namespace secondturn {

class Connection;

/** Labels made on a copy of a query, in a pack or in another window, that the study has changed since. */
class LateLabels
{
public:
    /**
     * Works out which of `added` to set aside, and moves their spans to the study's wording. `stored` is the
     * whole query, and `seen` is what their annotator was shown. Throws Error if the study never had that
     * wording.
     */
    LateLabels(Connection& db, const LabelledQuery& stored, const Query& seen, Additions& added);

    /** Call it with the transaction that adds the labels. Until they are visible, it has no effect. */
    void store(Connection& db) const;
    qint64 judgmentsSetAside() const { return m_judgments; }
    void addTo(Tombstones& tombstones) const;

private:
    Key m_query;
    std::vector<std::pair<qint64, SetAside>> m_labels; // with the batch that is the cause
    qint64 m_judgments = 0;
};

} // namespace secondturn
