#include "ui/browse/querytable.h"

#include "storage/search/search.h"
#include "ui/widgets/controls.h"

namespace secondturn {

QueryTable::QueryTable(std::shared_ptr<Study> study, QObject* parent)
    : QAbstractTableModel(parent)
    , m_study(std::move(study))
{
}

void QueryTable::setQueries(const std::vector<Key>& queries, const StudySetup& setup, const QString& system)
{
    m_setup = setup;
    m_system = system;
    if (queries == m_queries)
        return refresh();
    beginResetModel();
    m_queries = queries;
    m_pages.clear();
    endResetModel();
}

void QueryTable::setScores(const QStringList& names)
{
    constexpr int first = static_cast<int>(QueryColumn::Score);
    if (names == m_scores)
        return;
    if (!m_scores.isEmpty()) {
        beginRemoveColumns({}, first, columnCount() - 1);
        m_scores.clear();
        endRemoveColumns();
    }
    if (!names.isEmpty()) {
        beginInsertColumns({}, first, first + static_cast<int>(names.size()) - 1);
        m_scores = names;
        endInsertColumns();
    }
}

SortOrder QueryTable::orderOf(int section, bool descending) const
{
    return {std::min(static_cast<QueryColumn>(section), QueryColumn::Score), descending,
            m_scores.value(section - static_cast<int>(QueryColumn::Score))};
}

void QueryTable::refresh()
{
    m_pages.clear();
    if (!m_queries.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int QueryTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_queries.size());
}

int QueryTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(QueryColumn::Score) + static_cast<int>(m_scores.size());
}

const QuerySummary* QueryTable::summaryAt(size_t row) const
{
    constexpr size_t pageSize = 32;
    const size_t start = row - row % pageSize;
    if (!m_pages.contains(start)) {
        try {
            m_pages.insert(
                start, new std::vector(readSummaries(
                           *m_study,
                           std::span(m_queries).subspan(start, std::min(pageSize, m_queries.size() - start)),
                           m_setup, m_system)));
        } catch (const Error&) {
            return nullptr; // no dialog can open while painting; choosing the row reports it
        }
    }
    return &m_pages.object(start)->at(row - start);
}

QVariant QueryTable::data(const QModelIndex& index, int role) const
{
    const QuerySummary* summary =
        role == Qt::DisplayRole || role == Qt::ToolTipRole ? summaryAt(index.row()) : nullptr;
    if (!summary)
        return {};
    const auto [column, descending, score] = orderOf(index.column(), false);
    if (role == Qt::DisplayRole)
        return summary->textOf(column, score);
    return plainToolTip(column == QueryColumn::Star ? summary->bookmark.note
                                                    : summary->textOf(column, score));
}

QVariant QueryTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const SortOrder order = orderOf(section, false);
    return order.column == QueryColumn::Score ? scoreTitle(order.score) : labelOf(order.column);
}

} // namespace secondturn
