#pragma once

#include "models/study/query.h"

#include <QStringList>

#include <vector>

namespace secondturn {

/** Chat APIs want an id that ties each tool result to its call, which datasets often lack. */
class CallIds
{
public:
    /** Fills in the missing ones. Later messages go on from those that came before. */
    std::vector<Message> completed(std::vector<Message> messages);

private:
    QStringList m_unanswered;
    int m_madeUp = 0;
};

} // namespace secondturn
