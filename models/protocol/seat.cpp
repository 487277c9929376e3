#include "models/protocol/seat.h"

#include <utility>

namespace secondturn {

Role Seat::role() const
{
    switch (m_kind) {
    case StudyKind::Pack: return Role::Annotator;
    case StudyKind::Demo: return Role::Lead;
    case StudyKind::Whole: break;
    }
    return m_chosen;
}

void Seat::signIn(const QString& name)
{
    if (std::exchange(m_name, name) != name)
        m_chosen = Role::Annotator;
}

} // namespace secondturn
