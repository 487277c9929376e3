#pragma once

#include "models/study/labels.h"

#include <QHash>

namespace secondturn {

/**
 * Finds out what the other columns of a table describe. One whose value differs between the rows of a query
 * belongs to the row's candidate, intent or judgment: to the first of these that always has one value.
 */
class MetaPlaces
{
public:
    /** Shows it each record of the import beforehand. */
    void survey(const LabelledQuery& record);
    /** Gives the record's parts their members of its meta. `clashing` are keys that the study's query has
     * otherwise. */
    void distribute(LabelledQuery& record, const QStringList& clashing) const;

private:
    enum Place : unsigned { OnQuery = 1, OnCandidate = 2, OnIntent = 4, OnJudgment = 8 };

    QHash<size_t, size_t> m_firstValues; // by a hash of the key and what it would be on
    QHash<QString, unsigned>
        m_unevenIn; // by key: the places where it has had several values, or where there was none
};

} // namespace secondturn
