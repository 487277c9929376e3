#include "tests/driver/inspection.h"

#include "ui/widgets/viewport.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTest>

namespace secondturn {

namespace {

QString describeWidget(const QWidget* widget)
{
    return QString("%1 %2 “%3”")
        .arg(widget->metaObject()->className(), widget->objectName(),
             widget->property("text").toString().left(60) + widget->accessibleName().left(60));
}

QWidgetList visibleIn(QWidget* window)
{
    QWidgetList widgets = window->findChildren<QWidget*>();
    widgets.removeIf(
        [window](const QWidget* widget) { return !widget->isVisible() || widget->window() != window; });
    return widgets;
}

bool takesTab(const QWidget* widget)
{
    return (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
}

bool hasName(QWidget* widget)
{
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
    if (widget->inherits("QComboBox")) // whose name, on Linux, is its current text
        return !widget->accessibleName().isEmpty() || !accessible->relations(QAccessible::Label).isEmpty();
    return !accessible->text(QAccessible::Name).trimmed().isEmpty();
}

bool lacksRoom(const QWidget* widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(widget); label && !label->text().isEmpty()) {
        const QSize room = label->contentsRect().size();
        const int flags = label->wordWrap() ? Qt::TextWordWrap : 0;
        const QSize needed = label->fontMetrics().boundingRect(QRect({}, room), flags, label->text()).size();
        return needed.width() > room.width() + 1 || needed.height() > room.height();
    }
    if (const auto* header = qobject_cast<const QHeaderView*>(widget)) {
        for (int section = 0; section < header->count(); ++section) {
            const QString title = header->model()->headerData(section, header->orientation()).toString();
            if (!header->isSectionHidden(section) &&
                header->sectionSize(section) < header->fontMetrics().horizontalAdvance(title))
                return true;
        }
    }
    if (const auto* viewport = dynamic_cast<const Viewport*>(widget))
        return viewport->horizontalScrollBar()->maximum() > 0;
    if (const auto* box = qobject_cast<const QComboBox*>(widget))
        return box->width() < box->fontMetrics().horizontalAdvance(box->currentText()) + 20;
    const bool showsText = widget->inherits("QAbstractButton") && !widget->inherits("QToolButton");
    return showsText && widget->size().expandedTo(widget->sizeHint()) != widget->size();
}

bool sticksOut(const QWidget* widget)
{
    const QWidget* parent = widget->parentWidget();
    const auto* area = qobject_cast<const QAbstractScrollArea*>(parent->parentWidget());
    if (area && area->viewport() == parent)
        return area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff &&
               widget->width() > parent->width();
    return !widget->size().isEmpty() && !parent->rect().contains(widget->geometry());
}

int differingPixels(const QImage& one, const QImage& other)
{
    int count = 0;
    for (int y = 0; y < std::min(one.height(), other.height()); ++y) {
        for (int x = 0; x < std::min(one.width(), other.width()); ++x)
            count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 40;
    }
    return count;
}

} // namespace

QStringList unnamedControls(QWidget* window)
{
    QStringList faults;
    for (QWidget* widget : visibleIn(window)) {
        if (takesTab(widget) && !hasName(widget))
            faults << "no name: " + describeWidget(widget);
    }
    return faults;
}

QStringList clippedText(QWidget* window)
{
    QStringList faults;
    for (const QWidget* widget : visibleIn(window)) {
        if (lacksRoom(widget))
            faults << "lacks room: " + describeWidget(widget);
        else if (sticksOut(widget))
            faults << "sticks out: " + describeWidget(widget);
    }
    return faults;
}

QStringList tabFaults(QWidget* window)
{
    QWidgetList unreached = visibleIn(window);
    unreached.removeIf([](const QWidget* widget) { return !takesTab(widget) || !widget->isEnabled(); });
    const QPointer<QWidget> home = window->focusWidget();
    const qsizetype count = unreached.size();
    const auto placeOf = [window](const QWidget* widget) {
        return QRect(widget->mapTo(window, QPoint()), widget->size());
    };

    QStringList faults;
    QStringList stepsBack;
    if (count > 1)
        QTest::keyClick(window->windowHandle(), Qt::Key_Tab);
    for (qsizetype press = 0; count > 1 && press < count; ++press) {
        QWidget* left = window->focusWidget();
        const QImage focused = left->grab().toImage();
        for (int link = 0; link < 100 && window->focusWidget() == left; ++link) // a page's links come first
            QTest::keyClick(window->windowHandle(), Qt::Key_Tab);
        const QWidget* reached = window->focusWidget();
        unreached.removeOne(reached);
        if (differingPixels(focused, left->grab().toImage()) < left->height())
            faults << "no visible focus: " + describeWidget(left);
        const bool scrollsApart = left->visibleRegion().isEmpty();
        if (!scrollsApart && placeOf(reached).top() <= placeOf(left).top() &&
            placeOf(reached).left() < placeOf(left).left())
            stepsBack << "out of order: " + describeWidget(left) + " to " + describeWidget(reached);
    }
    for (const QWidget* widget : count > 1 ? unreached : QWidgetList())
        faults << "Tab never reaches: " + describeWidget(widget);
    if (home)
        home->setFocus();
    return faults + (stepsBack.size() > 1 ? stepsBack : QStringList()); // one is the way round
}

} // namespace secondturn
