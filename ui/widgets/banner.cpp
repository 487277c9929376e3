#include "ui/widgets/banner.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"

namespace secondturn {

Banner::Banner(const char* name)
    : m_label(makeParagraph())
    , m_row(new FlowLayout({{m_label, 1}}, 8))
{
    setObjectName(name);
    setLayout(padded(column({m_row}), 12, 6));

    m_label->setFont(scaledFont(0.95));
    hide();
}

void Banner::say(const QString& text, Tone tone)
{
    m_label->setText(text);
    setTint(tone);
    setHidden(text.isEmpty());
}

void Banner::append(QWidget* widget)
{
    m_row->addWidget(widget);
}

} // namespace secondturn
