#include "storage/export/exportsummary.h"
#include "tests/support/samples.h"

namespace secondturn {

class ExportTest : public QObject
{
    Q_OBJECT

    static QByteArray rankedQuery(const QByteArray& id, const QByteArray& judgment,
                                  const QByteArray& more = {})
    {
        const QString record =
            R"({"id": "%1", "query": "Q?", "candidates": [{"id": "a", "text": "A."}, {"id": "b", "text": "B."}], %2 "judgments": [{"annotator": "p", %3}]})";
        return record.arg(QString(id), QString(more), QString(judgment)).toUtf8() + '\n';
    }

    /** Without the columns that say where a row came from, which tst_interchange.cpp tests. */
    static QByteArray exported(const TestStudy& test, const ExportOptions& options)
    {
        static const QRegularExpression origin(R"(,"dataset":.*,"votes":\d+)");
        exportStudy(*test.study, test.folder.path("out.jsonl"), options);
        QByteArray rows = readFile(test.folder.path("out.jsonl"));
        for (const auto& match : origin.globalMatch(QString(rows)))
            rows.replace(match.captured().toUtf8(), "");
        return rows;
    }

    static QByteArray exported(const TestStudy& test, ExportFormat format)
    {
        return exported(test, ExportOptions{format});
    }

    static qint64 rowsOf(const TestStudy& test, const Selection& selection, const QString& filter = {})
    {
        return exportStudy(*test.study, {}, {.selection = selection, .filter = Filter(filter)}).rows();
    }

    /** Ada typed one reply and was shown the answer that was recorded for another. */
    static QByteArray playedQuery()
    {
        return R"({"query": "=1+1", "gold": {"ambiguous": true}, "candidates": [{"id": "a", "text": "Which base?"}, {"id": "b", "text": "2"}], )"
               R"("judgments": [{"annotator": "Ada", "ranks": {"a": 1, "b": 2}, "shown": ["b", "a"], "plays": {"b": {"outcome": "failed"}, )"
               R"("a": {"outcome": "solved", "turns": [{"reply": "Base two", "recorded_reply": "Binary", "answer": "10", "source": "recorded"}]}}}]})";
    }

private slots:
    void rowsHaveTrlsShapes()
    {
        const TestStudy test(rankedQuery("1", R"("ranks": {"a": 2, "b": 1})", R"("context": "C", )"));
        QCOMPARE(
            exported(test, ExportFormat::Dpo),
            R"({"prompt":[{"role":"system","content":"C"},{"role":"user","content":"Q?"}],"chosen":[{"role":"assistant","content":"B."}],"rejected":[{"role":"assistant","content":"A."}]})"
            "\n");
        QCOMPARE(
            exported(test, ExportFormat::Reward),
            R"({"chosen":[{"role":"system","content":"C"},{"role":"user","content":"Q?"},{"role":"assistant","content":"B."}],)"
            R"("rejected":[{"role":"system","content":"C"},{"role":"user","content":"Q?"},{"role":"assistant","content":"A."}],"margin":1.0})"
            "\n");
    }

    void theOtherFormatsHaveTheirShapes()
    {
        const TestStudy test(playedQuery());
        const QByteArray user = R"({"role":"user","content":"=1+1"})";
        const QByteArray asking = R"({"role":"assistant","content":"Which base?"})";
        const QByteArray guessing = R"({"role":"assistant","content":"2"})";
        const QByteArray dialogue =
            user + ',' + asking +
            R"(,{"role":"user","content":"Binary"},{"role":"assistant","content":"10"})";
        QCOMPARE(exported(test, ExportFormat::Kto), "{\"prompt\":[" + user + "],\"completion\":[" + asking +
                                                        "],\"label\":true}\n"
                                                        "{\"prompt\":[" +
                                                        user + "],\"completion\":[" + guessing +
                                                        "],\"label\":false}\n");
        QCOMPARE(exported(test, ExportFormat::Sft), "{\"messages\":[" + dialogue + "]}\n");
        QCOMPARE(exported(test, {.format = ExportFormat::Reward, .branches = true}),
                 "{\"chosen\":[" + dialogue + "],\"rejected\":[" + user + ',' + guessing +
                     "],\"margin\":1.0}\n");
        QCOMPARE(exported(test, ExportFormat::OpenAiDpo),
                 "{\"input\":{\"messages\":[" + user + "]},\"preferred_output\":[" + asking +
                     "],\"non_preferred_output\":[" + guessing + "]}\n");

        test.folder.write("dataset_info.json", R"({"mine": {"file_name": "mine.json"}})");
        QCOMPARE(
            exported(test, ExportFormat::ShareGpt),
            R"({"conversations":[{"from":"human","value":"=1+1"}],"chosen":{"from":"gpt","value":"Which base?"},"rejected":{"from":"gpt","value":"2"}})"
            "\n");
        const QJsonObject info = parseObject(readFile(test.folder.path("dataset_info.json")));
        QCOMPARE(info.keys(), (QStringList{"mine", "out"}));
        QCOMPARE(info["out"]["ranking"], true);
    }

    void aSpreadsheetGetsTextAndPseudonyms()
    {
        const TestStudy test(playedQuery());
        const QByteArray csv = exported(test, {.format = ExportFormat::Csv, .pseudonyms = true});
        QCOMPARE(csv.count("\r\n"), 3);
        QCOMPARE(csv.count(",'=1+1,"), 2);
        QCOMPARE(csv.count(",annotator-1,"), 2);
        const QByteArray native = exported(test, {.format = ExportFormat::Native, .pseudonyms = true});
        for (const QByteArray& text : {csv, readFile(test.folder.path("out.jsonl.card.md")), native,
                                       readFile(test.folder.path("out.card.md"))})
            QVERIFY(!text.contains("Ada"));
    }

    void optionsSelectPairs()
    {
        const TestStudy test(
            rankedQuery("one", R"("ranks": {"a": 1, "b": 2})") +
            rankedQuery("two",
                        R"("ranks": {"a": 1, "b": 2}}, {"annotator": "q", "ranks": {"a": 1, "b": 2}}, )"
                        R"({"annotator": "r", "ranks": {"a": 2, "b": 1})"));
        QCOMPARE(rowsOf(test, {}), 2);
        QCOMPARE(rowsOf(test, {.perJudgment = true}), 4);
        QCOMPARE(rowsOf(test, {.minAnnotators = 2}), 1);
        QCOMPARE(rowsOf(test, {.minMargin = 0.5}), 1);
        QCOMPARE(rowsOf(test, {.minMargin = 0.5, .minAnnotators = 2}), 0);
        QCOMPARE(rowsOf(test, {}, "annotator:q"), 1);
    }

    void aSplitIsSeededAndKeepsEqualTextsTogether()
    {
        QByteArray lines;
        for (int i = 0; i < 200; ++i)
            lines += rankedQuery(QByteArray::number(i), R"("ranks": {"a": 1, "b": 2})")
                         .replace("Q?", (i < 100 ? "Q " : "q  ") + QByteArray::number(i % 100));
        const TestStudy test(lines);
        const auto testPart = [&](int seed) {
            ExportOptions options;
            options.split = Split::parse("60/20/20", seed);
            const ExportSummary summary = exportStudy(*test.study, test.folder.path("p.jsonl"), options);
            return summary.rows() == 200 ? readFile(test.folder.path("p.test.jsonl")) : QByteArray();
        };
        const QByteArray part = testPart(1);
        QVERIFY(part.count('\n') > 20 && part.count('\n') < 60);
        for (int i = 0; i < 100; ++i)
            QCOMPARE(part.contains("Q " + QByteArray::number(i) + '"'),
                     part.contains("q  " + QByteArray::number(i) + '"'));
        const QByteArray card = readFile(test.folder.path("p.card.md"));
        QVERIFY(testPart(2) != part);
        QCOMPARE(testPart(1), part);
        QCOMPARE(readFile(test.folder.path("p.card.md")), card);
    }

    void theAuditSaysWhatElseCouldBeLearnt()
    {
        const TestStudy test(playedQuery());
        const ExportSummary summary = exportStudy(*test.study, test.folder.path("out.jsonl"), {});
        const QJsonValue bias = parseObject(QByteArray::fromStdString(summaryJson(summary))).value("bias");
        QCOMPARE(bias["longer"]["ambiguous"]["value"], 1);
        QCOMPARE(bias["asking"]["ambiguous"]["value"], 1);
        QCOMPARE(bias["first_shown"]["ambiguous"]["value"], 0);
        QVERIFY(bias["asking"]["clear"]["value"].isNull());
        VERIFY_CONTAINS(readFile(test.folder.path("out.card.md")), "Bias audit");
    }

    void anEmptySetDoesNotReplaceAnOlderOne()
    {
        const TestStudy test(R"({"query": "q"})");
        const QString older = test.folder.write("out.jsonl", "older");
        VERIFY_CONTAINS(errorOf([&] { exportStudy(*test.study, older, {}); }), "nothing to write");
        QCOMPARE(readFile(older), "older");
        const QString fresh = test.folder.path("new.jsonl");
        VERIFY_CONTAINS(errorOf([&] { exportStudy(*test.study, fresh, {}); }), "no judgments yet");
        QVERIFY(!QFile::exists(fresh));
    }

    void theSummaryReconciles()
    {
        const TestStudy test(rankedQuery("written", R"("ranks": {"a": 1, "b": 2})") +
                             rankedQuery("tie", R"("ranks": {"a": 1, "b": 1})") +
                             rankedQuery("bad", R"("shown": ["a", "b"], "all_bad": true)") +
                             rankedQuery("skipped", R"("skipped": "no")") +
                             rankedQuery("half", R"("intent": "x", "ranks": {"a": 1, "b": 2})",
                                         R"("intents": [{"id": "x"}, {"id": "y"}], )"));
        const ExportSummary summary = exportStudy(*test.study, test.folder.path("out.jsonl"), {});
        const QJsonObject json = parseObject(QByteArray::fromStdString(summaryJson(summary)));
        QCOMPARE(readJsonLines(test.folder.path("out.jsonl")).size(), 1);
        QCOMPARE(json["compared"], 4);
        QCOMPARE(json["written"], 1);
        QCOMPARE(json["ties"], 1);
        QCOMPARE(json["left_out"]["all_bad"], 1);
        QCOMPARE(json["left_out"]["low_coverage"], 1);
        QCOMPARE(json["skipped_judgments"], 1);
        VERIFY_CONTAINS(warningsOf(summary).join(' '), "always to ask");
    }

    void aCancelledExportLeavesTheOlderFile()
    {
        const TestStudy test(rankedQuery("1", R"("ranks": {"a": 1, "b": 2})") +
                             rankedQuery("2", R"("ranks": {"a": 1, "b": 2})"));
        const QString older = test.folder.write("out.jsonl", "older");
        int asked = 0;
        QVERIFY(!errorOf([&] {
                     exportStudy(*test.study, older, {}, {.isCancelled = [&] { return ++asked > 1; }});
                 }).isEmpty());
        QCOMPARE(readFile(older), "older");
    }

    void aStudyIsNeverOverwritten()
    {
        const TestStudy test;
        VERIFY_CONTAINS(errorOf([&] { exportStudy(*test.study, test.study->path(), {}); }), "is a study");
    }
};

SECONDTURN_TEST(ExportTest)

} // namespace secondturn

#include "tst_export.moc"
