#include "storage/import/containers/numberformat.h"
#include "storage/import/importer.h"
#include "tests/support/archives.h"
#include "tests/support/outline.h"
#include "tests/support/samples.h"

namespace secondturn {

/** What the cells of tables and workbooks hold. */
class CellsTest : public QObject
{
    Q_OBJECT

    /** Rows of texts, parted by commas. A cell that begins with "<" is XML. */
    static QByteArray sheetOf(const QByteArrayList& rows, const QByteArrayList& merges = {})
    {
        QByteArray xml = "<sheetData>";
        for (const QByteArray& row : rows) {
            xml += "<row>";
            for (const QByteArray& cell : row.split(','))
                xml += cell.startsWith('<') ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
            xml += "</row>";
        }
        xml += "</sheetData><mergeCells>";
        for (const QByteArray& range : merges)
            xml += "<mergeCell ref='" + range + "'/>";
        return xml + "</mergeCells>";
    }
    static QString outlineOfCase(const QString& name)
    {
        return outlineAfterImport(QStringList{fixture("cases/" + name)});
    }

private slots:
    void aWeightIsReadAsPeopleWriteIt_data()
    {
        QTest::addColumn<QByteArray>("spelling");
        QTest::addColumn<double>("weight");
        const std::pair<const char*, double> cases[] = {
            {"0,9", 0.9},        {"90%", 0.9},     {"12,5 %", 0.125},
            {"3/4", 0.75},       {"0,125", 0.125}, {"1,234.5", 1234.5},
            {"1.234,5", 1234.5}, {"1 500", 1500},  {"1.234.567", 1234567}};
        for (const auto& [spelling, weight] : cases)
            QTest::newRow(spelling) << QByteArray(spelling) << weight;
    }

    void aWeightIsReadAsPeopleWriteIt()
    {
        QFETCH(QByteArray, spelling);
        QTEST(TestStudy("query;intent;weight\nQ;Red;" + spelling).queries().at(0).query.intents.at(0).weight,
              "weight");
    }

    void aWeightIsNeverReplacedByADefault()
    {
        const QByteArray header = "query;intent;weight\n";
        VERIFY_CONTAINS(outlineAfterImport(header + "Q;Red;high"),
                        "line 2, field weight: found \"high\", expected a number");
        VERIFY_CONTAINS(outlineAfterImport(header + "Q;Red;1,500"), "could mark thousands or decimals");
        VERIFY_CONTAINS(outlineAfterImport(header + "Q;Red;90\nQ;Blue;"), "line 3, field weight: only some");
        VERIFY_CONTAINS(outlineAfterImport(header + "Q;Red;90%\nQ;Blue;10"), "are percentages");
        VERIFY_CONTAINS(outlineAfterImport(header + "Q;Red;NaN\nQ;Blue;3"),
                        "line 3, field weight: only some");
    }

    void messagesInCellsAreAConversation_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray user = "{'role': 'user', 'content': 'Q'}";
        const auto whole = [&](const char* text, const char* separator = ", ") {
            return "\"[" + user + separator + "{'content': '" + text +
                   "', 'role': 'assistant', 'name': None}]\"";
        };
        const QByteArray sides = whole("Where?") + ',' + whole("It\\'s done.");
        QTest::newRow("pandas") << "prompt,chosen,rejected\nQ," + sides;
        QTest::newRow("no prompt") << "chosen,rejected\n" + sides;
        QTest::newRow("numpy") << "prompt,chosen,rejected\nQ," + whole("Where?", "\n ") + ',' +
                                      whole("It\\x27s done.", "\n ");
        QTest::newRow("side by side") << "prompt,response_a,response_b,winner\nQ," + sides + ",a";
        QTest::newRow("only the prompt")
            << "prompt,response_a,response_b,winner\n\"[" + user + "]\",Where?,It's done.,a";
        QTest::newRow("other roles") << QByteArray(
            "query,response_a,response_b,winner\nQ,\"[{'role': 'model', 'parts': [{'text': 'Where?'}]}]\","
            "\"[{'type': 'ai', 'content': np.str_('It\\'s done.')}]\",a");
        QTest::newRow("parts") << QByteArray(
            "query,response_a,response_b,winner\nQ,\"[{'type': 'text', 'text': 'Where?'}]\",It's done.,a");
    }

    void messagesInCellsAreAConversation()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(outlineAfterImport(content),
                 "Q | unknown clarify: Where? | unknown answer: It's done. | imported: 1 2");
    }

    void messagesAsJsonAreReadAndCutOnesRefused()
    {
        QCOMPARE(
            outlineOfCase("messages-in-cells.csv"),
            "Book me a trip. | unknown clarify: Where to? | unknown answer: Booked Paris. | imported: 1 2");
        VERIFY_CONTAINS(outlineAfterImport("query;response\nQ;[{'role': 'assistant', 'content': 'Cut sh"),
                        "begins like a list of chat messages");
        QCOMPARE(outlineAfterImport("query;response\nQ;[{'city': 'Oban'}]"),
                 "Q | unknown answer: [{'city': 'Oban'}]");
    }

    void aChatThatAResponseOnlyQuotesStaysText()
    {
        const QByteArray chat =
            "[{'role': 'user', 'content': 'Hi'}, {'role': 'assistant', 'content': 'Yes'}]";
        QCOMPARE(outlineAfterImport("query;response\nWrite a chat;" + chat),
                 "Write a chat | unknown answer: " + chat);
    }

    void aColumnThatIsTwoCellsWideIsOneColumn()
    {
        QCOMPARE(outlineAfterImport(workbookOf(sheetOf({"query,,response", "Q,,X"}, {"A1:B1", "A2:B2"}))),
                 "Q | unknown answer: X");
    }

    void aFormatRoundsNoIdAway()
    {
        const TestStudy test(
            workbookOf(sheetOf({"id,query", "<c s='0'><v>100001</v></c>,P", "<c s='0'><v>100002</v></c>,Q"}),
                       "<cellXfs><xf numFmtId='11'/></cellXfs>"));
        QCOMPARE(test.queries().at(1).query.id, "100002");
    }

    void mergedCellsHoldForEveryRowAndColumn()
    {
        QCOMPARE(
            outlineOfCase("merged-cells.xlsx"),
            "When is it due? | The rent = 2026-03-01 | The rate = 15% | unknown clarify: What is due? | unknown answer: Tomorrow.\n"
            "When do we open? | Shop = 09:30:00 | unknown clarify: Which branch? | unknown answer: Nine.");
        const QByteArray sheet = sheetOf(
            {"Pilot,,,", "query,Responses,,winner", ",A,B,", "Part one,,,", "P,X,Y,a", ",,,",
             "Q,Same,hidden,tie"},
            {"A1:D1", "A2:A3", "B2:C2", "D2:D3", "A4:D4", "A5:A6", "B5:B6", "C5:C6", "D5:D6", "B7:C7"});
        QCOMPARE(outlineAfterImport(workbookOf(sheet)),
                 "P | unknown answer: X | unknown answer: Y | imported: 1 2\n"
                 "Q | unknown answer: Same | unknown answer: Same | imported: 1 1");
    }

    void aFormulaThatWasNeverCalculatedIsNamed()
    {
        VERIFY_CONTAINS(outlineOfCase("text-as-formula.xlsx"),
                        "never calculated: C2, C3. The first is “=SUM(A:A)”");
        VERIFY_CONTAINS(
            outlineAfterImport(workbookOf(sheetOf({"query,response", "Q,<c r='B2'><f>1+1</f><v/></c>"}))),
            "never calculated: B2");
        QCOMPARE(outlineAfterImport(workbookOf(sheetOf({"query,response", "Q,<c><f>1-1</f><v>0</v></c>"}))),
                 "Q | unknown answer: 0");
    }

    void aNumberIsTextAsItIsShownAndANumberAsItIsStored()
    {
        const QString shown = outlineOfCase("number-formats.xlsx");
        for (const char* text : {"15%", "02134", "2024-01-05", "36:00"})
            VERIFY_CONTAINS(shown, text);
        const QByteArray third = "<c s='0'><v>0.333</v></c>";
        const Query query =
            TestStudy(workbookOf(sheetOf({"query,intent,weight,response", "Q,Red," + third + ',' + third}),
                                 "<cellXfs><xf numFmtId='9'/></cellXfs>"))
                .queries()
                .at(0)
                .query;
        QCOMPARE(query.candidates.at(0).text, "33%");
        QCOMPARE(query.intents.at(0).weight, 0.333);
    }

    void numberFormatsShowWhatASpreadsheetDoes_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("shown");
        const std::tuple<const char*, double, const char*> cases[] = {
            {"0.00", 1.005, "1.01"},
            {"#,##0.00", -1234.5, "-1,234.50"},
            {"0.0%", 0.125, "12.5%"},
            {"\"$\"#,##0", 1200, "$1,200"},
            {"#,##0.00\\ [$€-407]", 5, "5.00 €"},
            {"0.00;[Red](0.00)", -2, "(2.00)"},
            {"0 \"days\"", 3, "3 days"},
            {"000-0000", 123456, "012-3456"},
            {"0.00E+00", 12345, "1.23E+04"},
            {"# ?/?", 1.5, "1 1/2"},
            {"#,##0,\"k\"", 12000, "12k"},
            {"[mm]:ss", 0.05, "72:00"},
            {"h:mm AM/PM", 0.75, "18:00"},
            {"[$-409]mmmm d, yyyy;@", 45296, "2024-01-05"},
            {"d/m/yy h:mm", 45296.5, "2024-01-05 12:00:00"},
            {"General\" kg\"", 2.5, "2.5 kg"},
            {";;;", 7, "7"}};
        for (const auto& [code, value, shown] : cases)
            QTest::newRow(code) << code << value << shown;
    }

    void numberFormatsShowWhatASpreadsheetDoes()
    {
        QFETCH(QString, code);
        QFETCH(double, value);
        QTEST(NumberFormat(code).shown(value, false), "shown");
    }

    void aQueryPastALimitIsRefusedWithTheLikelyCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto numbered = [](const QByteArray& part, int count) {
            QByteArray all;
            for (int i = 0; i < count; ++i)
                all += QByteArray(part).replace("#", QByteArray::number(i)).replace('\'', '"');
            return all;
        };
        const auto add = [](const char* name, const QByteArray& content, const char* cause) {
            QTest::newRow(name) << content << cause;
        };
        add("columns", "query" + numbered(",c#", 200'000) + "\nQ", "more than 2000 columns");
        add("fields", numbered("{", 1) + numbered("'c#':1,", 3000) + numbered("'query':'Q'}", 1),
            "more than 2000 fields");
        add("candidates", "query,response\n" + numbered("Q,R#\n", 20'000),
            "500 candidates. The likely cause is that the wrong column");
        add("intents", "query,intent\n" + numbered("Q,I#\n", 20'000), "intents. The likely cause");
        add("judgments", "query,chosen,rejected\n" + numbered("Q,X,Y\n", 20'000),
            "judgments. The likely cause");
        add("tags", "query,tags\n" + numbered("Q,t#\n", 300), "200 tags");
        add("one record",
            numbered("{'query':'Q','candidates':[", 1) + numbered("'R#',", 20'000) + numbered("'R']}", 1),
            "500 candidates");
        add("ranked",
            numbered("{'query':'Q','judgments':[{'annotator':'a','ranks':{", 1) + numbered("'c#':1,", 3000) +
                numbered("'c':1}}]}", 1),
            "100 candidates");
    }

    void aQueryPastALimitIsRefusedWithTheLikelyCause()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(outlineAfterImport(content), cause);
    }
};

SECONDTURN_TEST(CellsTest)

} // namespace secondturn

#include "tst_cells.moc"
