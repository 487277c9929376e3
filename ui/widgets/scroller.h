#pragma once

#include <QScrollArea>

namespace secondturn {

/** Scrolls its content vertically, with no frame or background, and asks for just the height that it needs.
 */
class Scroller : public QScrollArea
{
public:
    explicit Scroller(QLayout* content);

    /** Never grows beyond its content, so that what follows stays close. Short of room, it keeps
     * `fewestLines`. */
    void shrinkToFit(int fewestLines = 2);
    /** For content with no control in it, which the keyboard could not scroll otherwise. */
    Scroller* asTabStop(const QString& name);

    /** Returns false unless the key is an arrow or page key that scrolls vertically. */
    bool scrollByKey(int key);
    /** Once the layout has settled, scrolls the least that shows `child`, or its top if it is too tall. */
    void reveal(QWidget* child);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int m_fewestLines = 2;
};

} // namespace secondturn
