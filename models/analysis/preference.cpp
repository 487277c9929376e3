#include "models/analysis/preference.h"

#include "models/common/tr.h"
#include "models/preference/winners.h"
#include "models/protocol/ranking.h"
#include "models/statistics/paired.h"
#include "models/study/revisions.h"

namespace secondturn {

namespace {

struct Player {
    Key key;
    QString system;
    QString kind;
    qsizetype length;
};

/** One query's games of one stage. */
struct QueryGames {
    std::vector<BradleyTerry::Game> systems;
    std::vector<BradleyTerry::Game> kinds;
    double longerWins = 0;
    double unequalLengths = 0;

    void add(const SmallList<Player>& players, const Ranks& ranks)
    {
        for (auto x = players.begin(); x != players.end(); ++x) {
            for (auto y = x + 1; y != players.end(); ++y) {
                const std::optional<int> order = compareRanks(ranks, x->key, y->key);
                if (!order)
                    continue;
                const double score = (*order + 1) / 2.0;
                if (x->system != y->system)
                    systems.push_back({x->system, y->system, score});
                if (x->kind != y->kind)
                    kinds.push_back({x->kind, y->kind, score});
                const qsizetype lead = (x->length - y->length) * *order;
                longerWins += lead > 0;
                unequalLengths += lead != 0;
            }
        }
    }
};

void addWins(std::map<QString, Ratio>& wins, Key query, const std::vector<BradleyTerry::Game>& games)
{
    // A query's games name its few players by the very same strings, which spares most comparisons.
    SmallMap<const QChar*, Ratio*, 8> found;
    const auto winsOf = [&](const QString& name) -> Ratio& {
        Ratio*& ratio = found[name.constData()];
        return *(ratio = ratio ? ratio : &wins[name]);
    };
    for (const BradleyTerry::Game& game : games) {
        winsOf(game.a).add(query, game.scoreOfA);
        winsOf(game.b).add(query, 1 - game.scoreOfA);
    }
}

std::optional<double> tauBetween(const Ranks& first, const Ranks& final)
{
    std::vector<int> x;
    std::vector<int> y;
    for (const auto& [candidate, rank] : first) {
        if (final.contains(candidate)) {
            x.push_back(rank);
            y.push_back(final.at(candidate));
        }
    }
    return kendallTauB(x, y);
}

/** Empty where the winners tie and only some of them ask. */
std::optional<bool> winnerAsks(const CountedLabels& labels, const std::set<Key>& winners)
{
    const auto asking = std::ranges::count_if(
        winners, [&](Key key) { return asks(labels.kindOf(*labels.query.candidate(key))); });
    return asking == 0 || asking == std::ssize(winners) ? std::optional(asking > 0) : std::nullopt;
}

} // namespace

Standing Standing::unranked()
{
    const Estimate none = Estimate::undefined(Tr::tr("it was never ranked against another"));
    return {{none, none}, none};
}

void addPositionWins(Ratio& wins, Key query, const Ranks& ranks, const std::vector<Key>& shown)
{
    for (size_t later = 0; later < shown.size(); ++later) {
        for (size_t earlier = 0; earlier < later; ++earlier) {
            if (const int order = compareRanks(ranks, shown[earlier], shown[later]).value_or(0); order != 0)
                wins.add(query, order > 0);
        }
    }
}

QString noKnownOrderReason()
{
    return Tr::tr("no ranking has a known order of cards");
}

bool PreferenceTally::add(const CountedLabels& labels, const Protocol& protocol)
{
    if (labels.firstLooks.empty() && labels.judgments.empty())
        return false;
    const Query& query = labels.query;
    SmallList<Player> players;
    for (const Candidate& candidate : query.candidates)
        players.push_back(
            {candidate.key, candidate.system, idOf(labels.kindOf(candidate)), candidate.length()});

    QueryGames first;
    QueryGames final;
    for (const FirstLook* look : labels.firstLooks) {
        first.add(players, look->ranks);
        addPositionWins(m_first.earlierWins, query.key, look->ranks, look->shown);
    }
    for (const Judgment* judgment : labels.judgments) {
        if (judgment->adjudication)
            continue;
        final.add(players, judgment->ranks);
        addPositionWins(m_final.earlierWins, query.key, judgment->ranks, judgment->shownOrder());
        const FirstLook* look = labelBy(labels.firstLooks, judgment->annotator.name);
        if (const std::optional<double> tau = look ? tauBetween(look->ranks, judgment->ranks) : std::nullopt)
            m_kendallTau.add(query.key, *tau);
    }
    for (const auto& [stage, games] : {std::pair{&m_first, &first}, std::pair{&m_final, &final}}) {
        addWins(stage->systemWins, query.key, games->systems);
        addWins(stage->kindWins, query.key, games->kinds);
        stage->longerWins.add(query.key, games->longerWins, games->unequalLengths);
    }
    m_systems.addQuery(query.key, final.systems);
    m_kinds.addQuery(query.key, final.kinds);
    return addChange(labels, protocol);
}

bool PreferenceTally::addChange(const CountedLabels& labels, const Protocol& protocol)
{
    const std::optional<Winners> winners = winnersOf(labels, protocol);
    if (!winners)
        return false;
    const Key query = labels.query.key;
    m_changed.add(query, winners->changed());
    const std::optional<bool> before = winnerAsks(labels, winners->first);
    const std::optional<bool> after = winnerAsks(labels, winners->final);
    if (before && after) {
        m_first.winnerAsks.add(query, *before);
        m_final.winnerAsks.add(query, *after);
    }
    if (winners->changed())
        (!before || !after || before == after ? m_otherwise : *after ? m_toAsking : m_fromAsking).add(query);
    return winners->changed();
}

std::map<QString, Standing> PreferenceTally::standings(std::map<QString, Ratio> Stage::*wins,
                                                       const BradleyTerry& model) const
{
    std::map<QString, Standing> result;
    const auto of = [&](const QString& name) -> Standing& {
        return result.try_emplace(name, Standing::unranked()).first->second;
    };
    for (const auto& [name, ratio] : m_first.*wins)
        of(name).winRate.first = ratio.rate({});
    for (const auto& [name, ratio] : m_final.*wins)
        of(name).winRate.final = ratio.rate({});
    for (const auto& [name, strength] : model.strengths())
        of(name).strength = strength;
    return result;
}

BeforeAndAfter PreferenceTally::rates(Ratio Stage::*ratio, const QString& whyEmpty) const
{
    return {(m_first.*ratio).rate(whyEmpty), (m_final.*ratio).rate(whyEmpty)};
}

Preference PreferenceTally::result() const
{
    const QString notBoth = Tr::tr("no query has both a first and a final winner");
    Preference result{
        standings(&Stage::systemWins, m_systems),
        {},
        {m_changed.rate(notBoth),
         rates(&Stage::winnerAsks, notBoth),
         m_toAsking.estimate(),
         m_fromAsking.estimate(),
         m_otherwise.estimate(),
         {},
         m_kendallTau.mean(Tr::tr("nobody gave both a first and a final ranking"), coefficientBounds)},
        rates(&Stage::earlierWins, noKnownOrderReason()),
        rates(&Stage::longerWins, Tr::tr("no ranked pair differs in length"))};
    for (const auto& [id, standing] : standings(&Stage::kindWins, m_kinds))
        result.kinds[*fromId<Kind>(id)] = standing;
    if (result.change.winnerAsks.first.value)
        result.change.mcNemarP = mcNemarExact(result.change.toAsking.n(), result.change.fromAsking.n());
    return result;
}

} // namespace secondturn
