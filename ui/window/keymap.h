#pragma once

#include "ui/window/actions.h"

#include <map>

namespace secondturn {

/** The keys that the user has chosen, over the default ones. */
class KeyMap
{
public:
    static const KeyMap& saved();
    /** Actions and hints that exist already keep their keys. */
    void save() const;

    QList<QKeySequence> keysOf(Action action) const;
    /** Throws Error if the key is taken, or would get in the way of typing or of moving about. */
    void assign(Action action, QKeyCombination key);
    void unassign(Action action) { m_chosen[action] = {}; }

    bool operator==(const KeyMap&) const = default;

private:
    static KeyMap& remembered();

    std::map<Action, QKeySequence> m_chosen;
};

} // namespace secondturn
