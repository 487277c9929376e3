#include "models/team/quality.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/protocol/ranking.h"
#include "models/study/revisions.h"
#include "models/study/setup.h"

#include <cmath>

namespace secondturn {

namespace {

// docs/guides/team.md states these limits.
constexpr qint64 fewestChecks = 3;
constexpr double lowestPassRate = 0.7;
constexpr int fewestTasks = 10;
constexpr double secondsPerCandidate = 2;
constexpr double charactersPerSecond = 100;
constexpr double highestPositionShare = 0.8;
constexpr int fewestPastes = 5;

std::vector<Key> bestIn(const Ranks& ranks)
{
    std::vector<Key> best;
    for (const auto& [candidate, place] : withoutGaps(ranks)) {
        if (place == 1)
            best.push_back(candidate);
    }
    return best;
}

std::optional<int> ambiguityBy(const std::vector<const FirstLook*>& looks, const QString& annotator)
{
    const FirstLook* look = labelBy(looks, annotator);
    return look ? look->tagging.ambiguity : std::nullopt;
}

} // namespace

std::span<const Term> termsOf(QualityFlag)
{
    static constexpr Term terms[] = {
        {"failed_checks", QT_TRANSLATE_NOOP("Tr", "Fails checks")},
        {"too_fast", QT_TRANSLATE_NOOP("Tr", "Too fast")},
        {"one_position", QT_TRANSLATE_NOOP("Tr", "One position")},
        {"pasted_reply", QT_TRANSLATE_NOOP("Tr", "Pasted reply")},
    };
    return terms;
}

std::optional<KnownAnswer> knownAnswerFrom(const LabelledQuery& labelled, const Judgment& judgment,
                                           Purpose purpose, const Protocol& protocol)
{
    const Query& query = labelled.query;
    const KnownAnswer known{{query.key, judgment.intent, judgment.candidates()},
                            purpose,
                            judgment.annotator.name,
                            ambiguityBy(currentFirstLooks(labelled), judgment.annotator.name),
                            judgment.ruling()};
    const CandidateSet& set = known.task.candidates;
    const bool isTask =
        set.empty()
            ? (!protocol.showsCandidates() ||
               std::ranges::none_of(query.candidates, &Candidate::hasContent)) &&
                  !judgment.intent
            : (judgment.intent || !protocol.rolePlay) && std::ssize(set) <= maxCandidatesPerTask &&
                  std::ranges::all_of(set, [&](Key key) { return query.candidate(key)->hasContent(); });
    const bool saysSomething = set.empty() ? known.ambiguity.has_value()
                                           : !known.ruling.ranks.empty() || !known.ruling.outcomes.empty();
    return isTask && saysSomething && !judgment.skipped ? std::optional(known) : std::nullopt;
}

bool passes(const LabelledQuery& labelled, const Judgment& judgment, const KnownAnswer& known)
{
    if (judgment.plays.empty())
        return (ambiguityBy(blindFirstLooks(labelled), judgment.annotator.name) >= lowestAmbiguousLevel) ==
               (known.ambiguity >= lowestAmbiguousLevel);
    const Ruling given = judgment.ruling();
    for (const auto& [candidate, outcome] : known.ruling.outcomes) {
        if (given.outcomes.contains(candidate) &&
            std::abs(static_cast<int>(given.outcomes.at(candidate)) - static_cast<int>(outcome)) > 1)
            return false;
    }
    const bool hadNoRanking = judgment.wasPlayed() && given.ranks.empty() && !given.allBad;
    if (hadNoRanking || known.task.candidates.size() < 2 || known.ruling.ranks.empty() ||
        (known.ruling.allBad && given.allBad))
        return true;
    return !given.ranks.empty() && std::ranges::includes(bestIn(known.ruling.ranks), bestIn(given.ranks));
}

void Quality::addScores(const LabelledQuery& labelled, const std::vector<const Judgment*>& current,
                        const QString& annotator)
{
    for (const KnownAnswer& known : labelled.knownAnswers) {
        const auto own = std::ranges::find_if(current, [&](const Judgment* each) {
            return each->annotator.name == annotator && !each->adjudication && each->isOn(known.task);
        });
        const Judgment* judgment = own == current.end() ? nullptr : *own;
        if (!judgment || judgment->skipped || known.author == annotator)
            continue;
        // Later attempts at a practice task have seen its answer.
        if (known.purpose == Purpose::Practice)
            judgment = &*std::ranges::find_if(labelled.judgments, [&](const Judgment& attempt) {
                return revisesSameTask(attempt, *judgment) && !attempt.skipped;
            });
        Score& score = known.purpose == Purpose::Practice ? practice : checks;
        ++score.taken;
        score.passed += passes(labelled, *judgment, known);
    }
}

void Quality::addPace(const Query& query, const Judgment& judgment)
{
    if (!judgment.seconds || judgment.plays.empty())
        return;
    double needed = 0;
    for (const Play& play : judgment.plays)
        needed +=
            std::max(secondsPerCandidate,
                     static_cast<double>(query.candidate(play.candidate)->length()) / charactersPerSecond);
    ++m_timed;
    m_rushed += *judgment.seconds < needed;
}

void Quality::addPosition(const Judgment& judgment)
{
    const std::vector<Key> shown = judgment.shownOrder();
    const std::vector<Key> best = bestIn(judgment.ranks);
    if (shown.size() < 2 || best.size() != 1)
        return;
    ++m_rankings;
    m_positions.resize(std::max(m_positions.size(), shown.size()));
    const double chance = 1 / static_cast<double>(shown.size());
    for (size_t place = 0; place < shown.size(); ++place) {
        m_positions[place].wins += shown[place] == best.front();
        m_positions[place].expected += chance;
        m_positions[place].variance += chance * (1 - chance);
    }
}

void Quality::add(const LabelledQuery& labelled, const QString& annotator)
{
    add(labelled, currentJudgments(labelled), annotator);
}

void Quality::add(const LabelledQuery& labelled, const std::vector<const Judgment*>& current,
                  const QString& annotator)
{
    addScores(labelled, current, annotator);
    std::set<QString> replies;
    for (const Judgment* judgment : current) {
        if (judgment->annotator.name != annotator || judgment->adjudication)
            continue;
        if (const QDateTime& time = judgment->revision.time;
            time.isValid() && (!lastLabel.isValid() || lastLabel < time))
            lastLabel = time;
        seconds += judgment->seconds.value_or(0);
        ++(judgment->skipped ? skipped : judged);
        if (judgment->skipped)
            continue;
        addPace(labelled.query, *judgment);
        addPosition(*judgment);
        for (const Play& play : judgment->plays) {
            for (const Turn& turn : play.turns)
                replies.insert(turn.reply.simplified().toCaseFolded());
        }
    }
    replies.erase(QString());
    m_replies.addQuery(replies);
}

std::map<QualityFlag, QString> Quality::flags() const
{
    std::map<QualityFlag, QString> flags;
    if (checks.taken >= fewestChecks &&
        static_cast<double>(checks.passed) < lowestPassRate * static_cast<double>(checks.taken))
        flags[QualityFlag::FailedChecks] =
            Tr::tr("Passed only %L1 of %L2 checks.").arg(checks.passed).arg(checks.taken);
    if (m_timed >= fewestTasks && 3 * m_rushed >= m_timed)
        flags[QualityFlag::TooFast] =
            Tr::tr("Finished %L1 of %L2 tasks faster than they can be read.").arg(m_rushed).arg(m_timed);
    for (size_t place = 0; m_rankings >= fewestTasks && place < m_positions.size(); ++place) {
        const auto& [wins, expected, variance] = m_positions[place];
        if (wins >= highestPositionShare * m_rankings && wins - expected >= 3 * std::sqrt(variance))
            flags[QualityFlag::OnePosition] = Tr::tr("Put card %1 first in %L2 of %L3 rankings.")
                                                  .arg(cardLetter(place))
                                                  .arg(wins)
                                                  .arg(m_rankings);
    }
    if (const auto [reply, repeats] = m_replies.commonest();
        repeats >= fewestPastes && 2 * repeats >= m_replies.queries())
        flags[QualityFlag::PastedReply] =
            Tr::tr("On %L1 of %L2 queries, replied “%3”.").arg(repeats).arg(m_replies.queries()).arg(reply);
    return flags;
}

} // namespace secondturn
