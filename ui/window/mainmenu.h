#pragma once

#include "ui/window/actions.h"

#include <QMenuBar>

#include <map>

namespace secondturn {

class MainMenu : public QMenuBar
{
    Q_OBJECT

public:
    MainMenu();

    /** One that belongs to the window, and not to a study. */
    QAction* action(Action which) const { return m_actions.at(which); }
    /** Both are empty while no study is open. */
    void showStudyActions(const QList<QAction*>& task, const QList<QAction*>& pages, bool isPack = false);

signals:
    void recentChosen(const QString& path);
    /** The language or the zoom, which takes a new build of the window's content. */
    void preferencesChanged();

private:
    void add(QMenu* menu, std::initializer_list<Action> actions);
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();

    std::map<Action, QAction*> m_actions;
    QMenu* m_edit = nullptr;
    QMenu* m_task = nullptr;
    QMenu* m_view = nullptr;
    QMenu* m_help = nullptr;
};

} // namespace secondturn
