#include "models/protocol/simulatedannotator.h"

#include "models/common/random.h"
#include "models/protocol/finalanswer.h"
#include "models/protocol/ranking.h"
#include "models/protocol/taskplan.h"
#include "models/study/sides.h"

namespace secondturn {

namespace {

class Simulation
{
public:
    Simulation(const Query& query, const StudySetup& setup, const SimulatedAnnotator& annotator,
               QDateTime time)
        : m_query(query)
        , m_setup(setup)
        , m_annotator{annotator.name, AnnotatorKind::Simulated}
        , m_slipRate(annotator.slipRate)
        , m_random(stableHash({annotator.name, query.id}))
        , m_time(std::move(time))
    {
    }

    FirstLook firstLook(const Task& task)
    {
        FirstLook look{.revision = revision(), .annotator = m_annotator};
        const int needsAsking = 3 + static_cast<int>(stableHash({m_query.id}) % 2);
        look.tagging.ambiguity = slipped(isAmbiguous() ? needsAsking : 1, ambiguityLevels, 2.5);
        look.tagging.tags = slips() ? QStringList() : m_query.gold.tags;
        const std::vector<Taxonomy::Group> groups = m_setup.taxonomy.offeredGroups();
        if (slips() && !groups.empty()) {
            const std::vector<Tag>& tags = groups[m_random.below(groups.size())].tags;
            *look.tagging.tags << tags[m_random.below(tags.size())].id;
            look.tagging.tags->removeDuplicates();
        }

        look.shown = shownOrder(m_query, task, m_setup.protocol, m_annotator.name);
        for (const Key key : look.shown) {
            const Kind kind = m_query.candidate(key)->kind;
            const int appeal = kind == Kind::Generic || kind == Kind::Refuse ? 0
                               : kind == Kind::Clarify                       ? 2
                               : kind == Kind::Answer                        ? 4
                                                                             : 3;
            look.ranks[key] = placeFor(appeal, 8);
        }
        look.ranks = withoutGaps(look.ranks);
        return look;
    }

    Judgment judgment(const Task& task)
    {
        Judgment made{.revision = revision(),
                      .annotator = m_annotator,
                      .intent = task.intent,
                      .playsInShownOrder = true};
        for (const Key key : shownOrder(m_query, task, m_setup.protocol, m_annotator.name)) {
            const Candidate& candidate = *m_query.candidate(key);
            made.plays.push_back(play(candidate, task));
            const int effort = candidate.kind == Kind::Generic   ? 3
                               : candidate.kind == Kind::Clarify ? 2
                               : candidate.kind == Kind::Cover   ? 2
                                                                 : 0;
            made.ranks[key] = placeFor(10 - 5 * static_cast<int>(*made.plays.back().outcome) - effort, 8);
        }
        made.ranks = withoutGaps(made.ranks);
        made.seconds = 25 + m_random.below(50);
        return made;
    }

private:
    Play play(const Candidate& candidate, const Task& task)
    {
        Play played{.candidate = candidate.key};
        QString ending = candidate.text;
        for (const ToolCall& call : candidate.toolCalls)
            ending += ' ' + call.arguments.text;
        if (const FollowUp* followUp = followUpFor(m_query, candidate, task.intent);
            followUp && asks(candidate.kind)) {
            for (const Exchange& exchange : followUp->turns)
                played.turns.push_back(answerReply(m_query, task, candidate, m_setup.protocol,
                                                   played.turns.size(), exchange.reply));
            ending = sideAsText(sideOf(played.turns.back()));
        }

        const Intent* intent = m_query.intent(task.intent);
        const bool solved = intent && containsAnswer(ending, intent->answers);
        played.outcome = slips() ? Outcome::Partly : solved ? Outcome::Solved : Outcome::Failed;
        if (!solved && !asks(candidate.kind) && isAmbiguous())
            played.faults << "guessed-wrong";
        if (asks(candidate.kind) && !isAmbiguous())
            played.faults << "needless-question";
        if (asks(candidate.kind)) {
            for (const Criterion& criterion : m_setup.rubric) {
                const int quirk = static_cast<int>(stableHash({m_query.id, candidate.id, criterion.id}) % 2);
                played.ratings[criterion.id] =
                    slipped((candidate.kind == Kind::Generic ? 2 : 4) + quirk, ratingLevels, 4);
            }
        }
        return played;
    }

    bool isAmbiguous() const { return m_query.gold.ambiguous.value_or(true); }
    bool slips(double factor = 1) { return m_random.chance(m_slipRate * factor); }
    int slipped(int level, int levels, double factor)
    {
        return slips(factor) ? std::clamp(level + (m_random.chance(0.5) ? 1 : -1), 1, levels) : level;
    }
    int placeFor(int merit, double noise)
    {
        return -merit - static_cast<int>(m_random.uniform() * (1.5 + noise * m_slipRate * 2));
    }
    Revision revision()
    {
        return {QUuid::createUuidV5(QUuid(), QString::number(m_random.next())), {}, m_time};
    }

    const Query& m_query;
    const StudySetup& m_setup;
    Annotator m_annotator;
    double m_slipRate;
    SeededRandom m_random;
    QDateTime m_time;
};

} // namespace

void simulateLabels(LabelledQuery& labelled, const StudySetup& setup, const SimulatedAnnotator& annotator,
                    const QDateTime& time)
{
    Simulation simulation(labelled.query, setup, annotator, time);
    const std::vector<Task> tasks = plannedTasks(labelled, setup.protocol);
    labelled.firstLooks.push_back(simulation.firstLook(tasks.front()));
    for (const Task& task : tasks)
        labelled.judgments.push_back(simulation.judgment(task));
}

} // namespace secondturn
