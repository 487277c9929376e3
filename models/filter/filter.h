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

/** Selects queries. It means the same in every command and page; docs/reference/filters.md describes it. */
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
    /** Such as length<80 or score.reward>=0.5. */
    struct Compared {
        enum class Quantity { Length, Judgments, Intents, Candidates, Score, Meta, CandidateMeta } quantity;
        QString key; // of the meta, or the score's name
        double number = 0;
        bool takesLess = false;
        bool takesEqual = false;
        bool takesMore = false;

        bool holdsFor(std::optional<double> value) const
        {
            return value && (*value < number ? takesLess : *value > number ? takesMore : takesEqual);
        }
    };
    struct Condition;
    /** All of its conditions must hold. */
    using Clause = std::vector<Condition>;
    /** Brackets that are negated as a whole. */
    struct Group {
        std::shared_ptr<const std::vector<Clause>> clauses;
    };
    struct Condition {
        std::variant<Named, Kind, Outcome, Status, Case, Trait, Compared, Group> test;
        bool negated = false;
    };

    /** One of them must hold. A filter without OR has one, and an empty filter none. */
    const std::vector<Clause>& clauses() const { return m_clauses; }
    /** Of all clauses and groups, each negated if it leaves something out. */
    Clause conditions() const;

private:
    bool isInScope(Key query) const { return !m_scope || std::ranges::binary_search(*m_scope, query); }

    QString m_expression;
    Scope m_scope;
    std::vector<Clause> m_clauses;
};

/** "meta.topic:" */
QString metaField(const QString& key);
QString metaTerm(const QString& key, const QString& value);
/** "answer.safe:yes" for each value of each question, and "answer.why:" for one that takes text. */
QStringList answerTerms(const StudyQuestions& questions);
/** Adds a term to an expression, or takes it out if it is there. */
QString withTermToggled(const QString& expression, const QString& term);
/** The parts that must all hold. Alternatives are one part, in brackets. */
QStringList termsIn(const QString& expression);
bool hasTerm(const QString& expression, const QString& term);

} // namespace secondturn
