#include "models/common/containers.h"
#include "models/report/sidebyside.h"
#include "models/statistics/estimatetext.h"
#include "storage/team/review.h"
#include "ui/team/casetab.h"
#include "ui/team/rulingeditor.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/unsavedwork.h"

#include <QCheckBox>
#include <QShortcut>

namespace secondturn {

namespace {

class DisputesTab : public CaseTab, public MayHoldUnsavedWork
{
public:
    explicit DisputesTab(TeamDocument& document)
        : CaseTab(document, "disputes", Tr::tr("Disputes"))
    {
        m_showsNames->setObjectName("showNames");
        m_showsDecided->setObjectName("showDecided");
        auto* starts = new FlowLayout({makeLabel(Tr::tr("Start from annotator"), TextRole::Muted)}, 4);
        for (size_t number = 1; number <= 9; ++number) {
            Chip* chip = m_starts.emplace_back(new Chip(QString::number(number)));
            chip->setObjectName("adopt" + chip->text());
            chip->setCompact(true);
            chip->setAccessibleName(Tr::tr("Annotator %1").arg(number));
            starts->addWidget(chip);
            connect(chip, &Chip::clicked, this, [this, number] { adopt(number - 1); });
            connect(new QShortcut(chip->text(), m_list, nullptr, nullptr, Qt::WidgetShortcut),
                    &QShortcut::activated, chip, &Chip::click);
        }
        m_decide->setToolTip(Tr::tr(
            "In the list, press an annotator's number to start from their judgment, and Enter to decide."));
        setControls(new FlowLayout({m_showsNames, m_showsDecided}, 12),
                    column({m_editor, new FlowLayout({starts, Stretch(), m_missing, m_decide}, 12)}));
        connect(&document, &TeamDocument::loaded, this, &DisputesTab::showList);
        connect(m_showsDecided, &QCheckBox::toggled, this, &DisputesTab::showList);
        connect(m_showsNames, &QCheckBox::toggled, this, &DisputesTab::showCurrent);
        connect(m_list, &PlainTable::currentMoved, this, &DisputesTab::showCurrent);
        connect(m_decide, &QPushButton::clicked, this, &DisputesTab::decide);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
            connect(new QShortcut(key, this, nullptr, nullptr, Qt::WidgetWithChildrenShortcut),
                    &QShortcut::activated, m_decide, &QPushButton::click);
        connect(m_editor, &RulingEditor::edited, this, [this] {
            m_missing->setText(m_task ? missingFromRuling(m_editor->ruling(), *m_task, m_opinions)
                                      : QString());
            m_decide->setEnabled(m_task && m_missing->text().isEmpty());
        });
    }

    bool holdsUnsavedWork() const override { return m_task && m_editor->ruling() != m_stored; }

private:
    void showList()
    {
        m_listed = m_document.report.disputes;
        std::erase_if(m_listed,
                      [this](const Dispute& each) { return each.isDecided && !m_showsDecided->isChecked(); });
        m_list->display(
            {Tr::tr("%Ln task(s)", nullptr, static_cast<int>(m_listed.size())), Tr::tr("Opposed")},
            std::ssize(m_listed), [this](qsizetype line) {
                const Dispute& dispute = m_listed[line];
                return QStringList{(dispute.isDecided ? "✓ " : "") +
                                       m_document.report.queryTexts.at(dispute.task.query),
                                   formatValue(dispute.severity, Scale::Rate)};
            });
    }

    void showCurrent()
    {
        const std::optional<Task> before = std::exchange(
            m_task, m_list->current() ? std::optional(m_listed[*m_list->current()].task) : std::nullopt);
        m_opinions.clear();
        displayCase(
            m_task ? std::optional(m_task->query) : std::nullopt,
            Tr::tr(
                "No task needs a decision. A task is listed here when two annotators give it opposite orders, outcomes or answers."),
            [&](const LabelledQuery& labelled) {
                const StudySetup& setup = m_document.report.setup;
                const CountedLabels labels(labelled, setup.counted);
                std::ranges::transform(opinionsOn(labels, *m_task), std::back_inserter(m_opinions),
                                       &Judgment::ruling);
                if (const Judgment* decision = decisionOn(labels, *m_task); m_task != before) {
                    m_editor->offer(contestedQuestions(m_opinions, m_task->candidates, setup.questions),
                                    m_task->candidates);
                    m_editor->display(m_task->candidates, decision ? decision->ruling() : Ruling());
                    m_stored = m_editor->ruling();
                }
                return disputeArticle(labelled, setup, *m_task, m_showsNames->isChecked());
            });
        for (size_t i = 0; i < m_starts.size(); ++i)
            m_starts[i]->setVisible(i < m_opinions.size());
    }

    void adopt(size_t opinion)
    {
        if (opinion >= m_opinions.size())
            return;
        Ruling ruling = m_opinions[opinion];
        ruling.note = m_editor->ruling().note;
        m_editor->display(m_task->candidates, ruling);
    }

    void decide()
    {
        const std::optional<Task> task = m_task;
        const Ruling ruling = m_editor->ruling();
        const QString name = m_document.lead.isEmpty()
                                 ? askText(this, Tr::tr("Disputes"),
                                           Tr::tr("Decisions are saved under your name. Enter it here:"))
                                       .value_or(QString())
                                 : m_document.lead;
        if (!task || name.isEmpty() ||
            !showingErrors(this, [&] { adjudicate(*m_document.study, *task, ruling, name); }))
            return;
        m_document.lead = name;
        m_stored = ruling;
        if (Dispute* dispute = findBy(m_document.report.disputes, &Dispute::task, *task))
            dispute->isDecided = true;
        emit m_document.loaded();
        m_list->setFocus();
    }

    std::vector<Dispute> m_listed;
    std::optional<Task> m_task;
    std::vector<Ruling> m_opinions;
    Ruling m_stored;
    QCheckBox* m_showsNames = new QCheckBox(Tr::tr("Show names"));
    QCheckBox* m_showsDecided = new QCheckBox(Tr::tr("Decided ones too"));
    std::vector<Chip*> m_starts;
    RulingEditor* m_editor = new RulingEditor;
    QLabel* m_missing = makeLabel({}, TextRole::Muted);
    QPushButton* m_decide = makePrimaryButton(Tr::tr("Decide  ↵"), "decide");
};

} // namespace

QWidget* makeDisputesTab(TeamDocument& document)
{
    return new DisputesTab(document);
}

} // namespace secondturn
