#include "tests/driver/windowdriver.h"

#include "models/common/backgroundjob.h"
#include "ui/analyze/analyzepage.h"
#include "ui/text/textview.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTimer>

namespace secondturn {

namespace {

QString textOf(const QWidget* widget)
{
    if (const auto* view = qobject_cast<const TextView*>(widget))
        return view->shownText();
    return widget->property(widget->inherits("QPlainTextEdit") ? "plainText" : "text").toString();
}

void settle()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

WindowDriver::WindowDriver(const QString& study, const QString& annotator, Role role)
    : window(annotator, role)
{
    window.resize(1280, 720);
    window.show();
    if (!study.isEmpty())
        window.openStudy(study);
    auto* watch = new QTimer(&window);
    // Queued, since a timer doesn't fire while its handler runs, and an answer may open another dialog.
    QObject::connect(
        watch, &QTimer::timeout, &window, [this] { answerNextDialog(); }, Qt::QueuedConnection);
    watch->start(10);
    top();
}

/** The window that takes input. With no window manager, it has to be activated by hand. */
QWidget* WindowDriver::top() const
{
    QWidget* widget = QApplication::activeModalWidget() ? QApplication::activeModalWidget()
                                                        : const_cast<MainWindow*>(&window);
    if (!widget->isActiveWindow()) {
        widget->activateWindow();
        if (!QTest::qWaitForWindowActive(widget))
            qFatal("the window never became active");
    }
    return widget;
}

void WindowDriver::press(const QString& keys)
{
    for (const QString& name : keys.split(' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(top()->windowHandle(), key.key(), key.keyboardModifiers());
        ++keystrokes;
        settle();
    }
}

void WindowDriver::type(const QString& text)
{
    QTest::keyClicks(top()->focusWidget(), text);
}

QWidget* WindowDriver::find(const QString& path) const
{
    QWidget* found = top();
    for (const QString& name : path.split('/', Qt::SkipEmptyParts)) {
        const QList<QWidget*> named = found->findChildren<QWidget*>(name);
        const auto visible = std::ranges::find_if(named, &QWidget::isVisible);
        if (visible == named.end())
            return nullptr;
        found = *visible;
    }
    return found;
}

void WindowDriver::click(const QString& path)
{
    settle();
    QWidget* target = find(path);
    QVERIFY2(target, qPrintable("nothing to click at " + path));
    for (QWidget* above = target; above; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above))
            area->ensureWidgetVisible(target, 0, 0);
    }
    const QPoint spot =
        target->inherits("QCheckBox") ? QPoint(8, target->height() / 2) : target->rect().center();
    QTest::mouseClick(top()->windowHandle(), Qt::LeftButton, {}, target->mapTo(top(), spot));
    settle();
}

void WindowDriver::trigger(const QString& action)
{
    window.findChild<QAction*>(action)->trigger();
    settle();
}

void WindowDriver::waitForWork()
{
    const auto isIdle = [this] {
        const auto* analyze = window.findChild<AnalyzePage*>();
        return !BackgroundJob::isAnyRunning() && !(analyze && analyze->isComputing());
    };
    QVERIFY(QTest::qWaitFor(isIdle, 60'000));
    // Each level of nesting asks the next for a new layout, and scrolling waits on that.
    for (int level = 0; level < 10; ++level)
        QTest::qWait(4);
}

QString WindowDriver::visibleText(const QString& path) const
{
    QWidget* root = find(path);
    QStringList texts;
    for (const QWidget* widget : root ? root->findChildren<QWidget*>() << root : QList<QWidget*>()) {
        if (widget->isVisible())
            texts << textOf(widget);
    }
    texts.removeAll(QString());
    return texts.join('\n');
}

QString WindowDriver::allText() const
{
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>())
        texts << textOf(widget) << widget->toolTip() << widget->accessibleName()
              << widget->accessibleDescription();
    texts.removeAll(QString());
    return texts.join('\n');
}

QString WindowDriver::letterOf(const QString& text) const
{
    for (const QChar letter : QStringLiteral("ABCDEFGH")) {
        if (visibleText(QString("card") + letter).contains(text))
            return letter;
    }
    return {};
}

QString WindowDriver::step() const
{
    for (const QAbstractButton* chip : window.findChildren<QAbstractButton*>(QRegularExpression("^step:"))) {
        if (chip->isVisible() && chip->isChecked())
            return chip->objectName().mid(5);
    }
    return {};
}

void WindowDriver::onDialog(const std::function<void()>& answer)
{
    m_answers << answer;
}

void WindowDriver::answerNextDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->objectName() == "waiting" || dialog->property("answered").toBool())
        return;
    dialog->setProperty("answered", true);
    if (m_answers.isEmpty())
        QTest::qFail(qPrintable("unexpected dialog: " + visibleText()), __FILE__, __LINE__);
    else
        m_answers.takeFirst()();
    if (dialog->isVisible()) // a failed check must not leave the test hanging
        dialog->reject();
}

void WindowDriver::onFileDialog(const QString& path)
{
    onDialog([this, path] {
        find<QLineEdit>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(top())->accept();
    });
}

void WindowDriver::drop(const QString& file)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    constexpr bool takesFractions = // as it does in newer versions of Qt
        std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*, Qt::MouseButtons,
                                Qt::KeyboardModifiers>;
    QDragEnterEvent enter(std::conditional_t<takesFractions, QPointF, QPoint>(300, 300), Qt::CopyAction,
                          &data, Qt::LeftButton, {});
    QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QVERIFY(enter.isAccepted());
    QApplication::sendEvent(&window, &release);
    settle();
}

} // namespace secondturn
