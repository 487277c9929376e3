#pragma once

#include "models/study/labels.h"
#include <QHash>
#include <QSet>
#include <array>

namespace secondturn {

/** Counts the parts that a file gives each query, far more quickly than they could be joined and stored. */
class PartCounter
{
public:
    /** Throws OverLimit. */
    void add(const LabelledQuery& record);

private:
    QSet<size_t> m_seen;
    QHash<size_t, std::array<size_t, 4>> m_counts; // by query, and by the first four QueryParts
};

} // namespace secondturn
