#pragma once

#include "models/filter/cases.h"

#include <memory>
#include <variant>

namespace secondturn {

/** One value of one field, such as tag and "when". */
struct Facet {
    enum class Field { Case, Is, Status, Dataset, System, Kind, Outcome, Tag, Annotator } field;
    QString value;

    /** As it is typed in a filter. */
    QString term() const;
    bool operator==(const Facet&) const = default;
    bool operator<(const Facet& other) const
    {
        return std::tie(field, value) < std::tie(other.field, other.value);
    }
};
std::span<const Term> termsOf(Facet::Field);

/** Selects queries. It means the same in every command and page; docs/filters.md describes it. */
class Filter
{
public:
    /** Sorted keys. */
    using Scope = std::shared_ptr<const std::vector<Key>>;

    Filter() = default;
    /** Throws Error for a key or value that doesn't exist, such as kind:nonsense. With a scope, only its
     * queries can match. */
    explicit Filter(const QString& expression, Scope scope = {});

    const QString& expression() const { return m_expression; }
    const Scope& scope() const { return m_scope; }
    bool matches(const LabelledQuery& labelled, const StudySetup& setup) const;
    /** Throws Error if it names a question, or an answer to one, that the study doesn't have. */
    void requireKnownAnswers(const StudyQuestions& questions) const;
    /** The system that it asks for; empty if none. */
    QString system() const;
    /** The terms that could be added to the filter, for this query to match it. */
    std::set<Facet> facetsOf(const LabelledQuery& labelled, const StudySetup& setup) const;

    /** What a condition asks for, where a vocabulary doesn't already say. */
    struct Named {
        enum class Field {
            Text,
            Id,
            Dataset,
            Tag,
            AnyTag,
            Annotator,
            Meta,
            CandidateMeta,
            IntentMeta,
            System,
            Answer,
            AnyAnswer
        } field;
        QString value;
        QString key; // of the meta, or a question's id

        bool isAnAnswer() const { return field == Field::Answer || field == Field::AnyAnswer; }
    };
    struct Condition {
        std::variant<Named, Kind, Outcome, Status, Case, Trait> test;
        bool negated = false;
    };

    const std::vector<Condition>& conditions() const { return m_conditions; }

private:
    bool isInScope(Key query) const { return !m_scope || std::ranges::binary_search(*m_scope, query); }

    QString m_expression;
    Scope m_scope;
    std::vector<Condition> m_conditions;
};

/** "meta.topic:" */
QString metaField(const QString& key);
/** "answer.safe:yes" for each value of each question, and "answer.why:" for one that takes text. */
QStringList answerTerms(const StudyQuestions& questions);
/** Adds a term to an expression, or takes it out if it is there. */
QString withTermToggled(const QString& expression, const QString& term);
QStringList termsIn(const QString& expression);
bool hasTerm(const QString& expression, const QString& term);

} // namespace secondturn
