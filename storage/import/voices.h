#pragma once

#include "models/study/labels.h"

#include <QHash>

namespace secondturn {

/**
 * Keeps apart the votes of one import that name nobody. Under one name the last vote on a task would replace
 * the others, so the second becomes that of "imported-2", and so on.
 */
class Voices
{
public:
    /** Returns whether it renamed any. */
    bool separate(LabelledQuery& labelled, const QString& unnamed);

private:
    QHash<quint64, int> m_votesByTask;
};

} // namespace secondturn
