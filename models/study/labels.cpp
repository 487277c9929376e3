#include "models/study/labels.h"

#include "models/common/containers.h"
#include "models/common/unicode.h"

namespace secondturn {

Revision Revision::now(const QUuid& replaces)
{
    return {QUuid::createUuid(), replaces, QDateTime::currentDateTimeUtc()};
}

QString spanText(const QString& queryText, Span span)
{
    const qsizetype start = utf16Offset(queryText, span.start);
    return queryText.mid(start, utf16Offset(queryText, span.end) - start);
}

CandidateSet Judgment::candidates() const
{
    CandidateSet keys;
    for (const Play& each : plays)
        keys.push_back(each.candidate);
    std::ranges::sort(keys);
    return keys;
}

std::vector<Key> Judgment::shownOrder() const
{
    std::vector<Key> order;
    if (playsInShownOrder)
        std::ranges::transform(plays, std::back_inserter(order), &Play::candidate);
    return order;
}

const Play* Judgment::play(Key candidate) const
{
    return findBy(plays, &Play::candidate, candidate);
}

bool Judgment::isOn(const Task& task) const
{
    return intent == task.intent && plays.size() == task.candidates.size() &&
           std::ranges::all_of(task.candidates, [this](Key key) { return play(key) != nullptr; });
}

bool Judgment::wasPlayed() const
{
    return playsInShownOrder &&
           std::ranges::all_of(plays, [](const Play& each) { return each.outcome.has_value(); });
}

Ruling Judgment::ruling() const
{
    Ruling ruling{{}, ranks, allBad, note, answers};
    for (const Play& each : plays) {
        if (each.outcome)
            ruling.outcomes[each.candidate] = *each.outcome;
        if (!each.answers.empty())
            ruling.candidateAnswers[each.candidate] = each.answers;
    }
    return ruling;
}

std::span<const Term> termsOf(Purpose)
{
    static constexpr Term terms[] = {{"practice", QT_TRANSLATE_NOOP("Tr", "Practice")},
                                     {"check", QT_TRANSLATE_NOOP("Tr", "Hidden check")}};
    return terms;
}

} // namespace secondturn
