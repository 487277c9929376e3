#pragma once

#include "models/report/article.h"

#include <QTextBrowser>

namespace secondturn {

/** Shows an Article in the theme's colours. */
class ArticleView : public QTextBrowser
{
public:
    ArticleView(const char* name, const QString& title);

    /** The same article again keeps its place. */
    void display(const Article& article);
    void displayNote(const QString& note) { display({{Prose{{note, Ink::Muted}}}}); }

protected:
    void changeEvent(QEvent* event) override;

private:
    void render();

    QString m_body;
    QString m_html;
};

} // namespace secondturn
