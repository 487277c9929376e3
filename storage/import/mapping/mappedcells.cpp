#include "storage/import/mapping/mappedcells.h"

#include "storage/import/datasets/building.h"
#include "storage/import/mapping/columnside.h"
#include "storage/json/spelling.h"
#include <QFileInfo>

namespace secondturn {

namespace {

/** "NaN" may be a question about programming, or its answer. Anywhere else it is an empty cell. */
bool mayBeAnyText(Target target)
{
    return target == Target::Query || target == Target::Candidate || target == Target::Chosen ||
           target == Target::Rejected || target == Target::GoldAnswer || target == Target::FinalAnswer;
}

} // namespace

Field MappedCells::cellOf(const Binding& binding) const
{
    const Field cell = m_record[binding.column.toStdString()];
    return binding.otherwise.isEmpty() || !cell.text().trimmed().isEmpty()
               ? cell
               : m_record[binding.otherwise.toStdString()];
}

QString MappedCells::valueOf(const Binding& binding) const
{
    if (!binding.when.isEmpty() && !m_record[binding.when.toStdString()].boolean().value_or(false))
        return {};
    QString value = binding.constant       ? *binding.constant
                    : binding.fromFileName ? QFileInfo(m_path).fileName()
                                           : cellOf(binding).text();
    if (binding.target == Target::Annotator && marksNoValue(value))
        return {};
    // A workbook's format may round an id away, but its leading zeros are part of it.
    if ((binding.target == Target::Id || binding.target == Target::IntentId) && binding.isPlainColumn() &&
        !cellOf(binding).isText() && !value.startsWith('0') && numberIn(value))
        value = cellOf(binding).code();
    if (!mayBeAnyText(binding.target) && marksNoText(value))
        return {};
    if (m_mapping.unescapesQuotes)
        value.replace("\\'", "'").replace("\\\"", "\"");
    if (const auto match = binding.pattern.match(value); match.lastCapturedIndex() > 0)
        value = match.captured(match.lastCapturedIndex()).trimmed();
    for (const QString& key : {value.trimmed(), QStringLiteral("*")}) {
        if (binding.values.contains(key))
            return binding.values.at(key);
    }
    return value;
}

QStringList MappedCells::all(Target target) const
{
    QStringList values;
    for (const Binding* binding : m_mapping.bound(target))
        values << valueOf(*binding);
    values.removeAll(QString());
    return values;
}

QString MappedCells::first(Target target) const
{
    return all(target).value(0);
}

QStringList MappedCells::listed(Target target, const QRegularExpression& separators) const
{
    QStringList items;
    for (const Binding* binding : m_mapping.bound(target)) {
        if (!binding->column.isEmpty() && m_record[binding->column.toStdString()].isList()) {
            items << cellOf(*binding).texts();
            continue;
        }
        const QString value = valueOf(*binding).trimmed();
        const std::optional<QStringList> literal = quotedItems(value);
        for (const QString& item : literal ? *literal : value.split(separators))
            items << item.trimmed();
    }
    items.removeAll(QString());
    items.removeDuplicates();
    return items;
}

const Binding* MappedCells::beside(Target target, const std::vector<const Binding*>& candidates,
                                   size_t index) const
{
    const std::vector<const Binding*> bindings = m_mapping.bound(target);
    // "model_b" goes with "response_b", in whatever order they were mapped, and even if there is no
    // "model_a".
    const auto sharesSide = [](const Binding* a, const Binding* b) {
        return sideOf(a->column) && sideOf(a->column) == sideOf(b->column);
    };
    const bool goBySide = candidates.size() > 1 && std::ranges::all_of(bindings, [&](const Binding* binding) {
                              return std::ranges::any_of(candidates, [&](const Binding* candidate) {
                                  return sharesSide(binding, candidate);
                              });
                          });
    if (goBySide) {
        const auto own = std::ranges::find_if(
            bindings, [&](const Binding* binding) { return sharesSide(binding, candidates[index]); });
        return own == bindings.end() ? nullptr : *own;
    }
    return bindings.size() == 1 ? bindings.front() : index < bindings.size() ? bindings[index] : nullptr;
}

} // namespace secondturn
