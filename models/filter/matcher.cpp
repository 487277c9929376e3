#include "models/filter/matcher.h"

#include "models/common/containers.h"
#include "models/common/unicode.h"
#include "models/filter/attributes.h"
#include "models/filter/words.h"
#include "models/measures/answervotes.h"
#include "models/study/meta.h"
#include "models/study/revisions.h"
#include "models/study/scores.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

bool hasValue(const OpaqueJson& meta, const Filter::Named& named)
{
    return metaValues(meta, named.key).contains(named.value, Qt::CaseInsensitive);
}

} // namespace

bool isCandidateCondition(const Filter::Condition& condition)
{
    if (const auto* named = std::get_if<Filter::Named>(&condition.test))
        return named->field == Filter::Named::Field::System ||
               named->field == Filter::Named::Field::CandidateMeta;
    if (const auto* which = std::get_if<Case>(&condition.test))
        return isAboutACandidate(*which);
    return std::holds_alternative<Kind>(condition.test) || std::holds_alternative<Outcome>(condition.test);
}

bool matchesAny(const LabelledQuery& labelled, const StudySetup& setup,
                const std::vector<Filter::Clause>& clauses)
{
    return std::ranges::any_of(
        clauses, [&](const Filter::Clause& clause) { return Matcher(labelled, setup, clause).matches(); });
}

Matcher::Matcher(const LabelledQuery& labelled, const StudySetup& setup,
                 const std::vector<Condition>& conditions)
    : m_labelled(labelled)
    , m_query(labelled.query)
    , m_setup(setup)
    , m_conditions(conditions)
    , m_labels(labelled, setup.counted)
{
    m_picksACandidate = std::ranges::any_of(
        m_conditions, [this](const Condition& each) { return !each.negated && speaksOfACandidate(each); });
}

const StudyQuestion* Matcher::questionOf(const Condition& condition) const
{
    const auto* named = std::get_if<Filter::Named>(&condition.test);
    return named && named->isAnAnswer() ? findBy(m_setup.questions, &StudyQuestion::id, named->key) : nullptr;
}

bool Matcher::speaksOfACandidate(const Condition& condition) const
{
    using Quantity = Filter::Compared::Quantity;
    if (std::holds_alternative<Filter::Group>(condition.test))
        return m_picksACandidate;
    if (const auto* compared = std::get_if<Filter::Compared>(&condition.test))
        return compared->quantity == Quantity::CandidateMeta ||
               (compared->quantity == Quantity::Score && !scoreOf(m_labelled, compared->key, wholeQuery));
    const StudyQuestion* question = questionOf(condition);
    return question ? question->about == Subject::Candidate : isCandidateCondition(condition);
}

bool Matcher::hasAnswer(const Condition& condition, const Candidate* candidate) const
{
    const StudyQuestion* question = questionOf(condition);
    if (!question)
        return false;
    const auto& wanted = std::get<Filter::Named>(condition.test);
    const AnswerVotes given(m_labels, *question, candidate);
    if (!question->isClosed())
        return std::ranges::any_of(given.votes, [&](const AnswerVotes::Vote& vote) {
            return vote.values.join(' ').contains(wanted.value, Qt::CaseInsensitive);
        });
    const qsizetype count = given.countOf(wanted.value);
    if (count == 0 || wanted.field == Filter::Named::Field::AnyAnswer)
        return count > 0;
    if (question->type == QuestionType::Choices)
        return 2 * count >= std::ssize(given.votes);
    return std::ranges::none_of(question->values(),
                                [&](const QString& other) { return given.countOf(other) > count; });
}

bool Matcher::compares(const Filter::Compared& compared, const Candidate* candidate) const
{
    using enum Filter::Compared::Quantity;
    switch (compared.quantity) {
    case Length: return compared.holdsFor(codePointCount(m_query.text));
    case Judgments: return compared.holdsFor(m_labels.judgments.size());
    case Intents: return compared.holdsFor(m_query.intents.size());
    case Candidates: return compared.holdsFor(m_query.candidates.size());
    case Score:
        return compared.holdsFor(scoreOf(m_labelled, compared.key, candidate ? candidate->key : wholeQuery));
    default: break;
    }
    const OpaqueJson meta = candidate ? mergeObjects(candidate->meta, m_query.meta) : m_query.meta;
    return std::ranges::any_of(metaValues(meta, compared.key), [&](const QString& value) {
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        return isNumber && qIsFinite(number) && compared.holdsFor(number);
    });
}

bool Matcher::holds(const Condition& condition, const Candidate& candidate) const
{
    if (const auto* compared = std::get_if<Filter::Compared>(&condition.test))
        return compares(*compared, &candidate);
    if (const auto* group = std::get_if<Filter::Group>(&condition.test)) {
        const auto isMet = [&](const Condition& each) {
            return (speaksOfACandidate(each) ? holds(each, candidate) : holds(each)) != each.negated;
        };
        return std::ranges::any_of(*group->clauses, [&](const Filter::Clause& clause) {
            return std::ranges::all_of(clause, isMet);
        });
    }
    if (questionOf(condition))
        return hasAnswer(condition, &candidate);
    if (const auto* kind = std::get_if<Kind>(&condition.test))
        return m_labels.kindOf(candidate) == *kind;
    if (const auto* outcome = std::get_if<Outcome>(&condition.test))
        return m_labels.hasOutcome(candidate, *outcome);
    if (const auto* which = std::get_if<Case>(&condition.test))
        return candidateIs(*which, candidate, m_labels, m_setup);
    const auto& named = std::get<Filter::Named>(condition.test);
    return named.field == Filter::Named::Field::System
               ? candidate.system == named.value
               : hasValue(mergeObjects(candidate.meta, m_query.meta), named);
}

bool Matcher::holds(const Condition& condition) const
{
    using Field = Filter::Named::Field;
    if (speaksOfACandidate(condition))
        return std::ranges::any_of(m_query.candidates,
                                   [&](const Candidate& candidate) { return holds(condition, candidate); });
    if (const auto* compared = std::get_if<Filter::Compared>(&condition.test))
        return compares(*compared, nullptr);
    if (const auto* group = std::get_if<Filter::Group>(&condition.test))
        return matchesAny(m_labelled, m_setup, *group->clauses);
    if (const auto* status = std::get_if<Status>(&condition.test))
        return queryIs(*status, m_labelled, m_labels, m_setup.protocol);
    if (const auto* which = std::get_if<Case>(&condition.test))
        return queryIs(*which, m_labels, m_setup);
    if (const auto* trait = std::get_if<Trait>(&condition.test))
        return queryIs(*trait, m_labelled, m_labels, m_setup.ambiguity);
    const auto& named = std::get<Filter::Named>(condition.test);
    switch (named.field) {
    case Field::Id: return m_query.id == named.value;
    case Field::Dataset: return m_query.dataset == named.value;
    case Field::Tag: return hasTag(tagsOf(m_labelled, m_setup.counted), named.value);
    case Field::AnyTag: return hasTag(anyonesTagsOf(m_labelled, m_setup.counted), named.value);
    case Field::Annotator: return labelBy(currentJudgments(m_labelled), named.value) != nullptr;
    case Field::Meta: return hasValue(m_query.meta, named);
    case Field::IntentMeta:
        return std::ranges::any_of(m_query.intents,
                                   [&](const Intent& intent) { return hasValue(intent.meta, named); });
    case Field::Answer:
    case Field::AnyAnswer: return hasAnswer(condition, nullptr);
    default: return hasText(named.value);
    }
}

bool Matcher::hasText(const QString& words) const
{
    const auto holdsThem = [&](const QString& text) {
        return containsFromWordStart(foldedForSearch(text), words);
    };
    return anyTextOf(m_labelled, m_labels.judgments, holdsThem) || holdsThem(m_labelled.bookmark.note);
}

bool Matcher::hasTag(const QStringList& tags, const QString& wanted) const
{
    return std::ranges::any_of(tags,
                               [&](const QString& id) { return isTagOrUnder(m_setup.taxonomy, id, wanted); });
}

bool Matcher::meetsQueryConditions() const
{
    return std::ranges::all_of(m_conditions, [this](const Condition& each) {
        return speaksOfACandidate(each) || holds(each) != each.negated;
    });
}

bool Matcher::meetsCandidateConditions(const Candidate& candidate) const
{
    return std::ranges::all_of(m_conditions, [&](const Condition& each) {
        return !speaksOfACandidate(each) || holds(each, candidate) != each.negated;
    });
}

bool Matcher::matches() const
{
    // Once a condition picks out a candidate, all that speak of candidates speak of that one. Negations alone
    // speak of every one.
    const auto fits = [this](const Candidate& candidate) { return meetsCandidateConditions(candidate); };
    return (m_picksACandidate ? std::ranges::any_of(m_query.candidates, fits)
                              : std::ranges::all_of(m_query.candidates, fits)) &&
           meetsQueryConditions();
}

void Matcher::addQueryFacets(std::set<Facet>& facets) const
{
    const auto addEach = [&](Facet::Field field, const auto& values) {
        for (const auto value : values) {
            if (!speaksOfACandidate({value}) && holds({value}))
                facets.insert({field, idOf(value)});
        }
    };
    addEach(Facet::Field::Case, allOf<Case>());
    addEach(Facet::Field::Is, allOf<Trait>());
    addEach(Facet::Field::Status, allOf<Status>());
    facets.insert({Facet::Field::Dataset, m_query.dataset});
    for (const QString& tag : tagsOf(m_labelled, m_setup.counted))
        facets.insert({Facet::Field::Tag, tag});
    for (const Judgment* judgment : currentJudgments(m_labelled))
        facets.insert({Facet::Field::Annotator, judgment->annotator.name});
}

std::set<Facet> Matcher::facets() const
{
    std::set<Facet> facets;
    if (!meetsQueryConditions())
        return facets;
    if (matches())
        addQueryFacets(facets);
    for (const Candidate& candidate : m_query.candidates) {
        if (!meetsCandidateConditions(candidate))
            continue;
        facets.insert({{Facet::Field::System, candidate.system},
                       {Facet::Field::Kind, idOf(m_labels.kindOf(candidate))}});
        for (const Outcome outcome : allOf<Outcome>()) {
            if (holds({outcome}, candidate))
                facets.insert({Facet::Field::Outcome, idOf(outcome)});
        }
        for (const Case which : allOf<Case>()) {
            if (holds({which}, candidate))
                facets.insert({Facet::Field::Case, idOf(which)});
        }
    }
    return facets;
}

} // namespace secondturn
