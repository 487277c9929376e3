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

    static QByteArray exported(const TestStudy& test, ExportFormat format)
    {
        exportStudy(*test.study, test.folder.path("out.jsonl"), {format});
        return readFile(test.folder.path("out.jsonl"));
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
