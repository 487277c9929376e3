#pragma once

#include "tests/support/testing.h"
#include "ui/window/mainwindow.h"

#include <QDialog>

namespace secondturn {

/** Works the real window as a person would: keys go to whatever has the focus, and clicks to what is visible.
 */
class WindowDriver
{
public:
    /** Unlike the program it starts in the lead's role, since most tests go on to a page of the lead's. */
    explicit WindowDriver(const QString& study = {}, const QString& annotator = "ann",
                          Role role = Role::Lead);

    /** Keys by name, parted by spaces: "3 t Return Ctrl+Z". */
    void press(const QString& keys);
    void type(const QString& text);
    /** `path` is object names parted by "/", such as "cardA/solved". */
    void click(const QString& path);
    /** The action of that object name, as from its menu. */
    void trigger(const QString& action);
    /** Until no background job is running, and the window has shown what they brought. */
    void waitForWork();

    /** The visible widget at `path`, or null. */
    QWidget* find(const QString& path) const;
    template <typename Widget>
    Widget* find(const QString& path) const
    {
        return dynamic_cast<Widget*>(find(path));
    }

    /** The text of the visible widgets at and below `path`, or of the whole window. */
    QString visibleText(const QString& path = {}) const;
    /** The same with hidden widgets, tooltips and what a screen reader is told. */
    QString allText() const;
    /** The letter of the card that shows `text`. */
    QString letterOf(const QString& text) const;
    /** The id of the step on screen. */
    QString step() const;

    /** Runs `answer` once the next modal dialog is up. Queue one for each dialog, before the action that
     * opens it. */
    void onDialog(const std::function<void()>& answer);
    void onFileDialog(const QString& path);
    void drop(const QString& file);

    int keystrokes = 0;
    MainWindow window;

private:
    QWidget* top() const;
    void answerNextDialog();

    QList<std::function<void()>> m_answers;
};

} // namespace secondturn
