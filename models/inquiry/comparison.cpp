#include "models/inquiry/comparison.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/training/selection.h"

namespace secondturn {

std::span<const Term> termsOf(Change::Basis)
{
    static constexpr Term terms[] = {
        {"ranking", QT_TRANSLATE_NOOP("Tr", "Ranking")},
        {"outcome", QT_TRANSLATE_NOOP("Tr", "Outcome")},
        {"answer", QT_TRANSLATE_NOOP("Tr", "Answer F1")},
        {"decision", QT_TRANSLATE_NOOP("Tr", "Decision to ask")},
    };
    return terms;
}

std::optional<Change> changeOn(const Query& query, const Observations& a, const Observations& b)
{
    const std::pair<Change::Basis, Metric> order[] = {
        {Change::Basis::Ranking, Metric()},
        {Change::Basis::Outcome, Metric::of(Measure::Solved)},
        {Change::Basis::Answer, Metric::of(Measure::AnswerF1)},
        {Change::Basis::Decision, Metric::of(Measure::AsksWhenAmbiguous)},
        {Change::Basis::Decision, Metric::of(Measure::AsksWhenClear)}};
    for (const auto& [basis, metric] : order) {
        if (!a.contains(metric) || !b.contains(metric))
            continue;
        const double gain = b.at(metric).mean() - a.at(metric).mean();
        return Change{query.key, query.dataset,
                      query.id,  excerpt(query.text, 160),
                      basis,     metric.better() == Metric::Better::Lower ? -gain : gain};
    }
    return std::nullopt;
}

const SystemComparison::Row& SystemComparison::rowFor(const QString& metricId) const
{
    QStringList ids;
    for (const Row& row : rows) {
        if (row.metric.id() == metricId ||
            (metricId == "recall" && row.metric == Metric::of(Measure::AsksWhenAmbiguous)))
            return row;
        ids << row.metric.id();
    }
    throw Error(Tr::tr("There is no measure “%1”. The measures are: %2").arg(metricId, ids.join(", ")));
}

QString SystemComparison::objection(const QString& metricId, const StudySetup& setup) const
{
    const auto& [metric, ofA, ofB, difference] = rowFor(metricId);
    if (metric.better() == Metric::Better::Neither)
        throw Error(
            Tr::tr(
                "More of “%1” is neither better nor worse. Choose a measure such as win_rate, solved or f1.")
                .arg(metricId));
    if (!difference.value)
        return Tr::tr("“%1” can't be compared: %2.").arg(metric.label(setup), difference.why);
    const bool isWorse = (*difference.value < 0) == (metric.better() == Metric::Better::Higher);
    if (!isWorse || *difference.p >= 0.05)
        return {};
    return Tr::tr("%1 is worse than %2 on “%3”: %4 against %5, %6.")
        .arg(b, a, metric.label(setup), formatValue(*ofB.value, metric.scale()),
             formatValue(*ofA.value, metric.scale()), formatP(*difference.p));
}

QString SystemComparison::objectionToGaps() const
{
    if (20 * onlyA <= onlyA + effort.queries)
        return {};
    return Tr::tr("%3 lacks %L1 of the baseline's %L2 queries. If that is intended, filter by the system.")
        .arg(onlyA)
        .arg(onlyA + effort.queries)
        .arg(b);
}

ComparisonTally::ComparisonTally(StudySetup setup, QString a, QString b)
    : m_setup(std::move(setup))
{
    m_partial.a = std::move(a);
    m_partial.b = std::move(b);
    m_metrics[Metric()];
    m_metrics[Metric::of(Metric::Family::FirstWinRate)];
    for (const Measure measure : allOf<Measure>())
        m_metrics[Metric::of(measure)];
}

void ComparisonTally::add(const CountedLabels& labels)
{
    const Query& query = labels.query;
    const bool hasA = findBy(query.candidates, &Candidate::system, m_partial.a) != nullptr;
    const bool hasB = findBy(query.candidates, &Candidate::system, m_partial.b) != nullptr;
    m_partial.onlyA += hasA && !hasB;
    m_partial.onlyB += hasB && !hasA;
    if (!hasA || !hasB)
        return;
    addEffort(m_partial.effort, labels);
    Observations a = observationsOf(labels, m_setup, m_partial.a, m_partial.b);
    Observations b = observationsOf(labels, m_setup, m_partial.b, m_partial.a);
    m_slices.add(labels, m_setup, a, b);
    if (const std::optional<Change> change = changeOn(query, a, b);
        change && std::abs(change->amount) > negligible)
        (change->amount < 0 ? m_partial.regressions : m_partial.improvements).push_back(*change);

    for (const auto& [metric, observed] : b)
        a[metric];
    for (const auto& [metric, ofA] : a) {
        const Observed& ofB = b[metric];
        Sides& sides = m_metrics[metric];
        if (!metric.dependsOnAsking() && (ofA.count <= 0 || ofB.count <= 0)) {
            sides.hasLoneValues = true;
            continue;
        }
        sides.a.add(query.key, ofA.sum, ofA.count);
        sides.b.add(query.key, ofB.sum, ofB.count);
        sides.difference.add(ofA, ofB);
        sides.evidence.queries.add(query.key);
        if (ofA.sum != ofB.sum || ofA.count != ofB.count)
            sides.evidence.hits->add(query.key);
    }
    for (const Candidate& x : query.candidates) {
        for (const Candidate& y : query.candidates) {
            if (const Observed wins =
                    x.system == m_partial.b && y.system == m_partial.a ? winsOf(labels, x, y) : Observed();
                wins.count > 0)
                m_lengths.add(query.key, {1, 0, x.length(), y.length(), wins.sum, wins.count});
        }
    }
}

Estimate ComparisonTally::controlledWinRate(const Estimate& plain) const
{
    if (!plain.value)
        return plain;
    const std::optional<LengthControl::Fit> fit = m_lengths.fit();
    if (!fit)
        return Estimate::undefined(
            Tr::tr("these rankings can't tell the effect of length from that of the system"));
    const auto chance = [](double lead) { return 1 / (1 + std::exp(-lead)); };
    Estimate controlled = plain;
    controlled.value = chance(fit->strengths[1]);
    controlled.p.reset();
    controlled.interval = clusteredInterval(fit->strengths[1], fit->squaredInfluences[1], plain.n(), {});
    if (controlled.interval)
        controlled.interval = {chance(controlled.interval->low), chance(controlled.interval->high)};
    return controlled;
}

SystemComparison ComparisonTally::result(const JobControl& control) const
{
    SystemComparison result = m_partial;
    for (const auto& [metric, sides] : m_metrics) {
        const QString why = sides.hasLoneValues ? Tr::tr("no query has this measure for both systems")
                                                : metric.whyUndefined();
        const auto estimateOf = [&why, isRate = metric.scale() == Scale::Rate](const Ratio& ratio) {
            return isRate ? ratio.rate(why) : ratio.mean(why);
        };
        SystemComparison::Row row{metric, estimateOf(sides.a), estimateOf(sides.b),
                                  sides.difference.estimate(why)};
        if (row.difference.value)
            row.difference.evidence = std::make_shared<const Evidence>(sides.evidence);
        else if (row.a.value.has_value() != row.b.value.has_value())
            row.difference.why = Tr::tr("%1: %2").arg(row.a.value ? result.b : result.a, row.difference.why);
        result.rows.push_back(std::move(row));
    }
    result.winRate = result.rows.front().b;
    result.winRate.p = result.rows.front().difference.p;
    result.winRateLengthControlled = controlledWinRate(result.winRate);
    std::ranges::stable_sort(result.regressions, {}, &Change::amount);
    std::ranges::stable_sort(result.improvements, std::greater(), &Change::amount);
    result.slices = m_slices.slices(control);
    return result;
}

} // namespace secondturn
