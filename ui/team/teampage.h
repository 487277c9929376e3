#pragma once

#include "models/common/backgroundjob.h"
#include "ui/team/teamtab.h"

class QPushButton;

namespace secondturn {

class Banner;
class JobStatus;
class ShareTab;
class TabRow;

/** The lead's view of a team: progress, links, packs, quality, disputes and conflicts. */
class TeamPage : public QWidget
{
    Q_OBJECT

public:
    explicit TeamPage(std::shared_ptr<Study> study);

    /** Decisions are stored under this name. */
    void setLead(const QString& name) { m_document.lead = name; }
    void reload();
    bool isSharing() const;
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
    ShareTab* m_share;
    JobStatus* m_status;
    QPushButton* m_pack;
    Banner* m_news;
    BackgroundJob m_job;
};

} // namespace secondturn
