#pragma once

#include <QTableView>

namespace secondturn {

/** A read-only table of text, with one current row. */
class PlainTable : public QTableView
{
    Q_OBJECT

public:
    /** The column `wide` takes the spare room; with none, the last does. */
    PlainTable(const char* name, const QString& title, std::optional<int> wide = {});

    /** `cells` is asked only for the rows in view. The current row keeps its number. */
    void display(const QStringList& header, qsizetype rows, std::function<QStringList(qsizetype)> cells);
    /** The row that begins as the current one did stays current, wherever it has moved. */
    void display(const QStringList& header, const QList<QStringList>& rows);
    std::optional<size_t> current() const;

signals:
    void currentMoved();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    void displayAt(qsizetype current, const QStringList& header, qsizetype rows,
                   std::function<QStringList(qsizetype)> cells);
    void widen();

    Model* m_model;
    std::optional<int> m_wide;
};

} // namespace secondturn
