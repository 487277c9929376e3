#include "ui/widgets/tabrow.h"

#include "models/common/tr.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/pagestack.h"

#include <QStackedWidget>

namespace secondturn {

TabRow::TabRow()
    : m_pages(new PageStack)
{
    setLayout(new FlowLayout({}, 8));
}

void TabRow::addTab(const QString& title, const char* name, QWidget* page)
{
    auto* chip = new Chip(title, {}, Chip::Look::Tab);
    const int index = m_pages->addWidget(page);
    chip->setObjectName(name);
    chip->setProperty("title", title);
    chip->setChecked(index == m_pages->currentIndex());
    layout()->addWidget(chip);
    connect(chip, &Chip::clicked, m_pages, [this, index] { m_pages->setCurrentIndex(index); });
    connect(m_pages, &QStackedWidget::currentChanged, chip,
            [chip, index](int current) { chip->setChecked(current == index); });
}

void TabRow::addTab(const QString& title, const char* name, const std::function<QWidget*()>& makePage)
{
    QWidget* holder = widgetOf(column({}));
    addTab(title, name, holder);
    connect(m_pages, &QStackedWidget::currentChanged, holder, [this, holder, makePage] {
        if (m_pages->currentWidget() != holder || holder->layout()->count() > 0)
            return;
        QWidget* page = makePage();
        holder->layout()->addWidget(page);
        page->show();
    });
}

void TabRow::setCount(const char* name, qint64 count)
{
    auto* chip = findChild<QAbstractButton*>(name);
    const QString title = chip->property("title").toString();
    chip->setText(count == 0 ? title : Tr::tr("%1 (%2)").arg(title, QLocale().toString(count)));
}

} // namespace secondturn
