#include "ui/analyze/stattile.h"

#include "ui/widgets/controls.h"

namespace secondturn {

StatTile::StatTile(const Headline& headline)
{
    QLabel* value = makeLabel(headline.value, TextRole::Title);
    QLabel* aside = makeParagraph(headline.aside, TextRole::Muted);
    aside->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    aside->setContentsMargins(0, 0, 0, value->fontMetrics().descent() - aside->fontMetrics().descent());
    setToolTip(plainToolTip(headline.explanation));
    hold(column({makeParagraph(headline.caption, TextRole::Caption), row({value, {aside, 1}})}, 4));
}

} // namespace secondturn
