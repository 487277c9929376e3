#pragma once

#include "models/statistics/queryset.h"
#include "models/study/query.h"

#include <memory>

namespace secondturn {

struct Interval {
    double low = 0;
    double high = 0;
};

/** The queries that a number rests on. */
struct Evidence {
    QuerySet queries;
    std::optional<QuerySet> hits; // of a rate: those where it happened at least once
};

/** A measure with its 95% interval, or the reason why it is undefined. */
struct Estimate {
    std::optional<double> value;
    std::optional<Interval> interval; // a count has none
    QString why;
    std::shared_ptr<const Evidence> evidence;
    std::optional<double> p; // of a difference: the two-sided p-value of there being none

    qint64 n() const { return evidence ? evidence->queries.size() : 0; }

    static Estimate undefined(const QString& reason) { return {.why = reason}; }
    static Estimate of(double value, std::optional<Interval> interval, Evidence evidence)
    {
        return {value, interval, {}, std::make_shared<const Evidence>(std::move(evidence))};
    }
};

/** Something counted, and the queries where it was found. */
class Count
{
public:
    void add(Key query, double amount = 1)
    {
        m_total += amount;
        m_queries.add(query);
    }

    const QuerySet& queries() const { return m_queries; }
    Estimate estimate() const { return Estimate::of(m_total, {}, {m_queries}); }
    auto fields() { return std::tie(m_total, m_queries); }

private:
    double m_total = 0;
    QuerySet m_queries;
};

} // namespace secondturn
