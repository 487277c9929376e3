#pragma once

#include "models/protocol/seat.h"

#include <QMainWindow>
#include <chrono>

class QStackedWidget;

namespace secondturn {

class MainMenu;
class StudyView;
class TransferBar;

/** Wires the welcome page, the open study, the menus and the transfers together. */
class MainWindow : public QMainWindow
{
public:
    /** `annotator` labels, in `role`, in every study that is opened; if it is empty, each study asks once. */
    explicit MainWindow(QString annotator = {}, Role role = Role::Annotator);
    ~MainWindow() override;

    /** Says why if it can't, and then leaves the open study open. */
    void openStudy(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    /** macOS sends a file that was double-clicked to the application. */
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void build();
    void connectMenu();
    bool canBeRebuilt();
    /** A language that only annotators have gives way to English while the lead's pages are open. */
    void followRole(std::chrono::milliseconds delay = {});
    Role role() const;
    /** Texts, fonts and keys are fixed as a widget is made, so new preferences take new widgets. */
    void rebuild();
    void showStudy(StudyView* view);
    bool closeStudy();
    void restoreBackup(const QString& studyPath);
    void openDemo();
    void chooseStudy();
    void takeFiles(const QStringList& files);

    QString m_annotator;
    Role m_role;
    MainMenu* m_menu = nullptr;
    QStackedWidget* m_stack = nullptr;
    StudyView* m_view = nullptr;
    TransferBar* m_transfers = nullptr;
};

} // namespace secondturn
