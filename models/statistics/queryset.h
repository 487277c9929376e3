#pragma once

#include "models/statistics/merging.h"
#include "models/statistics/packednumbers.h"
#include "models/study/query.h"

namespace secondturn {

/** In the order of import. */
using QueryKeys = std::vector<Key>;

/** Ascending keys, at about a byte each. An analysis keeps thousands of these, so in a large one they only
 * count. */
class QuerySet
{
public:
    static QuerySet unlisted(qint64 size)
    {
        QuerySet set;
        set.m_size = size;
        set.m_isListed = false;
        return set;
    }

    /** Returns false if it is the last one again. */
    bool add(Key query)
    {
        if (m_size > 0 && query == m_last)
            return false;
        if (m_isListed)
            packNumber(m_steps, query - m_last);
        m_last = query;
        ++m_size;
        return true;
    }

    void merge(QuerySet& later, const Merging& how)
    {
        if (later.empty())
            return;
        m_isListed = m_isListed && later.m_isListed && how.listsQueries;
        if (m_isListed) {
            PackedNumbers steps(later.m_steps);
            packNumber(m_steps, steps.number() - m_last);
            m_steps += steps.rest();
        }
        m_size += later.m_size;
        m_last = later.m_last;
    }

    qint64 size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Key last() const { return m_last; }
    bool isListed() const { return m_isListed; }

    /** It must be listed. */
    QueryKeys keys() const
    {
        QueryKeys all;
        all.reserve(m_size);
        for (PackedNumbers steps(m_steps); !steps.atEnd();)
            all.push_back((all.empty() ? 0 : all.back()) + static_cast<Key>(steps.number()));
        return all;
    }

    auto fields() { return std::tie(m_steps, m_size, m_last, m_isListed); }

private:
    std::string m_steps;
    qint64 m_size = 0;
    Key m_last = 0;
    bool m_isListed = true;
};

} // namespace secondturn
