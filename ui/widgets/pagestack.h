#pragma once

#include <QLayout>
#include <QStackedWidget>

namespace secondturn {

/** A stack that takes the room it is given. Qt's own lays out the text of every hidden page at each change.
 */
class PageStack : public QStackedWidget
{
public:
    PageStack()
    {
        layout()->setSizeConstraint(QLayout::SetNoConstraint);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    bool hasHeightForWidth() const override { return false; }
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override
    {
        return currentWidget() ? currentWidget()->minimumSizeHint() : QSize();
    }
};

} // namespace secondturn
