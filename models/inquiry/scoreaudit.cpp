#include "models/inquiry/scoreaudit.h"

#include "models/common/tr.h"
#include "models/study/scores.h"
#include "models/training/pairs.h"

namespace secondturn {

ScoreTally::ScoreTally(StudySetup setup, QString name)
    : m_setup(std::move(setup))
    , m_name(std::move(name))
{
}

void ScoreTally::Tastes::add(const CountedLabels& labels, AmbiguitySource source, const Candidate& x,
                             const Candidate& y, double xWins)
{
    const bool xAsks = asks(labels.kindOf(x));
    if (const std::optional<bool> ambiguous = labels.isAmbiguous(source);
        ambiguous && xAsks != asks(labels.kindOf(y)))
        (*ambiguous ? askingWhenAmbiguous : askingWhenClear).add(labels.query.key, xAsks ? xWins : 1 - xWins);
    if (x.length() != y.length())
        longer.add(labels.query.key, x.length() > y.length() ? xWins : 1 - xWins);
}

void ScoreTally::addAccuracies(const CountedLabels& labels)
{
    const Query& query = labels.query;
    const std::vector<Pair> first = decidedPairs(labels, m_setup.protocol, PairRule::First);
    for (const Pair& pair : first) {
        if (const std::optional<double> lead = leadOf(labels.whole, m_name, *pair.chosen, *pair.rejected))
            m_first.add(query.key, winOfLead(*lead));
    }
    double worst = 0;
    for (const Pair& pair : decidedPairs(labels, m_setup.protocol, PairRule::Double)) {
        const std::optional<double> lead = leadOf(labels.whole, m_name, *pair.chosen, *pair.rejected);
        if (!lead)
            continue;
        m_final.add(query.key, winOfLead(*lead));
        m_ofLabels.add(labels, m_setup.ambiguity, *pair.chosen, *pair.rejected, 1);
        if (std::ranges::any_of(first, [&](const Pair& earlier) {
                return earlier.chosen == pair.rejected && earlier.rejected == pair.chosen;
            }))
            m_flipped.add(query.key, winOfLead(*lead));
        worst = std::max(worst, -*lead);
    }
    if (worst > 0)
        m_mistakes.push_back({query.key, query.dataset, query.id, worst});
}

void ScoreTally::add(const CountedLabels& labels)
{
    const Query& query = labels.query;
    if (!topScoreOf(labels.whole, m_name))
        return;
    if (const std::optional<double> own = scoreOf(labels.whole, m_name, wholeQuery))
        m_means[{}].add(query.key, *own);
    for (auto x = query.candidates.begin(); x != query.candidates.end(); ++x) {
        if (const std::optional<double> score = scoreOf(labels.whole, m_name, x->key))
            m_means[x->system].add(query.key, *score);
        for (auto y = x + 1; y != query.candidates.end(); ++y) {
            if (const std::optional<double> lead = leadOf(labels.whole, m_name, *x, *y))
                m_ofScore.add(labels, m_setup.ambiguity, *x, *y, winOfLead(*lead));
        }
    }
    addAccuracies(labels);
}

ScoreAudit ScoreTally::result() const
{
    const QString unranked = Tr::tr("no final ranking decides a pair that has scores");
    const auto taste = [&](Ratio Tastes::*which, const QString& whyEmpty) {
        const Estimate ofScore = (m_ofScore.*which).rate(whyEmpty);
        return ScoreAudit::Taste{ofScore, (m_ofLabels.*which).rate(ofScore.value ? unranked : whyEmpty)};
    };
    ScoreAudit audit{
        m_name,
        m_final.rate(unranked),
        m_first.rate(Tr::tr("no first impression decides a pair that has scores")),
        m_flipped.rate(Tr::tr("the second turn reversed no pair that has scores")),
        taste(&Tastes::askingWhenAmbiguous,
              Tr::tr("no ambiguous query has scores for a question and an answer")),
        taste(&Tastes::askingWhenClear, Tr::tr("no clear query has scores for a question and an answer")),
        taste(&Tastes::longer, Tr::tr("no two scored candidates differ in length")),
        {},
        m_mistakes};
    for (const auto& [system, mean] : m_means)
        audit.means[system] = mean.mean({});
    std::ranges::stable_sort(audit.mistakes, std::greater(), &ScoreAudit::Mistake::gap);
    return audit;
}

} // namespace secondturn
