#include "ui/annotate/taskdialogs.h"

#include "models/common/language.h"
#include "models/common/unicode.h"
#include "models/protocol/taskwords.h"
#include "storage/annotate/feedback.h"
#include "ui/annotate/replybox.h"
#include "ui/text/articleview.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/plaintable.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QShortcut>
#include <QTreeWidget>

namespace secondturn {

namespace {

/** A button's own shortcut clicks only after an animation, by when the next key may have come. */
void clickOn(const QKeySequence& key, QAbstractButton* button)
{
    QObject::connect(new QShortcut(key, button), &QShortcut::activated, button, &QAbstractButton::click);
}

} // namespace

void editNote(QWidget* parent, TaskController& controller)
{
    FormDialog dialog(parent, Tr::tr("Note"), Tr::tr("Save"));
    auto* box = new ReplyBox("noteBox");
    box->setFixedHeight(box->height() * 2);
    box->setAccessibleName(Tr::tr("Note"));
    box->showText(controller.view().note);
    QObject::connect(box, &ReplyBox::sent, &dialog, &QDialog::accept);
    dialog.setContent(
        column({makeParagraph(Tr::tr(
                    "A note for the researchers, kept with this task. Shift+Enter starts a new line.")),
                box}));
    box->setFocus();
    if (dialog.exec() == QDialog::Accepted)
        controller.perform(action::SetNote{box->text()});
}

void skipOrFlag(QWidget* parent, TaskController& controller)
{
    const TaskViewState task = controller.view();
    FormDialog dialog(parent, Tr::tr("Skip or Flag"), Tr::tr("Skip  ↵"));
    auto* reason = new QLineEdit(translatedPreset(task.flag.value_or(QString())));
    reason->setObjectName("reason");
    reason->setAccessibleName(Tr::tr("Reason"));
    reason->setPlaceholderText(Tr::tr("Choose a reason, or type your own"));
    auto* reasons = new FlowLayout;
    for (const QString& preset : presetReasons()) {
        const QString text = translatedPreset(preset);
        const QKeySequence key(Qt::ALT | Qt::Key(Qt::Key_1 + reasons->count()));
        auto* chip = new Chip(text, key.toString(QKeySequence::NativeText));
        clickOn(key, chip);
        QObject::connect(chip, &Chip::clicked, reason, [reason, text] { reason->setText(text); });
        reasons->addWidget(chip);
    }

    enum Choice { Cancelled, Skip, Flag, Unflag };
    QPushButton* flag = makeButton(Tr::tr("Flag and carry on  (Ctrl+↵)"), "flag");
    QPushButton* unflag = makeButton(Tr::tr("Remove the flag"), "unflag");
    clickOn(Qt::CTRL | Qt::Key_Return, flag);
    QObject::connect(flag, &QPushButton::clicked, &dialog, [&] { dialog.done(Flag); });
    QObject::connect(unflag, &QPushButton::clicked, &dialog, [&] { dialog.done(Unflag); });
    const auto requireReason = [&] {
        flag->setEnabled(!reason->text().trimmed().isEmpty());
        dialog.acceptButton()->setEnabled(flag->isEnabled());
    };
    QObject::connect(reason, &QLineEdit::textChanged, &dialog, requireReason);
    dialog.setContent(
        column({makeParagraph(task.skipping), reasons, reason, new FlowLayout({flag, unflag})}, 12));
    dialog.setSizeInLines(38);
    unflag->setVisible(task.flag.has_value());
    requireReason();
    reason->setFocus();

    const int choice = dialog.exec();
    const QString text = storedReason(reason->text());
    if (choice == Skip)
        controller.perform(action::Skip{text});
    else if (choice != Cancelled)
        controller.perform(action::SetFlag{choice == Flag ? std::optional(text) : std::nullopt});
}

std::optional<Task> chooseEarlierTask(QWidget* parent, const std::vector<EarlierTask>& tasks)
{
    FormDialog dialog(parent, Tr::tr("Earlier Tasks"), Tr::tr("Revise"));
    QList<QStringList> rows;
    for (const EarlierTask& task : tasks)
        rows << QStringList{excerpt(task.queryText, 200), excerpt(task.intentGoal, 200), task.state()};
    auto* list = new PlainTable("earlierTasks", dialog.windowTitle());
    list->display({Tr::tr("Query"), Tr::tr("You were"), Tr::tr("State")}, rows);
    list->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    if (std::ranges::all_of(tasks, [](const EarlierTask& task) { return !task.skipped && !task.flag; }))
        list->hideColumn(2);
    list->setTextElideMode(Qt::ElideMiddle); // a query's users often differ only at the end
    QObject::connect(list, &PlainTable::doubleClicked, &dialog, &QDialog::accept);
    dialog.setContent(column({makeLabel(tasks.empty() ? Tr::tr("You haven't finished a task yet.")
                                                      : Tr::tr("The newest come first."),
                                        TextRole::Muted),
                              list}));
    dialog.acceptButton()->setEnabled(!tasks.empty());
    dialog.setSizeInLines(74, isCramped() ? 22 : 30);
    list->setFocus();
    if (dialog.exec() != QDialog::Accepted || !list->current())
        return std::nullopt;
    return tasks[*list->current()].task;
}

void showFeedback(QWidget* parent, const Study& study, const Task& task, const QString& annotator)
{
    const std::optional<Article> feedback = readFeedback(study, task, annotator);
    if (!feedback)
        return;
    FormDialog dialog(parent, Tr::tr("Practice"), Tr::tr("Go On  ↵"), FormDialog::Buttons::One);
    auto* view = new ArticleView("feedback", dialog.windowTitle());
    view->display(*feedback);
    dialog.setContent(column({new Panel(column({view}))}));
    dialog.setSizeInLines(56, 38);
    view->setFocus();
    dialog.exec();
}

} // namespace secondturn
