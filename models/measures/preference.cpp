#include "models/measures/preference.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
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
    bool hasAny = false;

    void add(const SmallList<Player>& players, const Ranks& ranks)
    {
        for (auto x = players.begin(); x != players.end(); ++x) {
            for (auto y = x + 1; y != players.end(); ++y) {
                const std::optional<int> order = compareRanks(ranks, x->key, y->key);
                if (!order)
                    continue;
                hasAny = true;
                const double score = (*order + 1) / 2.0;
                if (x->system != y->system)
                    systems.push_back({&x->system, &y->system, score});
                if (x->kind != y->kind)
                    kinds.push_back({&x->kind, &y->kind, score});
                const qsizetype lead = (x->length - y->length) * *order;
                longerWins += lead > 0;
                unequalLengths += lead != 0;
            }
        }
    }
};

void addWins(std::map<QString, Ratio>& wins, Key query, const std::vector<BradleyTerry::Game>& games)
{
    SmallMap<const QString*, Ratio*, 8> found;
    const auto winsOf = [&](const QString* name) -> Ratio& {
        Ratio*& ratio = found[name];
        return *(ratio = ratio ? ratio : &wins[*name]);
    };
    for (const BradleyTerry::Game& game : games) {
        winsOf(game.a).add(query, game.scoreOfA);
        winsOf(game.b).add(query, 1 - game.scoreOfA);
    }
}

std::optional<double> tauBetween(const SmallList<Player>& players, const Ranks& first, const Ranks& final)
{
    std::vector<int> x;
    std::vector<int> y;
    for (const auto& [candidate, rank] : first) {
        if (final.contains(candidate) && findBy(players, &Player::key, candidate)) {
            x.push_back(rank);
            y.push_back(final.at(candidate));
        }
    }
    return kendallTauB(x, y);
}

/** Empty where the winners tie and only some of them ask. */
std::optional<bool> doWinnersAsk(const CountedLabels& labels, const std::set<Key>& winners)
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

void PreferenceTally::add(const CountedLabels& labels, const Protocol& protocol)
{
    if (labels.firstLooks.empty() && labels.judgments.empty())
        return;
    const Query& query = labels.query;
    for (const FirstLook* look : labels.firstLooks)
        addPositionWins(m_earlierWins.first, query.key, look->ranks, look->shown);
    for (const Judgment* judgment : labels.judgments) {
        if (!judgment->adjudication)
            addPositionWins(m_earlierWins.final, query.key, judgment->ranks, judgment->shownOrder());
    }
    const bool isAllByModels = std::ranges::all_of(
        query.candidates, [&](const Candidate& candidate) { return isModelsResponse(query, candidate); });
    m_pooled.hasModels |= addAmong(Among::ModelsResponses, labels, protocol, m_pooled.models,
                                   isAllByModels ? &m_systems : nullptr);
    if (!isAllByModels)
        m_pooled.hasOthers |= addAmong(Among::All, labels, protocol, m_pooled.others, &m_systems);
}

bool PreferenceTally::addAmong(Among among, const CountedLabels& labels, const Protocol& protocol,
                               Pooled& pooled, Contest* systems)
{
    const Query& query = labels.query;
    SmallList<Player> players;
    for (const Candidate& candidate : query.candidates) {
        if (among == Among::All || isModelsResponse(query, candidate))
            players.push_back(
                {candidate.key, candidate.system, idOf(labels.kindOf(candidate)), candidate.length()});
    }
    QueryGames first;
    QueryGames final;
    for (const FirstLook* look : labels.firstLooks)
        first.add(players, look->ranks);
    for (const Judgment* judgment : labels.judgments) {
        if (judgment->adjudication)
            continue;
        final.add(players, judgment->ranks);
        const FirstLook* look = labelBy(labels.firstLooks, judgment->annotator.name);
        if (const std::optional<double> tau =
                look ? tauBetween(players, look->ranks, judgment->ranks) : std::nullopt)
            pooled.kendallTau.add(query.key, *tau);
    }
    const auto play = [&](Contest& contest, std::vector<BradleyTerry::Game> QueryGames::*games) {
        addWins(contest.wins.first, query.key, first.*games);
        addWins(contest.wins.final, query.key, final.*games);
        contest.model.addQuery(query.key, final.*games);
    };
    play(pooled.kinds, &QueryGames::kinds);
    if (systems) {
        play(*systems, &QueryGames::systems);
        SmallSet<std::pair<const QString*, const QString*>, 8> met;
        for (const BradleyTerry::Game& game : final.systems.empty() ? first.systems : final.systems) {
            if (met.emplace(game.a, game.b).second)
                m_met.insert({*game.a, *game.b});
        }
    }
    pooled.longerWins.first.add(query.key, first.longerWins, first.unequalLengths);
    pooled.longerWins.final.add(query.key, final.longerWins, final.unequalLengths);
    pooled.addChange(labels, winnersOf(labels, protocol, among));
    return first.hasAny || final.hasAny;
}

void PreferenceTally::Pooled::addChange(const CountedLabels& labels, const std::optional<Winners>& winners)
{
    if (!winners)
        return;
    const Key query = labels.query.key;
    changed.add(query, winners->changed());
    const std::optional<bool> before = doWinnersAsk(labels, winners->first);
    const std::optional<bool> after = doWinnersAsk(labels, winners->final);
    if (before && after) {
        winnerAsks.first.add(query, *before);
        winnerAsks.final.add(query, *after);
    }
    if (winners->changed()) {
        flipped.add(query);
        (!before || !after || before == after ? otherwise : *after ? toAsking : fromAsking).add(query);
    }
}

std::map<QString, Standing> PreferenceTally::Contest::standings() const
{
    std::map<QString, Standing> result;
    const auto of = [&](const QString& name) -> Standing& {
        return result.try_emplace(name, Standing::unranked()).first->second;
    };
    for (const auto& [name, ratio] : wins.first)
        of(name).winRate.first = ratio.rate({});
    for (const auto& [name, ratio] : wins.final)
        of(name).winRate.final = ratio.rate({});
    for (const auto& [name, strength] : model.strengths())
        of(name).strength = strength;
    return result;
}

std::vector<QStringList> PreferenceTally::groups() const
{
    std::map<QString, QStringList> opponents;
    for (const auto& [a, b] : m_met) {
        opponents[a] << b;
        opponents[b] << a;
    }
    std::vector<QStringList> found;
    while (!opponents.empty()) {
        QStringList& group = found.emplace_back();
        for (QStringList waiting{opponents.begin()->first}; !waiting.isEmpty();) {
            if (auto member = opponents.extract(waiting.takeLast())) {
                group << member.key();
                waiting << member.mapped();
            }
        }
        group.sort();
    }
    std::ranges::stable_sort(found, std::greater(), &QStringList::size);
    return found;
}

Preference PreferenceTally::result() const
{
    const Pooled& pooled = m_pooled.chosen();
    const auto rates = [](const Stages<Ratio>& ratios, const QString& whyEmpty) {
        return BeforeAndAfter{ratios.first.rate(whyEmpty), ratios.final.rate(whyEmpty)};
    };
    const QString notBoth = Tr::tr("no query has both a first and a final winner");
    Preference result{
        m_systems.standings(),
        {},
        {pooled.changed.rate(notBoth),
         rates(pooled.winnerAsks, notBoth),
         pooled.toAsking.estimate(),
         pooled.fromAsking.estimate(),
         pooled.otherwise.estimate(),
         {},
         pooled.kendallTau.mean(Tr::tr("nobody gave both a first and a final ranking"), coefficientBounds)},
        rates(m_earlierWins, noKnownOrderReason()),
        rates(pooled.longerWins, Tr::tr("no ranked pair differs in length")),
        groups(),
        m_pooled.restsOnOthers()};
    for (const auto& [id, standing] : pooled.kinds.standings())
        result.kinds[*fromId<Kind>(id)] = standing;
    if (result.change.winnerAsks.first.value)
        result.change.mcNemarP = mcNemarExact(result.change.toAsking.n(), result.change.fromAsking.n());
    return result;
}

} // namespace secondturn
