#pragma once

#include <QScrollArea>

namespace secondturn {

/** Gives its content all the room that it has, and scrolls only if that is less than the content can do with.
 */
class Viewport : public QScrollArea
{
public:
    explicit Viewport(QLayout* content);

    /** For content whose lists and panes would otherwise be squeezed to nothing. */
    void setFewestLines(int lines);
    /** Scrolls the viewport that holds `widget`, if any, so that its top is as near the top as can be. */
    static void showFromTop(const QWidget* widget);
    /** Once the layout has settled, scrolls that viewport the least that shows `widget`. */
    static void reveal(QWidget* widget);
    /** The least that the content needs, where it may be `width` wide. */
    QSize neededSize(int width) const;

    QSize minimumSizeHint() const override { return {40, fontMetrics().height()}; }
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    static Viewport* holderOf(const QWidget* widget);
    void arrange();

    int m_fewestLines = 0;
};

} // namespace secondturn
