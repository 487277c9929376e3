#include "tests/driver/windowdriver.h"
#include "tests/support/changes.h"
#include "tests/support/labelling.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QTest>

namespace secondturn {

class CorrectingTest : public QObject
{
    Q_OBJECT

private slots:
    void anEditAsksAboutItsLabelsAndIsUndoneInTheHistory()
    {
        const TestStudy test(numberedQueries(1));
        labelAll(test.study, "ann");
        const QByteArray before = test.nativeExport();
        WindowDriver driver(test.study->path());
        driver.trigger("browsePage");
        driver.waitForWork();
        driver.onDialog([&] {
            QVERIFY(!driver.find("accept")->isEnabled() && !driver.find("affected"));
            driver.find<QComboBox>("goldLabel")->setCurrentIndex(2);
            QVERIFY(driver.find("accept")->isEnabled());
            driver.find<QPlainTextEdit>("intent1")->setPlainText("<b>goal</b> z");
            VERIFY_CONTAINS(driver.visibleText("affected"), "1 judgment");
            QVERIFY(!driver.find("accept")->isEnabled());
            driver.find<QAbstractButton>("reopenTasks")->click();
            driver.click("accept");
        });
        driver.click("editQuery");
        driver.waitForWork();
        VERIFY_CONTAINS(driver.find<QTextEdit>("detail")->toPlainText(), "<b>goal</b> z");
        QCOMPARE(standingJudgments(test), 1);
        driver.trigger("annotatePage");
        driver.waitForWork();
        VERIFY_CONTAINS(driver.visibleText(), "<b>goal</b> z");

        driver.trigger("studyPage");
        driver.click("historyTab");
        driver.waitForWork();
        driver.onDialog([&] {
            VERIFY_CONTAINS(driver.visibleText(), "1 corrected text");
            driver.click("accept");
        });
        driver.click("undoChange");
        driver.waitForWork();
        QCOMPARE(test.nativeExport(), before);
        QVERIFY(!driver.find("undoChange")->isEnabled());
    }

    void allMatchesAreStarredWithdrawnAndRestored()
    {
        const TestStudy test(numberedQueries(6));
        WindowDriver driver(test.study->path());
        driver.trigger("browsePage");
        driver.trigger("findAction");
        driver.type("is:clear");
        driver.press("Return");
        driver.waitForWork();
        driver.trigger("starMatches");
        driver.waitForWork();
        QCOMPARE(test.count("SELECT sum(starred) FROM bookmarks"), 2);
        driver.onDialog([&] { driver.click("accept"); });
        driver.trigger("withdrawMatches");
        driver.waitForWork();
        VERIFY_CONTAINS(driver.visibleText(), "0 of 4 queries");
        driver.trigger("annotatePage"); // it was showing the first query
        QVERIFY(!driver.visibleText().contains("query 0"));

        driver.trigger("studyPage");
        driver.click("historyTab");
        driver.waitForWork();
        driver.click("restoreWithdrawn");
        driver.waitForWork();
        QCOMPARE(test.queries().size(), 5);
    }

    void aRewordedFileIsComparedBeforeItCorrects()
    {
        const TestStudy test;
        importFiles(*test.study, {fixture("cases/typo-before.csv")});
        WindowDriver driver(test.study->path());
        driver.onDialog([&] {
            QTRY_VERIFY(driver.find("accept")->isEnabled());
            driver.click("accept");
        });
        driver.drop(fixture("cases/typo-after.csv"));
        QTRY_VERIFY(driver.find("retryImport"));
        driver.onDialog([&] {
            QTRY_VERIFY(driver.visibleText("differences").contains("For wich day?"));
            driver.find<QAbstractButton>("keepLabels")->click();
            driver.click("accept");
        });
        driver.click("retryImport");
        QTRY_VERIFY(driver.visibleText("transferBar").contains("Corrected 1 text"));
        QCOMPARE(standingJudgments(test), 1);
    }
};

SECONDTURN_TEST(CorrectingTest)

} // namespace secondturn

#include "tst_correcting.moc"
#include <QTextEdit>
