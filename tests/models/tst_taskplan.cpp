#include "models/common/containers.h"
#include "models/protocol/taskplan.h"
#include "tests/support/samples.h"

namespace secondturn {

class TaskPlanTest : public QObject
{
    Q_OBJECT

    static void addCandidates(LabelledQuery& labelled, int count)
    {
        for (int i = 0; i < count; ++i) {
            const Key key = 100 + std::ssize(labelled.query.candidates);
            labelled.query.candidates.push_back({.key = key, .id = QString::number(key), .text = "text"});
        }
    }

private slots:
    void theHeaviestIntentsArePlayed()
    {
        LabelledQuery labelled = paintQuery();
        labelled.query.intents.push_back({13, "door", "A door", {}, 5});
        const std::vector<Task> tasks = plannedTasks(labelled, {.intentsPerQuery = 2});
        QCOMPARE(tasks.size(), 2U);
        QCOMPARE(tasks[0].intent, 13);
        QCOMPARE(tasks[1].intent, wallIntent);
    }

    void manyCandidatesMakeLinkedRounds()
    {
        LabelledQuery labelled = paintQuery();
        addCandidates(labelled, 8);
        const std::vector<CandidateSet> rounds = plannedRounds(labelled, {});
        QCOMPARE(rounds.size(), 3U);
        std::set<Key> seen;
        for (const CandidateSet& round : rounds) {
            QCOMPARE(round.size(), 4U);
            QVERIFY(std::ranges::any_of(round, [&](Key key) { return contains(rounds[0], key); }));
            seen.insert(round.begin(), round.end());
        }
        QCOMPARE(seen.size(), 10U);
        QVERIFY(plannedRounds(labelled, {.seed = 2}) != rounds);

        labelled.rounds = {rounds[0]};
        QCOMPARE(plannedRounds(labelled, {}), rounds);
    }

    void aFrozenSetNeverGrows()
    {
        LabelledQuery labelled = paintQuery();
        labelled.rounds = plannedRounds(labelled, {});
        addCandidates(labelled, 1);
        const std::vector<CandidateSet> rounds = plannedRounds(labelled, {});
        QCOMPARE(rounds.size(), 2U);
        QCOMPARE(rounds[0], (CandidateSet{guessCandidate, askCandidate}));
        QCOMPARE(rounds[1].size(), 2U);
    }

    void candidatesWithNothingToReadAreNeverShown()
    {
        LabelledQuery labelled = paintQuery();
        for (Candidate& candidate : labelled.query.candidates)
            candidate.text.clear();
        QCOMPARE(plannedTasks(labelled, {}), (std::vector<Task>{{1, std::nullopt, {}}}));
    }

    void theOrderIsShuffledPerAnnotator()
    {
        const LabelledQuery labelled = paintQuery();
        const Task task = plannedTasks(labelled, {}).front();
        int guessFirst = 0;
        for (int annotator = 0; annotator < 400; ++annotator)
            guessFirst +=
                shownOrder(labelled.query, task, {}, QString::number(annotator)).front() == guessCandidate;
        QVERIFY2(guessFirst > 160 && guessFirst < 240, qPrintable(QString::number(guessFirst)));
    }
};

SECONDTURN_TEST(TaskPlanTest)

} // namespace secondturn

#include "tst_taskplan.moc"
