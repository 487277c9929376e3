#pragma once

#include <QWidget>

#include <algorithm>

namespace secondturn {

/** A widget that can hold something which would be lost with it. */
class MayHoldUnsavedWork
{
public:
    virtual ~MayHoldUnsavedWork() = default;
    virtual bool holdsUnsavedWork() const = 0;
};

inline bool hasUnsavedWorkWithin(const QWidget& parent)
{
    return std::ranges::any_of(parent.findChildren<QWidget*>(), [](const QWidget* child) {
        const auto* holder = dynamic_cast<const MayHoldUnsavedWork*>(child);
        return holder && holder->holdsUnsavedWork();
    });
}

} // namespace secondturn
