#include "models/measures/agreement.h"

#include "models/common/containers.h"

#include <QLocale>

namespace secondturn {

namespace {

Coefficients coefficientsOf(const ScaleAgreement& agreement)
{
    return {agreement.alpha(), agreement.fleissKappa(), agreement.gwetAc1(), agreement.percent()};
}

std::vector<Unit> countedUnits(std::vector<Unit> units, const Roster& roster)
{
    for (Unit& unit : units)
        unit = roster.countedPart(std::move(unit));
    return units;
}

} // namespace

QString QuestionAgreement::datasetList() const
{
    QStringList parts;
    for (const auto& [dataset, queries] : datasets)
        parts << QString("%1 (%2)").arg(dataset, QLocale().toString(queries));
    return parts.join(", ");
}

AgreementTally::AgreementTally(StudySetup setup, Depth depth)
    : m_setup(std::move(setup))
    , m_depth(depth)
    , m_eachTag(depth == Depth::Headline ? 0 : m_setup.taxonomy.tags().size(), ScaleAgreement({2}))
{
}

void AgreementTally::add(const QueryRatings& ratings, const Roster& roster)
{
    for (const auto& [question, units] : ratings.units) {
        if (!m_scales.contains(question))
            m_scales.emplace(question, OnScale{ScaleAgreement(question.scale())});
        OnScale& scale = m_scales.at(question);
        const StudyQuestion* own = question.topic == Topic::Answer
                                       ? findBy(m_setup.questions, &StudyQuestion::id, question.id)
                                       : nullptr;
        const bool isOnQuery = own ? own->about == Subject::Query : question.topic <= Topic::FirstImpression;
        const QDateTime time = m_depth == Depth::Headline ? QDateTime()
                               : isOnQuery                ? ratings.lastFirstLook
                                                          : ratings.lastJudgment;
        const bool isShared =
            roster.countsEveryone()
                ? scale.agreement.addQuery(ratings.query, units, time)
                : scale.agreement.addQuery(ratings.query, countedUnits(units, roster), time);
        if (isShared)
            ++scale.datasets[ratings.dataset];
    }
    addTags(ratings, roster);
    for (const auto& [question, units] : ratings.sets) {
        std::vector<std::vector<QStringList>> counted;
        for (const auto& [number, unit] : units) {
            counted.emplace_back();
            for (const auto& [annotator, chosen] : unit) {
                if (roster[annotator].isCounted)
                    counted.back().push_back(chosen);
            }
        }
        addSets(question, ratings, counted);
    }
    if (m_depth == Depth::Headline)
        return;
    std::vector<Unit> played = countedUnits(ratings.rankingsOfAllIntents, roster);
    for (Unit& unit : played) // a judgment that names no intent is not known to differ from any
        eraseIf(unit, [](const Rating& rating) { return rating.group == 0; });
    if (m_acrossIntents.addQuery(ratings.query, played))
        m_withinIntents.addQuery(ratings.query, countedUnits(ratings.units.at({Topic::Ranking}), roster));
}

void AgreementTally::addSets(const Question& question, const QueryRatings& ratings,
                             const std::vector<std::vector<QStringList>>& units)
{
    OnSets& sets = m_sets[question];
    if (!sets.masi.addUnits(ratings.query, units))
        return;
    ++sets.datasets[ratings.dataset];
    if (m_depth == Depth::Everything) {
        sets.jaccard.addUnits(ratings.query, units);
        sets.sameSet.addUnits(ratings.query, units);
    }
}

void AgreementTally::addTags(const QueryRatings& ratings, const Roster& roster)
{
    std::vector<QStringList> sets;
    for (const auto& [annotator, tags] : ratings.tags) {
        if (roster[annotator].isCounted) {
            sets.push_back(tags);
            m_usedTags.insert(tags.begin(), tags.end());
        }
    }
    if (sets.size() > 1)
        addSets({Topic::Tags}, ratings, {sets});
    for (size_t tag = 0; !sets.empty() && tag < m_eachTag.size(); ++tag) {
        Unit unit;
        for (const QStringList& tags : sets)
            unit.push_back({unit.size(), tags.contains(m_setup.taxonomy.tags()[tag].id) ? 1U : 0U});
        m_eachTag[tag].addQuery(ratings.query, {&unit, 1});
    }
}

QuestionAgreement AgreementTally::resultFor(const Question& question) const
{
    QuestionAgreement row{question, question.title(m_setup)};
    if (question.takesSets()) {
        const OnSets unrated;
        const OnSets& sets = m_sets.contains(question) ? m_sets.at(question) : unrated;
        const Estimate notForSets = Estimate::undefined(
            question.topic == Topic::Tags ? Tr::tr("it is not defined for sets; see each tag")
                                          : Tr::tr("it is not defined for sets"));
        row.coefficients = {sets.masi.alpha(), notForSets, notForSets, sets.masi.percent()};
        row.nominalAlpha = sets.sameSet.alpha();
        row.jaccardAlpha = sets.jaccard.alpha();
        row.datasets = sets.datasets;
        return row;
    }
    const OnScale unrated{ScaleAgreement(question.scale())};
    const auto& [agreement, datasets] = m_scales.contains(question) ? m_scales.at(question) : unrated;
    row.coefficients = coefficientsOf(agreement);
    row.nominalAlpha = agreement.alpha(AlphaMetric::Nominal);
    row.intervalAlpha = agreement.alpha(AlphaMetric::Interval);
    if (question.topic == Topic::Ambiguity)
        row.gwetAc1StandardError = agreement.gwetAc1StandardError();
    row.units = agreement.pairableUnits();
    row.ratings = agreement.pairableRatings();
    row.datasets = datasets;
    row.periods = agreement.periods();
    return row;
}

Agreement AgreementTally::result(const JobControl& control) const
{
    Agreement result{.rankingAcrossIntents = coefficientsOf(m_acrossIntents)};
    if (result.rankingAcrossIntents.percent.n() == 0) {
        const Estimate none =
            Estimate::undefined(Tr::tr("no two annotators played different intents of a query"));
        result.rankingAcrossIntents = {none, none, none, none};
    }
    for (const Topic topic : allOf<Topic>()) {
        control.throwIfCancelled();
        if (!Question{topic}.hasId())
            result.questions.push_back(resultFor({topic}));
    }
    result.rankingWithinIntents = result.rankingAcrossIntents.percent.n() == 0
                                      ? result.on(Topic::Ranking).coefficients
                                      : coefficientsOf(m_withinIntents);
    for (const Criterion& criterion : m_setup.rubric) {
        if (const Question question{Topic::Rating, criterion.id};
            !criterion.retired || m_scales.contains(question))
            result.questions.push_back(resultFor(question));
    }
    for (const StudyQuestion& own : m_setup.questions) {
        if (const Question question = Question::of(own);
            own.isClosed() && (!own.retired || m_scales.contains(question) || m_sets.contains(question)))
            result.questions.push_back(resultFor(question));
    }
    for (size_t i = 0; i < m_eachTag.size(); ++i) {
        if (const Tag& tag = m_setup.taxonomy.tags()[i]; m_usedTags.contains(tag.id))
            result.tags.push_back({tag.id, tag.name, coefficientsOf(m_eachTag[i])});
    }
    return result;
}

} // namespace secondturn
