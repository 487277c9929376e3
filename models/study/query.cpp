#include "models/study/query.h"

#include "models/common/containers.h"
#include "models/common/random.h"

#include <QRandomGenerator>

namespace secondturn {

Key newKey()
{
    thread_local SeededRandom random(QRandomGenerator::system()->generate64());
    return static_cast<Key>(random.next() >> 11U);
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

} // namespace secondturn
