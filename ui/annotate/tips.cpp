#include "ui/annotate/tips.h"

#include "models/common/tr.h"

namespace secondturn {

QString tipFor(const TaskSession& session)
{
    if (session.step() == Step::Read && !session.isTagging())
        return Tr::tr("Read the query, then press Enter.");
    if (session.step() == Step::Rank && !session.setup().protocol.rolePlay)
        return Tr::tr("Which response looks most helpful?");
    switch (session.step()) {
    case Step::Read:
        return Tr::tr(
            "You see only what the assistant saw. Could it answer well without asking? Choose below, then press Enter.");
    case Step::FirstImpression:
        return Tr::tr(
            "This is how responses are usually labelled: at first sight. Which looks most helpful?");
    case Step::RolePlay:
        if (session.intentPosition().first > 1)
            return Tr::tr(
                "The same words, but now from a user who wants something else. A guess can suit only one of them.");
        return Tr::tr(
            "Now you are the user. Answer each question, then judge the ending that you see. A recorded ending answers the reply quoted under it, not yours.");
    case Step::Rank: break;
    }
    if (session.blocker().isEmpty() && session.winnerChanged())
        return Tr::tr(
            "Your winner changed. That is the whole idea: a model trained on your first impression would have learnt the wrong thing. Analyze shows what such labels add up to.");
    return Tr::tr("Rank again, now that you know how each one ended.");
}

} // namespace secondturn
