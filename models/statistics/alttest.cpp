#include "models/statistics/alttest.h"

#include "models/statistics/paireddifference.h"

#include <boost/math/distributions/students_t.hpp>

namespace secondturn {

bool AltTest::addItem(std::span<const Vote> votes, double judge, Match match)
{
    if (votes.size() < 2)
        return false;
    for (const Vote& left : votes) {
        const auto lossOf = [&](double value) {
            double loss = 0;
            for (const Vote& other : votes) {
                if (&other != &left)
                    loss += match == Match::Exact ? value != other.value
                                                  : (value - other.value) * (value - other.value);
            }
            return loss;
        };
        const double personsLoss = lossOf(left.value);
        const double judgesLoss = lossOf(judge);
        Duel& duel = m_duels[left.person];
        duel.lead.add((personsLoss <= judgesLoss) - (judgesLoss <= personsLoss));
        duel.judgeHolds.add(judgesLoss <= personsLoss);
    }
    return true;
}

std::optional<AltTest::Result> AltTest::result(double epsilon) const
{
    constexpr double falseDiscoveryRate = 0.05;
    std::vector<double> pValues;
    Sample advantage;
    double harmonic = 0; // with which Benjamini and Yekutieli allow for dependence
    for (const auto& [person, duel] : m_duels) {
        const Sample& lead = duel.lead;
        if (lead.size < fewestItems)
            continue;
        const double error = std::sqrt(lead.variance() / (lead.size - 1));
        pValues.push_back(error > 0
                              ? cdf(boost::math::students_t(lead.size - 1), (lead.mean - epsilon) / error)
                              : lead.mean >= epsilon);
        advantage.add(duel.judgeHolds.mean);
        harmonic += 1 / advantage.size;
    }
    if (pValues.empty())
        return std::nullopt;
    const std::vector<bool> replaced = discoveries(pValues, falseDiscoveryRate / harmonic);
    return Result{static_cast<double>(std::count(replaced.begin(), replaced.end(), true)) / advantage.size,
                  advantage.mean, pValues.size()};
}

} // namespace secondturn
