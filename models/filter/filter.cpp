#include "models/filter/filter.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/filter/matcher.h"
#include "models/filter/syntax.h"
#include "models/filter/words.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

QString filterValue(const QString& value)
{
    static const QRegularExpression needsQuotes(R"([\s"()<>=]|^$)");
    return value.contains(needsQuotes) ? '"' + QString(value).replace('"', "\"\"") + '"' : value;
}

void requireKnownAnswer(const Filter::Named& named, const StudyQuestions& questions)
{
    const StudyQuestion* question = findBy(questions, &StudyQuestion::id, named.key);
    if (!question) {
        QStringList ids;
        std::ranges::transform(questions, std::back_inserter(ids), &StudyQuestion::id);
        const QString nothing = Tr::tr("The study has no question with the id “%1”.").arg(named.key);
        throw Error(ids.isEmpty()
                        ? nothing
                        : nothing + ' ' + Tr::tr("The nearest is “%1”.").arg(nearestName(named.key, ids)));
    }
    if (question->isClosed() && !question->values().contains(named.value, Qt::CaseInsensitive))
        throw Error(Tr::tr("%1: takes one of %2, not “%3”.")
                        .arg("answer." + named.key, question->values().join(", "), named.value));
}

} // namespace

std::span<const Term> termsOf(Facet::Field)
{
    static constexpr Term terms[] = {
        {"case", QT_TRANSLATE_NOOP("Tr", "Failure cases")},
        {"is", QT_TRANSLATE_NOOP("Tr", "Queries")},
        {"status", QT_TRANSLATE_NOOP("Tr", "Status")},
        {"dataset", QT_TRANSLATE_NOOP("Tr", "Datasets")},
        {"system", QT_TRANSLATE_NOOP("Tr", "Systems")},
        {"kind", QT_TRANSLATE_NOOP("Tr", "Kinds")},
        {"outcome", QT_TRANSLATE_NOOP("Tr", "Outcomes")},
        {"tag", QT_TRANSLATE_NOOP("Tr", "Tags")},
        {"annotator", QT_TRANSLATE_NOOP("Tr", "Annotators")},
    };
    return terms;
}

QString Facet::term() const
{
    return idOf(field) + ':' + filterValue(value);
}

QString metaField(const QString& key)
{
    return "meta." + filterValue(key) + ':';
}

QString metaTerm(const QString& key, const QString& value)
{
    return metaField(key) + filterValue(value);
}

QStringList answerTerms(const StudyQuestions& questions)
{
    QStringList terms;
    for (const StudyQuestion& question : questions) {
        const QString field = "answer." + question.id + ':';
        for (const QString& value : question.values())
            terms << field + filterValue(value);
        if (!question.isClosed())
            terms << field;
    }
    return terms;
}

QString withTermToggled(const QString& expression, const QString& term)
{
    QStringList terms = termsIn(expression);
    toggle(terms, term);
    return terms.join(' ');
}

bool hasTerm(const QString& expression, const QString& term)
{
    return termsIn(expression).contains(term);
}

Filter::Filter(const QString& expression, Scope scope)
    : m_expression(expression.trimmed())
    , m_scope(std::move(scope))
    , m_clauses(parseFilter(expression))
{
}

Filter::Clause Filter::conditions() const
{
    Clause all;
    for (const Clause& clause : m_clauses)
        std::ranges::copy(clause, std::back_inserter(all));
    for (size_t i = 0; i < all.size(); ++i) {
        const Condition outer = all[i];
        const auto* group = std::get_if<Group>(&outer.test);
        for (const Clause& clause : group ? *group->clauses : std::vector<Clause>()) {
            for (const Condition& inner : clause)
                all.push_back({inner.test, inner.negated != outer.negated});
        }
    }
    return all;
}

void Filter::requireKnownAnswers(const StudyQuestions& questions) const
{
    for (const Condition& condition : conditions()) {
        if (const auto* named = std::get_if<Named>(&condition.test); named && named->isAnAnswer())
            requireKnownAnswer(*named, questions);
    }
}

QString Filter::system() const
{
    const auto systemOf = [](const Clause& clause) {
        for (const Condition& condition : clause) {
            if (const auto* named = std::get_if<Named>(&condition.test);
                named && named->field == Named::Field::System && !condition.negated)
                return named->value;
        }
        return QString();
    };
    const QString first = m_clauses.empty() ? QString() : systemOf(m_clauses.front());
    return std::ranges::all_of(m_clauses, [&](const Clause& clause) { return systemOf(clause) == first; })
               ? first
               : QString();
}

bool Filter::matches(const LabelledQuery& labelled, const StudySetup& setup) const
{
    return isInScope(labelled.query.key) && (m_clauses.empty() || matchesAny(labelled, setup, m_clauses));
}

std::set<Facet> Filter::facetsOf(const LabelledQuery& labelled, const StudySetup& setup) const
{
    std::set<Facet> facets;
    static const std::vector<Clause> anything(1);
    for (const Clause& clause : m_clauses.empty() ? anything : m_clauses) {
        if (isInScope(labelled.query.key))
            facets.merge(Matcher(labelled, setup, clause).facets());
    }
    return facets;
}

} // namespace secondturn
