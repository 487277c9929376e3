#include "models/study/revisions.h"
#include "storage/export/exporter.h"
#include "storage/export/exportsummary.h"
#include "storage/import/containers/recordreader.h"
#include "storage/import/importer.h"
#include "storage/study/demostudy.h"
#include "tests/support/design.h"
#include "tests/support/labelling.h"
#include "tests/support/outline.h"

#include <QDir>

namespace secondturn {

/** Parquet, the Hub's folders, the spreadsheet, and the views for pandas and R. */
class InterchangeTest : public QObject
{
    Q_OBJECT

    static TestStudy demo()
    {
        TestStudy test;
        writeDemoStudy(test.folder.path("demo.secondturn"));
        test.study = Study::open(test.folder.path("demo.secondturn"));
        return test;
    }

    static TestStudy labelled(const QByteArray& queries, const QStringList& team = {"ana", "ben"})
    {
        TestStudy test(queries);
        applyDesign(
            test, "{'questions': [{'id': 'sure', 'text': 'Sure?', 'about': 'candidate', 'type': 'scale'}]}");
        for (const QString& name : team) {
            TaskQueue queue(test.study, name);
            playQueue(queue, {.slipRate = 0});
        }
        return test;
    }

    static QString written(const TestStudy& test, const QString& name, const ExportOptions& options)
    {
        exportStudy(*test.study, test.folder.path(name), options);
        return test.folder.path(name);
    }

    static QList<QJsonObject> rowsIn(const QString& path)
    {
        QList<QJsonObject> rows;
        const auto records = openRecords(path, {}, [](const Field&) { return true; });
        while (const std::optional<Document> row = records->next())
            rows << parseObject(row->root().opaque().text.toUtf8());
        return rows;
    }

private slots:
    void parquetOfEveryTypeIsRead()
    {
        const TestStudy test;
        importFiles(*test.study, {fixture("tools/types.parquet")});
        VERIFY_CONTAINS(
            outlineOf(test.queries()),
            "Resize it. | unknown clarify: To what size? | unknown answer: Halved. | imported: 1 2");
        QCOMPARE(
            test.queries()[0].query.meta.text,
            requoted(
                "{'score':0.1,'big':9223372036854775809,'topic':'food','day':'2026-01-05','counts':{'a':1},'extra':{'x':1},'image':null}"));
    }

    void parquetThatCannotBeReadSaysWhy()
    {
        for (const auto& [name, cause] : {std::pair("encrypted", "encrypted Parquet"),
                                          {"encrypted-column", "encrypted Parquet"},
                                          {"oversized", "larger than the limit"}})
            VERIFY_CONTAINS(outlineAfterImport(QStringList{fixture(QString("tools/%1.parquet").arg(name))}),
                            cause);
        QByteArray bytes = readFile(fixture("tools/types.parquet"));
        VERIFY_CONTAINS(outlineAfterImport(bytes.chopped(9)), "damaged or cut short");
        const TestStudy test = labelled(numberedQueries(3));
        bytes = readFile(written(test, "pairs.parquet", {}));
        VERIFY_CONTAINS(outlineAfterImport(bytes.replace(bytes.indexOf("Wrong"), 5, "Wrung")),
                        "damaged or cut short");
    }

    void parquetHoldsWhatJsonLinesDoes()
    {
        TestStudy withTools(readFile(fixture("everything.jsonl")));
        const TestStudy plain = demo();
        for (const TestStudy* test : {&plain, &std::as_const(withTools)}) {
            for (const ExportFormat format :
                 {ExportFormat::Dpo, ExportFormat::Reward, ExportFormat::Kto, ExportFormat::Sft,
                  ExportFormat::OpenAiDpo, ExportFormat::ShareGpt, ExportFormat::RewardBench}) {
                const ExportOptions options{.format = format,
                                            .counted = Counted{{AnnotatorKind::Person, AnnotatorKind::Model,
                                                                AnnotatorKind::Simulated}}};
                if (test == &plain || exportStudy(*test->study, {}, options).rows() > 0)
                    QCOMPARE(rowsIn(written(*test, "rows.parquet", options)),
                             readJsonLines(test->folder.write("plain.jsonl",
                                                              readFile(written(*test, "rows.jsonl", options))
                                                                  .replace(",\"tool_call_id\":null", ""))));
            }
            const QString native = written(*test, "all.parquet", {.format = ExportFormat::Native});
            const TestStudy copy;
            importFiles(*copy.study, {native});
            QCOMPARE(copy.nativeExport(), test->nativeExport());
            QCOMPARE(readFile(written(*test, "again.parquet", {.format = ExportFormat::Native})),
                     readFile(native));
        }
    }

    void aRowSaysWhereItCameFrom()
    {
        const TestStudy test = labelled(numberedQueries(1, 2, 1));
        QJsonObject row = readJsonLines(written(test, "pairs.jsonl", {})).at(0);
        for (const char* key : {"prompt", "chosen", "rejected"})
            row.remove(key);
        QCOMPARE(
            row,
            parseObject(requoted(
                "{'dataset': 'default', 'query_id': 'secret-id-1', 'chosen_id': 'secret-b', 'chosen_system': 'secret-tuned', 'rejected_id': 'secret-a', 'rejected_system': 'secret-base', 'votes': 2}")));
        QCOMPARE(readJsonLines(written(test, "kto.jsonl", {.format = ExportFormat::Kto}))
                     .at(0)["candidate_system"],
                 "secret-base");
        QCOMPARE(
            readJsonLines(written(test, "openai.jsonl", {.format = ExportFormat::OpenAiDpo})).at(0).size(),
            3);
    }

    void aFirstRowTellsDatasetsThatToolMessagesMayFollow()
    {
        const auto nullKeys = [](const QByteArray& queries) {
            const TestStudy test = labelled(queries);
            const QByteArrayList rows = readFile(written(test, "pairs.jsonl", {})).split('\n');
            return std::pair(rows.front().count("null"), rows.join().count("null"));
        };
        const QByteArray late = numberedQueries(1, 1, 20).replace("\"text\": \"Wrong.\"",
                                                                  requoted("'tool_calls': [{'name': 'go'}]"));
        QCOMPARE(nullKeys(numberedQueries(20)).second, 0);
        const auto [inFirstRow, inAll] = nullKeys(numberedQueries(20) + late);
        QCOMPARE(inFirstRow, 3);
        QCOMPARE(inAll, 3);
    }

    void aHubFolderHasAConfigForEachShapeAndImportsWithItsSplits()
    {
        const TestStudy test = labelled(numberedQueries(20));
        const QDir hub(
            written(test, "hub", {.format = ExportFormat::Hub, .split = Split::parse("50/50", 1)}));
        const QString card = readFile(hub.filePath("README.md"));
        QVERIFY(card.startsWith("---\n"));
        VERIFY_CONTAINS(
            card,
            "- config_name: kto\n  data_files:\n  - split: train\n    path: kto/train.parquet\n  - split: test\n    path: kto/test.parquet\n");
        VERIFY_CONTAINS(card, "---\n\n# Dataset card");
        VERIFY_CONTAINS(outlineAfterImport(QStringList{hub.path()}), "holds several datasets");
        const TestStudy copy;
        importFiles(*copy.study, {hub.filePath("dpo")});
        QCOMPARE(copy.count("SELECT count(*) FROM queries WHERE meta ->> 'split' = 'test'"),
                 rowsIn(hub.filePath("dpo/test.parquet")).size());
        QCOMPARE(copy.count("SELECT count(*) FROM judgments"), 20);
        QCOMPARE(copy.count("SELECT count(*) FROM history"), 1);

        test.folder.write("hub/README.md", card.toUtf8().replace("tags:", "license: mit\ntags:"));
        written(test, "hub", {.format = ExportFormat::Hub});
        VERIFY_CONTAINS(readFile(hub.filePath("README.md")), "license: mit\n---");
        test.folder.write("hub/README.md", "# My tools\n- secondturn\n");
        VERIFY_CONTAINS(errorOf([&] { written(test, "hub", {.format = ExportFormat::Hub}); }),
                        "holds other files");
        QCOMPARE(QDir(hub.filePath("dpo")).entryList(QDir::Files), QStringList{"train.parquet"});
        VERIFY_CONTAINS(errorOf([&] { written(test, ".", {.format = ExportFormat::Hub}); }),
                        "holds other files");
        VERIFY_CONTAINS(errorOf([&] {
                            written(test, "none", {.format = ExportFormat::Hub, .filter = Filter("nowhere")});
                        }),
                        "nothing to write");
        QVERIFY(!QFile::exists(test.folder.path("none")));
    }

    void aDownloadsShardsAreOneImport()
    {
        const TestStudy test;
        QDir(test.folder.path({})).mkpath("set/data");
        QDir(test.folder.path({})).mkpath("set/.cache");
        for (const char* name : {"data/train_prefs-00000-of-00002", "data/train_prefs-00001-of-00002",
                                 "data/test-00000-of-00001", ".cache/lock", "dataset_infos"})
            test.folder.write(QString("set/%1.json").arg(name),
                              requoted(QByteArray("{'id': ") + (qstrlen(name) > 30 ? name[21] : '0') +
                                       ", 'query': '" + name + "'}"));
        importFiles(*test.study, {QDir::current().relativeFilePath(test.folder.path("set"))});
        QCOMPARE(test.queries().at(0).query.id, "test-0");
        QStringList splits;
        for (const LabelledQuery& each : test.queries())
            splits << parseObject(each.query.meta.text.toUtf8())["split"].toString();
        QCOMPARE(splits, QStringList({"test", "train_prefs", "train_prefs"}));
    }

    void theSpreadsheetComesBack_data()
    {
        QTest::addColumn<ExportFormat>("format");
        QTest::addColumn<QString>("name");
        QTest::newRow("csv") << ExportFormat::Csv << "sheet.csv";
        QTest::newRow("xlsx") << ExportFormat::Xlsx << "sheet.xlsx";
        QTest::newRow("parquet") << ExportFormat::Csv << "sheet.parquet";
    }

    void theSpreadsheetComesBack()
    {
        QFETCH(ExportFormat, format);
        QFETCH(QString, name);
        QByteArray queries = numberedQueries(6);
        for (int number = 0; const char* text : {"=1+1", "'=quoted", "<r>_x0041_</r>", "00123",
                                                 "@a,\\\"b\\\";\\nc", "12345678901234567890"})
            queries.replace("\"query " + QByteArray::number(number++) + '"', '"' + QByteArray(text) + '"');
        const TestStudy plain = labelled(queries);
        const TestStudy withTools(readFile(fixture("everything.jsonl")));
        for (const TestStudy* test : {&plain, &withTools}) {
            const QString sheet = written(*test, name, {.format = format});
            QVERIFY(!importFiles(*test->study, {sheet}).changedStudy);
            const TestStudy copy;
            QCOMPARE(importFiles(*copy.study, {sheet}).files.at(0).format, "spreadsheet");
            if (test == &plain)
                QCOMPARE(readFile(written(copy, "back.csv", {.format = ExportFormat::Csv})),
                         readFile(written(*test, "out.csv", {.format = ExportFormat::Csv})));
            QCOMPARE(copy.count("SELECT count(*) FROM judgments"),
                     exportStudy(*test->study, {}, {.format = format}).judgments);
            QVERIFY(!importFiles(*copy.study, {sheet}).changedStudy);
        }
    }

    void anEditInTheSheetIsARevisionWhateverTheOrderOfRows()
    {
        const TestStudy test = labelled(numberedQueries(2, 9, 1), {"ana"});
        QByteArrayList lines =
            readFile(written(test, "sheet.csv", {.format = ExportFormat::Csv})).split('\n');
        lines[1].replace(",failed,", ",partly,");
        lines.swapItemsAt(2, 3);
        const QString edited = test.folder.write("edited.csv", lines.join('\n'));
        QCOMPARE(importFiles(*test.study, {edited}).added.judgments, 1);
        QCOMPARE(test.count("SELECT count(*) FROM tidy_judgments"), 2);
        QCOMPARE(test.count(
                     "SELECT count(*) FROM tidy_plays WHERE outcome = 'partly' AND query_id = 'secret-id-1'"),
                 1);
        QVERIFY(!importFiles(*test.study, {edited}).changedStudy);
    }

    void aSheetChangesOnlyTheCellsThatWereEdited()
    {
        const TestStudy test(requoted(
            "{'id': '007', 'query': 'Go.', 'candidates': [{'id': '1', 'text': 'Gone.'}, {'id': '2', 'text': 'Where?'}],"
            " 'judgments': [{'annotator': 'ann', 'uuid': '00000000-0000-4000-8000-000000000001', 'time': '2026-01-01T10:00:00Z', 'flag': 'odd', 'ranks': {'1': 2, '2': 1}, 'plays': {'1': {'outcome': 'failed'}}}]}"));
        const auto imported = [&](const QByteArray& first, const QByteArray& second,
                                  const QByteArray& uuid = "00000000-0000-4000-8000-000000000001") {
            const QByteArray start = "default,7,Go.,ann," + uuid + ",,";
            return importFiles(
                       *test.study,
                       {test.folder.write(
                           "sheet.csv",
                           "dataset,query_id,query,annotator,uuid,first_rank,candidate_id,rank,note,adjudication\n" +
                               start + first + '\n' + start + second)})
                .added.judgments;
        };
        QCOMPARE(imported("1.0,2.0,,False", "2.0,1.0,,False"), 0);
        QCOMPARE(imported("1,2,,false", "2,1,Asks.,false"), 1);
        QCOMPARE(imported("1,2,,false", "2,1,Asks.,false"), 0);
        QCOMPARE(imported("1,1,Asks.,false", "2,2,Asks.,false"), 1);
        QCOMPARE(test.count("SELECT count(*) FROM tidy_judgments WHERE flag = 'odd' AND note = 'Asks.'"), 1);
        QCOMPARE(test.count("SELECT rank FROM tidy_plays WHERE outcome = 'failed'"), 1);
        VERIFY_CONTAINS(errorOf([&] { imported("1,1,One,false", "2,2,Two,false"); }), "different values");
        VERIFY_CONTAINS(errorOf([&] { imported("1,1,,true", "2,2,,true"); }), "can't change");
        VERIFY_CONTAINS(errorOf([&] { imported("1,1,,false", "3,2,,false"); }), "no candidate “3”");
        VERIFY_CONTAINS(errorOf([&] { imported("1,1,,false", "2,2,,false", ""); }), "keep its uuid");
    }

    void aTextTooLongForAWorkbookIsRefused()
    {
        const TestStudy test = labelled(numberedQueries(1).replace("Wrong.", QByteArray(40'000, 'x')));
        VERIFY_CONTAINS(errorOf([&] { written(test, "sheet.xlsx", {.format = ExportFormat::Xlsx}); }),
                        "workbook holds up to " + QLocale().toString(32767));
        QVERIFY(!QFile::exists(test.folder.path("sheet.xlsx")));
    }

    void theTidyViewsAgreeWithTheExports()
    {
        const TestStudy test = demo();
        const ExportSummary sheet = exportStudy(*test.study, {}, {.format = ExportFormat::Csv});
        QCOMPARE(test.count("SELECT count(*) FROM tidy_judgments WHERE known_as IS NOT 'practice'"),
                 sheet.judgments);
        QCOMPARE(test.count("SELECT count(*) FROM tidy_plays WHERE known_as IS NOT 'practice'"),
                 sheet.rows());
        const ExportOptions each{.selection = {.perJudgment = true, .minCoverage = 0, .includeAllBad = true}};
        const QList<QJsonObject> pairs = readJsonLines(written(test, "pairs.jsonl", each));
        QCOMPARE(test.count("SELECT count(*) FROM tidy_pairs WHERE vote <> 0"), pairs.size());
        const QString system = pairs.at(0)["chosen_system"].toString();
        QCOMPARE(
            test.count(qPrintable(
                QString(
                    "SELECT count(*) FROM tidy_pairs WHERE vote <> 0 AND iif(vote > 0, a_system, b_system) = '%1'")
                    .arg(system))),
            std::ranges::count_if(pairs,
                                  [&](const QJsonObject& pair) { return pair["chosen_system"] == system; }));
    }
};

SECONDTURN_TEST(InterchangeTest)

} // namespace secondturn

#include "tst_interchange.moc"
