#pragma once

#include "models/common/jobcontrol.h"

#include <QStringList>

namespace secondturn {

struct RescueReport {
    qint64 judgments = 0; // saved, with every revision
    qint64 firstLooks = 0;
    qint64 lostJudgments = 0; // at least: the damage may hide some altogether
    qint64 lostFirstLooks = 0;
    qint64 incompleteQueries = 0; // they lack a text, and are withdrawn with their labels
    bool isLossUnknown = false;
    QStringList unreadableTables;

    bool isWhole() const
    {
        return unreadableTables.isEmpty() && lostJudgments + lostFirstLooks + incompleteQueries == 0;
    }
    QStringList describe(const QString& output) const;
};

/** Writes a sound study with every label that can still be read from a damaged one, which it leaves as it is.
 */
RescueReport rescueStudy(const QString& damaged, const QString& output, const JobControl& control = {});

} // namespace secondturn
