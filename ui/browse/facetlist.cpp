#include "ui/browse/facetlist.h"

#include "models/common/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace secondturn {

namespace {

constexpr int termRole = Qt::UserRole;

/** Failure cases are always listed, in their own order; of the rest, the commonest. */
std::vector<std::pair<Facet, qint64>> facetsIn(Facet::Field field, const SearchResult& result)
{
    constexpr size_t mostListed = 40;
    std::vector<std::pair<Facet, qint64>> facets;
    if (field == Facet::Field::Case) {
        for (const QString& id : idsOf<Case>())
            facets.emplace_back(Facet{field, id},
                                result.facets.contains({field, id}) ? result.facets.at({field, id}) : 0);
        return facets;
    }
    std::ranges::copy_if(result.facets, std::back_inserter(facets),
                         [field](const auto& entry) { return entry.first.field == field; });
    std::ranges::stable_sort(facets, std::greater(), &std::pair<Facet, qint64>::second);
    facets.resize(std::min(facets.size(), mostListed));
    return facets;
}

} // namespace

FacetList::FacetList()
{
    setObjectName("facets");
    setAccessibleName(Tr::tr("Narrow the filter"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(0);
    setItemsExpandable(false);
    setVerticalScrollMode(ScrollPerPixel);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(10);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemClicked, this, &FacetList::choose);
}

void FacetList::choose(const QTreeWidgetItem* item)
{
    if (item && item->data(0, termRole).isValid())
        emit toggled(item->data(0, termRole).toString());
}

void FacetList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

void FacetList::display(const SearchResult& result, const QString& expression)
{
    const int scrolled = verticalScrollBar()->value();
    const QVariant current = currentItem() ? currentItem()->data(0, termRole) : QVariant();
    clear();
    for (const Facet::Field field : allOf<Facet::Field>()) {
        const auto facets = facetsIn(field, result);
        if (facets.empty() || (field == Facet::Field::Dataset && facets.size() == 1 &&
                               !hasTerm(expression, facets.front().first.term())))
            continue;
        auto* heading = new QTreeWidgetItem(this, {labelOf(field)});
        heading->setFont(0, scaledFont(0.9, QFont::DemiBold));
        heading->setFlags(Qt::ItemIsEnabled);
        for (const auto& [facet, count] : facets) {
            const bool isOn = hasTerm(expression, facet.term());
            auto* item =
                new QTreeWidgetItem(this, {(isOn ? "✓ " : "  ") + facetLabel(facet, result.setup.taxonomy),
                                           QLocale().toString(count)});
            item->setData(0, termRole, facet.term());
            item->setToolTip(0, plainToolTip(facet.term()));
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            item->setFont(0, scaledFont(1, isOn ? QFont::DemiBold : QFont::Normal));
            item->setDisabled(count == 0 && !isOn);
            if (item->data(0, termRole) == current && hasFocus())
                setCurrentItem(item);
        }
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

} // namespace secondturn
