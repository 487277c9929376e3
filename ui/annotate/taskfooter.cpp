#include "ui/annotate/taskfooter.h"

#include "ui/annotate/replybox.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"

#include <QAction>
#include <QApplication>

namespace secondturn {

TaskFooter::TaskFooter(TaskController& controller, const TaskActions& actions)
    : m_controller(controller)
    , m_rankingHelp(makeParagraph(
          Tr::tr("Press the cards' letters, best first. Hold Shift to tie a card with the one before."),
          TextRole::Muted))
    , m_allBad(editChip(Action::AllBad, TaskCommand::AllBad))
    , m_back(new Chip(Tr::tr("back"), Tr::tr("Esc"), Chip::Look::Hint))
    , m_note(new Chip({}, actions.note))
    , m_flag(new Chip({}, actions.skipOrFlag))
    , m_raw(new Chip({}, actions.rawView))
    , m_rawView(actions.rawView)
    , m_blocker(makeParagraph({}, TextRole::Caption))
    , m_doubt(makeParagraph({}, TextRole::Warning))
    , m_advance(makePrimaryButton({}, "advance"))
{
    m_allBad->setTone(Tone::Bad);
    m_blocker->setObjectName("blocker");
    m_doubt->setObjectName("doubt");
    // They take what room is left, so that the hints and the cards don't move as their text changes.
    for (QLabel* label : {m_blocker, m_doubt}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setMinimumWidth(8 * fontMetrics().height());
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    m_back->setObjectName("back");
    m_advance->setFocusPolicy(Qt::TabFocus);
    m_rankingRow = widgetOf(new FlowLayout({{m_rankingHelp, 1},
                                            editChip(Action::TieAll, TaskCommand::TieAll),
                                            m_allBad,
                                            editChip(Action::ClearRanks, TaskCommand::ClearRanks)}));
    m_hints =
        widgetOf(new FlowLayout({m_back, new Chip(Tr::tr("undo"), actions.undo),

                                 new Chip(Tr::tr("guidelines"), actions.guidelines), m_note, m_flag, m_raw},
                                4));
    setLayout(column({m_rankingRow, row({m_hints, {m_blocker, 1}, {m_doubt, 1}, m_advance}, 12)}));

    connect(m_advance, &QPushButton::clicked, this, [this] { m_controller.perform(TaskCommand::Advance); });
    connect(m_back, &Chip::clicked, this, [this] { m_controller.perform(TaskCommand::Back); });
    // In a box, Esc only leaves the box.
    connect(qApp, &QApplication::focusChanged, m_back,
            [back = m_back](QWidget* /*before*/, QWidget* focused) {
                if (focused)
                    back->setKeyWorks(!qobject_cast<ReplyBox*>(focused));
            });
}

Chip* TaskFooter::editChip(Action action, TaskCommand command)
{
    auto* chip = new Chip(nameOf(action), keyText(action));
    chip->setObjectName(idOf(action));
    connect(chip, &Chip::clicked, this, [this, command] { m_controller.perform(command); });
    return chip;
}

void TaskFooter::refresh(const TaskViewState& task, bool isLow)
{
    m_hints->setHidden(isLow);
    m_rankingHelp->setHidden(isLow);
    m_rankingRow->setVisible(task.isRanking);
    m_allBad->setVisible(task.step == Step::Rank);
    m_allBad->setChecked(task.allBad);

    m_back->setEnabled(task.canGoBack);
    m_note->setText(task.note.isEmpty() ? Tr::tr("note") : Tr::tr("note ✓"));
    m_flag->setText(task.flag ? Tr::tr("flagged ✓") : Tr::tr("skip or flag"));
    m_raw->setText(m_rawView->isChecked() ? Tr::tr("raw ✓") : Tr::tr("raw"));
    m_blocker->setText(task.blocker);
    showText(m_doubt, task.doubt);
    m_blocker->setVisible(m_doubt->isHidden());
    m_advance->setText(Tr::tr("%1  ↵").arg(task.advance));
    m_advance->setEnabled(task.blocker.isEmpty());
}

} // namespace secondturn
