#pragma once

#include <QMainWindow>

class QStackedWidget;

namespace secondturn {

class Filter;
class MainMenu;
class StudyView;
class TransferBar;
class WelcomePage;

/** Wires the welcome page, the open study, the menus and the transfers together. */
class MainWindow : public QMainWindow
{
public:
    /** `annotator` labels in every study that is opened; if it is empty, each study asks once. */
    explicit MainWindow(QString annotator = {});
    ~MainWindow() override;

    /** Says why if it can't, and then leaves the open study open. */
    void openStudy(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    bool closeStudy();
    void restoreBackup(const QString& studyPath);
    void openDemo();
    void chooseStudy();
    void newStudyFrom(const QStringList& files);
    void importInto(const QStringList& files);
    void exportStudy(const Filter& filter);

    QString m_annotator;
    MainMenu* m_menu;
    QStackedWidget* m_stack;
    WelcomePage* m_welcome;
    StudyView* m_view = nullptr;
    TransferBar* m_transfers;
};

} // namespace secondturn
