#include "ui/annotate/annotatepage.h"

#include "ui/annotate/taskpane.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"

#include <QAction>
#include <QLineEdit>

namespace secondturn {

AnnotatePage::AnnotatePage(std::shared_ptr<Study> study, WorkInHand earlierWork)
    : m_study(std::move(study))
    , m_actions(this)
    , m_name(new QLineEdit)
    , m_nameProblem(makeParagraph({}, TextRole::Error))
    , m_earlierWork(std::move(earlierWork))
{
    m_name->setObjectName("annotatorName");
    m_name->setAccessibleName(Tr::tr("Your name"));
    m_name->setPlaceholderText(Tr::tr("Your name or a pseudonym"));
    QPushButton* start = makePrimaryButton(Tr::tr("Start  ↵"), "start");
    QPushButton* lead = makeButton(Tr::tr("Open as the Lead"), "openAsLead");
    m_leadOffer = widgetOf(padded(
        column(
            {makeParagraph(
                 Tr::tr(
                     "Do you lead this study? Its set-up and results name the systems, so annotators don't see them."),
                 TextRole::Muted),
             row({lead, Stretch()})}),
        0, 12));
    QWidget* form = widgetOf(column(
        {makeLabel(Tr::tr("Who is labelling?"), TextRole::Title),
         makeParagraph(
             Tr::tr(
                 "Your labels are kept under this name. Use the same one each time, and one that nobody else in the study uses."),
             TextRole::Muted),
         row({{m_name, 1}, start}), m_nameProblem, m_leadOffer},
        12));
    form->setMaximumWidth(28 * fontMetrics().height());
    m_signIn = new Panel(column({Stretch(), row({Stretch(), {form, 100}, Stretch()}), Stretch()}));
    setLayout(column({m_signIn}));

    connect(start, &QPushButton::clicked, this, [this] { setAnnotator(m_name->text()); });
    connect(lead, &QPushButton::clicked, this, &AnnotatePage::leadRequested);
    connect(m_name, &QLineEdit::returnPressed, start, &QPushButton::click);
    closeWorkbench();
}

AnnotatePage::~AnnotatePage()
{
    delete m_taskPane; // before the actions that it refers to
}

QString AnnotatePage::annotator() const
{
    return m_taskPane ? m_taskPane->controller().annotator().name : QString();
}

void AnnotatePage::closeWorkbench()
{
    m_earlierWork = workInHand();
    m_earlierWork.draft.reset();
    delete std::exchange(m_taskPane, nullptr);
    for (QAction* action : m_actions.all)
        action->setEnabled(false);
    m_signIn->show();
    setFocusProxy(m_name);
}

void AnnotatePage::askWhoIsLabelling(const QString& suggestion)
{
    if (!flush())
        return;
    closeWorkbench();
    m_name->setText(suggestion);
    m_name->selectAll();
    m_name->setFocus();
    emit annotatorChanged();
}

void AnnotatePage::setAnnotator(const QString& name)
{
    if (!flush())
        return;
    closeWorkbench();
    try {
        m_taskPane = new TaskPane(m_study, name, m_actions);
    } catch (const std::exception& error) {
        m_nameProblem->setText(messageOf(error));
        emit annotatorChanged();
        return;
    }
    m_nameProblem->clear();
    m_signIn->hide();
    setFocusProxy(m_taskPane);
    layout()->addWidget(m_taskPane);
    m_taskPane->show();
    m_taskPane->setFocus();
    connect(m_taskPane, &TaskPane::importRequested, this, &AnnotatePage::importRequested);
    connect(m_taskPane, &TaskPane::handInRequested, this, &AnnotatePage::handInRequested);
    connect(m_taskPane, &TaskPane::saveElsewhereRequested, this, &AnnotatePage::saveElsewhereRequested);
    connect(&m_taskPane->controller(), &TaskController::changed, this, &AnnotatePage::stateChanged);

    emit annotatorChanged();
}

void AnnotatePage::offerLead(bool offered)
{
    m_leadOffer->setVisible(offered);
}

void AnnotatePage::reload()
{
    if (m_taskPane)
        m_taskPane->controller().reload();
}

bool AnnotatePage::flush()
{
    return !m_taskPane || m_taskPane->controller().flush();
}

bool AnnotatePage::hasProblem() const
{
    return m_taskPane && !m_taskPane->controller().problem().isEmpty();
}

WorkInHand AnnotatePage::workInHand() const
{
    if (!m_taskPane)
        return m_earlierWork;
    WorkInHand work = m_taskPane->controller().workInHand();
    work.submissions.insert(work.submissions.begin(), m_earlierWork.submissions.begin(),
                            m_earlierWork.submissions.end());
    return work;
}

} // namespace secondturn
