#include "models/training/selection.h"

#include "models/protocol/taskplan.h"
#include "models/study/revisions.h"

#include <numeric>

namespace secondturn {

std::span<const Term> termsOf(PairRule)
{
    static constexpr Term terms[] = {
        {"double", QT_TRANSLATE_NOOP("Tr", "Rankings after the role-play")},
        {"first", QT_TRANSLATE_NOOP("Tr", "First impressions (single-turn baseline)")},
        {"score", QT_TRANSLATE_NOOP("Tr", "The score “%1”")},
        {"contrast", QT_TRANSLATE_NOOP("Tr", "Rewrites that differ in: %1")},
    };
    return terms;
}

std::span<const Term> termsOf(Fate)
{
    static constexpr Term terms[] = {
        {"written", QT_TRANSLATE_NOOP("Tr", "written")},
        {"ties", QT_TRANSLATE_NOOP("Tr", "undecided")},
        {"low_coverage", QT_TRANSLATE_NOOP("Tr", "the played intents are below the minimum coverage")},
        {"all_bad", QT_TRANSLATE_NOOP("Tr", "marked “all are bad”")},
        {"other_source", QT_TRANSLATE_NOOP("Tr", "the final answers came from another source")},
        {"few_annotators", QT_TRANSLATE_NOOP("Tr", "too few annotators")},
        {"small_margin", QT_TRANSLATE_NOOP("Tr", "the margin is below the minimum")},
        {"no_text", QT_TRANSLATE_NOOP("Tr", "a candidate has no text")},
        {"same_text", QT_TRANSLATE_NOOP("Tr", "it would repeat the same text")},
        {"no_dialogue", QT_TRANSLATE_NOOP("Tr", "no answer was really given to a reply")},
        {"unfit", QT_TRANSLATE_NOOP("Tr", "the format can't hold these messages")},
        {"ranked_lower", QT_TRANSLATE_NOOP("Tr", "it was ranked below the others")},
        {"faulted", QT_TRANSLATE_NOOP("Tr", "it was marked with a fault, or as bad")},
        {"derived", QT_TRANSLATE_NOOP("Tr", "it holds text that no model gave as a response")},
        {"unchecked", QT_TRANSLATE_NOOP("Tr", "no annotator or judge has checked it yet")},
        {"overturned", QT_TRANSLATE_NOOP("Tr", "the check ranked the two rewrites the other way round")},
        {"leaked", QT_TRANSLATE_NOOP("Tr", "the simulated user gave the answer away")},
        {"unopposed", QT_TRANSLATE_NOOP("Tr", "a rival question was not played under this intent")},
    };
    return terms;
}

std::set<AnswerSource> sourcesOf(const CountedLabels& labels, const Judgment& judgment,
                                 std::initializer_list<const Candidate*> candidates)
{
    std::set<AnswerSource> sources;
    for (const Candidate* candidate : candidates) {
        const Play* play = judgment.play(candidate->key);
        if (!play->turns.empty())
            sources.insert(play->turns.back().source);
        else if (asks(play->correctedKind.value_or(labels.kindOf(*candidate))))
            sources.insert(AnswerSource::None);
    }
    return sources;
}

std::vector<const Judgment*> voters(const CountedLabels& labels,
                                    const std::function<bool(const Judgment&)>& speaks)
{
    std::vector<const Judgment*> speaking = labels.judgments;
    std::erase_if(speaking, [&](const Judgment* judgment) { return !speaks(*judgment); });
    if (std::ranges::none_of(speaking, &Judgment::adjudication))
        return speaking;
    const std::vector<const Judgment*> all = speaking;
    std::erase_if(speaking, [&](const Judgment* voter) {
        return std::ranges::any_of(all, [&](const Judgment* other) {
            return other->adjudication && other->intent == voter->intent &&
                   (!voter->adjudication || isLater(other->revision, voter->revision));
        });
    });
    return speaking;
}

bool Ballot::add(const Judgment& judgment, double value, std::initializer_list<const Candidate*> candidates)
{
    const std::set<AnswerSource> used =
        m_selection.notesSources ? sourcesOf(m_labels, judgment, candidates) : std::set<AnswerSource>();
    if (!m_selection.sources.empty() && !std::ranges::includes(m_selection.sources, used)) {
        m_whyNoValue = Fate::OtherSource;
        return false;
    }
    Sum& sum = m_values[judgment.intent];
    sum = {sum.total + value, sum.values + 1};
    m_played.insert(judgment.intent);
    if (std::ssize(m_annotators) < m_selection.minAnnotators) // more need no counting
        m_annotators.insert(judgment.annotator.name);
    m_sources.insert(used.begin(), used.end());
    m_adjudicated = m_adjudicated || judgment.adjudication;
    return true;
}

void Ballot::abstain(const Judgment& judgment, Fate why)
{
    m_played.insert(judgment.intent);
    m_whyNoValue = m_whyNoValue.value_or(why);
}

int Ballot::votes() const
{
    int count = 0;
    for (const auto& [intent, sum] : m_values)
        count += sum.values;
    return count;
}

double Ballot::mean() const
{
    const std::vector<Intent>& intents = m_labels.query.intents;
    double sum = 0;
    double weights = 0;
    double allWeights = 0;
    Sum means;
    const auto weigh = [&](std::optional<Key> intent, double weight) {
        if (const auto found = m_values.find(intent); found != m_values.end()) {
            const double mean = found->second.total / found->second.values;
            means = {means.total + mean, means.values + 1};
            sum += weight * mean;
            weights += weight;
        }
    };
    for (const Intent& intent : intents) {
        weigh(intent.key, intent.weight);
        allWeights += intent.weight;
    }
    weigh(std::nullopt, intents.empty() ? 1 : allWeights / static_cast<double>(intents.size()));
    return weights > 0 ? sum / weights : means.total / means.values;
}

double Ballot::coverage() const
{
    double planned = 0;
    double played = 0;
    for (const Intent* intent : plannedIntents(m_labels.query, m_protocol)) {
        planned += intent->weight;
        played += m_played.contains(intent->key) ? intent->weight : 0;
    }
    // A label that names no intent speaks for the whole query.
    return planned <= 0 || m_played.contains(std::nullopt) ? 1 : played / planned;
}

std::optional<Fate> Ballot::objection() const
{
    if (!hasValues())
        return m_whyNoValue;
    if (const double covered = coverage();
        covered < 1 - negligible && covered <= m_selection.minCoverage + negligible)
        return Fate::LowCoverage;
    if (std::ssize(m_annotators) < m_selection.minAnnotators && !m_adjudicated)
        return Fate::FewAnnotators;
    return std::nullopt;
}

} // namespace secondturn
