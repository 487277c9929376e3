#include "ui/window/mainmenu.h"

#include "models/common/tr.h"
#include "ui/theme/theme.h"
#include "ui/window/preferences.h"

#include <QActionGroup>
#include <QDir>

namespace secondturn {

MainMenu::MainMenu()
{
    addFileMenu();
    m_task = addMenu(Tr::tr("&Task"));
    m_view = addMenu(Tr::tr("&View"));
    m_view->addSeparator();
    addThemeMenu();
    showStudyActions({}, {});
}

void MainMenu::addFileMenu()
{
    QMenu* file = addMenu(Tr::tr("&File"));
    const auto add = [&](const QString& text, const char* name, const QKeySequence& key,
                         void (MainMenu::*signal)()) {
        QAction* action = file->addAction(text, key, this, signal);
        action->setObjectName(name);
        return action;
    };
    add(Tr::tr("&New Study from a File…"), "newStudyAction", QKeySequence::New, &MainMenu::newStudyRequested);
    add(Tr::tr("&Open…"), "openAction", QKeySequence::Open, &MainMenu::openRequested);
    QMenu* recent = file->addMenu(Tr::tr("Open &Recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentStudies())
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                              [this, path] { emit recentChosen(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    add(Tr::tr("Open the &Demo"), "demoAction", {}, &MainMenu::demoRequested);
    file->addSeparator();
    m_handIn = add(Tr::tr("&Hand In…"), "handInAction", {}, &MainMenu::handInRequested);
    m_notForPacks << add(Tr::tr("&Import…"), "importAction", Qt::CTRL | Qt::Key_I, &MainMenu::importRequested)
                  << add(Tr::tr("&Export…"), "exportAction", Qt::CTRL | Qt::Key_E, &MainMenu::exportRequested)
                  << add(Tr::tr("Change &Annotator…"), "annotatorAction", {},
                         &MainMenu::annotatorChangeRequested);
    file->addSeparator();
    m_needingStudy << add(Tr::tr("&Back Up…"), "backUpAction", {}, &MainMenu::backUpRequested);
    add(Tr::tr("Re&store a Backup…"), "restoreAction", {}, &MainMenu::restoreRequested);
    file->addSeparator();
    m_needingStudy << add(Tr::tr("&Close Study"), "closeAction", Qt::CTRL | Qt::Key_W,
                          &MainMenu::closeRequested);
    add(Tr::tr("&Quit"), "quitAction", Qt::CTRL | Qt::Key_Q, &MainMenu::quitRequested);
}

void MainMenu::addThemeMenu()
{
    QMenu* themes = m_view->addMenu(Tr::tr("&Theme"));
    auto* group = new QActionGroup(this);
    for (const ThemeChoice choice : allOf<ThemeChoice>()) {
        QAction* action = themes->addAction(labelOf(choice), this, [choice] {
            saveThemeChoice(choice);
            applyTheme(choice);
        });
        action->setCheckable(true);
        action->setChecked(choice == savedThemeChoice());
        group->addAction(action);
    }
}

void MainMenu::showStudyActions(const QList<QAction*>& task, const QList<QAction*>& pages, bool isPack)
{
    // Actions leave the menus by themselves when their study closes.
    m_task->addActions(task);
    m_view->insertActions(m_view->actions().front(), pages);
    m_task->menuAction()->setEnabled(!task.isEmpty());
    for (QAction* action : m_needingStudy + m_notForPacks)
        action->setEnabled(!pages.isEmpty());
    for (QAction* action : m_notForPacks)
        action->setVisible(!isPack);
    m_handIn->setVisible(isPack);
}

} // namespace secondturn
