// A Qt plug-in that works the real program's window, for the kill test, the benchmark and the screenshots.
// Load it with QT_QPA_GENERIC_PLUGINS=robot. ROBOT_SCRIPT holds its commands, one a line:
//
//   press KEY...     type TEXT      click NAME     wait MILLISECONDS     quit
//   await NAME TEXT  until the visible widget of that object name shows the text, and has been painted
//   await NAME !TEXT until it doesn't
//   label COUNT      does that many tasks, and prints "submitted MILLISECONDS" once each next one is painted
//   mark NAME        prints "mark NAME", the time, the longest stall since the last mark, and the peak memory
//   shot FILE        saves a picture of the window, with any dialog
//   trigger NAME     the action of that object name

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QGenericPlugin>
#include <QLabel>
#include <QPainter>
#include <QResource>
#include <QScopedValueRollback>
#include <QTest>
#include <QTimer>
#include <QWidget>

namespace {

void say(const QString& line)
{
    std::puts(qPrintable(line));
    std::fflush(stdout);
}

QWidget* mainWindow()
{
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (widget->isVisible() && !widget->parentWidget() && widget->windowType() == Qt::Window)
            return widget;
    }
    return nullptr;
}

QWidget* front()
{
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : mainWindow();
}

QWidget* named(const QString& name)
{
    const QList<QWidget*> all = front()->findChildren<QWidget*>(name);
    const auto visible = std::ranges::find_if(all, &QWidget::isVisible);
    return visible == all.end() ? nullptr : *visible;
}

bool shows(const QWidget* widget, const QString& text)
{
    if (text.startsWith('!'))
        return !shows(widget, text.mid(1));
    if (!widget)
        return false;
    QString shown = widget->property("text").toString() + widget->property("plainText").toString();
    for (const QLabel* label : widget->findChildren<QLabel*>())
        shown += label->text();
    return shown.contains(text);
}

void press(const QString& name)
{
    const QKeyCombination key = QKeySequence(name)[0];
    QTest::keyClick(front()->windowHandle(), key.key(), key.keyboardModifiers());
}

QString currentStep()
{
    for (const char* step : {"read", "first-impression", "role-play", "rank"}) {
        if (const auto* chip = qobject_cast<QAbstractButton*>(named(QString("step:") + step));
            chip && chip->isChecked())
            return step;
    }
    return {};
}

double peakMegabytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return 0;
    return QString(status.readAll()).section("VmHWM:", 1).simplified().section(' ', 0, 0).toDouble() / 1024;
}

void saveShot(const QString& path)
{
    QPixmap picture = mainWindow()->grab();
    for (QWidget* above : {QApplication::activeModalWidget(), QApplication::activePopupWidget()}) {
        if (!above)
            continue;
        QPainter painter(&picture);
        painter.fillRect(picture.rect(), QColor(0, 0, 0, 90));
        painter.drawPixmap(mainWindow()->rect().center() - above->rect().center(), above->grab());
    }
    if (!picture.save(path))
        qFatal("can't write %s", qPrintable(path));
}

class Robot : public QObject
{
public:
    Robot()
        : m_script(qEnvironmentVariable("ROBOT_SCRIPT").split('\n', Qt::SkipEmptyParts))
    {
        if (!qEnvironmentVariableIsEmpty("ROBOT_RESOURCES"))
            QResource::registerResource(qEnvironmentVariable("ROBOT_RESOURCES"));
        qApp->installEventFilter(this);
        QTimer::singleShot(0, this, &Robot::tick);
        m_sinceCommand.start();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_paints += event->type() == QEvent::Paint;
        return false;
    }

private:
    void tick()
    {
        QTimer::singleShot(2, Qt::PreciseTimer, this,
                           &Robot::tick); // first, since a dialog blocks what opens it
        if (m_sinceTick.isValid())
            m_longestStall = std::max(m_longestStall, m_sinceTick.elapsed());
        m_sinceTick.start();
        // A key handles events before it returns, and only a dialog that it opened may be worked meanwhile.
        if (m_script.isEmpty() || !front() || front() == m_workedOn || m_paints == 0)
            return;
        const QScopedValueRollback working(m_workedOn, front());
        if (!front()->isActiveWindow() && !QApplication::activePopupWidget())
            front()->activateWindow();
        if (m_sinceCommand.hasExpired(3'600'000))
            qFatal("stuck at: %s", qPrintable(m_script.front()));
        const QString line = m_script.front().trimmed();
        const QString command = line.section(' ', 0, 0);
        const QString rest = line.section(' ', 1);
        if (!isReady(command, rest))
            return;
        m_script.removeFirst();
        m_sinceCommand.start();
        perform(command, rest);
    }

    bool isReady(const QString& command, const QString& rest)
    {
        if (command == "wait")
            return m_sinceCommand.hasExpired(rest.toInt());
        if (command == "await" || command == "click")
            return shows(named(rest.section(' ', 0, 0)), rest.section(' ', 1));
        if (command == "press" || command == "type" || command == "label")
            return (front()->isActiveWindow() || QApplication::activePopupWidget()) &&
                   (command != "label" || labelOn(rest.toInt()));
        return true;
    }

    void perform(const QString& command, const QString& rest)
    {
        if (command == "press" && rest.contains(' ')) {
            m_script =
                QStringList{"press " + rest.section(' ', 0, 0), "press " + rest.section(' ', 1)} + m_script;
        } else if (command == "press") {
            press(rest);
        } else if (command == "type") {
            QTest::keyClicks(QApplication::focusWidget(), rest);
        } else if (command == "click") {
            qobject_cast<QAbstractButton*>(named(rest))->click();
        } else if (command == "trigger") {
            mainWindow()->findChild<QAction*>(rest)->trigger();
        } else if (command == "await") {
            settle();
        } else if (command == "mark") {
            say(QString("mark %1 %2 %3 %4")
                    .arg(rest)
                    .arg(QDateTime::currentMSecsSinceEpoch())
                    .arg(std::exchange(m_longestStall, 0))
                    .arg(peakMegabytes()));
        } else if (command == "shot") {
            saveShot(rest);
        } else if (command == "quit") {
            mainWindow()->close();
        } else if (command != "wait" && command != "label") {
            qFatal("no such command: %s", qPrintable(command));
        }
    }

    /** Until nothing is left to paint. */
    void settle()
    {

        for (qint64 before = -1; std::exchange(before, m_paints) != m_paints;) {
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents();
        }
    }

    /** Makes one move. Returns whether the tasks are done. */
    bool labelOn(int count)
    {
        const QString step = currentStep();
        const QWidget* focused = QApplication::focusWidget();
        if (m_submitted == count || step.isEmpty()) {
            m_submitted = 0;
            return true;
        }
        if (named("advance")->isEnabled()) {
            QElapsedTimer timer;
            timer.start();
            press("Return");
            settle();
            const double milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6;
            if (named("problem"))
                say("refused");
            else if (step == "rank")
                say(QString("submitted %1").arg(milliseconds));
            m_submitted += step == "rank" && currentStep() != step;
        } else if (step != "role-play") {
            press(step == "read" ? "3" : "=");
        } else if (focused && focused->inherits("QPlainTextEdit")) {
            if (focused->property("plainText").toString().isEmpty())
                QTest::keyClicks(QApplication::focusWidget(), "that one");
            else
                press("Return");
        } else {
            press("1");
        }
        return false;
    }

    QStringList m_script;
    QElapsedTimer m_sinceCommand;
    QElapsedTimer m_sinceTick;
    qint64 m_longestStall = 0;
    qint64 m_paints = 0;
    int m_submitted = 0;
    QWidget* m_workedOn = nullptr;
};

} // namespace

class RobotPlugin : public QGenericPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "robot.json")

public:
    QObject* create(const QString& /*name*/, const QString& /*specification*/) override { return new Robot; }
};

#include "robot.moc"
