#include "models/inquiry/scoretable.h"

#include "models/common/tr.h"
#include "models/study/scores.h"

namespace secondturn {

void ScoreTableTally::Accord::add(const LabelledQuery& labelled, const QString& name,
                                  const std::vector<Pair>& pairs)
{
    std::optional<double> leastLead;
    for (const Pair& pair : pairs) {
        if (const std::optional<double> lead = leadOf(labelled, name, *pair.chosen, *pair.rejected)) {
            wins.add(labelled.query.key, winOfLead(*lead));
            decided.add(labelled.query.key, *lead == 0 ? 0 : 1);
            leastLead = std::min(*lead, leastLead.value_or(*lead));
        }
    }
    if (leastLead >= 0.0)
        faultless.add(labelled.query.key);
}

Estimate ScoreTableTally::Accord::estimate(const QString& whyEmpty) const
{
    Estimate share = wins.rate(whyEmpty);
    if (share.evidence)
        share.evidence = std::make_shared<const Evidence>(Evidence{share.evidence->queries, faultless});
    return share;
}

void ScoreTableTally::add(const CountedLabels& labels)
{
    QStringList names = scoreNamesOf(labels.whole);
    names.removeIf([&](const QString& name) { return scoreOf(labels.whole, name, wholeQuery).has_value(); });
    if (names.isEmpty())
        return;
    const std::vector<Pair> final = decidedPairs(labels, m_protocol, PairRule::Double);
    const std::vector<Pair> first = decidedPairs(labels, m_protocol, PairRule::First);
    for (const QString& name : names) {
        m_accords[name].first.add(labels.whole, name, final);
        m_accords[name].second.add(labels.whole, name, first);
    }
}

std::vector<ScoreStanding> ScoreTableTally::result() const
{
    const QString unranked = Tr::tr("no final ranking decides a pair that has scores");
    std::vector<ScoreStanding> standings;
    standings.reserve(m_accords.size());
    for (const auto& [name, accords] : m_accords)
        standings.push_back(
            {name, accords.first.estimate(unranked),
             accords.second.estimate(Tr::tr("no first impression decides a pair that has scores")),
             accords.first.decided.rate(unranked)});
    std::ranges::stable_sort(standings, std::greater(),
                             [](const ScoreStanding& each) { return each.withFinal.value; });
    return standings;
}

} // namespace secondturn
