#include "ui/window/taborder.h"

#include <QFormLayout>
#include <QWidget>

namespace secondturn {

namespace {

void appendLaidOut(const QLayout* layout, QWidgetList& widgets)
{
    for (int i = 0; layout && i < layout->count(); ++i) {
        if (QLayoutItem* item = layout->itemAt(i); item->widget())
            widgets << item->widget();
        else
            appendLaidOut(item->layout(), widgets);
    }
}

bool isTabStop(const QWidget* widget)
{
    return (widget->focusPolicy() & Qt::TabFocus) && widget->isEnabled() && !widget->focusProxy();
}

void appendVisible(QWidget* parent, QWidgetList& found)
{
    QWidgetList children;
    appendLaidOut(parent->layout(), children);
    QWidgetList placedByHand = parent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    placedByHand.removeIf([&](const QWidget* child) { return children.contains(child); });
    std::ranges::stable_sort(placedByHand, {}, [](const QWidget* child) {
        return std::pair{child->y(), child->x()};
    });

    for (QWidget* child : children + placedByHand) {
        if (child->isVisible() && !child->isWindow())
            appendVisible(child, found << child);
    }
}

} // namespace

QWidgetList tabStops(QWidget* window)
{
    QWidgetList stops;
    appendVisible(window, stops);
    stops.removeIf(std::not_fn(isTabStop));
    return stops;
}

bool focusNextTabStop(QWidget* window, bool forwards)
{
    QWidgetList all;
    appendVisible(window, all);
    if (!forwards)
        std::ranges::reverse(all);
    std::ranges::rotate(all, all.begin() + all.indexOf(window->focusWidget()) + 1);
    const auto next = std::ranges::find_if(all, isTabStop);
    if (next == all.end())
        return false;
    window->setAttribute(Qt::WA_KeyboardFocusChange);
    (*next)->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace secondturn
