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

} // namespace secondturn
