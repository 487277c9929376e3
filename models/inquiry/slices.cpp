#include "models/inquiry/slices.h"

#include "models/common/containers.h"
#include "models/common/unicode.h"
#include "models/filter/attributes.h"
#include "models/filter/filter.h"

#include <numeric>

namespace secondturn {

namespace {

QStringList termsOfQuery(const CountedLabels& labels, const StudySetup& setup)
{
    constexpr qsizetype longestValue = 60;
    const Query& query = labels.query;
    QStringList terms{Facet{Facet::Field::Dataset, query.dataset}.term()};
    if (const std::optional<bool> ambiguous = labels.isAmbiguous(setup.ambiguity))
        terms << (*ambiguous ? "is:ambiguous" : "is:clear");
    for (const QString& tag : tagsOf(labels.whole, setup.counted))
        terms << Facet{Facet::Field::Tag, tag}.term();
    QStringList keys;
    addMetaKeys(query, keys);
    for (const QString& key : std::as_const(keys)) {
        for (const QString& value : metaValues(query.meta, key)) {
            if (value.size() <= longestValue)
                terms << metaTerm(key, value.toLower()); // as a filter matches it in any case
        }
    }
    terms.removeDuplicates();
    return terms;
}

std::vector<size_t> sharedRows(const std::vector<size_t>& x, const std::vector<size_t>& y)
{
    std::vector<size_t> both;
    std::ranges::set_intersection(x, y, std::back_inserter(both));
    return both;
}

/** The others say the same again, or set different queries of the two systems side by side. */
bool isSliced(const Metric& metric)
{
    static constexpr std::array measures{Measure::Asks, Measure::Solved, Measure::AnswerF1};
    return metric.family == Metric::Family::WinRate ||
           (metric.family == Metric::Family::Measure && contains(measures, metric.measure));
}

} // namespace

struct SliceFinder::Trial {
    size_t first = 0; // of the terms; a slice of one term has it twice
    size_t second = 0;
    size_t metric = 0;
    Estimate difference;

    /** How far its interval stays from 0, so that a small slice doesn't lead by chance. */
    double strength() const
    {
        const Interval spread = difference.interval.value_or(Interval{*difference.value, *difference.value});
        return std::max(spread.low, -spread.high);
    }
};

void SliceFinder::add(const CountedLabels& labels, const StudySetup& setup, const Observations& a,
                      const Observations& b)
{
    constexpr qsizetype mostTerms = 100'000; // beyond these, meta holds ids
    Row& row = m_rows.emplace_back(Row{labels.query.key, codePointCount(labels.query.text), {}, {}});
    for (const QString& term : termsOfQuery(labels, setup)) {
        if (!m_terms.contains(term) && m_terms.size() < mostTerms)
            m_terms.insert(term, static_cast<int>(m_terms.size()));
        if (m_terms.contains(term))
            row.terms.push_back(m_terms.value(term));
    }
    for (const auto& [metric, ofA] : a) {
        if (!isSliced(metric) || !b.contains(metric))
            continue;
        if (!contains(m_metrics, metric))
            m_metrics.push_back(metric);
        row.values.emplace_back(std::ranges::find(m_metrics, metric) - m_metrics.begin(), ofA, b.at(metric));
    }
}

std::vector<SliceFinder::Term> SliceFinder::commonTerms() const
{
    constexpr size_t mostTried = 60;
    std::vector<Term> terms(m_terms.size());
    for (auto term = m_terms.begin(); term != m_terms.end(); ++term)
        terms[term.value()].filter = term.key();
    std::vector<qsizetype> lengths;
    std::ranges::transform(m_rows, std::back_inserter(lengths), &Row::length);
    std::ranges::sort(lengths);
    const qsizetype low = lengths[lengths.size() / 3];
    const qsizetype high = lengths[lengths.size() * 2 / 3];
    const size_t bands = terms.size();
    for (const QString& band :
         {QString("length<%1").arg(low), QString("length>=%1 length<%2").arg(low).arg(high),
          QString("length>=%1").arg(high)})
        terms.push_back({band, {}});
    for (size_t row = 0; row < m_rows.size(); ++row) {
        for (const int term : m_rows[row].terms)
            terms[term].rows.push_back(row);
        terms[bands + (m_rows[row].length >= low) + (m_rows[row].length >= high)].rows.push_back(row);
    }
    std::erase_if(terms, [this](const Term& term) {
        return std::ssize(term.rows) < fewestQueries || term.rows.size() == m_rows.size();
    });
    std::ranges::stable_sort(terms, std::greater(), [](const Term& term) { return term.rows.size(); });
    terms.resize(std::min(terms.size(), mostTried));
    return terms;
}

std::vector<Estimate> SliceFinder::differencesOn(const std::vector<size_t>& rows) const
{
    std::vector<PairedDifference> differences(m_metrics.size());
    for (const size_t row : rows) {
        for (const auto& [metric, a, b] : m_rows[row].values)
            differences[metric].add(a, b);
    }
    std::vector<Estimate> estimates;
    std::ranges::transform(differences, std::back_inserter(estimates), [](const PairedDifference& each) {
        return each.queries() < fewestQueries ? Estimate() : each.estimate({});
    });
    return estimates;
}

std::vector<Slice> SliceFinder::slices(const JobControl& control) const
{
    constexpr double falseDiscoveryRate = 0.05;
    constexpr double leastExcess = 0.05;
    if (m_rows.empty())
        return {};
    const std::vector<Term> terms = commonTerms();
    std::vector<Trial> trials;
    std::vector<double> pValues;
    for (size_t first = 0; first < terms.size(); ++first) {
        control.throwIfCancelled();
        for (size_t second = first; second < terms.size(); ++second) {
            const std::vector<size_t> rows = sharedRows(terms[first].rows, terms[second].rows);
            if (first != second && rows.size() == terms[second].rows.size())
                continue;
            for (size_t metric = 0; const Estimate& difference : differencesOn(rows)) {
                if (difference.p) {
                    trials.push_back({first, second, metric, difference});
                    pValues.push_back(*difference.p);
                }
                ++metric;
            }
        }
    }
    std::vector<size_t> all(m_rows.size());
    std::iota(all.begin(), all.end(), 0);
    const std::vector<Estimate> overall = differencesOn(all);
    const std::vector<bool> isReal = discoveries(pValues, falseDiscoveryRate);
    std::vector<Trial> found;
    for (size_t i = 0; i < trials.size(); ++i) {
        const double own = *trials[i].difference.value;
        const double whole = overall[trials[i].metric].value.value_or(0);
        if (isReal[i] && (std::abs(own) > std::abs(whole) + leastExcess || own * whole < 0))
            found.push_back(trials[i]);
    }
    return distinctAmong(std::move(found), terms);
}

/** Leaves out a slice that is mostly another one over again, and a pair that says no more than one of its
 * terms. */
std::vector<Slice> SliceFinder::distinctAmong(std::vector<Trial> found, const std::vector<Term>& terms) const
{
    constexpr size_t mostListed = 12;
    std::ranges::stable_sort(found, std::greater(), &Trial::strength);
    std::vector<Slice> slices;
    std::vector<std::pair<size_t, std::vector<size_t>>> listed;
    for (const Trial& trial : found) {
        const auto explainsIt = [&](const Trial& single) {
            return single.first == single.second && single.metric == trial.metric &&
                   (single.first == trial.first || single.first == trial.second) &&
                   (!trial.difference.interval ||
                    (*single.difference.value >= trial.difference.interval->low &&
                     *single.difference.value <= trial.difference.interval->high));
        };
        if (slices.size() == mostListed ||
            (trial.first != trial.second && std::ranges::any_of(found, explainsIt)))
            continue;
        const std::vector<size_t> rows = sharedRows(terms[trial.first].rows, terms[trial.second].rows);
        if (std::ranges::any_of(listed, [&](const auto& other) {
                return other.first == trial.metric &&
                       5 * sharedRows(rows, other.second).size() > 4 * rows.size();
            }))
            continue;
        Evidence evidence;
        for (const size_t row : rows)
            evidence.queries.add(m_rows[row].query);
        const QString filter = terms[trial.first].filter +
                               (trial.first == trial.second ? QString() : ' ' + terms[trial.second].filter);
        slices.push_back({filter, m_metrics[trial.metric], trial.difference});
        slices.back().difference.evidence = std::make_shared<const Evidence>(std::move(evidence));
        listed.emplace_back(trial.metric, rows);
    }
    return slices;
}

} // namespace secondturn
