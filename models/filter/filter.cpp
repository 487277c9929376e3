#include "models/filter/filter.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/filter/matcher.h"
#include "models/filter/words.h"

#include "models/common/unicode.h"
#include <QRegularExpression>

namespace secondturn {

namespace {

/** Its groups: the minus, the field, and the value with or without quotation marks. */
const QRegularExpression& filterToken()
{
    static const QRegularExpression token(
        R"re((-(?=\S))?(?:((?i:meta|candidate|intent)\.(?:"[^"]+"|[^\s:]+)|[\p{L}_][\p{L}\p{M}\p{N}_.-]*):(?=\S)(?!//))?(?:"((?:[^"]|"")*+)"?|(\S+)))re");
    return token;
}

const QStringList& filterKeys()
{
    static const QStringList keys{
        "id",        "dataset",      "is",     "tag",  "any-tag",  "system",        "kind",
        "annotator", "outcome",      "status", "case", "meta.KEY", "candidate.KEY", "intent.KEY",
        "answer.ID", "any-answer.ID"};
    return keys;
}

[[noreturn]] void failForUnknownKey(const QString& key, const QString& term)
{
    const QString nearest =
        key.contains('.')
            ? nearestName(key.section('.', 0, 0), {"meta", "candidate", "intent", "answer", "any-answer"}) +
                  '.' + key.section('.', 1)
            : nearestName(key, filterKeys());
    throw Error(
        Tr::tr(
            "There is no filter key “%1:”. The nearest is “%2:”, and the keys are: %3. To search for this as text, put it in quotation marks: \"%4\"")
            .arg(key, nearest, filterKeys().join(", "), term));
}

/** "tag: when" and "tag=when" would otherwise be searched for as words. */
void refuseBrokenTerm(const QString& word)
{
    static const QRegularExpression broken(
        R"(^([a-z-]+|(?:meta|candidate|intent|answer|any-answer)\.\S+?)(:$|[=：]))",
        QRegularExpression::CaseInsensitiveOption);
    const QString key = broken.match(word).captured(1).toLower();
    if (filterKeys().contains(key) || key.contains('.'))
        throw Error(
            Tr::tr(
                "Write “%1:” and its value with no space between them. To search for this as text, put it in quotation marks: \"%2\"")
                .arg(key, word));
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

decltype(Filter::Condition::test) testFor(const QString& key, const QString& value)
{
    const QString field = key.toLower();
    using Named = Filter::Named;
    static const std::map<QString, Named::Field> named{{"id", Named::Field::Id},
                                                       {"dataset", Named::Field::Dataset},
                                                       {"tag", Named::Field::Tag},
                                                       {"any-tag", Named::Field::AnyTag},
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
    if (field.startsWith("answer.") || field.startsWith("any-answer."))
        return Named{field.startsWith("any-") ? Named::Field::AnyAnswer : Named::Field::Answer, value,
                     key.section('.', 1)};
    static const std::map<QString, Named::Field> metaOf{{"meta", Named::Field::Meta},
                                                        {"candidate", Named::Field::CandidateMeta},
                                                        {"intent", Named::Field::IntentMeta}};
    if (!field.contains('.') || !metaOf.contains(field.section('.', 0, 0)))
        failForUnknownKey(key, key + ':' + value);
    return Named{metaOf.at(field.section('.', 0, 0)), value, key.section('.', 1).remove('"')};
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
    for (const auto& match : filterToken().globalMatch(expression)) {
        if (!match.hasCaptured(2))
            refuseBrokenTerm(match.captured(4));
        m_conditions.push_back(
            {testFor(match.captured(2), match.captured(3).replace("\"\"", "\"") + match.captured(4)),
             !match.captured(1).isEmpty()});
    }
}

void Filter::requireKnownAnswers(const StudyQuestions& questions) const
{
    for (const Condition& condition : m_conditions) {
        if (const auto* named = std::get_if<Named>(&condition.test); named && named->isAnAnswer())
            requireKnownAnswer(*named, questions);
    }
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
