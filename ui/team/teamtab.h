#pragma once

#include "models/team/teamreport.h"
#include "storage/study/study.h"

#include <QWidget>

namespace secondturn {

/** What the tabs of the Team page share. */
class TeamDocument : public QObject
{
    Q_OBJECT

public:
    explicit TeamDocument(std::shared_ptr<Study> opened)
        : study(std::move(opened))
    {
    }

    std::shared_ptr<Study> study;
    TeamReport report;
    QString lead; // who is labelling in this window; empty if nobody has said

signals:
    void loaded();
    /** A tab has written to the study, so the report is out of date. */
    void changed();
    void said(const QString& goodNews);
};

QWidget* makeProgressTab(TeamDocument& document);
QWidget* makeQualityTab(TeamDocument& document);
QWidget* makeKnownAnswersTab(TeamDocument& document);
QWidget* makeDisputesTab(TeamDocument& document);
QWidget* makeConflictsTab(TeamDocument& document);

} // namespace secondturn
