#include "models/statistics/lengthcontrol.h"

#include <Eigen/Dense>

namespace secondturn {

namespace {

/** The first place is for length, since the first player needs none. */
Eigen::VectorXd featuresOf(const LengthControl::Games& games, Eigen::Index size)
{
    Eigen::VectorXd features = Eigen::VectorXd::Zero(size);
    features[static_cast<Eigen::Index>(games.a)] += 1;
    features[static_cast<Eigen::Index>(games.b)] -= 1;
    features[0] = static_cast<double>(games.lengthOfA - games.lengthOfB) /
                  static_cast<double>(games.lengthOfA + games.lengthOfB + 1);
    return features;
}

} // namespace

void LengthControl::add(Key query, const Games& games)
{
    m_games.emplace_back(query, games);
    m_players = std::max({m_players, games.a + 1, games.b + 1});
}

std::optional<LengthControl::Fit> LengthControl::fit() const
{
    constexpr int mostRounds = 25; // Newton's method takes more only where there is no maximum
    const auto size = static_cast<Eigen::Index>(m_players);
    const bool lengthsDiffer = std::ranges::any_of(
        m_games, [](const auto& each) { return each.second.lengthOfA != each.second.lengthOfB; });
    Eigen::VectorXd weights = Eigen::VectorXd::Zero(size);
    for (int round = 0; round < mostRounds && size > 1; ++round) {
        Eigen::MatrixXd information = Eigen::MatrixXd::Zero(size, size);
        Eigen::MatrixXd scatter = information;
        Eigen::VectorXd score = Eigen::VectorXd::Zero(size);
        Eigen::VectorXd ofQuery = score;
        information(0, 0) = lengthsDiffer ? 0 : 1;
        for (size_t i = 0; i < m_games.size(); ++i) {
            const auto& [query, games] = m_games[i];
            const Eigen::VectorXd features = featuresOf(games, size);
            const double chance = 1 / (1 + std::exp(-features.dot(weights)));
            information += games.count * chance * (1 - chance) * features * features.transpose();
            ofQuery += (games.winsOfA - games.count * chance) * features;
            if (i + 1 == m_games.size() || m_games[i + 1].first != query) {
                score += ofQuery;
                scatter += ofQuery * ofQuery.transpose();
                ofQuery.setZero();
            }
        }
        const Eigen::LLT<Eigen::MatrixXd> factors(information);
        if (factors.info() != Eigen::Success || factors.rcond() < 1e-10)
            break;
        const Eigen::VectorXd step = factors.solve(score);
        weights += step;
        if (step.cwiseAbs().maxCoeff() < 1e-9) {
            const Eigen::MatrixXd half = factors.solve(scatter);
            const Eigen::VectorXd influences = factors.solve(half.transpose()).diagonal();
            Fit found{weights[0], {weights.begin(), weights.end()}, {influences.begin(), influences.end()}};
            found.strengths[0] = found.squaredInfluences[0] = 0;
            return found;
        }
    }
    return std::nullopt;
}

} // namespace secondturn
