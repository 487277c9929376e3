#include "models/filter/filter.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/study/revisions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace secondturn {

namespace {

using Condition = Filter::Condition;
using Named = Filter::Named;

/** Without case or accents, and with typographic apostrophes made plain. */
QString folded(const QString& text)
{
    static const QRegularExpression accents(R"([\x{300}-\x{36f}])");
    return text.normalized(QString::NormalizationForm_KD)
        .remove(accents)
        .toCaseFolded()
        .replace(u'’', u'\'')
        .simplified();
}

template <typename Enum>
Enum filterTerm(const QString& field, const QString& value)
{
    if (const std::optional<Enum> term = fromId<Enum>(value.toLower()))
        return *term;
    throw Error(Tr::tr("%1: takes one of %2, not “%3”.").arg(field, idsOf<Enum>().join(", "), value));
}

decltype(Condition::test) testFor(const QString& field, const QString& value)
{
    static const std::map<QString, Named::Field> named{{"id", Named::Field::Id},
                                                       {"tag", Named::Field::Tag},
                                                       {"annotator", Named::Field::Annotator},
                                                       {"system", Named::Field::System}};
    if (field.isEmpty())
        return Named{Named::Field::Text, folded(value)};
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
    return Named{Named::Field::Meta, value, field.section('.', 1).remove('"')};
}

bool isCandidateCondition(const Condition& condition)
{
    if (const auto* named = std::get_if<Named>(&condition.test))
        return named->field == Named::Field::System;
    if (const auto* which = std::get_if<Case>(&condition.test))
        return isAboutACandidate(*which);
    return !std::holds_alternative<Status>(condition.test);
}

bool jsonEquals(const QJsonValue& json, const QString& value)
{
    if (json.isArray())
        return std::ranges::any_of(json.toArray().toVariantList(), [&](const QVariant& item) {
            return jsonEquals(QJsonValue::fromVariant(item), value);
        });
    return !json.isUndefined() && json.toVariant().toString().compare(value, Qt::CaseInsensitive) == 0;
}

class Matcher
{
public:
    Matcher(const LabelledQuery& labelled, const StudySetup& setup)
        : m_labelled(labelled)
        , m_query(labelled.query)
        , m_setup(setup)
        , m_labels(labelled, setup.counted, m_labellers)
    {
    }

    bool holds(const Condition& condition, const Candidate& candidate) const
    {
        if (const auto* kind = std::get_if<Kind>(&condition.test))
            return m_labels.kindOf(candidate) == *kind;
        if (const auto* outcome = std::get_if<Outcome>(&condition.test))
            return m_labels.hasOutcome(candidate, *outcome);
        if (const auto* which = std::get_if<Case>(&condition.test))
            return candidateIs(*which, candidate, m_labels, m_setup.protocol);
        return candidate.system == std::get<Named>(condition.test).value;
    }

    bool holds(const Condition& condition) const
    {
        if (isCandidateCondition(condition))
            return std::ranges::any_of(
                m_query.candidates, [&](const Candidate& candidate) { return holds(condition, candidate); });
        if (const auto* status = std::get_if<Status>(&condition.test))
            return queryIs(*status, m_labelled, m_labels, m_setup.protocol);
        if (const auto* which = std::get_if<Case>(&condition.test))
            return queryIs(*which, m_labels, m_setup.protocol);
        const auto& named = std::get<Named>(condition.test);
        switch (named.field) {
        case Named::Field::Id: return m_query.id == named.value;
        case Named::Field::Tag: return hasTag(named.value);
        case Named::Field::Annotator: return labelBy(currentJudgments(m_labelled), named.value) != nullptr;
        case Named::Field::Meta: return jsonEquals(metaAt(named.metaKey), named.value);
        default: return hasText(named.value);
        }
    }

private:
    bool hasText(const QString& words) const
    {
        const auto holdsThem = [&](const QString& text) { return folded(text).contains(words); };
        return holdsThem(m_query.text) || holdsThem(m_query.context) ||
               std::ranges::any_of(m_query.intents, holdsThem, &Intent::goal) ||
               std::ranges::any_of(m_query.candidates, holdsThem, &Candidate::text);
    }

    /** A gold tag or an annotator's, by id or name. A heading stands for every tag under it. */
    bool hasTag(const QString& wanted) const
    {
        QStringList ids = m_query.gold.tags;
        for (const FirstLook* look : currentFirstLooks(m_labelled)) {
            if (m_setup.counted.includes(look->annotator))
                ids << look->tagging.tags.value_or(QStringList());
        }
        for (const QString& id : ids) {
            for (const Tag* tag = m_setup.taxonomy.find(id); tag; tag = m_setup.taxonomy.find(tag->parent)) {
                if (tag->id == wanted || tag->name.compare(wanted, Qt::CaseInsensitive) == 0)
                    return true;
            }
        }
        return ids.contains(wanted);
    }

    QJsonValue metaAt(const QString& key) const
    {
        QJsonValue value = QJsonDocument::fromJson(m_query.meta.text.toUtf8()).object();
        for (const QString& part : value.toObject().contains(key) ? QStringList{key} : key.split('.'))
            value = value.toObject().value(part);
        return value;
    }

    const LabelledQuery& m_labelled;
    const Query& m_query;
    const StudySetup& m_setup;
    Labellers m_labellers;
    CountedLabels m_labels;
};

} // namespace

Filter::Filter(const QString& expression)
    : m_expression(expression.trimmed())
{
    static const QRegularExpression token(
        R"re((-(?=\S))?(?:(id|tag|system|kind|annotator|outcome|status|case|meta\.(?:"[^"]+"|[^\s:]+)):(?=\S))?(?:"([^"]*)"?|(\S+)))re");
    for (const auto& match : token.globalMatch(expression))
        m_conditions.push_back({testFor(match.captured(2), match.captured(3) + match.captured(4)),
                                !match.captured(1).isEmpty()});
}

bool Filter::matches(const LabelledQuery& labelled, const StudySetup& setup) const
{
    if (isEmpty())
        return true;
    // Once a condition picks out a candidate, all that speak of candidates speak of that one.
    const bool picksACandidate = std::ranges::any_of(
        m_conditions, [](const Condition& each) { return !each.negated && isCandidateCondition(each); });
    const auto isOfThatOne = [&](const Condition& each) {
        return picksACandidate && isCandidateCondition(each);
    };
    const Matcher matcher(labelled, setup);
    const auto fits = [&](const Candidate& candidate) {
        return std::ranges::all_of(m_conditions, [&](const Condition& each) {
            return !isOfThatOne(each) || matcher.holds(each, candidate) != each.negated;
        });
    };
    return std::ranges::all_of(m_conditions,
                               [&](const Condition& each) {
                                   return isOfThatOne(each) || matcher.holds(each) != each.negated;
                               }) &&
           (!picksACandidate || std::ranges::any_of(labelled.query.candidates, fits));
}

} // namespace secondturn
