#include "ui/widgets/tabrow.h"

#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"

#include <QStackedWidget>

namespace secondturn {

TabRow::TabRow()
    : m_pages(new QStackedWidget)
{
    setLayout(row({}));
}

void TabRow::addTab(const QString& title, const char* name, QWidget* page)
{
    auto* chip = new Chip(title, {}, Chip::Look::Tab);
    const int index = m_pages->addWidget(page);
    chip->setObjectName(name);
    chip->setChecked(index == m_pages->currentIndex());
    layout()->addWidget(chip);
    connect(chip, &Chip::clicked, m_pages, [this, index] { m_pages->setCurrentIndex(index); });
    connect(m_pages, &QStackedWidget::currentChanged, chip,
            [chip, index](int current) { chip->setChecked(current == index); });
}

} // namespace secondturn
