#include "ui/window/studyview.h"

#include "storage/search/studyindex.h"
#include "storage/study/identity.h"
#include "storage/study/studykind.h"
#include "storage/tables/batch.h"
#include "ui/analyze/analyzepage.h"
#include "ui/annotate/annotatepage.h"
#include "ui/browse/browsepage.h"
#include "ui/inquiry/auditpage.h"
#include "ui/inquiry/comparepage.h"
#include "ui/setup/studypage.h"
#include "ui/team/packdialogs.h"
#include "ui/team/teampage.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/filterbox.h"
#include "ui/widgets/pagestack.h"
#include "ui/widgets/tabrow.h"
#include "ui/widgets/unsavedwork.h"
#include "ui/widgets/viewport.h"
#include "ui/window/backupdialogs.h"
#include "ui/window/leadgate.h"
#include "ui/window/preferences.h"
#include "ui/window/safeguard.h"
#include "ui/window/sidebar.h"

#include <QActionGroup>
#include <QStackedWidget>

namespace secondturn {

StudyView::StudyView(const std::shared_ptr<Study>& study, const Place& place)
    : m_study(study)
    , m_gate(new LeadGate(this, study->path(), Seat(readKind(*study))))
    , m_sidebar(new Sidebar)
    , m_safeguard(new Safeguard(study, place.isJustOpened))
    , m_opening(std::chrono::seconds(place.isJustOpened ? 30 : 0))
    , m_pages(new PageStack)
    , m_pageGroup(new QActionGroup(this))
    , m_annotate(new AnnotatePage(study, place.work))
{
    auto* viewport = new Viewport(padded(column({m_safeguard, {m_pages, 1}}), 18, 14));
    connect(m_pages, &QStackedWidget::currentChanged, viewport, [this, viewport] {
        viewport->setFewestLines(m_pages->currentWidget() == m_annotate ? 0 : isCramped() ? 36 : 30);
    });
    setLayout(row({m_sidebar, {viewport, 1}}, 0));
    m_pages->addWidget(m_annotate);
    m_shownPage = m_showAnnotate = addPage(Action::ShowAnnotate, [this] { return m_annotate; });
    m_showAnnotate->setChecked(true);
    setFocusProxy(m_annotate);

    connectSeat();
    connect(m_annotate, &AnnotatePage::stateChanged, this, &StudyView::showState);
    connect(m_annotate, &AnnotatePage::importRequested, this, &StudyView::importRequested);
    connect(m_annotate, &AnnotatePage::handInRequested, this, &StudyView::handIn);

    connect(m_annotate, &AnnotatePage::saveElsewhereRequested, this, &StudyView::saveElsewhere);
    connect(m_safeguard, &Safeguard::saveElsewhereRequested, this, &StudyView::saveElsewhere);
    connect(m_safeguard, &Safeguard::problemChanged, this, &StudyView::showState);
    connect(m_pages, &QStackedWidget::currentChanged, this, &StudyView::showState);

    const std::optional<PackIdentity> pack = readIdentity(*study).pack;
    if (pack) {
        QPushButton* button = makeButton(Tr::tr("Hand In…"), "handIn");
        connect(button, &QPushButton::clicked, this, &StudyView::handIn);
        m_sidebar->offerHandIn(button);
    } else {
        m_showBrowse = addPage(Action::ShowBrowse, [this] { return browsePage(); });
        addPage(Action::ShowAnalyze, [this] { return analyzePage(); });
        addPage(Action::ShowStudy, [this] { return studyPage(); });
        m_showTeam = addPage(Action::ShowTeam, [this] { return teamPage(); });
        addPage(Action::ShowCompare, [this] { return comparePage(); });
        addPage(Action::ShowAudit, [this] { return auditPage(); });
    }
    if (const QString name = pack                                       ? pack->annotator
                             : place.annotator.isEmpty() && !place.page ? rememberedAnnotator(study->path())
                                                                        : place.annotator;
        name.isEmpty())
        m_annotate->askWhoIsLabelling(lastAnnotator());
    else
        m_annotate->setAnnotator(name);
    if (place.role == Role::Lead)
        m_gate->chooseForNow(Role::Lead);
    if (place.page > 0 && m_gate->isOpen())
        returnTo(place);
    sweepInBackground();
}

void StudyView::connectSeat()
{
    connect(m_gate, &LeadGate::changed, this, &StudyView::showSeat);
    connect(m_sidebar, &Sidebar::annotatorClicked, this, &StudyView::changeAnnotator);
    connect(m_sidebar, &Sidebar::roleClicked, this, [this] {
        if (m_gate->isOpen())
            m_gate->choose(Role::Annotator);
        else
            m_showBrowse->trigger();
    });
    connect(m_annotate, &AnnotatePage::leadRequested, this, [this] {
        m_gate->choose(Role::Lead);
        m_showBrowse->trigger();
    });
    connect(m_annotate, &AnnotatePage::annotatorChanged, this, [this] {
        if (!m_annotate->annotator().isEmpty())
            rememberAnnotator(m_study->path(), m_annotate->annotator());
        m_gate->signIn(m_annotate->annotator());
        showState();
    });
}

void StudyView::showSeat()
{
    if (!m_gate->isOpen() && m_shownPage != m_showAnnotate)
        m_showAnnotate->trigger();
    m_sidebar->showSeat(m_gate->seat());
    m_annotate->offerLead(!m_gate->isOpen() && !isPack());
    emit roleChanged();
}

Role StudyView::role() const
{
    return m_gate->seat().role();
}

bool StudyView::isPack() const
{
    return m_gate->seat().kind() == StudyKind::Pack;
}

bool StudyView::askToLead()
{
    return m_gate->askToOpen();
}

StudyView::Place StudyView::place() const
{
    const auto* tabs = m_pages->currentWidget()->findChild<TabRow*>();
    const auto* filter = m_pages->currentWidget()->findChild<FilterBox*>();
    return {m_annotate->annotator(),
            actions().indexOf(m_pageGroup->checkedAction()),
            tabs ? tabs->pages()->currentIndex() : 0,
            filter ? filter->text() : QString(),
            m_annotate->workInHand(),
            role(),
            !m_opening.hasExpired()};
}

void StudyView::returnTo(const Place& place)
{
    actions().at(*place.page)->trigger();
    if (const auto* tabs = m_pages->currentWidget()->findChild<TabRow*>())
        tabs->pages()->setCurrentIndex(place.tab);
    if (auto* filter = m_pages->currentWidget()->findChild<FilterBox*>())
        filter->setText(place.filter);
}

/** What a killed batch left is invisible, so a failure can wait. */
void StudyView::sweepInBackground()
{
    m_sweeping.start([study = m_study](const JobControl& control) { return sweepDeadBatch(*study, control); },
                     [](bool) {}, [](const std::exception_ptr&) {});
}

/** Readers allow for a stale index, so a failure can wait. */
void StudyView::catchUpInBackground()
{
    m_indexing.start(
        [study = m_study](const JobControl& control) {
            catchUpIndex(*study, control);
            return true;
        },
        [](bool) {}, [](const std::exception_ptr&) {});
}

StudyView::~StudyView()
{
    // Its editors save as they go, and the other pages hear of that.
    delete m_setup;
    m_annotate->disconnect(this);
}

QAction* StudyView::addPage(Action which, const std::function<QWidget*()>& page)
{
    QAction* action = makeAction(which, this);
    action->setCheckable(true);
    addAction(m_pageGroup->addAction(action));
    const Role shownTo = which == Action::ShowAnnotate ? Role::Annotator : Role::Lead;
    m_sidebar->addPage(action, shownTo);
    connect(action, &QAction::triggered, this, [this, action, shownTo, page] {
        m_shownPage->setChecked(true); // until it is known that the other may be shown
        if (shownTo == Role::Lead && !askToLead())
            return;
        m_shownPage = action;
        action->setChecked(true);
        m_pages->setCurrentWidget(page());
        Viewport::showFromTop(m_pages->parentWidget());
        setFocusProxy(m_pages->currentWidget());
        setFocus();
        if (m_pages->currentWidget() != m_annotate &&
            !m_indexing.isRunning()) // Annotate does so as it counts
            catchUpInBackground();
    });
    return action;
}

QList<QAction*> StudyView::taskActions() const
{
    return m_annotate->actions();
}

void StudyView::showState()
{
    m_sidebar->showState(m_annotate->annotator(), !m_annotate->hasProblem() && !m_safeguard->hasProblem());
    m_safeguard->setQuiet(m_annotate->hasProblem() && m_pages->currentWidget() == m_annotate);
}

void StudyView::saveElsewhere()
{
    const QString path = askAndSaveElsewhere(this, *m_study, m_annotate->workInHand());
    if (path.isEmpty())
        return;
    m_isSavedElsewhere = true;
    rememberAnnotator(path, m_annotate->annotator());
    rememberLead(path, rememberedLead(m_study->path()));
    emit savedElsewhere(path);
}

void StudyView::changeAnnotator()
{
    m_showAnnotate->trigger();
    m_annotate->askWhoIsLabelling(m_annotate->annotator());
}

void StudyView::findQueries()
{
    if (m_pages->currentWidget() != m_analyze && !qobject_cast<InquiryPage*>(m_pages->currentWidget()))
        m_showBrowse->trigger();
    if (auto* filter = m_pages->currentWidget()->findChild<FilterBox*>())
        filter->setFocus(Qt::ShortcutFocusReason);
}

void StudyView::reload()
{
    m_annotate->reload();
    const auto reloadMade = [](auto*... pages) { (..., (pages ? pages->reload() : void())); };
    reloadMade(m_browse, m_analyze, m_setup, m_team, m_compare, m_audit);
}

void StudyView::handIn()
{
    flush(); // only a draft could fail to be saved, and drafts don't travel
    askAndHandIn(this, *m_study);
}

bool StudyView::mergeDropped(const QStringList& packs)
{
    if (m_pages->currentWidget() != m_team)
        return false;
    m_team->merge(packs);
    return true;
}

bool StudyView::isRunningAJob() const
{
    return m_setup && m_setup->isRunningAJob();
}

bool StudyView::isSharing() const
{
    return m_team && m_team->isSharing();
}

bool StudyView::canBeRebuilt()
{
    // With the file gone or damaged, this view may hold the only copy of some labels.
    return !isRunningAJob() && !isSharing() && flush() && !m_safeguard->hasProblem() &&
           !m_annotate->hasProblem() && !hasUnsavedWorkWithin(*this);
}

bool StudyView::flush()
{
    const bool notesAreSaved = !m_browse || m_browse->flush();
    return (m_annotate->flush() || m_isSavedElsewhere) && notesAreSaved;
}

} // namespace secondturn
