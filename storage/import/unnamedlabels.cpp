#include "storage/import/unnamedlabels.h"

#include "models/common/random.h"
#include "models/study/revisions.h"
#include "storage/import/datasets/building.h"
#include <set>

namespace secondturn {

namespace {

quint64 taskOf(const Query& query, const Judgment& judgment)
{
    QStringList candidates;
    for (const Play& play : judgment.plays)
        candidates << query.candidate(play.candidate)->id;
    candidates.sort();
    return stableHash(QStringList{query.dataset, query.id,
                                  judgment.intent ? query.intent(judgment.intent)->id : QString()} +
                      candidates);
}

} // namespace

UnnamedLabels::Vote UnnamedLabels::voteOf(const Query& query, const Judgment& judgment)
{
    QStringList parts;
    for (const Play& play : judgment.plays) {
        const int rank = judgment.ranks.contains(play.candidate) ? judgment.ranks.at(play.candidate) : 0;
        parts << query.candidate(play.candidate)->id + ' ' + QString::number(rank) +
                     (play.outcome ? idOf(*play.outcome) : QString());
    }
    parts.sort();
    return {stableHash(parts << QString::number(judgment.allBad)), judgment.note};
}

QString UnnamedLabels::nameOf(int number) const
{
    for (const auto& [name, itsNumber] : m_renamed) {
        if (itsNumber == number)
            return name;
    }
    return number == 1 ? m_base : m_base + '-' + QString::number(number);
}

int UnnamedLabels::numberOf(const QString& annotator) const
{
    if (m_renamed.contains(annotator))
        return m_renamed.at(annotator);
    return annotator == m_base                  ? 1
           : annotator.startsWith(m_base + '-') ? std::max(annotator.mid(m_base.size() + 1).toInt(), 0)
                                                : 0;
}

QUuid UnnamedLabels::uuidAs(int number, const QUuid& first) const
{
    return number == 1 ? first : derivedUuid({first.toString(), m_base + '-' + QString::number(number)});
}

void UnnamedLabels::beginFile(const QString& base)
{
    m_base = base;
    m_shared.clear();
    m_renamed.clear();
    m_votes = 0;
    m_first = 1;
    m_isRepeat = false;
}

void UnnamedLabels::survey(const LabelledQuery& incoming, const LabelledQuery* stored)
{
    constexpr int mostRenamed = 8;
    for (const Judgment& judgment : incoming.judgments) {
        if (judgment.annotator.name != m_base)
            continue;
        ++m_votes;
        const quint64 task = taskOf(incoming.query, judgment);
        for (const Judgment* earlier : stored && !m_shared.contains(task) ? currentJudgments(*stored)
                                                                          : std::vector<const Judgment*>()) {
            if (earlier->revision.time.isValid() || taskOf(stored->query, *earlier) != task)
                continue;
            m_shared[task].earlier.push_back({earlier->annotator.name, voteOf(stored->query, *earlier)});
            for (int number = 1; number <= mostRenamed && numberOf(earlier->annotator.name) == 0; ++number) {
                if (earlier->revision.uuid == uuidAs(number, judgment.revision.uuid))
                    m_renamed[earlier->annotator.name] = number;
            }
        }
        if (m_shared.contains(task))
            m_shared[task].votes.push_back(voteOf(incoming.query, judgment));
    }
}

std::optional<qint64> UnnamedLabels::repeatsFrom(int first) const
{
    qint64 repeats = 0;
    for (auto task = m_shared.begin(); task != m_shared.end(); ++task) {
        std::vector<Vote> unmatched = task->votes;
        for (const Earlier& earlier : task->earlier) {
            const int number = numberOf(earlier.annotator);
            if (number < first || number >= first + std::ssize(task->votes))
                continue;
            const auto match =
                std::ranges::find_if(unmatched, [&](const Vote& vote) { return vote.repeats(earlier.vote); });
            // Two files of one import are two people's, however alike they are.
            if (match == unmatched.end() || m_taken.value(task.key()).contains(number))
                return std::nullopt;
            unmatched.erase(match);
            ++repeats;
        }
    }
    return repeats;
}

UnnamedLabels::Relation UnnamedLabels::decide(const std::function<qint64(const QString&)>& labelsOf)
{
    std::set<int> numbers;
    for (const SharedTask& task : std::as_const(m_shared)) {
        for (const Earlier& earlier : task.earlier)
            numbers.insert(numberOf(earlier.annotator));
    }
    numbers.erase(0);
    for (const int first : numbers) {
        const std::optional<qint64> repeats = repeatsFrom(first);
        if (repeats > 0 && (repeats == m_votes || repeats >= labelsOf(nameOf(first)))) {
            m_first = first;
            m_isRepeat = true;
            return Relation::Repeat;
        }
    }
    m_first = numbers.empty() ? 1 : *numbers.rbegin() + 1;
    return numbers.empty() ? Relation::Apart : Relation::Another;
}

int UnnamedLabels::freeNumber(quint64 task, const Vote& vote) const
{
    const SmallSet<int, 2> taken = m_taken.value(task);
    int next = std::max(m_first, taken.empty() ? 1 : *taken.rbegin() + 1);
    const auto shared = m_shared.find(task);
    if (!m_isRepeat || shared == m_shared.end())
        return next;
    for (const Earlier& earlier : shared->earlier) {
        const int number = numberOf(earlier.annotator);
        if (number >= m_first && number < m_first + std::ssize(shared->votes) && !taken.contains(number) &&
            vote.repeats(earlier.vote))
            return number;
    }
    const auto isHeld = [&](const Earlier& earlier) { return numberOf(earlier.annotator) == next; };
    while (std::ranges::any_of(shared->earlier, isHeld))
        ++next;
    return next;
}

void UnnamedLabels::name(LabelledQuery& incoming)
{
    for (Judgment& judgment : incoming.judgments) {
        if (judgment.annotator.name != m_base)
            continue;
        const quint64 task = taskOf(incoming.query, judgment);
        const int number = freeNumber(task, m_isRepeat ? voteOf(incoming.query, judgment) : Vote());
        m_taken[task].insert(number);
        m_hasRepeatedVotes = m_hasRepeatedVotes || number != m_first;
        judgment.annotator.name = nameOf(number);
        judgment.revision.uuid = uuidAs(number, judgment.revision.uuid);
    }
}

} // namespace secondturn
