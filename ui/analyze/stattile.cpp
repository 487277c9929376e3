#include "ui/analyze/stattile.h"

#include "ui/widgets/controls.h"

namespace secondturn {

StatTile::StatTile(const QString& caption)
    : m_value(makeLabel("–", TextRole::Title))
    , m_aside(makeParagraph({}, TextRole::Muted))
{
    m_aside->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    m_aside->setContentsMargins(0, 0, 0, m_value->fontMetrics().descent() - m_aside->fontMetrics().descent());
    hold(column({makeLabel(caption, TextRole::Caption), row({m_value, {m_aside, 1}})}, 4));
}

void StatTile::setValue(const QString& value, const QString& aside)
{
    m_value->setText(value);
    m_aside->setText(aside);
}

} // namespace secondturn
