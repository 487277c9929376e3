#include "ui/window/shortcutsdialog.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/plaintable.h"
#include "ui/window/keymap.h"

#include <QKeyEvent>

namespace secondturn {

namespace {

/** Waits for a key that `keys` accepts for the action. */
class KeyPrompt : public FormDialog
{
public:
    KeyPrompt(QWidget* parent, KeyMap& keys, Action action)
        : FormDialog(parent, nameOf(action), Tr::tr("Cancel"), Buttons::One)
        , m_keys(keys)
        , m_action(action)
    {
        m_problem->setObjectName("problem");
        acceptButton()->setFocusPolicy(Qt::NoFocus);
        setContent(column(
            {makeParagraph(
                 Tr::tr("Press the new key for “%1”, or Esc to keep the old one.").arg(nameOf(action))),
             m_problem}));
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress)
            return FormDialog::event(event);
        const auto& pressed = *static_cast<QKeyEvent*>(event);
        const auto key = static_cast<Qt::Key>(pressed.key() == Qt::Key_Backtab ? Qt::Key_Tab : pressed.key());
        const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr ||
                                key == Qt::Key_unknown;
        if (key == Qt::Key_Escape)
            reject();
        else if (!isModifier)
            take(QKeyCombination(pressed.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier), key));
        return true;
    }

private:
    void take(QKeyCombination key)
    {
        try {
            m_keys.assign(m_action, key);
            accept();
        } catch (const Error& error) {
            m_problem->setText(messageOf(error));
            fit();
        }
    }

    KeyMap& m_keys;
    Action m_action;
    QLabel* m_problem = makeParagraph({}, TextRole::Error);
};

} // namespace

bool editShortcuts(QWidget* parent)
{
    KeyMap keys = KeyMap::saved();
    std::vector<Action> actions = allActions();
    std::ranges::stable_partition(actions, [](Action action) { return scopeOf(action) != KeyScope::Window; });

    FormDialog dialog(parent, Tr::tr("Keyboard Shortcuts"), Tr::tr("Save"));
    auto* table = new PlainTable("shortcuts", dialog.windowTitle(), 0);
    const auto list = [&] {
        QList<QStringList> rows;
        for (const Action action : actions)
            rows << QStringList{nameOf(action), nameOf(scopeOf(action)),
                                QKeySequence::listToString(keys.keysOf(action), QKeySequence::NativeText)};
        table->display({Tr::tr("Action"), Tr::tr("Where"), Tr::tr("Keys")}, rows);
    };
    const auto button = [&](const QString& text, const char* name, auto change) {
        QPushButton* made = makeButton(text, name);
        QObject::connect(made, &QPushButton::clicked, table, [&, change] {
            change(actions[table->current().value_or(0)]);
            list();
        });
        return made;
    };
    QPushButton* change = button(Tr::tr("Change…"), "changeKey",
                                 [&](Action action) { KeyPrompt(&dialog, keys, action).exec(); });
    QObject::connect(table, &PlainTable::doubleClicked, change, &QPushButton::click);
    dialog.setContent(column(
        {{table, 1},
         new FlowLayout(
             {change,
              button(Tr::tr("Remove the Key"), "removeKey", [&](Action action) { keys.unassign(action); }),
              button(Tr::tr("Restore the Defaults"), "resetKeys", [&](Action) { keys = {}; })}),
         makeParagraph(
             Tr::tr(
                 "A tag's key belongs to the study, under Study ▸ Taxonomy. Enter, Esc, the arrows and the cards' letters are fixed."),
             TextRole::Caption)}));
    dialog.setSizeInLines(44, 36);
    list();
    table->setFocus();
    if (dialog.exec() != QDialog::Accepted || keys == KeyMap::saved())
        return false;
    keys.save();
    return true;
}

} // namespace secondturn
