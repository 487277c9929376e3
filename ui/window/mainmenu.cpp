#include "ui/window/mainmenu.h"

#include "models/common/tr.h"
#include "ui/window/preferences.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QKeyEvent>

namespace secondturn {

namespace {

template <typename Enum, typename Choose>
void addChoices(QMenu* menu, const QString& prefix, Enum chosen, Choose choose)
{
    auto* group = new QActionGroup(menu);
    for (const Enum choice : allOf<Enum>()) {
        QAction* action = group->addAction(menu->addAction(labelOf(choice), menu, [=] { choose(choice); }));
        action->setObjectName(prefix + idOf(choice));
        action->setCheckable(true);
        action->setChecked(choice == chosen);
    }
}

/** It presses its key for the user, so that each widget does what that key does there. */
void addEditingAction(QMenu* menu, const QString& text, QKeySequence::StandardKey standard)
{
    const QKeySequence key(standard);
    QAction* action = menu->addAction(text, key, menu, [key] {
        QKeyEvent press(QEvent::KeyPress, key[0].key(), key[0].keyboardModifiers());
        if (QWidget* focused = QApplication::focusWidget())
            QApplication::sendEvent(focused, &press);
    });
    action->setShortcutContext(Qt::WidgetShortcut);
}

} // namespace

MainMenu::MainMenu()
{
    addFileMenu();
    addEditMenu();
    m_task = addMenu(Tr::tr("&Task"));
    addViewMenu();
    m_help = addMenu(Tr::tr("&Help"));
    add(m_help, {Action::Manual, Action::About});
    action(Action::About)->setMenuRole(QAction::AboutRole);
    action(Action::Quit)->setMenuRole(QAction::QuitRole);
    showStudyActions({}, {});
}

void MainMenu::add(QMenu* menu, std::initializer_list<Action> actions)
{
    menu->addSeparator();
    for (const Action each : actions)
        menu->addAction(m_actions[each] = makeAction(each, this));
}

void MainMenu::addFileMenu()
{
    QMenu* file = addMenu(Tr::tr("&File"));
    add(file, {Action::NewStudy, Action::Open, Action::OpenDemo});
    auto* recent = new QMenu(Tr::tr("Open &Recent"), file);
    file->insertMenu(action(Action::OpenDemo), recent);
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentStudies())
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                              [this, path] { emit recentChosen(path); });
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(Tr::tr("Clear the List"), this, forgetRecentStudies);
    });
    add(file, {Action::HandIn, Action::Import, Action::Export, Action::ChangeAnnotator});
    add(file, {Action::BackUp, Action::Restore});
    add(file, {Action::CloseStudy, Action::Quit});
}

void MainMenu::addEditMenu()
{
    m_edit = addMenu(Tr::tr("&Edit"));
    m_edit->addSeparator();
    addEditingAction(m_edit, Tr::tr("Cu&t"), QKeySequence::Cut);
    addEditingAction(m_edit, Tr::tr("&Copy"), QKeySequence::Copy);
    addEditingAction(m_edit, Tr::tr("&Paste"), QKeySequence::Paste);
    addEditingAction(m_edit, Tr::tr("Select &All"), QKeySequence::SelectAll);
    add(m_edit, {Action::Find});
    add(m_edit, {Action::Shortcuts});
}

void MainMenu::addViewMenu()
{
    m_view = addMenu(Tr::tr("&View"));
    add(m_view, {Action::ZoomIn, Action::ZoomOut, Action::ZoomReset, Action::FullScreen});
    for (const auto& [which, percent] : {std::pair{Action::ZoomIn, savedZoom() + zoomStep},
                                         {Action::ZoomOut, savedZoom() - zoomStep},
                                         {Action::ZoomReset, 100}}) {
        action(which)->setEnabled(percent != savedZoom() && percent >= smallestZoom &&
                                  percent <= largestZoom);
        connect(action(which), &QAction::triggered, this, [this, wanted = percent] {
            saveZoom(wanted);
            emit preferencesChanged();
        });
    }
    m_view->addSeparator();
    addChoices(m_view->addMenu(Tr::tr("&Theme")), "theme:", savedTheme(), [](ThemeChoice choice) {
        saveTheme(choice);
        applyTheme(choice);
    });
    QMenu* languages = m_view->addMenu(Tr::tr("&Language"));
    addChoices(languages, "language:", savedLanguage(), [this](Language choice) {
        saveLanguage(choice);
        emit preferencesChanged();
    });
    languages->insertSection(languages->actions().at(static_cast<int>(Language::French)),
                             Tr::tr("For annotators' screens only"));
    languages->addSeparator();
    languages->addAction(Tr::tr("Translated by a model"))->setEnabled(false);
}

void MainMenu::showStudyActions(const QList<QAction*>& task, const QList<QAction*>& pages, bool isPack)
{
    // Actions leave the menus by themselves when their study closes.
    QAction* firstOfEdit = m_edit->actions().front();
    for (QAction* each : task) {
        if (each->objectName() == idOf(Action::Undo) || each->objectName() == idOf(Action::Redo))
            m_edit->insertAction(firstOfEdit, each);
        else if (each->objectName() == idOf(Action::Guidelines))
            m_help->insertAction(action(Action::Manual), each);
        else
            m_task->addAction(each);
    }
    m_view->insertActions(m_view->actions().front(), pages);
    m_task->menuAction()->setEnabled(!task.isEmpty());

    for (const Action each : {Action::BackUp, Action::CloseStudy})
        action(each)->setEnabled(!pages.isEmpty());
    for (const Action each : {Action::Import, Action::Export, Action::ChangeAnnotator, Action::Find}) {
        action(each)->setVisible(!isPack);
        action(each)->setEnabled(!pages.isEmpty() && !isPack);
    }
    action(Action::HandIn)->setVisible(isPack);
}

} // namespace secondturn
