#include "models/protocol/taskprogress.h"

#include "models/common/language.h"
#include "models/common/tr.h"

#include <QLocale>

namespace secondturn {

QString TaskProgress::text() const
{
    const QLocale locale = numberLocale();
    const QString count = isOpenEnded
                              ? Tr::tr("%1 done").arg(locale.toString(done))
                              : Tr::tr("%1 of %2 done").arg(locale.toString(done), locale.toString(total));
    return skipped == 0 ? count : count + " · " + Tr::tr("%1 skipped").arg(locale.toString(skipped));
}

Ending endingOf(QueueEnd end, const TaskProgress& progress)
{
    if (end == QueueEnd::NothingFree)
        return {
            Tr::tr("No task is available just now"),
            Tr::tr(
                "Other people are working on the remaining tasks. If one becomes free, it will appear here.")};
    if (end == QueueEnd::NotAdmitted)
        return {
            Tr::tr("Thank you for trying"),
            Tr::tr(
                "There are no further tasks for you. Your practice answers differed too much from the study's, or you skipped too many tasks.")};
    Ending ending{progress.skipped > 0 ? Tr::tr("Nothing more for you. Thank you!")
                                       : Tr::tr("All done. Thank you!"),
                  Tr::tr("Every label is saved. You can still revise your earlier tasks.")};
    if (progress.skipped > 0)
        ending.text += '\n' + Tr::tr("You skipped %Ln task(s), which someone else can still label.", nullptr,
                                     static_cast<int>(progress.skipped));
    return ending;
}

} // namespace secondturn
