#include "models/study/query.h"

#include "models/common/containers.h"
#include "models/common/random.h"
#include "models/common/unicode.h"

#include <QRandomGenerator>

namespace secondturn {

Key newKey()
{
    thread_local SeededRandom random(QRandomGenerator::system()->generate64());
    return static_cast<Key>(random.next() >> 11U);
}

qsizetype Candidate::length() const
{
    qsizetype total = codePointCount(text);
    for (const ToolCall& call : toolCalls)
        total += codePointCount(call.name) + codePointCount(call.arguments.text);
    return total;
}

bool Candidate::hasContent() const
{
    return !toolCalls.empty() || !QStringView(text).trimmed().isEmpty();
}

const Intent* Query::intent(std::optional<Key> intentKey) const
{
    return findBy(intents, &Intent::key, intentKey);
}

const Candidate* Query::candidate(Key candidateKey) const
{
    return findBy(candidates, &Candidate::key, candidateKey);
}

std::optional<double> Query::expectedGain(const Candidate& candidate) const
{
    double bits = 0;
    double weights = 0;
    for (const Intent& each : intents) {
        if (candidate.gains.contains(each.key)) {
            bits += each.weight * candidate.gains.at(each.key);
            weights += each.weight;
        }
    }
    return weights > 0 ? std::optional(bits / weights) : std::nullopt;
}

} // namespace secondturn
