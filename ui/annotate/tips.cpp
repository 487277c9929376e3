#include "ui/annotate/tips.h"

#include "models/common/tr.h"

namespace secondturn {

QString tipFor(const TaskSession& session)
{
    switch (session.step()) {
    case Step::Read:
        return Tr::tr(
            "You see only what the assistant saw. Could it answer well without asking? Press 1 to 4, then Enter.");
    case Step::FirstImpression:
        return Tr::tr(
            "This is how responses are usually labelled: at first sight. Which looks most helpful?");
    case Step::RolePlay:
        return Tr::tr(
            "Now you are the user, and know what you want. Answer the questions, see where each conversation ends, and say whether it helped.");
    case Step::Rank: break;
    }
    return Tr::tr(
        "Rank again, knowing how each one ended. If your winner changes, you have seen why models trained on first impressions learn to guess.");
}

} // namespace secondturn
