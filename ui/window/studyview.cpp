#include "ui/window/studyview.h"

#include "storage/import/importbatch.h"
#include "ui/analyze/analyzepage.h"
#include "ui/annotate/annotatepage.h"
#include "ui/browse/browsepage.h"
#include "ui/study/studypage.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/preferences.h"
#include "ui/window/sidebar.h"

#include <QActionGroup>
#include <QStackedWidget>

namespace secondturn {

StudyView::StudyView(const std::shared_ptr<Study>& study, const QString& annotator)
    : m_study(study)
    , m_sidebar(new Sidebar)
    , m_pages(new QStackedWidget)
    , m_pageGroup(new QActionGroup(this))
    , m_annotate(new AnnotatePage(study))
    , m_browse(new BrowsePage(study))
    , m_analyze(new AnalyzePage(study))
    , m_setup(new StudyPage(study))
{
    setLayout(row({m_sidebar, {padded(column({m_pages}), 18, 14), 1}}, 0));
    m_showAnnotate = addPage(m_annotate, Tr::tr("Annotate"), "annotatePage");
    QAction* showBrowse = addPage(m_browse, Tr::tr("Browse"), "browsePage");
    addPage(m_analyze, Tr::tr("Analyze"), "analyzePage");
    addPage(m_setup, Tr::tr("Study"), "studyPage");
    m_showAnnotate->setChecked(true);
    setFocusProxy(m_annotate);

    connect(m_sidebar, &Sidebar::annotatorClicked, this, &StudyView::changeAnnotator);
    connect(m_annotate, &AnnotatePage::stateChanged, this, &StudyView::showState);
    connect(m_annotate, &AnnotatePage::annotatorChanged, this, [this] {
        if (!m_annotate->annotator().isEmpty())
            rememberAnnotator(m_study->path(), m_annotate->annotator());
        showState();
    });
    connect(m_annotate, &AnnotatePage::importRequested, this, &StudyView::importRequested);
    connect(m_browse, &BrowsePage::exportRequested, this, &StudyView::exportRequested);
    connect(m_analyze, &AnalyzePage::markOpened, this,
            [this, showBrowse](const Chart& chart, Mark mark, const StudySetup& setup) {
                m_browse->openMark(chart, mark, setup);
                showBrowse->trigger();
            });
    connect(m_setup, &StudyPage::importRequested, this, &StudyView::importRequested);
    connect(m_setup, &StudyPage::exportRequested, this, [this] { emit exportRequested(); });
    connect(m_setup, &StudyPage::dataChanged, this,
            [this] { whenNoDialogIsOpen(this, [this] { reload(); }); });
    connect(m_setup, &StudyPage::setupChanged, m_annotate, &AnnotatePage::reload);
    connect(m_setup, &StudyPage::labelAsRequested, this, [this](const QString& name) {
        m_annotate->setAnnotator(name);
        m_showAnnotate->trigger();
    });
    connect(m_setup, &StudyPage::annotatorRenamed, this, [this](const QString& from, const QString& to) {
        if (from == m_annotate->annotator())
            m_annotate->setAnnotator(to);
    });

    if (const QString name = annotator.isEmpty() ? rememberedAnnotator(study->path()) : annotator;
        name.isEmpty())
        m_annotate->askWhoIsLabelling(lastAnnotator());
    else
        m_annotate->setAnnotator(name);

    // What a killed import left is invisible, so a sweep that fails can wait for the next.
    m_sweep.start([study](const JobControl&) { return sweepDeadImport(*study); }, [](bool) {},
                  [](const std::exception_ptr&) {});
}

StudyView::~StudyView()
{
    // Its editors save as they go, and the other pages hear of that.
    delete m_setup;
    m_annotate->disconnect(this);
}

QAction* StudyView::addPage(QWidget* page, const QString& title, const char* name)
{
    auto* action = new QAction(title, this);
    const int index = m_pages->addWidget(page);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + index));
    addAction(m_pageGroup->addAction(action));
    m_sidebar->addPage(action);
    connect(action, &QAction::triggered, this, [this, index] {
        m_pages->setCurrentIndex(index);
        m_pages->currentWidget()->setFocus();
    });
    return action;
}

QList<QAction*> StudyView::taskActions() const
{
    return m_annotate->actions();
}

void StudyView::showState()
{
    m_sidebar->showState(m_annotate->annotator(), !m_annotate->hasProblem());
}

void StudyView::changeAnnotator()
{
    m_showAnnotate->trigger();
    m_annotate->askWhoIsLabelling(m_annotate->annotator());
}

void StudyView::reload()
{
    m_annotate->reload();
    m_browse->reload();
    m_analyze->reload();
    m_setup->reload();
}

bool StudyView::isRunningAJob() const
{
    return m_setup->isRunningAJob();
}

bool StudyView::flush()
{
    const bool notesAreSaved = m_browse->flush();
    return m_annotate->flush() && notesAreSaved;
}

} // namespace secondturn
