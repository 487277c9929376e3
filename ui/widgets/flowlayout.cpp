#include "ui/widgets/flowlayout.h"

#include <QWidget>

namespace secondturn {

FlowLayout::FlowLayout(std::initializer_list<QWidget*> widgets, int gap)
{
    setContentsMargins({});
    setSpacing(gap);
    for (QWidget* widget : widgets)
        addWidget(widget);
}

QLayoutItem* FlowLayout::itemAt(int index) const
{
    return index >= 0 && index < count() ? m_items[index].get() : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index)
{
    if (!itemAt(index))
        return nullptr;
    QLayoutItem* item = m_items[index].release();
    m_items.erase(m_items.begin() + index);
    invalidate();
    return item;
}

std::vector<QRect> FlowLayout::places(int width) const
{
    int lineHeight = 0;
    for (const auto& item : m_items)
        lineHeight = std::max(lineHeight, item->sizeHint().height());

    std::vector<QRect> rects;
    QPoint next;
    for (const auto& item : m_items) {
        if (item->isEmpty()) {
            rects.emplace_back();
            continue;
        }
        const int itemWidth = std::min(item->sizeHint().width(), width);
        if (next.x() > 0 && next.x() + itemWidth > width)
            next = {0, next.y() + lineHeight + spacing()};
        rects.emplace_back(next, QSize(itemWidth, lineHeight));
        next.rx() += itemWidth + spacing();
    }
    return rects;
}

QSize FlowLayout::extent(int width) const
{
    QRect bounds;
    for (const QRect& place : places(width))
        bounds |= place;
    return bounds.size();
}

int FlowLayout::heightForWidth(int width) const
{
    return extent(width).height();
}

QSize FlowLayout::sizeHint() const
{
    return extent(QWIDGETSIZE_MAX);
}

QSize FlowLayout::minimumSize() const
{
    return {0, sizeHint().height()};
}

void FlowLayout::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area);
    const std::vector<QRect> rects = places(area.width());
    for (size_t i = 0; i < rects.size(); ++i)
        m_items[i]->setGeometry(rects[i].translated(area.topLeft()));
}

} // namespace secondturn
