#pragma once

#include "ui/text/textview.h"

class QLabel;

namespace secondturn {

class Chip;

/** Text of any length. A long one is shown a part at a time, so that laying it out never freezes the window.
 */
class PagedText : public QWidget
{
    Q_OBJECT

public:
    static constexpr qsizetype partLength = 8000;

    PagedText();

    void setText(const QString& text, TextStyle style);
    TextView* view() const { return m_view; }
    /** Where in the whole text the part on show begins. */
    qsizetype partOffset() const { return startOfPart(m_part); }

signals:
    void partChanged();

private:
    qsizetype startOfPart(qsizetype part) const;
    void showPart(qsizetype part);
    void addPager();

    TextView* m_view;
    QWidget* m_pager = nullptr;
    Chip* m_previous = nullptr;
    Chip* m_next = nullptr;
    Chip* m_last = nullptr;
    QLabel* m_position = nullptr;
    QString m_text;
    TextStyle m_style = TextStyle::Plain;
    qsizetype m_part = 0;
};

} // namespace secondturn
