#include "ui/window/mainwindow.h"

#include "storage/study/demostudy.h"
#include "storage/tables/setupstore.h"
#include "ui/transfer/transferbar.h"
#include "ui/transfer/transferdialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/pagestack.h"
#include "ui/window/aboutdialog.h"
#include "ui/window/backupdialogs.h"
#include "ui/window/latinkeys.h"
#include "ui/window/mainmenu.h"
#include "ui/window/manualdialog.h"
#include "ui/window/preferences.h"
#include "ui/window/shortcutsdialog.h"
#include "ui/window/studyview.h"
#include "ui/window/taborder.h"
#include "ui/window/welcomepage.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QTimer>

namespace secondturn {

namespace {

QStringList droppedFiles(const QMimeData& data)
{
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files << url.toLocalFile();
    }
    return files;
}

} // namespace

MainWindow::MainWindow(QString annotator, Role role)
    : m_annotator(std::move(annotator))
    , m_role(role)
{
    setAcceptDrops(true);
    setMinimumSize(480, 360);
    new LatinKeys(this);
    qApp->installEventFilter(this);
    if (const QSize frame(4, 40); !restoreGeometry(savedWindowGeometry()))
        resize((QSize(1280, 800) * savedZoom() / 100).boundedTo(screen()->availableSize() - frame));
    build();
}

MainWindow::~MainWindow()
{
    m_transfers->stop();
    delete m_view;
}

void MainWindow::build()
{
    QApplication::setLayoutDirection(currentDirection());
    auto* welcome = new WelcomePage;
    m_stack = new PageStack;
    m_stack->addWidget(welcome);
    m_transfers = new TransferBar;
    setMenuBar(m_menu = new MainMenu);
    setCentralWidget(widgetOf(column({{m_stack, 1}, m_transfers}, 0)));
    setWindowTitle(Tr::tr("SecondTurn"));

    connectMenu();
    connect(welcome, &WelcomePage::demoRequested, m_menu->action(Action::OpenDemo), &QAction::trigger);
    connect(welcome, &WelcomePage::newStudyRequested, m_menu->action(Action::NewStudy), &QAction::trigger);
    connect(welcome, &WelcomePage::openRequested, m_menu->action(Action::Open), &QAction::trigger);
    connect(welcome, &WelcomePage::recentChosen, this, &MainWindow::openStudy);
    connect(m_transfers, &TransferBar::imported, this, &MainWindow::openStudy);
}

void MainWindow::connectMenu()
{
    const auto on = [this](Action action, auto handler) {
        connect(m_menu->action(action), &QAction::triggered, this, handler);
    };
    on(Action::NewStudy, [this] { askAndMakeStudy(*m_transfers, askDataFiles(this)); });
    on(Action::Open, [this] { chooseStudy(); });
    on(Action::OpenDemo, [this] { openDemo(); });
    on(Action::HandIn, [this] { m_view->handIn(); });
    on(Action::Import, [this] { askAndImport(*m_transfers, m_view->study(), askDataFiles(this)); });
    on(Action::Export, [this] {
        if (m_view->askToLead())
            askAndExport(*m_transfers, m_view->study(), {});
    });
    on(Action::ChangeAnnotator, [this] { m_view->changeAnnotator(); });
    on(Action::BackUp, [this] { askAndBackUp(this, *m_view->study()); });
    on(Action::Restore, [this] { restoreBackup(m_view ? m_view->study()->path() : QString()); });
    on(Action::CloseStudy, [this] { closeStudy(); });
    on(Action::Quit, [this] { close(); });
    on(Action::Find, [this] { m_view->findQueries(); });
    on(Action::Shortcuts, [this] {
        if (editShortcuts(this))
            emit m_menu->preferencesChanged();
    });
    on(Action::FullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(Action::Manual,
       [this] { showManual(this, m_view && m_view->isPack() ? "docs/guides/packs.md" : QString()); });
    on(Action::About, [this] { showAbout(this); });
    connect(m_menu, &MainMenu::recentChosen, this, &MainWindow::openStudy);
    connect(
        m_menu, &MainMenu::preferencesChanged, this,
        [this] { whenNoDialogIsOpen(this, [this] { rebuild(); }); }, Qt::QueuedConnection);
}

bool MainWindow::canBeRebuilt()
{
    return !m_transfers->isBusy() && (!m_view || m_view->canBeRebuilt());
}

Role MainWindow::role() const
{
    return m_view ? m_view->role() : m_role;
}

void MainWindow::followRole(std::chrono::milliseconds delay)
{
    QTimer::singleShot(delay, this, [this] {
        const Language chosen = savedLanguage();
        const bool dependsOnRole = languageFor(chosen, Role::Lead) != languageFor(chosen, Role::Annotator);
        if (!dependsOnRole || languageFor(chosen, role()) == currentLanguage())
            return;
        const bool isInADialog = QApplication::activeModalWidget() || QApplication::activePopupWidget();
        if (isInADialog || !canBeRebuilt())
            return followRole(std::chrono::seconds(1));
        rebuild();
    });
}

void MainWindow::rebuild()
{
    if (!canBeRebuilt())
        return showError(
            this,
            Tr::tr(
                "Something is still running or unsaved, so this change takes effect when you next start SecondTurn."));

    const std::shared_ptr<Study> study = m_view ? m_view->study() : nullptr;
    const StudyView::Place place = m_view ? m_view->place() : StudyView::Place{.role = m_role};
    delete std::exchange(m_view, nullptr);
    delete takeCentralWidget();
    delete m_menu;
    useLanguage(savedLanguage(), place.role);
    applyZoom(savedZoom());
    build();
    if (study)
        showingErrors(this, [&] { showStudy(new StudyView(study, place)); });
}

void MainWindow::openStudy(const QString& path)
{
    if (m_view && QFileInfo(path) == QFileInfo(m_view->study()->path()))
        return m_view->reload();
    std::shared_ptr<Study> study;
    try {
        study = Study::open(path, Study::Access::WriteAtOnce);
        readSetup(*study);
    } catch (const Error& error) {
        if (!dynamic_cast<const Damaged*>(&error) || BackupShelf().list(path).empty())
            showError(this, messageOf(error));
        else if (confirm(this, messageOf(error), Tr::tr("Restore a Backup…")))
            restoreBackup(path);
        return;
    }
    if (!closeStudy())
        return;

    const bool needsName = study->path() == demoStudyPath() && m_annotator.isEmpty() &&
                           rememberedAnnotator(study->path()).isEmpty();
    showStudy(
        new StudyView(study, {.annotator = needsName ? QStringLiteral("you") : m_annotator, .role = m_role}));
    rememberStudy(study->path());
    if (study->path() != demoStudyPath())
        startFileDialogsIn(QFileInfo(study->path()).path());
}

void MainWindow::showStudy(StudyView* view)
{
    m_view = view;
    connect(view, &StudyView::importRequested, m_menu->action(Action::Import), &QAction::trigger);
    connect(view, &StudyView::savedElsewhere, this, &MainWindow::openStudy, Qt::QueuedConnection);
    connect(view, &StudyView::exportRequested, this,
            [this](const Filter& filter) { askAndExport(*m_transfers, m_view->study(), filter); });
    connect(view, &StudyView::roleChanged, this, [this] { followRole(); });
    followRole();
    m_menu->showStudyActions(view->taskActions(), view->pageActions(), view->isPack());
    m_stack->setCurrentIndex(m_stack->addWidget(view));
    view->setFocus();
    setWindowTitle(Tr::tr("%1 – SecondTurn").arg(QFileInfo(view->study()->path()).completeBaseName()));
}

bool MainWindow::closeStudy()
{
    if (m_transfers->isBusy() &&
        !confirm(this, Tr::tr("An import or export is still running. Cancelling it changes nothing."),
                 Tr::tr("Cancel It and Close")))
        return false;
    if (m_view && m_view->isRunningAJob() &&
        !confirm(
            this,
            Tr::tr("A batch job is still running. What it has finished is saved, and it can go on later."),
            Tr::tr("Cancel It and Close")))
        return false;
    if (m_view && m_view->isSharing() &&
        !confirm(
            this,
            Tr::tr(
                "The study is being shared. Annotators lose nothing, but can't go on until you share it again."),
            Tr::tr("Stop Sharing and Close")))
        return false;
    if (m_view && !m_view->flush() &&
        !confirm(
            this,
            Tr::tr(
                "The current task or note could not be saved. Everything that you submitted before is safe."),
            Tr::tr("Close Anyway")))
        return false;
    m_transfers->stop();
    m_menu->showStudyActions({}, {});
    delete std::exchange(m_view, nullptr);
    setWindowTitle(Tr::tr("SecondTurn"));
    followRole();
    return true;
}

void MainWindow::restoreBackup(const QString& studyPath)
{
    if (const QString restored = askAndRestore(this, studyPath); !restored.isEmpty())
        openStudy(restored);
}

void MainWindow::openDemo()
{
    const QString path = demoStudyPath();
    QDir().mkpath(QFileInfo(path).path());
    if (QFile::exists(path) || showingErrors(this, [&] { writeDemoStudy(path); }))
        openStudy(path);
}

void MainWindow::chooseStudy()
{
    if (const QString path = askFileToOpen(this, Tr::tr("Open a Study"),
                                           Tr::tr("Studies (*%1);;All files (*)").arg(studySuffix));
        !path.isEmpty())
        openStudy(path);
}

void MainWindow::takeFiles(const QStringList& files)
{
    const bool areStudies =
        std::ranges::all_of(files, [](const QString& file) { return file.endsWith(studySuffix); });
    if (files.isEmpty() || (areStudies && m_view && m_view->mergeDropped(files)))
        return;
    if (areStudies && files.size() > 1)
        showError(
            this,
            Tr::tr("The window opens one study at a time. To merge packs, drop them on the Team page."));
    else if (areStudies)
        openStudy(files.front());
    else if (m_view && !m_view->isPack())
        askAndImport(*m_transfers, m_view->study(), files);
    else
        askAndMakeStudy(*m_transfers, files);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    saveWindowGeometry(saveGeometry());
    event->setAccepted(closeStudy());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    // Later, so that the program that the files came from doesn't wait on our dialogs.
    QTimer::singleShot(0, this, [this, files = droppedFiles(*event->mimeData())] { takeFiles(files); });
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FileOpen)
        whenNoDialogIsOpen(this,
                           [this, file = static_cast<QFileOpenEvent*>(event)->file()] { takeFiles({file}); });
    return QMainWindow::eventFilter(watched, event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return focusNextTabStop(this, next);
}

} // namespace secondturn
