#pragma once

#include "models/filter/cases.h"

#include <variant>

namespace secondturn {

/** Selects queries. It means the same in every command and page; docs/filters.md describes it. */
class Filter
{
public:
    Filter() = default;
    /** Throws Error for a value that doesn't exist, such as kind:nonsense. */
    explicit Filter(const QString& expression);

    const QString& expression() const { return m_expression; }
    bool isEmpty() const { return m_conditions.empty(); }
    bool matches(const LabelledQuery& labelled, const StudySetup& setup) const;

    /** What a condition asks for, where a vocabulary doesn't already say. */
    struct Named {
        enum class Field { Text, Id, Tag, Annotator, Meta, System } field;
        QString value;
        QString metaKey;
    };
    struct Condition {
        std::variant<Named, Kind, Outcome, Status, Case> test;
        bool negated = false;
    };

private:
    QString m_expression;
    std::vector<Condition> m_conditions;
};

} // namespace secondturn
