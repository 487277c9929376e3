#include "ui/window/mainwindow.h"

#include "storage/demo/demostudy.h"
#include "storage/study/setupstore.h"
#include "ui/transfer/exportdialog.h"
#include "ui/transfer/importdialog.h"
#include "ui/transfer/transferbar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pagestack.h"
#include "ui/window/backupdialogs.h"
#include "ui/window/mainmenu.h"
#include "ui/window/preferences.h"
#include "ui/window/studyview.h"
#include "ui/window/welcomepage.h"

#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QTimer>

namespace secondturn {

namespace {

QStringList askDataFiles(QWidget* parent)
{
    return askFilesToOpen(parent, Tr::tr("Choose Files to Import"),
                          Tr::tr("Data (*.jsonl *.json *.csv *.tsv *.txt *.xlsx *.gz);;All files (*)"));
}

/** Empty if there are no files, or the user thinks better of it. */
std::optional<ImportOptions> askHowToImport(QWidget* parent, const QStringList& files)
{
    if (files.isEmpty())
        return std::nullopt;
    ImportDialog dialog(parent, files);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.options()) : std::nullopt;
}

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

MainWindow::MainWindow(QString annotator)
    : m_annotator(std::move(annotator))
    , m_menu(new MainMenu)
    , m_stack(new PageStack)
    , m_welcome(new WelcomePage)
    , m_transfers(new TransferBar)
{
    setMenuBar(m_menu);
    setAcceptDrops(true);
    setWindowTitle(Tr::tr("SecondTurn"));
    m_stack->addWidget(m_welcome);
    setCentralWidget(widgetOf(column({{m_stack, 1}, m_transfers}, 0)));
    const QSize frame(4, 40);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() - frame));

    const auto newStudy = [this] { newStudyFrom(askDataFiles(this)); };
    connect(m_welcome, &WelcomePage::demoRequested, this, &MainWindow::openDemo);
    connect(m_welcome, &WelcomePage::newStudyRequested, this, newStudy);
    connect(m_welcome, &WelcomePage::openRequested, this, &MainWindow::chooseStudy);
    connect(m_welcome, &WelcomePage::recentChosen, this, &MainWindow::openStudy);
    connect(m_menu, &MainMenu::demoRequested, this, &MainWindow::openDemo);
    connect(m_menu, &MainMenu::newStudyRequested, this, newStudy);
    connect(m_menu, &MainMenu::openRequested, this, &MainWindow::chooseStudy);
    connect(m_menu, &MainMenu::recentChosen, this, &MainWindow::openStudy);
    connect(m_menu, &MainMenu::importRequested, this, [this] { importInto(askDataFiles(this)); });
    connect(m_menu, &MainMenu::exportRequested, this, [this] { exportStudy({}); });
    connect(m_menu, &MainMenu::annotatorChangeRequested, this, [this] { m_view->changeAnnotator(); });
    connect(m_menu, &MainMenu::handInRequested, this, [this] { m_view->handIn(); });
    connect(m_menu, &MainMenu::backUpRequested, this, [this] { askAndBackUp(this, *m_view->study()); });
    connect(m_menu, &MainMenu::restoreRequested, this,
            [this] { restoreBackup(m_view ? m_view->study()->path() : QString()); });
    connect(m_menu, &MainMenu::closeRequested, this, &MainWindow::closeStudy);
    connect(m_menu, &MainMenu::quitRequested, this, &QWidget::close);
    connect(m_transfers, &TransferBar::imported, this, &MainWindow::openStudy);
}

MainWindow::~MainWindow()
{
    m_transfers->stop();
    delete m_view;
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
    m_view = new StudyView(study, needsName ? Tr::tr("you") : m_annotator);
    connect(m_view, &StudyView::importRequested, m_menu, &MainMenu::importRequested);
    connect(m_view, &StudyView::savedElsewhere, this, &MainWindow::openStudy, Qt::QueuedConnection);
    connect(m_view, &StudyView::exportRequested, this, &MainWindow::exportStudy);
    m_menu->showStudyActions(m_view->taskActions(), m_view->pageActions(), m_view->isPack());
    m_stack->setCurrentIndex(m_stack->addWidget(m_view));
    m_view->setFocus();
    setWindowTitle(Tr::tr("%1 – SecondTurn").arg(QFileInfo(path).completeBaseName()));
    rememberStudy(study->path());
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
    if (m_view && !m_view->flush() &&
        !confirm(
            this,
            Tr::tr(
                "The task or note in hand could not be saved. Everything that you submitted before is safe."),
            Tr::tr("Close Anyway")))
        return false;
    m_transfers->stop();
    m_menu->showStudyActions({}, {});
    delete std::exchange(m_view, nullptr);
    setWindowTitle(Tr::tr("SecondTurn"));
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

void MainWindow::newStudyFrom(const QStringList& files)
{
    const std::optional<ImportOptions> options = askHowToImport(this, files);
    if (!options)
        return;
    const QString path = askFileToSave(this, Tr::tr("Save the New Study As"),
                                       QFileInfo(files.front()).baseName() + studySuffix, Existing::Allow);
    if (QFile::exists(path))
        showError(this, Tr::tr("%1 already exists. To add to a study, open it and import there.").arg(path));
    else if (!path.isEmpty())
        m_transfers->startImport(path, files, *options);
}

void MainWindow::importInto(const QStringList& files)
{
    if (const std::optional<ImportOptions> options = askHowToImport(this, files))
        m_transfers->startImport(m_view->study(), files, *options);
}

void MainWindow::exportStudy(const Filter& filter)
{
    ExportDialog dialog(this, m_view->study(), filter);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString name = QFileInfo(m_view->study()->path()).completeBaseName() + '-' +
                         idOf(dialog.options().format) + '.' + fileSuffixOf(dialog.options().format);
    if (const QString path = askFileToSave(this, Tr::tr("Export As"), name); !path.isEmpty())
        m_transfers->startExport(m_view->study(), path, dialog.options());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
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
    QTimer::singleShot(0, this, [this, files = droppedFiles(*event->mimeData())] {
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
            importInto(files);
        else
            newStudyFrom(files);
    });
}

} // namespace secondturn
