#pragma once

#include "ui/team/teamtab.h"
#include "ui/text/articleview.h"
#include "ui/widgets/plaintable.h"

namespace secondturn {

/** A list of tasks beside the article of the current one, with controls below that. */
class CaseTab : public QWidget
{
protected:
    CaseTab(TeamDocument& document, const char* name, const QString& title);

    /** Call it once. `above` is shown always, and `below` with a current row. */
    void setControls(QLayout* above, QLayout* below);
    /** Shows the article that `write` makes of a query; or, with no query, `otherwise`. */
    void displayCase(std::optional<Key> query, const QString& otherwise,
                     const std::function<Article(const LabelledQuery&)>& write);

    TeamDocument& m_document;
    PlainTable* m_list;

private:
    ArticleView* m_article;
    QWidget* m_below = nullptr;
};

} // namespace secondturn
