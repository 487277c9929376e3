#include "models/measures/ratings.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/samples.h"
#include "ui/charts/chartcard.h"

#include <QComboBox>
#include <QSettings>

namespace secondturn {

/** From a file to a training set, through the real window. */
class MainJobTest : public QObject
{
    Q_OBJECT

    /** Both intents of the query in hand. The direct answer fits the first. */
    static void labelQuery(WindowDriver& driver, const QString& ambiguity, const QString& question)
    {
        driver.press(ambiguity + " T Return");
        driver.press(driver.letterOf(question) == "A" ? "B Return" : "A Return");
        for (const bool guessFits : {true, false}) {
            QCOMPARE(driver.step(), "role-play");
            const QString asking = driver.letterOf(question);
            for (const char* letter : {"A", "B"}) {
                if (letter == asking) {
                    driver.type("The one I meant");
                    driver.press("Return");
                }
                driver.press(letter == asking || guessFits ? "1" : "3");
            }
            driver.press("Return " + (!guessFits ? asking : asking == "A" ? "B" : "A") + " Return");
        }
    }

    static void acceptImport(WindowDriver& driver)
    {
        QTRY_VERIFY(driver.find("accept")->isEnabled());
        driver.click("accept");
    }

    static Estimate charted(const WindowDriver& driver, const char* chart, size_t row, size_t series)
    {
        const ChartCard* card = driver.find<ChartCard>(chart);
        return card && row < card->chart().rows.size() ? card->chart().at({row, series}) : Estimate();
    }

private slots:
    void init() { QSettings().clear(); }

    void importLabelReopenChartAndExport()
    {
        const Scratch folder;
        const QString study = folder.path("pilot.secondturn");
        {
            WindowDriver driver({}, {}, Role::Annotator);
            driver.onFileDialog(fixture("clarifying-shape.csv"));
            driver.onDialog([&] { acceptImport(driver); });
            driver.onFileDialog(study);
            driver.click("newStudy");
            QTRY_VERIFY(driver.find("annotatorName"));
            VERIFY_CONTAINS(driver.visibleText("transferBar"), "Added 2 queries, 4 intents");
            driver.type("ann");
            driver.press("Return");
            labelQuery(driver, "4", "In kilometres");
            labelQuery(driver, "2", "North or south");
            VERIFY_CONTAINS(driver.visibleText(), "All done");
            QTRY_COMPARE(driver.visibleText("progress"), "4 of 4 done");

            driver.onDialog([&] { driver.click("accept"); });
            driver.press("Ctrl+3");
            driver.waitForWork();
            QCOMPARE(charted(driver, "clarificationChart", 1, 0).n(), 2);
            VERIFY_CONTAINS(driver.visibleText("agreementChart"), "needs two annotators");
        }
        QCOMPARE(folder.files(), QStringList{"pilot.secondturn"});

        WindowDriver driver({}, "bo");
        driver.click("recent:pilot.secondturn");
        labelQuery(driver, "4", "In kilometres");
        labelQuery(driver, "2", "North or south");
        driver.click("analyzePageButton");
        QTRY_COMPARE(charted(driver, "agreementChart", static_cast<size_t>(Topic::Ranking), 0).value, 1.0);
        QVERIFY(!charted(driver, "clarificationChart", 1, 1).value);
        driver.find<QComboBox>("ambiguitySource")
            ->setCurrentIndex(static_cast<int>(AmbiguitySource::Annotators));
        QTRY_COMPARE(charted(driver, "clarificationChart", 1, 1).n(), 1);

        driver.onDialog([&] {
            driver.find<QComboBox>("format")->setCurrentIndex(1);
            QTRY_VERIFY(driver.visibleText("summary").contains("in the set: 2"));
            driver.click("accept");
        });
        driver.onFileDialog(folder.path("reward.jsonl"));
        driver.press("Ctrl+E");
        QTRY_VERIFY(driver.visibleText("transferBar").contains("Wrote 2 rows"));
        const QJsonObject pair = readJsonLines(folder.path("reward.jsonl")).at(0);
        QCOMPARE(pair["chosen"][0]["content"], "How long is the marathon?");
        QCOMPARE(pair["chosen"][1]["content"], "In kilometres or in miles?");
        QCOMPARE(pair["rejected"][1]["content"], "42.195 km");
        QCOMPARE(pair["margin"], 0.375);
    }

    void aDroppedFileWithABadRecordOffersTheRest()
    {
        const TestStudy test;
        WindowDriver driver(test.study->path());
        QTRY_VERIFY(driver.visibleText().contains("Nothing to label yet"));
        driver.onDialog([&] { acceptImport(driver); });
        driver.drop(
            test.folder.write("in.jsonl", "{\"query\": \"Good one\"}\n{\"query\": 1, \"intents\": 2}"));
        QTRY_VERIFY(driver.visibleText("transferBar").contains("line 2, field intents"));
        QVERIFY(test.queries().empty());
        driver.click("retryImport");
        QTRY_COMPARE(driver.visibleText("queryText"), "Good one");
    }

    void theDemoOpensStraightIntoATask()
    {
        WindowDriver driver({}, {}, Role::Annotator);
        driver.press("Return");
        QCOMPARE(driver.step(), "read");
        QVERIFY(driver.find("tip"));
        driver.press("Ctrl+3");
        QTRY_VERIFY(driver.visibleText("notes").contains("simulated"));
    }

    void aFileThatIsNoStudyLeavesTheOpenOneOpen()
    {
        const TestStudy test(R"({"query": "Still here"})");
        WindowDriver driver(test.study->path());
        QString message;
        driver.onDialog([&] { message = driver.visibleText(); });
        driver.window.openStudy(fixture("everything.jsonl"));
        VERIFY_CONTAINS(message, "not a SecondTurn study");
        QCOMPARE(driver.visibleText("queryText"), "Still here");
    }
};

SECONDTURN_TEST(MainJobTest)

} // namespace secondturn

#include "tst_mainjob.moc"
