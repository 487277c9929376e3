#pragma once

#include "models/report/querysummary.h"

#include <QTreeWidget>

namespace secondturn {

/** Every term that could narrow the filter, with how many queries it would leave. */
class FacetList : public QTreeWidget
{
    Q_OBJECT

public:
    FacetList();

    void display(const SearchResult& result, const QString& expression);

signals:
    void toggled(const QString& term);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const QTreeWidgetItem* item);
};

} // namespace secondturn
