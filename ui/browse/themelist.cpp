#include "ui/browse/themelist.h"

#include "models/common/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/plaintable.h"

#include <QPushButton>

namespace secondturn {

ThemeList::ThemeList()
    : m_table(new PlainTable("themes", Tr::tr("Themes"), 0))
{
    QPushButton* close = makeButton(Tr::tr("Back to the Filters"), "closeThemes");
    setLayout(column({{m_table, 1}, close}));
    hide();
    connect(m_table, &PlainTable::currentMoved, this, &ThemeList::chooseCurrent);
    connect(m_table, &PlainTable::clicked, this, &ThemeList::chooseCurrent);
    connect(close, &QPushButton::clicked, this, &ThemeList::closed);
}

void ThemeList::display(const QString& title, std::vector<Theme> themes)
{
    m_table->display({}, QList<QStringList>());
    m_themes = std::move(themes);
    m_table->display({title, Tr::tr("n")}, std::ssize(m_themes), [this](qsizetype line) {
        return QStringList{m_themes[line].title, QLocale().toString(m_themes[line].queries.size())};
    });
    show();
    m_table->setFocus();
    chooseCurrent();
}

void ThemeList::chooseCurrent()
{
    if (const std::optional<size_t> line = m_table->current())
        emit chosen(m_themes[*line].title, m_themes[*line].queries);
}

} // namespace secondturn
