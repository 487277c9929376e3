#include "storage/team/assign.h"
#include "storage/team/pack.h"
#include "tests/support/labelling.h"
#include "tests/support/samples.h"

namespace secondturn {

class SkipsTest : public QObject
{
    Q_OBJECT

    static void skipNext(TaskQueue& work)
    {
        work.next().value().skip("not mine", [&](const Submission& submission) { work.submit(submission); });
    }

    static QList<qint64> doneSkippedTotal(const TaskQueue& work)
    {
        const TaskProgress progress = work.progress({});
        return {progress.done, progress.skipped, progress.total};
    }

private slots:
    void aSkipIsNoWorkDoneAndOthersGetItFirst()
    {
        const TestStudy test(numberedQueries(3));
        TaskQueue ann(test.study, "ann");
        playQueue(ann, {}, 2);
        skipNext(ann);
        QCOMPARE(doneSkippedTotal(ann), (QList<qint64>{2, 2, 6}));
        QCOMPARE(playQueue(ann), 2);
        QCOMPARE(TaskQueue(test.study, "bo").next()->visibleQuery().text, "query 1");

        playTask(ann.open(ann.earlierTasks(9).at(2).task), {},
                 [&](const Submission& submission) { ann.submit(submission); });
        QCOMPARE(doneSkippedTotal(ann), (QList<qint64>{5, 1, 6}));
    }

    void aSkippedQueryStaysAwayWhenSomeoneGivesItAnIntent()
    {
        const TestStudy test(R"({"query": "bare", "candidates": ["Right.", "Wrong."]})");
        TaskQueue ann(test.study, "ann");
        skipNext(ann);
        TaskQueue bo(test.study, "bo");
        QCOMPARE(playQueue(bo), 1);
        QVERIFY(!ann.next());
        QCOMPARE(doneSkippedTotal(ann), (QList<qint64>{0, 1, 1}));

        const AssignmentSummary summary = assignTasks(*test.study, {{"ann", "bo", "cy"}, 3});
        QCOMPARE(summary.workloads.at(0).added, 0);
        QCOMPARE(summary.workloads.at(2).added, 1);
        QCOMPARE(summary.understaffed, 1);
    }

    void aSkippedAssignmentIsNotFinishedAndGoesToSomeoneElse()
    {
        const TestStudy test(numberedQueries(4, 99, 1));
        const AssignmentRequest request{{"ann", "bo"}};
        assignTasks(*test.study, request);
        TaskQueue ann(test.study, "ann");
        skipNext(ann);
        QCOMPARE(playQueue(ann), 1);
        QCOMPARE(doneSkippedTotal(ann), (QList<qint64>{1, 1, 2}));

        const QString pack = writePack(*test.study, "ann", test.folder.path("pack")).path;
        QCOMPARE(handIn(*Study::open(pack), test.folder.path("back")).done, 1);

        const AssignmentSummary again = assignTasks(*test.study, request);
        QCOMPARE(again.workloads.at(0).finished, 1);
        QCOMPARE(again.mostShared, 0);
        QVERIFY(!ann.next());
        TaskQueue bo(test.study, "bo");
        QCOMPARE(playQueue(bo), 3);
    }
};

SECONDTURN_TEST(SkipsTest)

} // namespace secondturn

#include "tst_skips.moc"
