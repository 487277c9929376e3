#include "ui/browse/markbanner.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"

namespace secondturn {

MarkBanner::MarkBanner()
    : Banner("mark")
{
    for (const auto& [side, name] :
         {std::pair{Side::All, "all"}, std::pair{Side::Hits, "hits"}, std::pair{Side::Misses, "misses"}}) {
        Chip* chip = m_sides[side] = new Chip({}, {}, Chip::Look::Tab);
        chip->setObjectName(name);
        chip->setCompact(true);
        append(chip);
        connect(chip, &Chip::clicked, this, [this, chosen = side] { choose(chosen); });
    }

    QPushButton* close = makeButton(Tr::tr("Show All Queries"), "closeMark");
    append(close);
    connect(close, &QPushButton::clicked, this, [this] {
        m_scope.reset();
        m_ranking.clear();
        hide();
        emit closed();
    });
}

void MarkBanner::open(const Chart& chart, Mark mark)
{
    const Estimate& estimate = chart.at(mark);
    m_evidence = estimate.evidence;
    m_ranking.clear();
    const qint64 hits = m_evidence->hits ? std::ssize(*m_evidence->hits) : 0;
    m_sides[Side::All]->setText(Tr::tr("All %L1").arg(estimate.n()));
    m_sides[Side::Hits]->setText(
        (chart.opensDisagreements ? Tr::tr("%L1 without a disagreement") : Tr::tr("%L1 count towards it"))
            .arg(hits));
    m_sides[Side::Misses]->setText(
        (chart.opensDisagreements ? Tr::tr("%L1 with a disagreement") : Tr::tr("%L1 don't"))
            .arg(estimate.n() - hits));
    for (const auto& [side, chip] : m_sides)
        chip->setHidden(!m_evidence->hits);
    say(Tr::tr("%1 %2: %3")
            .arg(chart.title, excerpt(chart.nameOf(mark), 160), describeEstimate(estimate, chart.scale)),
        Tone::Accent);
    choose(chart.opensDisagreements ? Side::Misses : Side::All);
}

void MarkBanner::open(const QString& title, const std::vector<Key>& queries)
{
    m_ranking = queries;
    QueryKeys sorted = queries;
    std::ranges::sort(sorted);
    m_scope = std::make_shared<const QueryKeys>(std::move(sorted));
    for (const auto& [side, chip] : m_sides)
        chip->hide();
    say(title, Tone::Accent);
    emit scopeChanged();
}

void MarkBanner::choose(Side side)
{
    QueryKeys queries = side == Side::All    ? m_evidence->queries.keys()
                        : side == Side::Hits ? m_evidence->hits->keys()
                                             : QueryKeys();
    if (side == Side::Misses)
        std::ranges::set_difference(m_evidence->queries.keys(), m_evidence->hits->keys(),
                                    std::back_inserter(queries));
    m_scope = std::make_shared<const QueryKeys>(std::move(queries));
    for (const auto& [each, chip] : m_sides)
        chip->setChecked(each == side);
    emit scopeChanged();
}

} // namespace secondturn
