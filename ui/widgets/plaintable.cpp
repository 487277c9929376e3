#include "ui/widgets/plaintable.h"

#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QScrollBar>

namespace secondturn {

class PlainTable::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(const QStringList& header, qsizetype rows, std::function<QStringList(qsizetype)> cells)
    {
        beginResetModel();
        m_header = header;
        m_rows = static_cast<int>(rows);
        m_cells = std::move(cells);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_header.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const QString text = m_cells(index.row()).value(index.column());
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_header.value(section)
                                                                        : QVariant();
    }

private:
    QStringList m_header;
    int m_rows = 0;
    std::function<QStringList(qsizetype)> m_cells;
};

PlainTable::PlainTable(const char* name, const QString& title, std::optional<int> wide)
    : m_model(new Model(this))
    , m_wide(wide)
{
    setObjectName(name);
    setAccessibleName(title);
    setModel(m_model);
    makeRowsSelectable(this);
    horizontalHeader()->setResizeContentsPrecision(30);
    horizontalHeader()->setSectionsClickable(false);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &PlainTable::currentMoved);
}

void PlainTable::display(const QStringList& header, qsizetype rows,
                         std::function<QStringList(qsizetype)> cells)
{
    displayAt(std::max(currentIndex().row(), 0), header, rows, std::move(cells));
}

void PlainTable::display(const QStringList& header, const QList<QStringList>& rows)
{
    const QString name = currentIndex().siblingAtColumn(0).data().toString();
    const auto hasName = [&](const QStringList& cells) { return cells.value(0) == name; };
    const bool isFound = current() && std::ranges::count_if(rows, hasName) == 1;
    const int scrolled = verticalScrollBar()->value();
    displayAt(isFound ? std::ranges::find_if(rows, hasName) - rows.begin()
                      : std::max(currentIndex().row(), 0),
              header, rows.size(), [rows](qsizetype row) { return rows[row]; });
    if (isFound)
        verticalScrollBar()->setValue(scrolled);
}

void PlainTable::displayAt(qsizetype current, const QStringList& header, qsizetype rows,
                           std::function<QStringList(qsizetype)> cells)
{
    m_model->reset(header, rows, std::move(cells));
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);

    widen();
    if (rows > 0)
        setCurrentIndex(m_model->index(static_cast<int>(std::min(current, rows - 1)), 0));
    else
        emit currentMoved();
}

void PlainTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    widen();
}

/** Qt's own stretching would squeeze the column to nothing before the table scrolls. */
void PlainTable::widen()
{
    QHeaderView* header = horizontalHeader();
    const int wide = m_wide.value_or(header->count() - 1);
    if (wide < 0 || wide >= header->count() || header->sectionResizeMode(wide) == QHeaderView::Stretch)
        return;
    header->setSectionResizeMode(wide, QHeaderView::Fixed);
    const int others = header->length() - header->sectionSize(wide);
    const int least = std::max(header->sectionSizeHint(wide),
                               m_wide ? 6 * fontMetrics().height() : sizeHintForColumn(wide));
    header->resizeSection(wide, std::max(viewport()->width() - others, least));
}

std::optional<size_t> PlainTable::current() const
{
    return currentIndex().isValid() ? std::optional<size_t>(currentIndex().row()) : std::nullopt;
}

} // namespace secondturn
