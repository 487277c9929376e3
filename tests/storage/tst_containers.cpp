#include "tests/support/outline.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

#include <zlib.h>

namespace secondturn {

/** The same data as people save it, and the files that must be refused. */
class ContainersTest : public QObject
{
    Q_OBJECT

    static QByteArray gzipped(const QByteArray& content, int times = 1)
    {
        const Scratch folder;
        gzFile file = gzopen(qPrintable(folder.path("z")), "wb");
        for (int i = 0; i < times; ++i)
            gzwrite(file, content.data(), static_cast<unsigned>(content.size()));
        gzclose(file);
        return readFile(folder.path("z"));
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
            {"utf-16be without a bom", encoded("UTF-16BE", csv)},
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
        add("cut array", json("[{'query': 'q'},"), "cut short");
        add("cut workbook", readFile(fixture("workbook.xlsx")).left(900), "not a whole .xlsx");
        add("parquet", "PAR1....", "read_parquet");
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
