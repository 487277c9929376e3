#include "models/team/labelcoverage.h"

#include <algorithm>

namespace secondturn {

LabelCoverage LabelCoverageTally::result(int overlap, double share) const
{
    qint64 tasks = 0;
    for (const auto& [state, count] : m_tasks)
        tasks += count;
    qint64 overlappedLeft = qRound64(share * static_cast<double>(tasks));
    LabelCoverage coverage;
    for (const auto& [state, count] : m_tasks) {
        const qint64 overlapped = std::min(count, overlappedLeft);
        overlappedLeft -= overlapped;
        for (const auto& [wanted, number] :
             {std::pair{overlap, overlapped}, std::pair{1, count - overlapped}}) {
            const auto& [promised, labels] = state;
            coverage.needed += number * wanted;
            coverage.made += number * std::min(labels, wanted);
            coverage.assigned += number * (std::min(promised, wanted) - std::min(labels, wanted));
        }
    }
    return coverage;
}

} // namespace secondturn
