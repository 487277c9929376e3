#include "ui/inquiry/changeslist.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/report/systemspair.h"
#include "storage/search/search.h"
#include "ui/text/articleview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/plaintable.h"

#include <QPushButton>

namespace secondturn {

ChangesList::ChangesList(std::shared_ptr<Study> study, const char* name, const QString& title)
    : m_study(std::move(study))
    , m_table(new PlainTable(name, title, 0))
    , m_sides(new ArticleView("sides", Tr::tr("The two systems side by side")))
{
    QPushButton* browse = makeButton(Tr::tr("Open These in Browse"), "browseChanges");
    m_browse = browse;
    setLayout(
        panes({{column({{m_table, 1}, row({browse, Stretch()})}), 1}, {new Panel(column({m_sides})), 2}}));
    connect(m_table, &PlainTable::currentMoved, this, &ChangesList::showCurrent);
    connect(browse, &QPushButton::clicked, this, [this] {
        std::vector<Key> queries;
        std::ranges::transform(m_changes, std::back_inserter(queries), &Change::query);
        emit browseRequested(queries);
    });
}

void ChangesList::display(const std::vector<Change>& changes, const SystemComparison& comparison,
                          const StudySetup& setup)
{
    m_changes = changes;
    m_setup = setup;
    m_a = comparison.a;
    m_b = comparison.b;
    m_table->display({Tr::tr("Query"), Tr::tr("Decided by")}, std::ssize(m_changes), [this](qsizetype line) {
        if (line >= std::ssize(m_changes))
            return QStringList(2);
        return QStringList{m_changes[line].text, labelOf(m_changes[line].basis)};
    });
    m_browse->setEnabled(!m_changes.empty());
    showCurrent();
}

void ChangesList::showCurrent()
{
    const std::optional<size_t> line = m_table->current();
    if (!line || *line >= m_changes.size())
        return m_sides->displayNote(Tr::tr("No query matches."));
    try {
        m_sides->display(pairArticle(readQuery(*m_study, m_changes[*line].query), m_setup, m_a, m_b));
    } catch (const Error& error) {
        m_sides->displayNote(messageOf(error));
    }
}

} // namespace secondturn
