#pragma once

#include "models/study/labels.h"

namespace secondturn {

class Connection;

/** Loads the queries that an import adds to, as its batch has left them. Large ones are kept between records.
 */
class StoredQueries
{
public:
    explicit StoredQueries(qint64 batch)
        : m_batch(batch)
    {
    }

    /** Null for a query that is new. Whoever stores additions to it appends them here too. So with
     * corrections. */
    std::shared_ptr<LabelledQuery> find(Connection& db, const Query& incoming);
    /** Call it between transactions, when others may write. */
    void forget() { m_kept.clear(); }
    /** Whether any query has had so many parts that its limits are in sight. */
    bool hasMetLargeOne() const { return m_hasMetLargeOne; }

private:
    qint64 m_batch;
    std::map<Key, std::shared_ptr<LabelledQuery>> m_kept;
    bool m_hasMetLargeOne = false;
};

} // namespace secondturn
