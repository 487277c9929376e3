#include "models/filter/filter.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/filter/matcher.h"
#include "models/filter/words.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

/** Its groups: the minus, the field, and the value with or without quotation marks. */
const QRegularExpression& filterToken()
{
    static const QRegularExpression token(
        R"re((-(?=\S))?(?:(id|is|tag|system|kind|annotator|outcome|status|case|meta\.(?:"[^"]+"|[^\s:]+)):(?=\S))?(?:"((?:[^"]|"")*+)"?|(\S+)))re");
    return token;
}

QString filterValue(const QString& value)
{
    static const QRegularExpression needsQuotes(R"([\s"]|^$)");
    return value.contains(needsQuotes) ? '"' + QString(value).replace('"', "\"\"") + '"' : value;
}

template <typename Enum>
Enum filterTerm(const QString& field, const QString& value)
{
    if (const std::optional<Enum> term = fromId<Enum>(value.toLower()))
        return *term;
    throw Error(Tr::tr("%1: takes one of %2, not “%3”.").arg(field, idsOf<Enum>().join(", "), value));
}

decltype(Filter::Condition::test) testFor(const QString& field, const QString& value)
{
    using Named = Filter::Named;
    static const std::map<QString, Named::Field> named{{"id", Named::Field::Id},
                                                       {"tag", Named::Field::Tag},
                                                       {"annotator", Named::Field::Annotator},
                                                       {"system", Named::Field::System}};
    if (field.isEmpty())
        return Named{Named::Field::Text, foldedForSearch(value)};
    if (named.contains(field))
        return Named{named.at(field), value};
    if (field == "kind")
        return filterTerm<Kind>(field, value);
    if (field == "outcome")
        return filterTerm<Outcome>(field, value);
    if (field == "status")
        return filterTerm<Status>(field, value);
    if (field == "case")
        return filterTerm<Case>(field, value);
    if (field == "is")
        return filterTerm<Trait>(field, value);
    return Named{Named::Field::Meta, value, field.section('.', 1).remove('"')};
}

} // namespace

std::span<const Term> termsOf(Facet::Field)
{
    static constexpr Term terms[] = {
        {"case", QT_TRANSLATE_NOOP("Tr", "Failure cases")},
        {"is", QT_TRANSLATE_NOOP("Tr", "Queries")},
        {"status", QT_TRANSLATE_NOOP("Tr", "Status")},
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

QStringList termsIn(const QString& expression)
{
    QStringList terms;
    for (const auto& match : filterToken().globalMatch(expression))
        terms << match.captured();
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
{
    for (const auto& match : filterToken().globalMatch(expression))
        m_conditions.push_back(
            {testFor(match.captured(2), match.captured(3).replace("\"\"", "\"") + match.captured(4)),
             !match.captured(1).isEmpty()});
}

QString Filter::system() const
{
    for (const Condition& condition : m_conditions) {
        if (const auto* named = std::get_if<Named>(&condition.test);
            named && named->field == Named::Field::System && !condition.negated)
            return named->value;
    }
    return {};
}

bool Filter::matches(const LabelledQuery& labelled, const StudySetup& setup) const
{
    return isInScope(labelled.query.key) &&
           (m_conditions.empty() || Matcher(labelled, setup, m_conditions).matches());
}

std::set<Facet> Filter::facetsOf(const LabelledQuery& labelled, const StudySetup& setup) const
{
    return isInScope(labelled.query.key) ? Matcher(labelled, setup, m_conditions).facets()
                                         : std::set<Facet>();
}

} // namespace secondturn
