#pragma once

#include "models/study/query.h"

namespace secondturn {

/** In the order of import. */
using QueryKeys = std::vector<Key>;

/** Ascending keys, at about a byte each: an analysis keeps thousands of these. */
class QuerySet
{
public:
    /** Returns false if it is the last one again. */
    bool add(Key query)
    {
        if (m_size > 0 && query == m_last)
            return false;
        auto step = static_cast<quint64>(query - std::exchange(m_last, query));
        for (; step >= 0x80; step >>= 7U)
            m_steps.push_back(static_cast<quint8>(step | 0x80U));
        m_steps.push_back(static_cast<quint8>(step));
        ++m_size;
        return true;
    }

    qint64 size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Key last() const { return m_last; }

    QueryKeys keys() const
    {
        QueryKeys all;
        all.reserve(m_size);
        quint64 key = 0;
        unsigned shift = 0;
        for (const quint8 byte : m_steps) {
            key += static_cast<quint64>(byte & 0x7fU) << shift;
            shift = byte < 0x80 ? 0 : shift + 7;
            if (shift == 0)
                all.push_back(static_cast<Key>(key));
        }
        return all;
    }

private:
    std::vector<quint8> m_steps;
    qint64 m_size = 0;
    Key m_last = 0;
};

} // namespace secondturn
