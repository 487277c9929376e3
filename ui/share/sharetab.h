#pragma once

#include "models/common/backgroundjob.h"
#include "storage/team/links.h"
#include "ui/share/sharedialogs.h"
#include "ui/team/teamtab.h"
#include "ui/widgets/panel.h"

#include <QTimer>

class QLabel;
class QLineEdit;
class QPushButton;

namespace secondturn {

class PlainTable;

/** Serves the study to browsers, hands out links, and shows who is at work. */
class ShareTab : public Panel
{
public:
    explicit ShareTab(TeamDocument& document);
    ~ShareTab() override;

    bool isSharing() const { return m_sharing.has_value(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void startOrStop();
    void makeLinks(const QStringList& names);
    void revokeChosen();
    void openOrCloseCrowdLink();
    void savePayments();
    void reload();
    void showState();
    const LinkState* chosen() const;

    TeamDocument& m_document;
    std::optional<Sharing> m_sharing;
    SharingState m_state;
    QLabel* m_status;
    QLabel* m_problem;
    QPushButton* m_start;
    QLineEdit* m_names;
    QPushButton* m_invite;
    PlainTable* m_people;
    QPushButton* m_copy;
    QPushButton* m_revoke;
    QPushButton* m_crowd;
    QPushButton* m_payments;
    QTimer m_timer;
    BackgroundJob m_job;
};

} // namespace secondturn
