#include "models/study/revisions.h"
#include "storage/annotate/taskqueue.h"
#include "storage/import/importer.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/setupstore.h"
#include "tests/support/samples.h"

namespace secondturn {

class TaskQueueTest : public QObject
{
    Q_OBJECT

    static constexpr const char* twoQueries =
        R"({"id": "1", "query": "one", "intents": ["x", "y"], "candidates": ["A.", "B."]})"
        "\n"
        R"({"id": "2", "query": "two", "candidates": ["C.", "D."]})";

    static void finish(TaskQueue& work, TaskSession session, Outcome outcome = Outcome::Solved)
    {
        session.visit(session.isRevision() ? Step::RolePlay : session.step());
        for (auto result = TaskSession::Advance::Moved; result != TaskSession::Advance::Finished;) {
            session.setAmbiguity(3);
            session.typeIntent("my own");
            session.setIntentDone(true);
            session.tieAll();
            for (size_t card = 0; card < session.visibleCardCount(); ++card)
                session.setOutcome(card, outcome);
            result = session.advance([&](const Submission& submission) { work.submit(submission); });
            QVERIFY(result != TaskSession::Advance::Blocked);
        }
    }

private slots:
    void theQueueFinishesAQueryBeforeTheNext()
    {
        const TestStudy test(twoQueries);
        TaskQueue work(test.study, "ann");
        QStringList served;
        while (const std::optional<TaskSession> session = work.next()) {
            served << session->visibleQuery().text + ' ' + idOf(session->step());
            finish(work, *session);
        }
        QCOMPARE(served, (QStringList{"one read", "one role-play", "two read"}));
        QCOMPARE(work.progress({}).done, 3);
        QCOMPARE(work.progress({}).total, 3);
        QCOMPARE(test.count("SELECT count(*) FROM blind_first_looks"), 2);
        QCOMPARE(test.count("SELECT count(*) FROM drafts"), 0);
    }

    void aWrittenIntentIsThereForOthers()
    {
        const TestStudy test(R"({"query": "two", "candidates": ["C.", "D."]})");
        TaskQueue ann(test.study, "ann");
        finish(ann, *ann.next());
        const Intent intent = test.queries()[0].query.intents.at(0);
        QCOMPARE(intent.goal + " by " + intent.author, "my own by ann");
        QCOMPARE(TaskQueue(test.study, "bo").next()->draft().task.intent, intent.key);
    }

    void newCandidatesAndSettingsReopenTheQueue()
    {
        const TestStudy test(twoQueries);
        changeSetup(*test.study, [](StudySetup& setup) { setup.protocol.intentsPerQuery = 1; });
        TaskQueue work(test.study, "ann");
        finish(work, *work.next());
        finish(work, *work.next());
        QVERIFY(!work.next());

        changeSetup(*test.study, [](StudySetup& setup) { setup.protocol.intentsPerQuery = 2; });
        finish(work, work.next().value());
        QVERIFY(!work.next());
        importFiles(*test.study, {test.folder.write("more.jsonl",
                                                    R"({"id": "1", "query": "one", "candidates": ["E."]})")});
        QCOMPARE(work.next()->draft().cards.size(), 2U);
        QCOMPARE(work.progress({}).done, 3);
        QCOMPARE(work.progress({}).total, 5);
    }

    void aDraftComesBackExactly()
    {
        const TestStudy test(readFile(fixture("everything.jsonl")));
        TaskQueue work(test.study, "dee");
        Draft draft = work.next()->draft();
        const Key first = draft.cards[0].play.candidate;
        draft = {draft.task,
                 Step::Rank,
                 {2, QStringList{"who"}, {{1, 3}}},
                 QUuid::createUuid(),
                 {{first, 2}},
                 true,
                 "intent",
                 true,
                 draft.cards,
                 1,
                 "last",
                 {{first, 1}},
                 true,
                 "note",
                 "flag",
                 12.5};
        draft.cards[0] = {{first,
                           Outcome::Partly,
                           Kind::Generic,
                           true,
                           {"irrelevant"},
                           {{"clarity", 2}},
                           {{"r", "a", AnswerSource::Recorded, "rr"}}},
                          " half a\nreply ",
                          true};
        draft.wording = work.next()->draft().wording;
        work.saveDraft(draft);
        QVERIFY(TaskQueue(Study::open(test.study->path()), "dee").resume()->draft() == draft);
    }

    void aRevisionKeepsTheOriginalAndItsPlace()
    {
        const TestStudy test(twoQueries);
        TaskQueue work(test.study, "ann");
        finish(work, *work.next());
        finish(work, *work.next());
        const Task oldest = work.earlierTasks(10).at(1).task;
        finish(work, work.open(oldest), Outcome::Failed);

        const LabelledQuery labelled = test.queries()[0];
        QCOMPARE(labelled.judgments.size(), 3U);
        QCOMPARE(currentJudgment(labelled, "ann", oldest)->revision.replaces,
                 labelled.judgments[0].revision.uuid);
        QCOMPARE(work.earlierTasks(10).size(), 2U);
        QVERIFY(work.earlierTasks(10).at(1).task == oldest);
        QCOMPARE(
            test.count(
                "SELECT count(*) FROM current_judgments j JOIN plays ON judgment = j.id WHERE outcome = 'failed'"),
            2);
    }

    void anOlderDraftDoesNotUndoACorrection()
    {
        const TestStudy test(twoQueries);
        TaskQueue work(test.study, "ann");
        finish(work, *work.next());
        work.saveDraft(work.next()->draft());
        TaskSession earlier = work.open(work.earlierTasks(1).at(0).task);
        earlier.visit(Step::Read);
        earlier.toggleTag("who");
        earlier.advance([&](const Submission& submission) { work.submit(submission); });
        finish(work, earlier);
        finish(work, *work.next());
        QCOMPARE(currentFirstLooks(test.queries()[0]).at(0)->tagging.tags, QStringList{"who"});
    }

    void labellingASkippedTaskTakesItsPlace()
    {
        const TestStudy test(R"({"query": "two", "candidates": ["C.", "D."]})");
        TaskQueue work(test.study, "ann");
        work.next()->skip("later", [&](const Submission& submission) { work.submit(submission); });

        finish(work, work.open(work.earlierTasks(9).at(0).task));
        QCOMPARE(currentJudgments(test.queries()[0]).size(), 1U);
        QCOMPARE(work.earlierTasks(9).size(), 1U);
        QCOMPARE(work.earlierTasks(9)[0].intentGoal, "my own");
    }

    void theListKeepsASkippedIntentHidden()
    {
        const TestStudy test(R"({"query": "q", "intents": ["secret"], "candidates": ["C.", "D."]})");
        TaskQueue work(test.study, "ann");
        work.next()->skip("later", [&](const Submission& submission) { work.submit(submission); });
        QCOMPARE(work.earlierTasks(9).at(0).intentGoal, "");
    }

    void aFirstLookIsBlindOnlyIfNoIntentWasSeen()
    {
        const TestStudy test(R"({"query": "bare"})");
        TaskQueue work(test.study, "ann");
        finish(work, *work.next());
        importFiles(
            *test.study,
            {test.folder.write(
                "more.jsonl",
                R"({"query": "bare", "intents": [{"id": "x"}, {"id": "y"}], "candidates": [{"id": "a", "text": "A."}, "B."], "judgments": [{"annotator": "bo", "intent": "x", "ranks": {"a": 1}}]})")});
        finish(work, *work.next());
        TaskQueue bo(test.study, "bo");
        finish(bo, *bo.next());
        for (const LabelledQuery& labelled :
             {test.queries()[0], TestStudy(test.nativeExport()).queries()[0]}) {
            QCOMPARE(currentFirstLooks(labelled).size(), 2U);
            QCOMPARE(blindFirstLooks(labelled).size(), 1U);
            QCOMPARE(labelBy(blindFirstLooks(labelled), "ann")->ranks.size(), 2U);
        }
    }

    void namesKeepTheirKindAndTheirLabels()
    {
        const TestStudy test(readFile(fixture("everything.jsonl")));
        VERIFY_CONTAINS(errorOf([&] { addPerson(*test.study, "judge"); }), "Choose another name");
        VERIFY_CONTAINS(errorOf([&] { renameAnnotator(*test.study, "ann", "bo"); }), "already");
        renameAnnotator(*test.study, "ann", "anna");
        QVERIFY(labelBy(currentJudgments(test.queries()[0]), "anna"));
    }
};

SECONDTURN_TEST(TaskQueueTest)

} // namespace secondturn

#include "storage/history/rename.h"
#include "tst_taskqueue.moc"
