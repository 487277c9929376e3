#include "ui/widgets/scroller.h"

#include "ui/widgets/controls.h"

#include <QResizeEvent>
#include <QScrollBar>
#include <QTimer>

namespace secondturn {

Scroller::Scroller(QLayout* content)
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(widgetOf(content));
    widget()->setMinimumWidth(1);
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

void Scroller::shrinkToFit(int fewestLines)
{
    m_fewestLines = fewestLines;
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
}

Scroller* Scroller::asTabStop(const QString& name)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setProperty("tabStop", true);
    return this;
}

bool Scroller::scrollByKey(int key)
{
    const bool byPage = key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (!byPage && key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    const int distance = byPage ? viewport()->height() * 4 / 5 : 3 * fontMetrics().height();
    verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                  (key == Qt::Key_Up || key == Qt::Key_PageUp ? -distance : distance));
    return true;
}

void Scroller::reveal(QWidget* child)
{
    constexpr int settleMs = 20;
    QTimer::singleShot(settleMs, child, [this, child] {
        const int top = child->mapTo(widget(), QPoint()).y();
        const int showingBottom = top + child->height() - viewport()->height();
        verticalScrollBar()->setValue(std::min(top, std::max(verticalScrollBar()->value(), showingBottom)));
    });
}

QSize Scroller::sizeHint() const
{
    const int height = widget()->heightForWidth(viewport()->width());
    return {200, height >= 0 ? height : widget()->sizeHint().height()};
}

QSize Scroller::minimumSizeHint() const
{
    return {40, std::min(sizeHint().height(), m_fewestLines * fontMetrics().height())};
}

bool Scroller::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == widget() && event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

void Scroller::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        updateGeometry();
}

} // namespace secondturn
