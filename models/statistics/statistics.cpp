#include "models/statistics/statistics.h"

#include "models/protocol/taskplan.h"
#include "models/study/revisions.h"

namespace secondturn {

QStringList Statistics::notes() const
{
    QStringList sentences{notice, labellers.caveat()};
    if (counts.guessedKinds > 0)
        sentences << Tr::tr("The kind of %Ln candidate(s) was guessed by rule.", nullptr,
                            static_cast<int>(counts.guessedKinds));
    sentences.removeAll(QString());
    return sentences;
}

StatisticsTally::StatisticsTally(StudySetup setup, const StatisticsOptions& options)
    : m_setup(std::move(setup))
    , m_filter(options.filter)
    , m_clarification(options.ambiguity)
{
    if (options.counted)
        m_setup.counted = *options.counted;
}

void StatisticsTally::add(const LabelledQuery& labelled)
{
    if (!m_filter.matches(labelled, m_setup))
        return;
    const CountedLabels labels(labelled, m_setup.counted, m_labellers);
    m_agreement.add(labels);
    m_clarification.add(labels);

    ++m_counts.queries;
    m_counts.intents += std::ssize(labelled.query.intents);
    m_counts.candidates += std::ssize(labelled.query.candidates);
    m_counts.guessedKinds += std::ranges::count(labelled.query.candidates, true, &Candidate::kindGuessed);
    m_counts.judgments += std::ssize(currentJudgments(labelled));
    m_counts.countedJudgments += std::ssize(labels.judgments);
    m_counts.skipped += labels.skipped;
    for (const Task& task : plannedTasks(labelled, m_setup.protocol)) {
        ++m_counts.tasks;
        m_counts.tasksJudged += labels.hasJudged(task);
    }
}

Statistics StatisticsTally::result(const JobControl& control) const
{
    StudyCounts counts = m_counts;
    counts.annotators = std::ssize(m_labellers.counted) + std::ssize(m_labellers.leftOut);
    return {counts, m_labellers, m_setup.notice, m_agreement.result(m_setup.rubric, control),
            m_clarification.result(control)};
}

} // namespace secondturn
