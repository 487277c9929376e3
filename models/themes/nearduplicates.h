#pragma once

#include "models/common/jobcontrol.h"
#include "models/statistics/estimate.h"
#include "models/themes/wordcounts.h"

namespace secondturn {

/** Joins texts into groups, each of which is known by its first member. */
class Grouping
{
public:
    explicit Grouping(size_t size);

    void join(size_t x, size_t y);
    size_t firstOf(size_t member);
    /** Those of two members or more, in the order of their first. `keys` has one for each member. */
    std::vector<QueryKeys> groupsOf(const QueryKeys& keys);

private:
    std::vector<size_t> m_parents;
};

/**
 * Finds texts that share 70% of their words by weight. Rare words weigh most, so a template that many
 * queries fill in doesn't make them alike.
 */
class NearDuplicates
{
public:
    void add(Key query, const QString& text);
    /** A chain of near duplicates is one group. */
    std::vector<QueryKeys> groups(const JobControl& control = {}) const;

private:
    WordCounts m_words;
    QueryKeys m_queries;
    std::vector<std::vector<WordCounts::Word>> m_texts; // empty for a repeat
    QHash<quint64, size_t> m_firstWithWords;
    std::vector<std::pair<size_t, size_t>> m_repeats;
};

} // namespace secondturn
