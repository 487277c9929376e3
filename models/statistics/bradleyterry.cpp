#include "models/statistics/bradleyterry.h"

#include "models/common/tr.h"

#include <Eigen/Cholesky>

#include <cmath>
#include <set>

namespace secondturn {

namespace {

struct Win {
    Eigen::Index winner;
    Eigen::Index loser;
    size_t slot;
    double count;
};

bool reachesEveryone(const std::vector<Win>& wins, size_t players, Eigen::Index Win::*from,
                     Eigen::Index Win::*to)
{
    std::set<Eigen::Index> reached{0};
    for (size_t before = 0; before != reached.size();) {
        before = reached.size();
        for (const Win& win : wins) {
            if (reached.contains(win.*from))
                reached.insert(win.*to);
        }
    }
    return reached.size() == players;
}

double chanceOfUpset(const Eigen::VectorXd& strengths, const Win& win)
{
    return 1 / (1 + std::exp(strengths[win.winner] - strengths[win.loser]));
}

struct Fit {
    Eigen::VectorXd strengths;
    Eigen::MatrixXd inverseInformation;
};

/** Newton's method. Adding a constant to the information matrix pins the sum to zero. */
Fit fitStrengths(const std::vector<Win>& wins, Eigen::Index players)
{
    Eigen::VectorXd strengths = Eigen::VectorXd::Zero(players);
    Eigen::LLT<Eigen::MatrixXd> factors;
    for (int round = 0; round < 200; ++round) {
        Eigen::VectorXd score = Eigen::VectorXd::Zero(players);
        Eigen::MatrixXd information = Eigen::MatrixXd::Ones(players, players);
        for (const Win& win : wins) {
            const double upset = chanceOfUpset(strengths, win);
            for (const auto& [own, other] :
                 {std::pair{win.winner, win.loser}, std::pair{win.loser, win.winner}}) {
                score[own] += win.count * (own == win.winner ? upset : -upset);
                information(own, own) += win.count * upset * (1 - upset);
                information(own, other) -= win.count * upset * (1 - upset);
            }
        }
        const Eigen::VectorXd step = factors.compute(information).solve(score);
        const double longest = step.cwiseAbs().maxCoeff();
        strengths += step / std::max(1.0, longest); // a long step can overshoot
        if (longest < 1e-11)
            break;
    }
    return {strengths, factors.solve(Eigen::MatrixXd::Identity(players, players))};
}

} // namespace

size_t BradleyTerry::playerOf(const QString& name, Key query)
{
    const size_t player = m_players.try_emplace(name, m_players.size()).first->second;
    m_played.resize(m_players.size());
    m_played[player].add(query);
    return player;
}

void BradleyTerry::addQuery(Key query, std::span<const Game> games)
{
    ClusteredCounts::Counts counts;
    const auto addWin = [&](size_t winner, size_t loser, double share) {
        if (share > 0)
            counts[m_slotOfWin.try_emplace({winner, loser}, m_slotOfWin.size()).first->second] += share;
    };
    SmallMap<const QString*, size_t, 8> met;
    const auto numberOf = [&](const QString* name) {
        const auto [entry, isNew] = met.try_emplace(name);
        return isNew ? entry->second = playerOf(*name, query) : entry->second;
    };
    for (const Game& game : games) {
        const size_t a = numberOf(game.a);
        const size_t b = numberOf(game.b);
        addWin(a, b, game.scoreOfA);
        addWin(b, a, 1 - game.scoreOfA);
    }
    m_wins.addQuery(query, counts);
}

void BradleyTerry::merge(BradleyTerry& later, const Merging& how)
{
    std::vector<size_t> players(later.m_players.size());
    for (const auto& [name, player] : later.m_players) {
        players[player] = m_players.try_emplace(name, m_players.size()).first->second;
        m_played.resize(m_players.size());
        mergeInto(m_played[players[player]], later.m_played[player], how);
    }
    std::vector<size_t> renamed(later.m_slotOfWin.size());
    for (const auto& [pair, slot] : later.m_slotOfWin)
        renamed[slot] =
            m_slotOfWin.try_emplace({players[pair.first], players[pair.second]}, m_slotOfWin.size())
                .first->second;
    m_wins.merge(later.m_wins, how, renamed);
}

std::map<QString, Estimate> BradleyTerry::strengths() const
{
    const ClusteredCounts::Totals totals = m_wins.totals(m_slotOfWin.size());
    std::vector<Win> wins;
    wins.reserve(totals.size());
    for (const auto& [players, slot] : m_slotOfWin)
        wins.push_back({static_cast<Eigen::Index>(players.first), static_cast<Eigen::Index>(players.second),
                        slot, totals[slot]});

    std::map<QString, Estimate> result;
    if (!reachesEveryone(wins, m_players.size(), &Win::winner, &Win::loser) ||
        !reachesEveryone(wins, m_players.size(), &Win::loser, &Win::winner)) {
        for (const auto& [name, player] : m_players)
            result[name] = Estimate::undefined(
                Tr::tr("needs a prior: some never lose to the rest, or were never compared with them"));
        return result;
    }
    const Fit fit = fitStrengths(wins, std::ssize(m_players));
    for (const auto& [name, player] : m_players) {
        const auto row = static_cast<Eigen::Index>(player);
        ClusteredCounts::Totals gradient(totals.size());
        for (const Win& win : wins)
            gradient[win.slot] =
                chanceOfUpset(fit.strengths, win) *
                (fit.inverseInformation(row, win.winner) - fit.inverseInformation(row, win.loser));
        const QuerySet& queries = m_played[player].queries();
        const double strength = fit.strengths[row];
        result[name] = Estimate::of(
            strength, clusteredInterval(strength, m_wins.squaredInfluence(gradient), std::ssize(queries), {}),
            {queries});
    }
    return result;
}

} // namespace secondturn
