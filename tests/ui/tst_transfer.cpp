#include "tests/driver/windowdriver.h"
#include "tests/support/outline.h"
#include "tests/support/samples.h"

#include <QComboBox>

namespace secondturn {

class TransferTest : public QObject
{
    Q_OBJECT

    static void chooseTarget(const WindowDriver& driver, const QString& column, Target target)
    {
        QTRY_VERIFY(driver.find("column:" + column));
        auto* box = driver.find<QComboBox>("column:" + column);
        box->setCurrentIndex(static_cast<int>(target));
        emit box->activated(box->currentIndex());
    }

private slots:
    void aMappingIsCorrectedAgainstThePreview()
    {
        const TestStudy test;
        WindowDriver driver(test.study->path());
        driver.onDialog([&] {
            QTRY_VERIFY(driver.visibleText("problem").contains("no column was recognised as the query"));
            QVERIFY(!driver.find("accept")->isEnabled());
            chooseTarget(driver, "Anfrage", Target::Query);
            QTRY_VERIFY(driver.visibleText("preview").contains("Wie <b>lange</b>?"));
            chooseTarget(driver, "Antwort", Target::Candidate);
            QTRY_VERIFY(driver.visibleText("preview").contains("Zehn Minuten."));
            driver.click("accept");
        });
        driver.drop(test.folder.write("in.csv", "Anfrage;Antwort\nWie <b>lange</b>?;Zehn Minuten.\n"));
        QTRY_VERIFY(driver.visibleText("transferBar").contains("Added 1 query"));
        QCOMPARE(outlineOf(test.queries()), "Wie <b>lange</b>? | unknown answer: Zehn Minuten.");
    }

    void theDialogAsksWhichFieldWasLeft()
    {
        const TestStudy test;
        WindowDriver driver(test.study->path());
        driver.onDialog([&] {
            QTRY_VERIFY(driver.find("left"));
            QVERIFY(!driver.find("accept")->isEnabled());
            driver.find<QComboBox>("left")->setCurrentText("answer2");
            QTRY_VERIFY(driver.find("accept")->isEnabled());
            driver.click("accept");
        });
        driver.drop(test.folder.write(
            "tasks.json",
            requoted(
                "[{'data': {'prompt': 'Go.', 'answer1': 'Where?', 'answer2': 'Gone.'}, 'annotations': [{'completed_by': 1, 'result': [{'from_name': 'p', 'value': {'selected': 'right'}}]}]}]")));
        QTRY_VERIFY(driver.visibleText("transferBar").contains("Added 1 query"));
        VERIFY_CONTAINS(outlineOf(test.queries()), "Where? | unknown answer: Gone. | label-studio-1: 1 2");
    }

    void theDialogAsksWhatWinnerCodesMean()
    {
        const TestStudy test;
        WindowDriver driver(test.study->path());
        driver.onDialog([&] {
            QTRY_VERIFY(driver.visibleText("winnerCodes").contains("Book a trip. | Where to? | Booked."));
            QVERIFY(!driver.find("accept")->isEnabled());
            driver.find<QComboBox>("code:0")->setCurrentIndex(0);
            driver.find<QComboBox>("code:1")->setCurrentIndex(1);
            QTRY_VERIFY(driver.find("accept")->isEnabled());
            driver.click("accept");
        });
        driver.drop(fixture("cases/winner-0-1.csv"));
        QTRY_VERIFY(driver.visibleText("transferBar").contains("“0” as the first response"));
        VERIFY_CONTAINS(outlineOf(test.queries()), "Where to? | unknown answer: Booked. | imported: 1 2");
    }
};

SECONDTURN_TEST(TransferTest)

} // namespace secondturn

#include "tests/support/design.h"
#include "tst_transfer.moc"
