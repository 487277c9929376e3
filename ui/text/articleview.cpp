#include "ui/text/articleview.h"

#include "ui/text/articlestyle.h"

#include <QEvent>

namespace secondturn {

ArticleView::ArticleView(const char* name, const QString& title)
{
    setObjectName(name);
    setAccessibleName(title);
    setOpenLinks(false);
}

void ArticleView::display(const Article& article)
{
    m_body = secondturn::toHtml(article);
    render();
}

void ArticleView::render()
{
    const QString html = "<style>" + articleStyle(colors()) + "</style>" + m_body;
    if (std::exchange(m_html, html) != html)
        setHtml(html);
}

void ArticleView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::StyleChange)
        render();
}

} // namespace secondturn
