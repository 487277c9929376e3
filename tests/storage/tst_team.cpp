#include "storage/analysis/statisticsjson.h"
#include "storage/analysis/studystatistics.h"
#include "storage/export/exporter.h"
#include "storage/import/importer.h"
#include "storage/tables/annotatorstore.h"
#include "storage/team/assign.h"
#include "storage/team/merge.h"
#include "storage/team/pack.h"
#include "storage/team/review.h"
#include "tests/support/labelling.h"
#include "tests/support/samples.h"

#include <QTest>

namespace secondturn {

class TeamTest : public QObject
{
    Q_OBJECT

    static QStringList teamOf(int size) { return QString("a b c d e f g h i").split(' ').first(size); }

    static int play(const TestStudy& test, const QString& name, const Habits& habits = {}, int most = 999)
    {
        TaskQueue work(test.study, name);
        return playQueue(work, habits, most);
    }

    static QJsonValue statistic(const TestStudy& test, const char* key)
    {
        return parseObject(QByteArray::fromStdString(statisticsJson(computeStatistics(*test.study))))[key];
    }

    static QList<QJsonObject> pairs(const TestStudy& test)
    {
        exportStudy(*test.study, test.folder.path("pairs"), {ExportFormat::Dpo});
        return readJsonLines(test.folder.path("pairs"));
    }

private slots:
    void loadsAndOverlapsAreEven_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("overlap");
        QTest::addColumn<double>("share");
        for (const auto& [size, overlap, share] :
             {std::tuple{2, 1, 1.0}, {4, 2, 1.0}, {6, 3, 1.0}, {7, 3, 0.5}, {9, 2, 0.2}, {3, 3, 1.0}})
            QTest::addRow("%d %d %g", size, overlap, share) << size << overlap << share;
    }

    void loadsAndOverlapsAreEven()
    {
        QFETCH(int, size);
        QFETCH(int, overlap);
        QFETCH(double, share);
        const TestStudy test(numberedQueries(300));
        const AssignmentRequest request{teamOf(size), overlap, share};
        const AssignmentSummary preview = previewAssignment(*test.study, request);
        QCOMPARE(test.count("SELECT count(*) FROM assignments"), 0);
        assignTasks(*test.study, request);

        QCOMPARE(test.count("SELECT count(*) FROM assignments"), qRound(600 * (1 + share * (overlap - 1))));
        QCOMPARE(test.count("SELECT count(*) FROM assignments"), preview.added());
        QCOMPARE(test.count("SELECT count(DISTINCT intent) FROM assignments"), 600);
        QVERIFY(test.count(
                    "SELECT max(n) - min(n) FROM (SELECT count(*) n FROM assignments GROUP BY annotator)") <=
                1);
        QVERIFY(
            test.count(
                "SELECT max(n) - min(n) FROM (SELECT count(*) n FROM assignments a JOIN assignments b USING (query, intent) WHERE a.annotator < b.annotator GROUP BY a.annotator, b.annotator)") <=
            6);
        QCOMPARE(test.count("SELECT count(*) - count(DISTINCT query || ' ' || annotator) FROM assignments"),
                 size >= 2 * overlap ? 0 : 900);
        QCOMPARE(assignTasks(*test.study, request).added(), 0);
    }

    void assigningAgainAddsOnlyWhatIsMissing()
    {
        const TestStudy test(numberedQueries(20));
        QCOMPARE(assignTasks(*test.study, {teamOf(4), 2, 1, 1}).intentsLeftOut, 20);
        QCOMPARE(play(test, "a", {}, 4), 4);
        importFiles(*test.study, {test.folder.write("more", numberedQueries(10, 1, 20))});
        const AssignmentSummary summary = assignTasks(*test.study, {teamOf(5).mid(1), 2});
        QCOMPARE(summary.withdrawn.at("a"), 6);
        QCOMPARE(summary.added(), 6 + 20);
        QCOMPARE(play(test, "a"), 0);
        QCOMPARE(TaskQueue(test.study, "a").progress({}).total, 4);
        QCOMPARE(play(test, "e"), summary.workloads.back().added);

        VERIFY_CONTAINS(errorOf([&] { assignTasks(*test.study, {teamOf(2), 3}); }), "Lower the overlap");
        VERIFY_CONTAINS(errorOf([&] { assignTasks(*test.study, {{"b", "b"}}); }), "twice");
        QCOMPARE(readLastAssignment(*test.study).team, teamOf(5).mid(1));
    }

    void withNoAssignmentTheFewestLabelsComeFirst()
    {
        const TestStudy test(numberedQueries(3));
        play(test, "a", {}, 4);
        play(test, "b", {}, 4);
        QStringList served;
        TaskQueue work(test.study, "c");
        playQueue(work, {}, 9, [&](const TaskSession& session, const Submission&) {
            served << session.visibleQuery().text;
        });
        served.removeDuplicates();
        QCOMPARE(served, (QStringList{"query 1", "query 2", "query 0"}));
    }

    void checksAreScoredAtMergeAndBadHabitsFlagged()
    {
        const TestStudy test(numberedQueries(40));
        play(test, "lead", {.slipRate = 0}, 14);
        setKnownAnswers(*test.study, {}, "lead", Purpose::Check);
        setKnownAnswers(*test.study, Filter("id:secret-id-0"), "lead", Purpose::Practice);
        const std::map<QString, Habits> habits{{"careful", {.slipRate = 0}},
                                               {"wrong", {.slipRate = 1}},
                                               {"fast", {.slipRate = 0, .seconds = 1}},
                                               {"left", {.alwaysFirstCard = true}},
                                               {"paster", {.slipRate = 0, .pastedReply = "yes"}}};
        assignTasks(*test.study, {{"careful", "wrong", "fast", "left", "paster"}, 2});
        QStringList packs;
        for (const auto& [name, habit] : habits) {
            packs << writePack(*test.study, name, test.folder.path(name)).path;
            TaskQueue work(Study::open(packs.back()), name);
            playQueue(work, habit);
        }
        const std::map<QString, Quality> quality = mergePacks(*test.study, packs).quality;
        const auto flagsOf = [&](const QString& name) {
            QStringList ids;
            for (const auto& [flag, evidence] : quality.at(name).flags())
                ids << idOf(flag);
            return ids.join(' ');
        };
        QCOMPARE(quality.at("careful").checks.passed, 6);
        QCOMPARE(quality.at("careful").practice.passed, 2);
        QCOMPARE(quality.at("wrong").checks.passed, 0);
        QCOMPARE(flagsOf("careful"), "");
        QCOMPARE(flagsOf("wrong"), "failed_checks");
        QCOMPARE(flagsOf("fast"), "too_fast");
        QCOMPARE(flagsOf("paster"), "pasted_reply");
        VERIFY_CONTAINS(flagsOf("left"), "one_position");

        QCOMPARE(statistic(test, "counts")["counted_judgments"].toInt(),
                 test.count("SELECT count(*) FROM current_judgments WHERE query <> 1"));
    }

    void excludingIsReversible()
    {
        const TestStudy test(numberedQueries(6));
        play(test, "a", {1});
        play(test, "b", {2});
        const QJsonValue agreement = statistic(test, "agreement")["ranking"];
        const QList<QJsonObject> without = pairs(test);
        play(test, "wrong", {.slipRate = 1});
        const QJsonValue spoilt = statistic(test, "agreement")["ranking"];
        QVERIFY(spoilt != agreement && pairs(test) != without);

        setExcluded(*test.study, "wrong", true);
        QCOMPARE(statistic(test, "agreement")["ranking"], agreement);
        QCOMPARE(pairs(test), without);
        QCOMPARE(statistic(TestStudy(test.nativeExport()), "agreement")["ranking"], agreement);
        VERIFY_CONTAINS(errorOf([&] { assignTasks(*test.study, {{"wrong"}}); }), "excluded");
        setExcluded(*test.study, "wrong", false);
        QCOMPARE(statistic(test, "agreement")["ranking"], spoilt);
    }

    void aDecisionOverridesButNeverAgrees()
    {
        const TestStudy test(numberedQueries(2, 9, 1));
        play(test, "a", {.slipRate = 0});
        play(test, "b", {.slipRate = 1});
        play(test, "c", {.slipRate = 0}, 1);
        const std::vector<Dispute> disputes = readTeamReport(*test.study).disputes;
        QCOMPARE(disputes.size(), 2U);
        QCOMPARE(disputes[0].task.query, 2); // one against one is worse than one against two
        const QJsonValue agreement = statistic(test, "agreement");
        QCOMPARE(pairs(test).at(0)["chosen"][0]["content"], "Right: which?");

        const LabelledQuery labelled = test.queries().at(0);
        VERIFY_CONTAINS(errorOf([&] { adjudicate(*test.study, disputes[1].task, {}, "lead"); }), "outcome");
        adjudicate(*test.study, disputes[1].task, labelled.judgments.at(1).ruling(), "lead");
        QCOMPARE(pairs(test).at(0)["chosen"][0]["content"], "Wrong.");
        QCOMPARE(statistic(test, "agreement"), agreement);
        QCOMPARE(test.count("SELECT count(*) FROM current_judgments WHERE NOT adjudication"), 5);
        QVERIFY(readTeamReport(*test.study).disputes.at(1).isDecided);
    }
};

SECONDTURN_TEST(TeamTest)

} // namespace secondturn

#include "tst_team.moc"
