#include "models/analysis/statistics.h"

#include "models/common/language.h"
#include "models/filter/attributes.h"
#include "models/protocol/taskplan.h"
#include "models/study/revisions.h"

#include <future>

namespace secondturn {

namespace {

constexpr size_t mostMetaValues = 100;

Statistics startingPoint(StudySetup setup, StatisticsOptions options)
{
    setup.counted = options.counted.value_or(setup.counted);
    setup.ambiguity = options.ambiguity;
    return {std::move(setup), std::move(options)};
}

} // namespace

QStringList Statistics::notes() const
{
    QStringList sentences{translatedPreset(setup.notice), labellers.caveat()};
    if (counts.guessedKinds > 0)
        sentences << Tr::tr("The kind of %Ln candidate(s) was guessed by rule.", nullptr,
                            static_cast<int>(counts.guessedKinds));
    if (!options.filter.system().isEmpty())
        sentences << Tr::tr("A filter selects whole queries, so the other systems on them are counted too.");
    if (hasMoreMetaValues)
        sentences << Tr::tr("Only the first %1 values of “%2” are grouped.")
                         .arg(mostMetaValues)
                         .arg(options.metaKey);
    if (!options.metaKey.isEmpty() && byMeta.empty())
        sentences << Tr::tr("No query has a value for “%1” in its meta.").arg(options.metaKey);
    sentences.removeAll(QString());
    return sentences;
}

StatisticsTally::StatisticsTally(StudySetup setup, StatisticsOptions options)
    : m_partial(startingPoint(std::move(setup), std::move(options)))
    , m_roster(m_partial.setup.counted)
    , m_agreement(m_partial.setup)
{
}

void StatisticsTally::add(std::span<const LabelledQuery> queries)
{
    std::vector<const LabelledQuery*> matching;
    for (const LabelledQuery& labelled : queries) {
        if (m_partial.options.filter.matches(labelled, m_partial.setup))
            matching.push_back(&labelled);
    }
    // The two halves share nothing that they change.
    auto annotators = std::async(matching.size() > 1 ? std::launch::async : std::launch::deferred, [&] {
        for (const LabelledQuery* labelled : matching)
            addAnnotators(*labelled);
    });
    for (const LabelledQuery* labelled : matching)
        addSystems(*labelled);
    annotators.get();
}

void StatisticsTally::addSystems(const LabelledQuery& labelled)
{
    const StudySetup& setup = m_partial.setup;
    const CountedLabels labels(labelled, setup.counted, &m_partial.labellers);
    addCounts(labelled, labels);
    addCandidates(labelled, labels);
    const bool flipped = m_preference.add(labels, setup.protocol);
    for (const Case which : allOf<Case>()) {
        if (which == Case::Flipped ? flipped : queryIs(which, labels, setup))
            m_cases[which].add(labelled.query.key);
    }
}

void StatisticsTally::addAnnotators(const LabelledQuery& labelled)
{
    const CountedLabels compared(labelled, m_roster.compared());
    const QueryRatings ratings(compared, m_roster);
    m_agreement.add(ratings, m_roster);
    m_pairs.add(ratings, m_roster);
    m_annotators.add(compared, ratings, m_roster);
}

void StatisticsTally::addCounts(const LabelledQuery& labelled, const CountedLabels& labels)
{
    StudyCounts& counts = m_partial.counts;
    ++counts.queries;
    counts.intents += std::ssize(labelled.query.intents);
    counts.candidates += std::ssize(labelled.query.candidates);
    counts.guessedKinds += std::ranges::count(labelled.query.candidates, true, &Candidate::kindGuessed);
    counts.judgments += std::ssize(currentJudgments(labelled));
    counts.countedJudgments += std::ssize(labels.judgments);
    counts.skipped += std::ssize(labels.skips);
    for (const Judgment* judgment : labels.judgments) {
        counts.playedJudgments +=
            judgment->playsInShownOrder &&
            std::ranges::all_of(judgment->plays, [](const Play& play) { return play.outcome.has_value(); });
        for (const Play& play : judgment->plays) {
            if (!play.turns.empty())
                ++counts.finalAnswers[play.turns.back().source];
        }
    }
    if (labelled.isPractice())
        return;
    for (const Task& task : plannedTasks(labelled, m_partial.setup.protocol)) {
        ++counts.tasks;
        counts.tasksJudged += labels.hasJudged(task);
    }
}

void StatisticsTally::addCandidates(const LabelledQuery& labelled, const CountedLabels& labels)
{
    const Query& query = labelled.query;
    std::vector<ClarificationTally*> tallies{&m_systems};
    for (const QString& tag : tagsOf(labelled, m_partial.setup.counted))
        tallies.push_back(&m_byTag[tag]);
    for (const QString& value : metaValues(query, m_partial.options.metaKey)) {
        if (m_byMeta.size() < mostMetaValues || m_byMeta.contains(value))
            tallies.push_back(&m_byMeta[value]);
        else
            m_partial.hasMoreMetaValues = true;
    }
    addMetaKeys(query, m_partial.metaKeys);

    const std::optional<bool> ambiguous = labels.isAmbiguous(m_partial.options.ambiguity);
    for (const Candidate& candidate : query.candidates) {
        const CandidateMeasures measures(labels, m_partial.setup.protocol, candidate, ambiguous);
        for (ClarificationTally* tally : tallies)
            tally->add(query.key, candidate, measures, ambiguous);
        if (ambiguous == true)
            m_askedWhenNeeded.add(query.key, asks(measures.kind));
    }
}

Statistics StatisticsTally::result(const JobControl& control) const
{
    Statistics result = m_partial;
    result.counts.annotators = std::ssize(result.labellers.counted) + std::ssize(result.labellers.leftOut);
    result.agreement = m_agreement.result(control);
    result.pairs = m_pairs.result(m_roster, control);
    result.annotators = m_annotators.result(m_roster, control);
    result.systems = m_systems.result();
    result.askedWhenNeeded = m_askedWhenNeeded.rate(whyUndefined(Measure::AsksWhenAmbiguous));
    for (const auto& [tag, tally] : m_byTag)
        result.byTag[tag] = tally.result();
    for (const auto& [value, tally] : m_byMeta)
        result.byMeta[value] = tally.result();
    result.preference = m_preference.result();
    for (const Case which : allOf<Case>())
        result.cases[which] = m_cases.contains(which) ? m_cases.at(which).estimate() : Count().estimate();
    return result;
}

} // namespace secondturn
