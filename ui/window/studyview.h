#pragma once

#include "models/charts/chart.h"
#include "models/common/backgroundjob.h"
#include "models/filter/filter.h"
#include "models/protocol/seat.h"
#include "storage/annotate/saveelsewhere.h"
#include "storage/study/study.h"
#include "ui/window/actions.h"

#include <QDeadlineTimer>
#include <QWidget>

class QActionGroup;
class QStackedWidget;

namespace secondturn {

class AnalyzePage;
class AnnotatePage;
class AuditPage;
class BrowsePage;
class ComparePage;
class InquiryPage;
class LeadGate;
class Safeguard;
class Sidebar;
class StudyPage;
class TeamPage;

/** An open study: its pages, and what each must hear of the others. */
class StudyView : public QWidget
{
    Q_OBJECT

public:
    /** What a view needs to go on where another stopped. */
    struct Place {
        QString annotator; // if empty it asks, or on opening takes the one remembered. A pack has its own
        std::optional<qsizetype> page; // none in a study that has just been opened
        int tab = 0;
        QString filter;
        WorkInHand work;
        Role role = Role::Annotator;
        bool isJustOpened = true; // so its first backup may still be due
    };

    StudyView(const std::shared_ptr<Study>& study, const Place& place);
    ~StudyView() override;

    const std::shared_ptr<Study>& study() const { return m_study; }
    Place place() const;
    QList<QAction*> taskActions() const;
    QList<QAction*> pageActions() const { return actions(); }

    /** After an import. */
    void reload();
    /** Returns whether everything is saved. */
    bool flush();
    bool isRunningAJob() const;
    bool isSharing() const;
    /** Saves what it can, and returns whether a new view at its place() would lose nothing. */
    bool canBeRebuilt();
    void changeAnnotator();
    void findQueries();
    bool isPack() const;
    Role role() const;
    /** Whether systems and others' labels may be shown, after asking if they may not yet. */
    bool askToLead();
    void handIn();
    /** Merges the files if the Team page is showing, and returns whether it is. */
    bool mergeDropped(const QStringList& packs);

signals:
    /** All that was in hand is in the new study at `path`, so this one can be closed unsaved. */
    void savedElsewhere(const QString& path);
    void roleChanged();
    void importRequested();
    void exportRequested(const secondturn::Filter& filter = {});

private:
    /** `page` is asked for whenever it is shown. */
    QAction* addPage(Action which, const std::function<QWidget*()>& page);
    // Each is made when it is first needed, which keeps the start quick.
    BrowsePage* browsePage();
    AnalyzePage* analyzePage();
    StudyPage* studyPage();
    TeamPage* teamPage();
    ComparePage* comparePage();
    AuditPage* auditPage();
    void addInquiryPage(InquiryPage* page);
    void openMark(const Chart& chart, Mark mark, const StudySetup& setup);
    void connectSeat();
    void showSeat();
    void returnTo(const Place& place);
    void sweepInBackground();
    void catchUpInBackground();
    void saveElsewhere();
    void showState();

    std::shared_ptr<Study> m_study;
    LeadGate* m_gate;
    Sidebar* m_sidebar;
    Safeguard* m_safeguard;
    QDeadlineTimer m_opening;
    bool m_isSavedElsewhere = false;
    QStackedWidget* m_pages;
    QActionGroup* m_pageGroup;
    AnnotatePage* m_annotate;

    BrowsePage* m_browse = nullptr;
    AnalyzePage* m_analyze = nullptr;
    StudyPage* m_setup = nullptr;
    TeamPage* m_team = nullptr;
    ComparePage* m_compare = nullptr;
    AuditPage* m_audit = nullptr;
    QAction* m_showAnnotate;
    QAction* m_shownPage = nullptr;
    QAction* m_showBrowse = nullptr;
    QAction* m_showTeam = nullptr;
    BackgroundJob m_sweeping;
    BackgroundJob m_indexing;
};

} // namespace secondturn
