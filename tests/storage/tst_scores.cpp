#include "models/study/scores.h"
#include "storage/analysis/studyinquiry.h"
#include "storage/export/exporter.h"
#include "storage/history/undo.h"
#include "storage/import/scorefile.h"
#include "storage/search/search.h"
#include "storage/search/studyindex.h"
#include "tests/support/changes.h"
#include "tests/support/design.h"
#include "tests/support/labelling.h"

namespace secondturn {

class ScoresTest : public QObject
{
    Q_OBJECT

    static ScoresAdded score(const TestStudy& test, const QByteArray& rows,
                             const QString& file = "scores.jsonl")
    {
        return importScores(*test.study, test.folder.write(file, requoted(rows)), "reward");
    }

    static QString matches(const TestStudy& test, const QString& filter)
    {
        QStringList numbers;
        for (const QueryName& name : findQueries(*test.study, Filter(filter), 100))
            numbers << name.id.section('-', -1);
        return numbers.join(' ');
    }

    static QStringList served(const TestStudy& test, const QString& annotator, int tasks)
    {
        QStringList texts;
        catchUpIndex(*test.study);
        TaskQueue work(test.study, annotator);
        playQueue(work, {}, tasks, [&](const TaskSession& session, const Submission&) {
            texts << session.visibleQuery().text.section(' ', -1);
        });
        texts.removeDuplicates();
        return texts;
    }

private slots:
    void aBadRowIsRefusedByItsLine_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("problem");
        const auto add = [](const char* name, const char* row, const char* problem) {
            QTest::newRow(name) << QByteArray(row) << problem;
        };
        add("unknown id", "{'id': 'other', 'score': 1}", "other");
        add("unknown candidate", "{'id': 'secret-id-1', 'candidate': 'z', 'score': 1}", "no candidate");
        add("NaN", "{'id': 'secret-id-1', 'score': NaN}", "NaN");
        add("NaN as text", "{'id': 'secret-id-1', 'score': 'nan'}", "number");
        add("no score", "{'id': 'secret-id-1', 'score': null}", "number");
        add("repeat", "{'id': 'secret-id-0', 'candidate': 'secret-a', 'score': 1}", "an earlier line");
    }

    void aBadRowIsRefusedByItsLine()
    {
        QFETCH(QByteArray, row);
        QFETCH(QString, problem);
        const TestStudy test(numberedQueries(2));
        const QString error = errorOf(
            [&] { score(test, "{'id': 'secret-id-0', 'candidate': 'secret-a', 'score': 1}\n" + row); });
        VERIFY_CONTAINS(error, "line 2");
        VERIFY_CONTAINS(error, problem);
        QCOMPARE(test.count("SELECT count(*) FROM scores"), 0);
    }

    void scoresAreFilteredReplacedUndoneAndExported()
    {
        const TestStudy test(numberedQueries(3));
        const QByteArray rows =
            "ID;Candidate;Score\nsecret-id-0;secret-a;0,9\nsecret-id-1;secret-b;-2\nsecret-id-2;;0,7\n";
        const ScoresAdded added = score(test, rows, "scores.csv");
        QVERIFY(added.candidates == 2 && added.queries == 1);
        QCOMPARE(score(test, rows, "scores.csv").number, 0);
        QCOMPARE(matches(test, "score.reward>0.5"), "0 2");
        QCOMPARE(matches(test, "score.reward<0 OR (score.reward>=0.9 system:secret-base)"), "0 1");
        const QByteArray before = test.nativeExport();

        QCOMPARE(score(test, "{'id': 'secret-id-1', 'candidate': 'secret-b', 'score': 3}").replaced, 1);
        QCOMPARE(matches(test, "score.reward>0.5"), "0 1 2");
        undoChange(*test.study, {}, false);
        QCOMPARE(test.nativeExport(), before);
        const TestStudy copy(before);
        QCOMPARE(matches(copy, "score.reward>0.5"), "0 2");
        QCOMPARE(copy.nativeExport(), before);
        QCOMPARE(problemsIn(*test.study), QStringList());
    }

    void aScoreIsTheQuerysOrItsCandidates()
    {
        const TestStudy test(numberedQueries(1));
        QCOMPARE(score(test, "{'id': 'secret-id-0', 'candidate_id': 'secret-a', 'score': 1}").candidates, 1);
        VERIFY_CONTAINS(errorOf([&] { score(test, "{'id': 'secret-id-0', 'score': 1}"); }),
                        "both to the query");
        VERIFY_CONTAINS(errorOf([&] { score(test, "id,system,score\nsecret-id-0,secret-base,1", "s.csv"); }),
                        "“candidate”");
    }

    void aCorrectionEndsScoresUnlessItBringsThem()
    {
        TestStudy test;
        const auto record = [](const QByteArray& text, const QByteArray& scores) {
            return "{'id': 'q', 'query': '" + text +
                   "', 'candidates': [{'id': 'a', 'text': 'A.', 'scores': " + scores + "}]}";
        };
        importLines(test, record("one", "{'reward': 1}"));
        importLines(test, record("one", "{'reward': 1}"));
        QCOMPARE(test.count("SELECT count(*) FROM scores"), 1);
        serveFirst(*test.study, {1});
        importLines(test, record("two", "{'reward': 1}"), OnRewording::Update);
        QCOMPARE(matches(test, "score.reward=1"), "q");
        importLines(test, record("three", "null"), OnRewording::Update);
        QCOMPARE(matches(test, "score.priority>0 -score.reward=1"), "q");
        VERIFY_CONTAINS(errorOf([&] { importLines(test, record("three", "[1, 2]")); }), "scores");
    }

    void whatIsExportedToScoreComesBackAndDecidesPairs()
    {
        const TestStudy test(numberedQueries(4));
        ExportOptions options;
        options.format = ExportFormat::ToScore;
        exportStudy(*test.study, test.folder.path("rows.jsonl"), options);
        QByteArray scored;
        for (QJsonObject row : readJsonLines(test.folder.path("rows.jsonl"))) {
            row["score"] = row["messages"].toArray().last()[u"content"].toString().endsWith('?') ? 1 : -1;
            scored += QJsonDocument(row).toJson(QJsonDocument::Compact) + '\n';
        }
        QCOMPARE(score(test, scored).candidates, 8);

        options.format = ExportFormat::Dpo;
        options.selection.rule = PairRule::Score;
        options.selection.score = "reward";
        QCOMPARE(exportStudy(*test.study, test.folder.path("pairs.jsonl"), options).rows(), 4);
        QCOMPARE(readJsonLines(test.folder.path("pairs.jsonl")).at(0)["chosen_system"], "secret-tuned");
        const ScoreAudit audit = inquire(*test.study, {{}, {}, 0, {"reward"}}).scores.at(0);
        QVERIFY(!audit.finalAccuracy.value && audit.askingWhenClear.score.value == 1);
        VERIFY_CONTAINS(errorOf([&] { inquire(*test.study, {{}, {}, 0, {"rewrad"}}); }), "reward");
    }

    void theQueueIsASeededSampleByDefault()
    {
        QVERIFY(Protocol().randomOrder);
        const auto firstServed = [](int seed) {
            const TestStudy test(numberedQueries(200, 1000));
            applyDesign(test,
                        "{'protocol': {'random_order': true, 'seed': " + QByteArray::number(seed) + "}}");
            return served(test, "ann", 12);
        };
        const QStringList sample = firstServed(1);
        QVERIFY(std::ranges::count_if(sample, [](const QString& number) { return number.toInt() >= 100; }) >=
                3);
        QCOMPARE(firstServed(1), sample);
        QVERIFY(firstServed(2) != sample);
    }

    void aScoreOrdersTheQueueAndMistakesGoBeforeIt()
    {
        const TestStudy test(numberedQueries(5, 1000, 1));
        score(test, "{'id': 'secret-id-2', 'score': -3}\n{'id': 'secret-id-3', 'score': 0.5}\n"
                    "{'id': 'secret-id-4', 'score': 12}");
        QCOMPARE(applyDesign(test, "{'protocol': {'order_by_score': 'reward'}}"), "");
        QCOMPARE(served(test, "ann", 5), (QStringList{"4", "3", "2", "1", "5"}));
        serveFirst(*test.study, {5, 2});
        QCOMPARE(served(test, "bo", 3), (QStringList{"5", "2", "4"}));
    }
};

SECONDTURN_TEST(ScoresTest)

} // namespace secondturn

#include "tst_scores.moc"
