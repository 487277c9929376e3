#include "ui/widgets/flowlayout.h"

#include <QStyle>
#include <QWidget>

namespace secondturn {

namespace {

QSize boundsOf(const std::vector<QRect>& places)
{
    QRect bounds;
    for (const QRect& place : places)
        bounds |= place;
    return bounds.size();
}

} // namespace

FlowLayout::FlowLayout(std::initializer_list<Cell> cells, int gap)
{
    setContentsMargins({});
    setSpacing(gap);
    for (const Cell& cell : cells)
        add(cell);
}

void FlowLayout::add(const Cell& cell)
{
    if (cell.widget || cell.layout)
        addWidget(cell.widget ? cell.widget : widgetOf(cell.layout));
    else
        addItem(new QSpacerItem(0, 0));
    m_items.back().share = cell.stretch;
}

QLayoutItem* FlowLayout::itemAt(int index) const
{
    return index >= 0 && index < count() ? m_items[index].item.get() : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index)
{
    if (!itemAt(index))
        return nullptr;
    QLayoutItem* item = m_items[index].item.release();
    m_items.erase(m_items.begin() + index);
    invalidate();
    return item;
}

std::vector<QRect> FlowLayout::places(std::optional<int> width) const
{
    constexpr int linesOfASharingItem = 12;
    const int room = width.value_or(QWIDGETSIZE_MAX);
    std::vector<QRect> rects(m_items.size());
    size_t first = 0;
    int used = 0;
    int top = 0;
    const auto breakBefore = [&](size_t end) {
        top += finishLine(std::span(rects).subspan(first, end - first), first, width ? room - used : 0) +
               spacing();
        first = end;
        used = 0;
    };
    for (size_t i = 0; i < m_items.size(); ++i) {
        const auto& [item, share] = m_items[i];
        if (item->isEmpty())
            continue;
        const int wanted = std::min(
            room, share == 0 ? item->sizeHint().width()
                             : std::max(item->minimumSize().width(),
                                        linesOfASharingItem * item->widget()->fontMetrics().height()));
        if (used > 0 && used + spacing() + wanted > room)
            breakBefore(i);
        used += used > 0 ? spacing() : 0;
        rects[i] = {used, top, wanted, 1};
        used += wanted;
    }
    breakBefore(m_items.size());
    return rects;
}

int FlowLayout::finishLine(std::span<QRect> line, size_t first, int spare) const
{
    const auto shareAt = [&](size_t i) {
        const auto& [item, share] = m_items[first + i];
        return item->spacerItem() || !item->isEmpty() ? share : 0;
    };
    int shares = 0;
    for (size_t i = 0; i < line.size(); ++i)
        shares += shareAt(i);

    int height = 0;
    int shift = 0;
    for (size_t i = 0; i < line.size(); ++i) {
        const int extra = shares == 0 ? 0 : spare * shareAt(i) / shares;
        if (const QLayoutItem& item = *m_items[first + i].item; !line[i].isNull()) {
            line[i].adjust(shift, 0, shift + extra, 0);
            height = std::max(height, item.hasHeightForWidth() ? item.heightForWidth(line[i].width())
                                                               : item.sizeHint().height());
        }
        shift += extra;
    }
    for (QRect& place : line)
        place.setHeight(place.isNull() ? 0 : height);
    return height;
}

int FlowLayout::heightForWidth(int width) const
{
    return boundsOf(places(width)).height();
}

QSize FlowLayout::sizeHint() const
{
    return boundsOf(places({}));
}

QSize FlowLayout::minimumSize() const
{
    QSize least(0, 0);
    for (const Item& each : m_items)
        least = least.expandedTo(each.item->minimumSize());
    return least;
}

void FlowLayout::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area);
    const std::vector<QRect> rects = places(area.width());
    const int spare = std::max(0, area.height() - boundsOf(rects).height());
    const Qt::LayoutDirection direction =
        parentWidget() ? parentWidget()->layoutDirection() : Qt::LeftToRight;
    for (size_t i = 0; i < rects.size(); ++i)
        m_items[i].item->setGeometry(
            QStyle::visualRect(direction, area, rects[i].translated(area.left(), area.top() + spare / 2)));
}

} // namespace secondturn
