#include "models/common/utc.h"
#include "models/study/revisions.h"
#include "storage/annotate/taskqueue.h"
#include "storage/import/importer.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/setupstore.h"
#include "tests/support/samples.h"

namespace secondturn {

class ImportTest : public QObject
{
    Q_OBJECT

    static QByteArray manyQueries(int count)
    {
        QByteArray lines;
        for (int i = 0; i < count; ++i) {
            lines +=
                QString(
                    R"({"query": "q%1", "gold": {"tags": ["new"]}, "candidates": [{"id": "a", "text": "x"}], "judgments": [{"annotator": "z", "ranks": {"a": 1}}]})")
                    .arg(i)
                    .toUtf8() +
                '\n';
        }
        return lines;
    }

private slots:
    void theNativeFormatArrivesWhole()
    {
        const TestStudy test;
        const ImportReport report = importFiles(*test.study, {fixture("everything.jsonl")});
        QCOMPARE(report.added.tags, QStringList{"portion"});
        QCOMPARE(report.added.criteria, QStringList{"tact"});
        QVERIFY(report.notices.isEmpty());

        const std::vector<LabelledQuery> queries = test.queries();
        const Query& rice = queries.at(0).query;
        QCOMPARE(rice.history.at(1).toolCalls.at(0).arguments.text, R"({"item":"rice"})");
        QCOMPARE(rice.meta.text, R"({"topic":"food","score":0.5,"nested":{"list":[1,null]}})");
        QCOMPARE(rice.candidates.at(1).followUps.at(1).turns.at(1).answer, "1.5 kg.");
        QVERIFY(rice.candidates.at(2).kind == Kind::Tool && rice.candidates.at(2).kindGuessed);
        QCOMPARE(labelBy(currentFirstLooks(queries[0]), "ann")->tagging.ambiguity, 4);
        QCOMPARE(labelBy(blindFirstLooks(queries[0]), "ann")->tagging.ambiguity, 3);
        QCOMPARE(queries[0].judgments.size(), 4U);
        QCOMPARE(labelBy(currentJudgments(queries[0]), "ann")->revision.time,
                 QDateTime({2026, 3, 1}, {9, 0}, utc));
        QCOMPARE(queries.at(1).query.id, "12345678901234567890123");
        QCOMPARE(queries.at(1).query.meta.text, R"({"topic":"left over"})");
    }

    void aNativeExportComesBackTheSame()
    {
        const TestStudy first(readFile(fixture("everything.jsonl")));
        const QByteArray exported = first.nativeExport();
        QCOMPARE(TestStudy(exported).nativeExport(), exported);
        for (const char* kept :
             {R"("author":"ann")", R"("leaked":true)", R"("derived":true)", R"("first_shown":["c","a","b"])",
              R"("shown":["b","c","a"])", R"("recorded_reply":"Twenty.")", R"("model":"m")",
              R"("unanswerable":true)", R"("kind":"assume")", R"("flag":"odd gold answer")",
              R"("skipped":"no time")", R"("all_bad":true)", R"("adjudication":true)", R"("seconds":41.5)",
              R"("text":"rice")", R"("tool_call_id":"c1")", R"("first_look_only":true)", R"("tact":4)"})
            VERIFY_CONTAINS(exported, kept);
        QVERIFY(!importFiles(*first.study, {first.folder.write("again.jsonl", exported)}).changedStudy);
    }

    void clarifyingQaRowsAreGroupedById()
    {
        const TestStudy test;
        importFiles(*test.study, {fixture("clarifying-shape.csv")});
        QCOMPARE(test.queries().size(), 2U);
        const Query query = test.queries()[0].query;
        QCOMPARE(query.id, "-9007199254740993123");
        QCOMPARE(query.intents.at(0).answers, (QStringList{"42.195 km", "42.2 km"}));
        QCOMPARE(query.candidates.size(), 2U);
        QVERIFY(query.candidates[0].followUps.at(1) ==
                (FollowUp{query.intents.at(1).key, {{"Miles.", "26.2 miles"}}, AnswerSource::Gold}));
        QVERIFY(query.candidates[1].derived);
        QCOMPARE(query.candidates[1].text, "42.195 km");
    }

    void importingAgainChangesNoByte()
    {
        const Scratch folder;
        const QStringList files{fixture("everything.jsonl"), fixture("clarifying-shape.csv")};
        importFiles(folder.path("s"), files);
        const QByteArray before = readFile(folder.path("s"));
        QVERIFY(!importFiles(folder.path("s"), files).changedStudy);
        QCOMPARE(readFile(folder.path("s")), before);
    }

    void aBadRecordIsNamed_data()
    {
        QTest::addColumn<QByteArray>("record");
        QTest::addColumn<QString>("message");
        const std::pair<const char*, const char*> cases[] = {
            {R"({"id": "x"})", "field query: it is missing"},
            {R"({"query": "cut short", "intents": [)", ": it is not valid JSON"},
            {"{\"query\": \"cut inside a string", ": it is not valid JSON"},
            {"plain words", ": it is not valid JSON"},
            {R"({"query": ["a"]})", "field query: found [\"a\"], expected text"},
            {R"({"query": "q", "candidates": [{}, {"kind": "ask"}]})",
             "field candidates[1].kind: found \"ask\", expected clarify"},
            {R"({"query": "q", "candidates": [{"id": "a"}, {"id": "a"}]})", "field candidates[1].id"},
            {R"({"query": "q", "candidates": [{"follow_ups": [{"intent": "no"}]}]})",
             "field candidates[0].follow_ups[0].intent"},
            {R"({"query": "q", "intents": [{"weight": -1}]})", "field intents[0].weight"},
            {R"({"query": "q", "judgments": [{"ambiguity": 1}]})",
             "field judgments[0].annotator: it is missing"},
            {R"({"query": "q", "judgments": [{"annotator": "a", "ambiguity": 5}]})",
             "field judgments[0].ambiguity"},
            {R"({"query": "q", "judgments": [{"annotator": "a", "ranks": {"x": 1}}]})",
             "field judgments[0].ranks.x"},
            {R"({"query": "😀 ab", "judgments": [{"annotator": "a", "spans": [{"start": 3, "end": 4, "text": "a"}]}]})",
             "offsets count code points"},
            {R"({"id": "first", "query": "other"})", "already used for “fine”, but here it is “other”"},
        };
        for (const auto& [record, message] : cases)
            QTest::newRow(record) << QByteArray(record) << message;
    }

    void aBadRecordIsNamed()
    {
        QFETCH(QByteArray, record);
        QFETCH(QString, message);
        const TestStudy test;
        const QString file = test.folder.write("in.jsonl", R"({"id": "first", "query": "fine"})"
                                                           "\n\n" +
                                                               record + "\n{\"query\": \"last\"}\n");
        const QString error = errorOf([&] { importFiles(*test.study, {file}); });
        VERIFY_CONTAINS(error, "in.jsonl, line 3");
        VERIFY_CONTAINS(error, message);
        QCOMPARE(test.count("SELECT count(*) FROM queries"), 0);

        const ImportReport report = importFiles(*test.study, {file}, {.skipBad = true});
        QCOMPARE(report.added.queries, 2);
        QCOMPARE(report.skipped.at(0).text(), error);
    }

    void aTablesBadRowIsNamedByItsFirstLine()
    {
        const Scratch folder;
        const QString file =
            folder.write("in.csv", readFile(fixture("clarifying-shape.csv")) +
                                       "4,7,\"two\nlines\",c,q,r,a\n5,8,,\"two\nlines\",q,r,a\n");
        VERIFY_CONTAINS(errorOf([&] { importFiles(folder.path("s"), {file}); }),
                        "in.csv, line 8, field vagueQuestion: it is empty");
        QCOMPARE(folder.files(), QStringList{"in.csv"});
    }

    void aLateFailureLeavesNothing()
    {
        const TestStudy test(R"({"query": "q0"})");
        const QByteArray before = test.nativeExport();
        QVERIFY(!errorOf([&] {
                     importFiles(*test.study, {test.folder.write("a.jsonl", manyQueries(900)),
                                               test.folder.write("b.jsonl", "{\"query\": \"\"}")});
                 }).isEmpty());
        QCOMPARE(test.nativeExport(), before);
        QCOMPARE(
            test.count(
                "SELECT (SELECT count(*) FROM plays) + (SELECT count(*) FROM annotators) + (SELECT count(*) FROM corrections)"),
            0);
        QVERIFY(!readSetup(*test.study).taxonomy.find("new"));
        QCOMPARE(test.count("PRAGMA freelist_count"), 0);
    }

    void aLockThatNamesNobodyBlocksNothing()
    {
        const TestStudy test;
        test.folder.write("test.secondturn-import.lock", "");
        importFiles(*test.study, {test.folder.write("in.jsonl", R"({"query": "new"})")});
        QCOMPARE(test.queries().size(), 1U);
        QVERIFY(test.folder.files().filter(".lock").isEmpty());
    }

    void labellingGoesOnDuringAnImportThatIsThenCancelled()
    {
        const TestStudy test(R"({"query": "old"})");
        int reports = 0;
        const auto meanwhile = [&](double) {
            if (++reports != 2)
                return;
            QVERIFY(test.count("SELECT count(*) FROM queries") > 1);
            QCOMPARE(test.queries().size(), 1U);
            bool hasWaited = false;
            const JobControl impatient{{}, [&] { return hasWaited; }, [&] { hasWaited = true; }};
            VERIFY_CONTAINS(
                errorOf([&] { importFiles(*test.study, {fixture("everything.jsonl")}, {}, impatient); }),
                "Cancelled");
            TaskQueue work(test.study, "z");
            work.next()->skip("no", [&](const Submission& submission) { work.submit(submission); });
        };
        const JobControl control{meanwhile, [&] { return reports >= 3; }};
        VERIFY_CONTAINS(errorOf([&] {
                            importFiles(*test.study, {test.folder.write("in.jsonl", manyQueries(5000))}, {},
                                        control);
                        }),
                        "Cancelled");
        QCOMPARE(test.count("SELECT count(*) FROM queries"), 1);
        QCOMPARE(test.queries().at(0).judgments.at(0).annotator.name, "z");
    }

    void aDeadBatchIsSweptAway()
    {
        const TestStudy test(R"({"query": "old"})");
        test.study->write([](Connection& db) {
            db.runScript(
                "INSERT INTO batches (id, files, finished) VALUES (2, '[]', NULL); INSERT INTO queries (key, batch, dataset, id, gold_ambiguous, gold_tags, text, context, history, tools, meta) VALUES (2, 2, 'default', 'dead', NULL, '[]', 'dead', '', NULL, NULL, NULL)");
        });
        QCOMPARE(test.queries().size(), 1U);
        importFiles(*test.study, {test.folder.write("in.jsonl", R"({"query": "new"})")});
        QCOMPARE(test.queries().size(), 2U);
        QCOMPARE(test.queries().at(1).query.text, "new");
    }

    void laterFilesAddToWhatIsThere()
    {
        const QString record =
            R"({"query": "q", "candidates": [{"id": "a", "system": "%1", "text": "Hm."%2}], "judgments": [{"annotator": "x", "ranks": {"a": 1}, %3}]})";
        const TestStudy test(record.arg("one", "", R"("ambiguity": 2)").toUtf8());
        const QStringList files{
            test.folder.write("1", record.arg("two", "", R"("ambiguity": 2)").toUtf8()),
            test.folder.write("2",
                              record.arg("one", R"(, "kind": "generic")", R"("tags": ["who"])").toUtf8())};
        importFiles(*test.study, files);
        const LabelledQuery labelled = test.queries().at(0);
        QVERIFY(currentFirstLooks(labelled).at(0)->tagging == (Tagging{2, QStringList{"who"}}));
        QCOMPARE(currentJudgments(labelled).size(), 2U);
        QVERIFY(labelled.query.candidates.at(0).kind == Kind::Generic &&
                !labelled.query.candidates[0].kindGuessed);
        QVERIFY(!importFiles(*test.study, files).changedStudy);
    }

    void aChangedLabelReplacesAnUntimedOneButNotItsOwnUuid()
    {
        const QString record = R"({"query": "q", "judgments": [{"annotator": "a", "note": "%1"%2}]})";
        const TestStudy test(record.arg("0", "").toUtf8());
        const auto import = [&](const QString& text) {
            importFiles(*test.study, {test.folder.write("in.jsonl", text.toUtf8())});
        };
        for (const char* note : {"1", "2", "3", "4"}) {
            import(record.arg(note, ""));
            QCOMPARE(currentJudgments(test.queries()[0]).at(0)->note, note);
        }
        const QString uuid = R"(, "uuid": "0b9f6c1e-3a52-4d7e-8f10-6c2d9a4b5e71")";
        import(record.arg("kept", uuid));
        VERIFY_CONTAINS(errorOf([&] { import(record.arg("edited", uuid)); }), "other content");
        QCOMPARE(test.count("SELECT count(*) FROM current_judgments WHERE note = 'kept'"), 1);
        QCOMPARE(test.count("SELECT count(*) FROM current_judgments"), 1);
    }
};

SECONDTURN_TEST(ImportTest)

} // namespace secondturn

#include "tst_import.moc"
