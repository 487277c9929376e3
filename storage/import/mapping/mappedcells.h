#pragma once

#include "models/common/error.h"
#include "storage/import/mapping/mapping.h"
#include "storage/json/document.h"

namespace secondturn {

/** The values that a mapping finds in one flat record. */
class MappedCells
{
protected:
    MappedCells(const Mapping& mapping, const Field& record, const QString& path)
        : m_mapping(mapping)
        , m_record(record)
        , m_path(path)
    {
    }

    Field cellOf(const Binding& binding) const;
    QString valueOf(const Binding& binding) const;
    QStringList all(Target target) const;
    QString first(Target target) const;
    /** A JSON or Python list, or text with separators. */
    QStringList listed(Target target, const QRegularExpression& separators) const;
    /** The binding that goes with one of the candidates' columns: its own, or the only one. */
    const Binding* beside(Target target, const std::vector<const Binding*>& candidates, size_t index) const;

    /** Reads the value as Field would, and blames the column if it can't. */
    template <typename T>
    T parsed(const Binding& binding, T (Field::*getter)() const) const
    {
        if (binding.isPlainColumn())
            return (cellOf(binding).*getter)();
        try {
            return (Document::ofCells({"value"}, {valueOf(binding).toStdString()}).root()["value"].*getter)();
        } catch (const RecordError& error) {
            throw RecordError(binding.column, messageOf(error));
        }
    }

    const Mapping& m_mapping;
    const Field& m_record;

private:
    const QString& m_path;
};

} // namespace secondturn
