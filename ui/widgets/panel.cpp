#include "ui/widgets/panel.h"

#include "ui/widgets/controls.h"

#include <QPainter>

namespace secondturn {

Panel::Panel(QLayout* content)
{
    if (content)
        hold(content);
}

void Panel::hold(QLayout* content)
{
    setLayout(padded(content, 14, 11));
}

void Panel::setTint(std::optional<Tone> tone, bool bordered)
{
    m_tint = tone;
    m_bordered = bordered;
    update();
}

void Panel::setHighlighted(bool highlighted)
{
    if (std::exchange(m_highlighted, highlighted) != highlighted)
        update();
}

void Panel::paintEvent(QPaintEvent* /*event*/)
{
    const Colors& c = colors();
    QColor line = m_tint ? c.strong(*m_tint) : c.border;
    if (m_tint)
        line.setAlphaF(m_bordered ? 0.3F : 0);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor fill = m_tint ? c.soft(*m_tint) : c.surface;
    // Smoothing is slow over a large area, and only the rim needs it.
    const QRect inside = rect().adjusted(3, 10, -3, -10);
    painter.fillRect(inside, fill);
    painter.setClipRegion(QRegion(rect()) - inside.adjusted(1, 1, -1, -1));
    painter.setBrush(fill);
    painter.setPen(m_highlighted ? QPen(c.accent, 2) : QPen(line, 1));
    const double inset = m_highlighted ? 1 : 0.5;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), m_radius, m_radius);
}

} // namespace secondturn
