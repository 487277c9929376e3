#pragma once

#include "ui/widgets/panel.h"

class QLabel;

namespace secondturn {

class FlowLayout;

/** A line of tinted text above a page. It is hidden while it has nothing to say. */
class Banner : public Panel
{
public:
    explicit Banner(const char* name);

    void say(const QString& text, Tone tone);
    /** Puts a button or the like at its end. */
    void append(QWidget* widget);

private:
    QLabel* m_label;
    FlowLayout* m_row;
};

} // namespace secondturn
