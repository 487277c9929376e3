#include "ui/text/pagedtext.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"

namespace secondturn {

PagedText::PagedText()
    : m_view(new TextView)
{
    setLayout(column({m_view}, 6));
}

void PagedText::setText(const QString& text, TextStyle style)
{
    const bool sameText = text == m_text;
    m_text = text;
    m_style = style;
    showPart(sameText ? m_part : 0);
}

qsizetype PagedText::startOfPart(qsizetype part) const
{
    constexpr qsizetype lookBack = 400;
    const qsizetype cut = part * partLength;
    if (cut == 0 || cut >= m_text.size())
        return std::min(cut, m_text.size());
    const QStringView before = QStringView(m_text).mid(cut - lookBack, lookBack);
    for (const QChar gap : {u'\n', u' '}) {
        if (const qsizetype found = before.lastIndexOf(gap); found >= 0)
            return cut - lookBack + found + 1;
    }
    return wholeCharacterOffset(m_text, cut);
}

void PagedText::showPart(qsizetype part)
{
    const qsizetype parts = std::max<qsizetype>(1, (m_text.size() + partLength - 1) / partLength);
    m_part = std::clamp<qsizetype>(part, 0, parts - 1);
    // A later part may begin inside a code block, where Markdown would be read inside out.
    const TextStyle style = m_part > 0 && m_style == TextStyle::Rendered ? TextStyle::Plain : m_style;
    m_view->setText(m_text.mid(partOffset(), startOfPart(m_part + 1) - partOffset()), style);

    if (parts > 1 && !m_pager)
        addPager();
    if (m_pager) {
        m_pager->setVisible(parts > 1);
        m_position->setText(Tr::tr("Part %L1 of %L2").arg(m_part + 1).arg(parts));
        m_previous->setEnabled(m_part > 0);
        m_next->setEnabled(m_part + 1 < parts);
        m_last->setEnabled(m_part + 1 < parts);
    }
}

void PagedText::addPager()
{
    const auto turner = [this](const QString& text, const char* name, qsizetype parts) {
        auto* chip = new Chip(text);
        chip->setObjectName(name);
        connect(chip, &Chip::clicked, this, [this, parts] {
            showPart(m_part + parts);
            emit partChanged();
        });
        return chip;
    };
    m_position = makeLabel({}, TextRole::Caption);
    m_previous = turner(Tr::tr("Previous"), "previousPart", -1);
    m_next = turner(Tr::tr("Next"), "nextPart", 1);
    m_last = turner(Tr::tr("Last"), "lastPart", std::numeric_limits<int>::max());
    m_pager = widgetOf(new FlowLayout({m_position, m_previous, m_next, m_last}));
    static_cast<QBoxLayout*>(layout())->insertWidget(0, m_pager);
}

} // namespace secondturn
