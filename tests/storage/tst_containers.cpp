#include "storage/import/importpreview.h"
#include "tests/support/archives.h"
#include "tests/support/outline.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QStringEncoder>

#include <filesystem>

namespace secondturn {

/** The same data as people save it, and the files that must be refused. */
class ContainersTest : public QObject
{
    Q_OBJECT

    static QByteArray gzipped(const QByteArray& content, int times = 1)
    {
        return packedWith("gzip", content).repeated(times);
    }

    static QByteArray encoded(const char* encoding, const QString& text)
    {
        return QStringEncoder(encoding)(text);
    }

    /** JSON written with single quotes, which spares the escapes. */
    static QByteArray json(QByteArray text) { return text.replace('\'', '"'); }

private slots:
    void givesTheSameQueries_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray csv =
            "query,response,ambiguous\n\"Which café, then?\",\"One\nTwo\",yes\nSum?,42,no\n";
        const QByteArray first =
            json("{'query': 'Which café, then?', 'response': 'One\\nTwo', 'ambiguous': true}");
        const QByteArray second = json("{'query': 'Sum?', 'response': 42, 'ambiguous': 0, 'context': null}");
        const std::pair<const char*, QByteArray> cases[] = {
            {"csv", csv},
            {"bom", "\xef\xbb\xbf" + csv},
            {"utf-16le", "\xff\xfe" + encoded("UTF-16LE", csv)},
            {"utf-16be", "\xfe\xff" + encoded("UTF-16BE", csv)},
            {"windows-1252", encoded("windows-1252", csv)},
            {"crlf", QByteArray(csv).replace("\n", "\r\n")},
            {"cr", QByteArray(csv).replace("\n", "\r")},
            {"semicolons", "query;response;ambiguous\nWhich café, then?;\"One\nTwo\";TRUE\nSum?;42;FALSE"},
            {"tabs", "query\tresponse\tambiguous\nWhich café, then?\t\"One\nTwo\"\t1\nSum?\t42\t0\n"},
            {"sep line", "sep=|\nquery|response|ambiguous\nWhich café, then?|\"One\nTwo\"|yes\nSum?|42|no\n"},
            {"title, blanks and header case",
             "Pilot, March\n\n Query ,RESPONSE,Ambiguous,,\n\"Which café, then?\",\"One\nTwo\",yes,,\n,,,,\nSum?,42,no,,\n"},
            {"fenced csv", "```csv\n" + csv + "```\n"},
            {"fenced json", "```json\n// two of them\n[" + first + ',' + second + "]\n```\n"},
            {"gzip", gzipped(csv)},
            {"gzip padded with zeros", gzipped(csv) + QByteArray(512, 0)},
            {"zstd", packedWith("zstd", csv)},
            {"xz", packedWith("xz", csv)},
            {"bzip2", packedWith("bzip2", csv)},
            {"zip", zipOf({{"README.md", "About"}, {"data/in.csv", csv}, {"__MACOSX/data/._in.csv", "x"}})},
            {"xlsx", readFile(fixture("workbook.xlsx"))},
            {"json lines", first + '\n' + second},
            {"gzipped json lines", gzipped(first + '\n' + second)},
            {"json array", '[' + first + ',' + second + ']'},
            {"pretty-printed", QByteArray(first + second).replace(", \"", ",\n  \"").replace("{", "{\n  ")},
            {"NaN", first + '\n' + QByteArray(second).replace("null", "NaN")},
            {"columns",
             json(
                 "{'query': {'0': 'Which café, then?', '1': 'Sum?'}, 'response': {'0': 'One\\nTwo', '1': 42}, 'ambiguous': {'0': 1, '1': 0}}")},
        };
        for (const auto& [name, content] : cases)
            QTest::newRow(name) << content;
    }

    void givesTheSameQueries()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(
            outlineAfterImport(content),
            "Which café, then? [ambiguous] | unknown answer: One\nTwo\nSum? [clear] | unknown answer: 42");
    }

    void legacyEncodingsAreToldOrNamed()
    {
        const QString japanese = "明日の会議は何時に始まりますか。場所と参加者も教えてください。";
        QCOMPARE(outlineAfterImport(encoded("Shift_JIS", "query\n" + japanese)), japanese);
        QCOMPARE(outlineAfterImport(encoded("windows-1250", "query\nŁódź"), {.container = {"windows-1250"}}),
                 "Łódź");
    }

    void aStrayQuotationMarkSwallowsNoRows_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("tabs") << readFile(fixture("cases/quote-swallows-rows.tsv"));
        QTest::newRow("commas") << json("id,query,response\n1,'Dune,Which one?\n2,A pipe of 20',Done.\n");
        QTest::newRow("the last column") << json("id;query;response\n1;A;'Dune\n\n2;B;It is 20'\n");
        QTest::newRow("two columns") << json("query\tresponse\n'Dune\tWhich?\nA pipe of 20'\tDone.\n");
        QTest::newRow("ids that go on")
            << json("id,query,response\n1,A,'He said\n2,Hello, world,B\n3,C,5'\n");
        QTest::newRow("one line") << json("id\tquery\tresponse\n1\t'Dune\tIt is 20'\n");
    }

    void aStrayQuotationMarkSwallowsNoRows()
    {
        QFETCH(QByteArray, content);
        VERIFY_CONTAINS(outlineAfterImport(content), "line 2: a cell begins with a quotation mark");
    }

    void aFileThatDoublesItsMarksHasNoStrayOne()
    {
        VERIFY_CONTAINS(outlineAfterImport(json("id,query,response\n1,'A ''table''?','a\n2,b,c'\n")),
                        "answer: a\n2,b,c");
    }

    void aCellMayHoldLinesThatLookALittleLikeRows()
    {
        QCOMPARE(outlineAfterImport(json("id,query,response\n1,Q,'Three:\nred, green, blue'\n")),
                 "Q | unknown answer: Three:\nred, green, blue");
        for (const QByteArray cell :
             {"Prices:\n1,200,000 for the house\n2,500,000 for the villa", "Steps:\n1,2,3\n4,5,6"})
            QCOMPARE(outlineAfterImport(json("id,query,response\n1,Q,'" + cell + "'\n")),
                     "Q | unknown answer: " + cell);
        QCOMPARE(outlineAfterImport(json("query\tresponse\nQ\t'def f():\n\treturn 1'\n")),
                 "Q | unknown answer: def f():\n\treturn 1");
    }

    void anOpenStudyIsNeverOpenedAsAPlainFile()
    {
        const TestStudy test("query\nQ");
        const QString link = test.folder.path("link.csv");
        std::filesystem::create_hard_link(test.study->path().toStdString(), link.toStdString());
        for (const QString& path : {test.study->path(), test.study->path() + "-shm", link}) {
            VERIFY_CONTAINS(previewImport({path}, {}).problem, "it is the study itself");
            VERIFY_CONTAINS(errorOf([&] { loadMapping(path); }), "it is the study itself");
            VERIFY_CONTAINS(errorOf([&] { saveMapping({}, path); }), "is a study");
        }
        // Had its locks been dropped, another program would take itself for the last user and delete the log.
        QCOMPARE(QProcess::execute(SECONDTURN_PROGRAM, {"check", test.study->path()}), 0);
        QVERIFY(QFile::exists(test.study->path() + "-wal"));
    }

    void aLoneSurrogateBecomesTheReplacementCharacter()
    {
        QCOMPARE(outlineAfterImport(json("{'query': 'cut \\ud83d here'}")), "cut \ufffd here");
    }

    void anotherSheetCanBeNamed()
    {
        const QStringList workbook{fixture("workbook.xlsx")};
        QCOMPARE(outlineAfterImport(workbook, {.container = {.sheet = "Later"}}), "From the last sheet");
        VERIFY_CONTAINS(outlineAfterImport(workbook, {.container = {.sheet = "None"}}),
                        "Notes, Pilot, Later");
    }

    void isRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const QByteArray huge((32 << 20) + 1, 'x');
        const auto add = [](const char* name, const QByteArray& content, const char* cause) {
            QTest::newRow(name) << content << cause;
        };
        add("huge record", json("{'query': '") + huge + json("'}"), "limit of 32 MiB");
        add("huge row", "query\n" + huge, "limit of 32 MiB");
        add("deep", json("{'query': 'q', 'meta': ") + QByteArray(201, '[') + QByteArray(201, ']') + '}',
            "200 levels");
        add("bomb", gzipped(json("{'query': 'q'}")) + gzipped(QByteArray(1 << 20, '\n'), 80),
            "expands to more than");
        add("cut gzip", gzipped("query\nOne\nTwo\n").chopped(9), "damaged or cut short");
        const QByteArray packed = gzipped("query\nOne\nTwo\n");
        add("a wrong checksum", packed.chopped(8) + "????" + packed.right(4), "damaged or cut short");
        add("a damaged second member", packed + "?" + packed.mid(1), "damaged or cut short");
        add("cut zstd", packedWith("zstd", "query\nOne\nTwo\n").chopped(3), "damaged or cut short");
        add("several files", zipOf({{"a.csv", "query\nOne"}, {"b.csv", "query\nTwo"}}),
            "several files (a.csv, b.csv)");
        add("utf-16 with no mark", encoded("UTF-16BE", "query\nOne\n"), "--encoding");
        add("cut array", json("[{'query': 'q'},"), "cut short");
        add("cut workbook", readFile(fixture("workbook.xlsx")).left(900), "damaged, cut short");
        add("parquet", "PAR1....", "damaged or cut short");
        add("open quote", "query,response\n\"One,Two\nThree,Four\n", "never closed");
        add("extra cell", "query,response\nOne, or two,Three\n", "needs quotation marks");
        add("picture", QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0", 20), "not a text file");
        add("empty", "\n", "no records");
    }

    void isRefusedWithItsCause()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(outlineAfterImport(content), cause);
    }
};

SECONDTURN_TEST(ContainersTest)

} // namespace secondturn

#include "tst_containers.moc"
