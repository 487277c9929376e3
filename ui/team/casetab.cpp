#include "ui/team/casetab.h"

#include "storage/search/search.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"

namespace secondturn {

CaseTab::CaseTab(TeamDocument& document, const char* name, const QString& title)
    : m_document(document)
    , m_list(new PlainTable(name, title, 0))
    , m_article(new ArticleView("case", title))
{
    setFocusProxy(m_list);
}

void CaseTab::setControls(QLayout* above, QLayout* below)
{
    m_below = widgetOf(below);
    m_below->hide();
    setLayout(
        panes({{column({above, {m_list, 1}}), 2}, {new Panel(column({{m_article, 1}, m_below})), 6}}, 10));
}

void CaseTab::displayCase(std::optional<Key> query, const QString& otherwise,
                          const std::function<Article(const LabelledQuery&)>& write)
{
    m_below->setVisible(query.has_value());
    if (!query)
        return m_article->displayNote(otherwise);
    try {
        m_article->display(write(readQuery(*m_document.study, *query)));
    } catch (const Error& error) {
        m_below->hide();
        m_article->displayNote(messageOf(error));
    }
}

} // namespace secondturn
