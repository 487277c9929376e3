#pragma once

#include "models/statistics/merging.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace secondturn {

/** Finds the reply that someone gave on half of their queries or more, in bounded memory. */
class RepeatedReplies
{
public:
    struct Commonest {
        QString reply;
        int queries = 0;
    };

    void addQuery(const std::set<QString>& replies);
    void merge(RepeatedReplies& later, const Merging& how);
    auto fields() { return std::tie(m_queries, m_counts, m_texts); }

    int queries() const { return m_queries; }
    /** Right if any reply reaches half. Among thousands of different replies its count may be a little low.
     */
    Commonest commonest() const;

private:
    void forgetTheRare();

    int m_queries = 0;
    boost::unordered_flat_map<size_t, int> m_counts; // by the reply's hash
    std::map<size_t, QString> m_texts;               // of those that have once reached half
};

} // namespace secondturn
