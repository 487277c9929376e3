#pragma once

#include "models/filter/filter.h"

namespace secondturn {

/** Whether it speaks of a candidate, and not of the query. */
bool isCandidateCondition(const Filter::Condition& condition);

bool matchesAny(const LabelledQuery& labelled, const StudySetup& setup,
                const std::vector<Filter::Clause>& clauses);

/** Tests one query against one clause of a filter. */
class Matcher
{
public:
    using Condition = Filter::Condition;

    Matcher(const LabelledQuery& labelled, const StudySetup& setup, const std::vector<Condition>& conditions);

    bool matches() const;
    std::set<Facet> facets() const;

private:
    bool holds(const Condition& condition) const;
    bool holds(const Condition& condition, const Candidate& candidate) const;
    /** Null for any other condition. */
    const StudyQuestion* questionOf(const Condition& condition) const;
    bool speaksOfACandidate(const Condition& condition) const;
    bool hasAnswer(const Condition& condition, const Candidate* candidate) const;
    bool compares(const Filter::Compared& compared, const Candidate* candidate) const;
    bool meetsQueryConditions() const;
    bool meetsCandidateConditions(const Candidate& candidate) const;
    bool hasText(const QString& words) const;
    bool hasTag(const QStringList& tags, const QString& wanted) const;
    void addQueryFacets(std::set<Facet>& facets) const;

    const LabelledQuery& m_labelled;
    const Query& m_query;
    const StudySetup& m_setup;
    const std::vector<Condition>& m_conditions;
    CountedLabels m_labels;
    bool m_picksACandidate = false;
};

} // namespace secondturn
