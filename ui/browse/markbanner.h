#pragma once

#include "models/charts/chart.h"
#include "models/filter/filter.h"
#include "ui/widgets/banner.h"

namespace secondturn {

class Chip;

/** Says which chart's mark the table is narrowed to. Of a rate, either side can be chosen. */
class MarkBanner : public Banner
{
    Q_OBJECT

public:
    MarkBanner();

    void open(const Chart& chart, Mark mark);
    /** Narrows the table to these queries, in this order. */
    void open(const QString& title, const std::vector<Key>& queries);
    const std::vector<Key>& ranking() const { return m_ranking; }
    /** Null while there is no mark. */
    const Filter::Scope& scope() const { return m_scope; }

signals:
    void scopeChanged();
    void closed();

private:
    enum class Side { All, Hits, Misses };
    void choose(Side side);

    std::shared_ptr<const Evidence> m_evidence;
    Filter::Scope m_scope;
    std::vector<Key> m_ranking;
    std::map<Side, Chip*> m_sides;
};

} // namespace secondturn
