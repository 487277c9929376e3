#include "storage/mapping/mappedcells.h"

#include "storage/formats/building.h"
#include <QFileInfo>

namespace secondturn {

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

const Binding* MappedCells::beside(Target target, size_t candidate) const
{
    const std::vector<const Binding*> bindings = m_mapping.bound(target);
    return bindings.size() == 1          ? bindings.front()
           : candidate < bindings.size() ? bindings[candidate]
                                         : nullptr;
}

} // namespace secondturn
