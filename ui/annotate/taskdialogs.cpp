#include "ui/annotate/taskdialogs.h"

#include "models/common/language.h"
#include "models/common/unicode.h"
#include "models/report/sidebyside.h"
#include "models/study/revisions.h"
#include "storage/search/search.h"
#include "storage/tables/setupstore.h"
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
    box->showText(controller.session()->draft().note);
    QObject::connect(box, &ReplyBox::sent, &dialog, &QDialog::accept);
    dialog.setContent(
        column({makeParagraph(Tr::tr(
                    "A note for the researchers, kept with this task. Shift+Enter starts a new line.")),
                box}));
    box->setFocus();
    if (dialog.exec() == QDialog::Accepted)
        controller.edit([&](TaskSession& session) { session.setNote(box->text().trimmed()); });
}

void skipOrFlag(QWidget* parent, TaskController& controller)
{
    const Draft draft = controller.session()->draft();
    FormDialog dialog(parent, Tr::tr("Skip or Flag"), Tr::tr("Skip  ↵"));
    auto* reason = new QLineEdit(translatedPreset(draft.flag.value_or(QString())));
    reason->setObjectName("reason");
    reason->setAccessibleName(Tr::tr("Reason"));
    reason->setPlaceholderText(Tr::tr("Choose a reason, or type your own"));
    auto* reasons = new FlowLayout;
    QHash<QString, QString>
        inEnglish; // which is how they are stored, so that a team's reasons can be counted
    for (const char* preset : {QT_TRANSLATE_NOOP("Presets", "I don't know the subject"),
                               QT_TRANSLATE_NOOP("Presets", "I can't read the language"),
                               QT_TRANSLATE_NOOP("Presets", "The task is broken"),
                               QT_TRANSLATE_NOOP("Presets", "The gold answer is wrong"),
                               QT_TRANSLATE_NOOP("Presets", "The content is offensive")}) {
        const QString text = translatedPreset(preset);
        inEnglish[text] = preset;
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
    const QString skipping = draft.intentShown
                                 ? Tr::tr("Skipping leaves this task to someone else.")
                                 : Tr::tr("Skipping now leaves all tasks of this query to someone else.");
    dialog.setContent(
        column({makeParagraph(skipping + ' ' +
                              Tr::tr("Flagging marks it for the researchers, and you still finish it.")),
                reasons, reason, new FlowLayout({flag, unflag})},
               12));
    dialog.setSizeInLines(38);
    unflag->setVisible(draft.flag.has_value());
    requireReason();
    reason->setFocus();

    const int choice = dialog.exec();
    const QString text = inEnglish.value(reason->text().trimmed(), reason->text().trimmed());
    if (choice == Skip)
        controller.skip(text);
    else if (choice != Cancelled)
        controller.edit([&](TaskSession& session) {
            session.setFlag(choice == Flag ? std::optional(text) : std::nullopt);
        });
}

std::optional<Task> chooseEarlierTask(QWidget* parent, const std::vector<EarlierTask>& tasks)
{
    FormDialog dialog(parent, Tr::tr("Earlier Tasks"), Tr::tr("Revise"));
    QList<QStringList> rows;
    for (const EarlierTask& task : tasks) {
        const QString state = task.skipped ? Tr::tr("Skipped: %1").arg(translatedPreset(*task.skipped))
                              : task.flag  ? Tr::tr("Flagged: %1").arg(translatedPreset(*task.flag))
                                           : Tr::tr("Done");
        rows << QStringList{excerpt(task.queryText, 200), excerpt(task.intentGoal, 200), state};
    }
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
    const LabelledQuery labelled = readQuery(study, task.query);
    const KnownAnswer* known = findBy(labelled.knownAnswers, &KnownAnswer::task, task);
    const Judgment* attempt = currentJudgment(labelled, annotator, task);
    if (!known || !attempt || attempt->skipped)
        return;
    FormDialog dialog(parent, Tr::tr("Practice"), Tr::tr("Go On  ↵"), FormDialog::Buttons::One);
    auto* view = new ArticleView("feedback", dialog.windowTitle());
    view->display(feedbackArticle(labelled, readSetup(study), *attempt, *known));
    dialog.setContent(column({new Panel(column({view}))}));
    dialog.setSizeInLines(56, 38);
    view->setFocus();
    dialog.exec();
}

} // namespace secondturn
