#pragma once

#include "models/report/querysummary.h"
#include "storage/study/study.h"

#include <QAbstractTableModel>
#include <QCache>

namespace secondturn {

/** Knows only the keys of its queries, and reads the rows that come into view. */
class QueryTable : public QAbstractTableModel
{
public:
    QueryTable(std::shared_ptr<Study> study, QObject* parent);

    /** The same queries as before keep the view's selection. With a `system`, only its failures are listed.
     */
    void setQueries(const std::vector<Key>& queries, const StudySetup& setup, const QString& system = {});
    const std::vector<Key>& queries() const { return m_queries; }
    void refresh();
    /** Each gets a column, after the others. */
    void setScores(const QStringList& names);
    /** What sorting by a column means. */
    SortOrder orderOf(int section, bool descending) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const QuerySummary* summaryAt(size_t row) const;

    std::shared_ptr<Study> m_study;
    StudySetup m_setup;
    QString m_system;
    QStringList m_scores;
    std::vector<Key> m_queries;
    mutable QCache<size_t, std::vector<QuerySummary>> m_pages{40};
};

} // namespace secondturn
