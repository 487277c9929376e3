#include "models/measures/statistics.h"

#include "models/common/language.h"
#include "models/filter/attributes.h"
#include "models/inquiry/metrics.h"
#include "models/protocol/querystate.h"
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

QStringList flagSentences(const Statistics& statistics)
{
    constexpr size_t mostNamed = 5;
    const std::vector<FlaggedAnnotator>& flagged = statistics.flagged;
    QStringList sentences;
    for (const FlaggedAnnotator& each : std::span(flagged).first(std::min(flagged.size(), mostNamed)))
        sentences << each.sentence();
    if (flagged.size() > mostNamed)
        sentences << Tr::tr("Also flagged: %Ln more annotator(s).", nullptr,
                            static_cast<int>(flagged.size() - mostNamed));
    const auto alphaOf = [](const Statistics& each) {
        return each.agreement.on(Topic::Ranking).coefficients.alpha.value;
    };
    const std::optional<double> with = alphaOf(statistics);
    const std::optional<double> without = alphaOf(*statistics.withoutFlagged);
    return sentences
           << (with && without
                   ? Tr::tr(
                         "Their labels count here. The agreement on rankings is %1 with them, and %2 without.")
                         .arg(formatValue(*with, Scale::Coefficient),
                              formatValue(*without, Scale::Coefficient))
                   : Tr::tr("Their labels count here."));
}

} // namespace

QStringList Statistics::notes() const
{
    QStringList sentences{translatedPreset(setup.notice), labellers.caveat()};
    if (sampledShare)
        sentences.prepend(
            Tr::tr("These first figures are based on %L1% of the queries. The rest are being read.")
                .arg(qRound(100 * *sampledShare)));
    if (withoutFlagged)
        sentences << flagSentences(*this);
    if (askingRestsOnOtherText)
        sentences << Tr::tr(
            "There are no responses by models here, so the pooled figures on asking are based on a dataset's own or derived text. They say nothing about any model.");
    else if (otherTexts > 0)
        sentences << Tr::tr(
            "Pooled figures leave out the text of %Ln candidate(s) that no model gave as a response.",
            nullptr, static_cast<int>(otherTexts));
    if (preference.restsOnOtherText)
        sentences << Tr::tr(
            "No two responses by models have been ranked, so the pooled figures on preference use text that no model gave.");
    if (const QuestionAgreement& ranking = agreement.on(Topic::Ranking);
        datasets.size() > 1 && !ranking.datasets.empty())
        sentences
            << Tr::tr(
                   "The agreement on rankings is based on these datasets (with their numbers of queries): %1.")
                   .arg(ranking.datasetList());
    if (counts.crowdChecks > 0)
        sentences << Tr::tr(
            "Agreement leaves out %Ln hidden check(s) that more than 20 annotators have seen.", nullptr,
            static_cast<int>(counts.crowdChecks));
    if (counts.guessedKinds > 0)
        sentences << Tr::tr("The kind of %Ln candidate(s) was guessed by rule.", nullptr,
                            static_cast<int>(counts.guessedKinds));
    if (!options.filter.system().isEmpty())
        sentences << Tr::tr(
            "A filter selects whole queries, so the other systems on them are counted too, except in the failures.");
    if (hasMoreMetaValues)
        sentences << Tr::tr("Only the first %1 values of “%2”, by the alphabet, are grouped.")
                         .arg(mostMetaValues)
                         .arg(options.metaKey);
    if (!options.metaKey.isEmpty() && byMeta.empty())
        sentences << Tr::tr("No query has a value for “%1” in its meta.").arg(options.metaKey);
    sentences.removeAll(QString());
    return sentences;
}

StatisticsTally::StatisticsTally(StudySetup setup, StatisticsOptions options,
                                 const std::vector<Enrolled>& annotators)
    : m_partial(startingPoint(std::move(setup), std::move(options)))
    , m_roster(m_partial.setup.counted)
    , m_agreement(m_partial.setup)
{
    const Counted compared = m_roster.compared();
    const size_t team = std::ranges::count_if(annotators, [&](const Enrolled& each) {
        return each.hasJudged && compared.includes(each.annotator);
    });
    m_partial.hasAllPairs = team <= mostPaired || m_partial.options.pairsEveryone;
    for (const auto& [number, annotator, hasJudged] : annotators)
        m_roster.enrol(number, annotator,
                       m_partial.hasAllPairs || m_partial.options.paired.contains(annotator.name));
}

void StatisticsTally::merge(StatisticsTally& later, const Merging& how)
{
    mergeFields(*this, later, how);
    keepFirstMetaValues();
    m_partial.metaKeys = m_partial.metaKeys.mid(0, mostMetaKeys);
}

/** By the alphabet, so that a value which stays was kept by every block. */
void StatisticsTally::keepFirstMetaValues()
{
    for (; m_byMeta.size() > mostMetaValues; m_partial.hasMoreMetaValues = true)
        m_byMeta.erase(std::prev(m_byMeta.end()));
}

void StatisticsTally::add(const LabelledQuery& labelled)
{
    const StudySetup& setup = m_partial.setup;
    const CountedLabels labels(labelled, setup.counted, &m_partial.labellers);
    if (m_partial.labellers.leftOut.empty())
        addAnnotators(labels);
    else
        addAnnotators(CountedLabels(labelled, m_roster.compared()));
    addCounts(labelled, labels);
    addCandidates(labelled, labels);
    m_preference.add(labels, setup.protocol);
    m_answers.add(labels, setup);
    addCases(labels);
    if (!m_partial.datasets.contains(labelled.query.dataset))
        m_partial.datasets << labelled.query.dataset;
}

void StatisticsTally::addCases(const CountedLabels& labels)
{
    const Query& query = labels.query;
    const QString system = m_partial.options.filter.system();
    for (const Case which : allOf<Case>()) {
        if (!isAboutACandidate(which)) {
            if (which != Case::Flipped && queryIs(which, labels, m_partial.setup))
                m_cases[which].add(query.key);
            continue;
        }
        for (const Candidate& candidate : query.candidates) {
            if (!system.isEmpty() && candidate.system != system)
                continue;
            Count& ofSystem = m_casesBySystem[candidate.system][which];
            if (!candidateIs(which, candidate, labels, m_partial.setup))
                continue;
            const bool isPooled = !system.isEmpty() || isModelsDecision(candidate);
            for (Count* count :
                 {&ofSystem, &(isPooled ? m_decisions.models : m_decisions.others).cases[which]}) {
                if (count->queries().empty() || count->queries().last() != query.key)
                    count->add(query.key);
            }
        }
    }
}

void StatisticsTally::addAnnotators(const CountedLabels& compared)
{
    const QueryRatings ratings(compared, m_roster, m_partial.setup.questions);
    m_agreement.add(ratings, m_roster);
    m_pairs.add(ratings, m_roster);
    m_annotators.add(compared, ratings, m_roster);
}

void StatisticsTally::addCounts(const LabelledQuery& labelled, const CountedLabels& labels)
{
    StudyCounts& counts = m_partial.counts;
    ++counts.queries;
    ++counts.queriesByDataset[labelled.query.dataset];
    (labelled.isPractice() ? counts.practiceTasks : counts.checks) += std::ssize(labelled.knownAnswers);
    addEffort(counts.effort, labels);
    counts.servedFirst += hasPriority(labelled);
    counts.crowdChecks += labels.isCrowdCheck && !labelled.isPractice();
    counts.intents += std::ssize(labelled.query.intents);
    counts.candidates += std::ssize(labelled.query.candidates);
    counts.guessedKinds += std::ranges::count(labelled.query.candidates, true, &Candidate::kindGuessed);
    counts.judgments += std::ssize(currentJudgments(labelled));
    counts.countedJudgments += std::ssize(labels.judgments);
    counts.skipped += std::ssize(labels.skips);
    for (const Judgment* judgment : labels.judgments) {
        counts.playedJudgments += judgment->wasPlayed();
        for (const Play& play : judgment->plays) {
            if (!play.turns.empty())
                ++counts.finalAnswers[play.turns.back().source];
        }
    }
    if (labelled.isPractice())
        return;
    for (const Task& task : plannedTasks(labelled, m_partial.setup.protocol)) {
        ++counts.tasks;
        const auto judged =
            std::ranges::count_if(labels.judgments, [&](const Judgment* each) { return each->isOn(task); });
        counts.tasksJudged += judged > 0;
        counts.tasksShared += judged > 1;
    }
}

void StatisticsTally::addCandidates(const LabelledQuery& labelled, const CountedLabels& labels)
{
    const Query& query = labelled.query;
    std::vector<ClarificationTally*> tallies{&m_systems};
    for (const QString& tag : tagsOf(labelled, m_partial.setup.counted))
        tallies.push_back(&m_byTag[tag]);
    for (const QString& value : metaValues(query.meta, m_partial.options.metaKey)) {
        if (m_byMeta.size() < mostMetaValues || value <= m_byMeta.rbegin()->first)
            tallies.push_back(&m_byMeta[value]);
        else
            m_partial.hasMoreMetaValues = true;
    }
    if (m_partial.options.byDataset)
        tallies.push_back(&m_byDataset[query.dataset]);
    addMetaKeys(query, m_partial.metaKeys);

    const std::optional<bool> ambiguous = labels.isAmbiguous(m_partial.options.ambiguity);
    for (const Candidate& candidate : query.candidates) {
        const CandidateMeasures measures(labels, m_partial.setup.protocol, candidate, ambiguous);
        for (ClarificationTally* tally : tallies)
            tally->add(query.key, candidate, measures, ambiguous);
        const bool byModel = isModelsDecision(candidate);
        (byModel ? m_decisions.hasModels : m_decisions.hasOthers) = true;
        m_partial.otherTexts += !isModelsResponse(query, candidate);
        if (ambiguous == true)
            (byModel ? m_decisions.models : m_decisions.others)
                .askedWhenNeeded.add(query.key, asks(measures.kind));
    }
    keepFirstMetaValues();
}

Statistics StatisticsTally::result(const JobControl& control) const
{
    Statistics result = m_partial;
    result.counts.annotators = std::ssize(result.labellers.counted) + std::ssize(result.labellers.leftOut);
    auto annotators = std::async(std::launch::async, [&] {
        return m_annotators.result(m_roster, {{}, control.isCancelled});
    });
    result.agreement = m_agreement.result(control);
    result.pairs = m_pairs.result(m_roster, control);
    result.annotators = annotators.get();
    result.systems = m_systems.result();
    result.askedWhenNeeded =
        m_decisions.chosen().askedWhenNeeded.rate(whyUndefined(Measure::AsksWhenAmbiguous));
    for (const auto& [tag, tally] : m_byTag)
        result.byTag[tag] = tally.result();
    for (const auto& [value, tally] : m_byMeta)
        result.byMeta[value] = tally.result();
    for (const auto& [dataset, tally] : m_byDataset)
        result.byDataset[dataset] = tally.result();
    result.preference = m_preference.result();
    result.answers = m_answers.result(m_partial.setup.questions);
    result.askingRestsOnOtherText = m_decisions.restsOnOthers();
    for (const Case which : allOf<Case>()) {
        const std::map<Case, Count>& counts = !isAboutACandidate(which) ? m_cases
                                              : result.options.filter.system().isEmpty()
                                                  ? m_decisions.chosen().cases
                                                  : m_decisions.models.cases;
        result.cases[which] = counts.contains(which) ? counts.at(which).estimate() : Count().estimate();
    }
    for (const auto& [system, counts] : m_casesBySystem) {
        for (const auto& [which, count] : counts)
            result.casesBySystem[system][which] = count.estimate();
    }
    result.cases[Case::Flipped] = m_preference.flipped();
    return result;
}

} // namespace secondturn
