#pragma once

#include <QMenuBar>

namespace secondturn {

class MainMenu : public QMenuBar
{
    Q_OBJECT

public:
    MainMenu();

    /** Both are empty while no study is open. */
    void showStudyActions(const QList<QAction*>& task, const QList<QAction*>& pages, bool isPack = false);

signals:
    void newStudyRequested();
    void openRequested();
    void recentChosen(const QString& path);
    void demoRequested();
    void importRequested();
    void exportRequested();
    void annotatorChangeRequested();
    void handInRequested();
    void backUpRequested();
    void restoreRequested();
    void closeRequested();
    void quitRequested();

private:
    void addFileMenu();
    void addThemeMenu();

    QList<QAction*> m_needingStudy;
    QList<QAction*> m_notForPacks;
    QAction* m_handIn = nullptr;
    QMenu* m_task = nullptr;
    QMenu* m_view = nullptr;
};

} // namespace secondturn
