#pragma once

#include "models/common/backgroundjob.h"
#include "ui/team/teamtab.h"

class QPushButton;

namespace secondturn {

class Banner;
class JobStatus;
class TabRow;

/** The lead's view of a team: progress, packs, quality, disputes and conflicts. */
class TeamPage : public QWidget
{
    Q_OBJECT

public:
    explicit TeamPage(std::shared_ptr<Study> study);

    /** Decisions are stored under this name. */
    void setLead(const QString& name) { m_document.lead = name; }
    void reload();
    void assign();
    void merge(const QStringList& packs);

signals:
    void dataChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showCounts();

    TeamDocument m_document;
    TabRow* m_tabs;
    JobStatus* m_status;
    QPushButton* m_pack;
    Banner* m_news;
    BackgroundJob m_job;
};

} // namespace secondturn
