#include "ui/widgets/viewport.h"

#include "ui/widgets/controls.h"

#include <QApplication>
#include <QScrollBar>
#include <QTimer>

namespace secondturn {

Viewport::Viewport(QLayout* content)
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    content->setSizeConstraint(QLayout::SetNoConstraint);
    setWidget(widgetOf(content));
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    connect(qApp, &QApplication::focusChanged, widget(), [this](QWidget* /*before*/, QWidget* focused) {
        if (focused && isAncestorOf(focused) && focused->height() < viewport()->height())
            ensureWidgetVisible(focused, 0, 3 * fontMetrics().height());
    });
}

void Viewport::setFewestLines(int lines)
{
    m_fewestLines = lines;
    arrange();
}

Viewport* Viewport::holderOf(const QWidget* widget)
{
    for (QWidget* above = widget->parentWidget(); above; above = above->parentWidget()) {
        if (auto* holder = dynamic_cast<Viewport*>(above))
            return holder;
    }
    return nullptr;
}

void Viewport::reveal(QWidget* widget)
{
    QTimer::singleShot(0, widget, [widget] {
        if (Viewport* holder = holderOf(widget))
            holder->ensureWidgetVisible(widget, 0, 0);
    });
}

void Viewport::showFromTop(const QWidget* widget)
{
    if (Viewport* holder = holderOf(widget))
        holder->verticalScrollBar()->setValue(widget->mapTo(holder->widget(), QPoint()).y());
}

QSize Viewport::neededSize(int width) const
{
    const QLayout* content = widget()->layout();
    const QSize least = content->minimumSize();
    const int height = content->hasHeightForWidth()
                           ? content->minimumHeightForWidth(std::max(width, least.width()))
                           : least.height();
    return {least.width(), std::max(height, m_fewestLines * fontMetrics().height())};
}

void Viewport::arrange()
{
    QSize room = size();
    if (neededSize(room.width()).height() > room.height())
        room.rwidth() -= verticalScrollBar()->sizeHint().width();
    const QSize needed = neededSize(room.width());
    if (needed.width() > room.width())
        room.rheight() -= horizontalScrollBar()->sizeHint().height();
    widget()->resize(room.expandedTo(needed));
}

bool Viewport::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == widget() && event->type() == QEvent::LayoutRequest)
        arrange();
    return QScrollArea::eventFilter(watched, event);
}

void Viewport::resizeEvent(QResizeEvent* event)
{
    arrange();
    QScrollArea::resizeEvent(event);
}

} // namespace secondturn
