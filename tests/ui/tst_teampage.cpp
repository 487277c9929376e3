#include "storage/team/assign.h"
#include "storage/team/merge.h"
#include "storage/team/pack.h"
#include "storage/team/review.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/labelling.h"
#include "tests/support/samples.h"
#include "ui/widgets/plaintable.h"

#include <QSpinBox>
#include <QTest>

namespace secondturn {

class TeamPageTest : public QObject
{
    Q_OBJECT

    static int rowsOf(const WindowDriver& driver, const char* table)
    {
        return driver.find<PlainTable>(table)->model()->rowCount();
    }

private slots:
    void theLeadAssignsPacksAndMerges()
    {
        const TestStudy test(numberedQueries(4));
        WindowDriver driver(test.study->path(), "lead");
        driver.press("Ctrl+4");
        driver.click("annotatorsTab");
        driver.onDialog([&] {
            driver.type("ana, ben");
            driver.find<QSpinBox>("overlap")->setValue(2);
            QTRY_VERIFY(driver.visibleText().contains("New assignments: 16"));
            QCOMPARE(test.count("SELECT count(*) FROM assignments"), 0);
            driver.click("accept");
        });
        driver.click("assignFromStudy");
        QTRY_VERIFY(driver.visibleText("headline").contains("Not packed: 16"));

        driver.onDialog([&] { driver.click("accept"); });
        driver.onFileDialog(test.folder.path({}));
        driver.onDialog([&] { VERIFY_CONTAINS(driver.visibleText(), "test-ben.secondturn"); });
        driver.click("makePacks");
        QTRY_VERIFY(driver.visibleText("headline").contains("Out in packs: 16"));

        const QString pack = test.folder.path("test-ana.secondturn");
        {
            TaskQueue work(Study::open(pack), "ana");
            playQueue(work, {}, 3);
        }
        driver.onDialog([&] {
            QCOMPARE(driver.find<PlainTable>("arrivals")->model()->index(0, 2).data(), "3");
            QCOMPARE(test.count("SELECT count(*) FROM judgments"), 0);
            driver.click("accept");
        });
        driver.drop(pack);
        QTRY_VERIFY(driver.visibleText("headline").contains("Labels: 3 of the 16"));
    }

    void aPackOpensIntoPracticeAndIsHandedIn()
    {
        const TestStudy test(R"({"query": "one"})"
                             "\n"
                             R"({"query": "two"})");
        TaskQueue lead(test.study, "lead");
        playQueue(lead, {.slipRate = 0}, 1);
        setKnownAnswers(*test.study, {}, "lead", Purpose::Practice);
        setExplanation(*test.study, test.queries()[0].knownAnswers.at(0).task, "It <b>lacks</b> a place.");
        assignTasks(*test.study, {{"ana"}});

        WindowDriver driver(writePack(*test.study, "ana", test.folder.path("pack")).path, "someone else");
        QCOMPARE(driver.visibleText("whoIsLabelling"), "ana");
        QVERIFY(!driver.find("browsePageButton") && !driver.allText().contains("lacks"));
        VERIFY_CONTAINS(driver.visibleText("tip"), "Practice");
        QString feedback;
        driver.onDialog([&] { feedback = driver.find("feedback")->property("plainText").toString(); });
        driver.press("1 Return");
        QTRY_VERIFY(!feedback.isEmpty());
        VERIFY_CONTAINS(feedback, "differently");
        VERIFY_CONTAINS(feedback, "It <b>lacks</b> a place.");

        driver.press("2 Return");
        driver.onFileDialog(test.folder.path("back.secondturn"));
        driver.onDialog([&] { VERIFY_CONTAINS(driver.visibleText(), "2 of 2"); });
        driver.click("handInAll");
        QVERIFY(test.folder.files().contains("back.secondturn"));
    }

    void aConflictIsSettled()
    {
        const TestStudy test(R"({"query": "one"})");
        assignTasks(*test.study, {{"ana"}});
        const QStringList packs{test.folder.path("one"), test.folder.path("other")};
        for (const QString& pack : packs) {
            WindowDriver driver(writePack(*test.study, "ana", pack).path);
            driver.press(pack == packs.front() ? "1 Return" : "4 Return");
        }
        mergePacks(*test.study, packs);
        WindowDriver driver(test.study->path(), "lead");
        driver.press("Ctrl+5");
        driver.click("conflictsTab");
        driver.waitForWork();
        const int before = rowsOf(driver, "conflicts");
        driver.click("keep1");
        driver.waitForWork();
        QCOMPARE(rowsOf(driver, "conflicts"), before - 1);
        QCOMPARE(test.count("SELECT count(*) FROM overruled"), 1);
    }

    void disputesAreDecidedBlindAndPeopleExcluded()
    {
        const TestStudy test(numberedQueries(2, 9, 1));
        for (const auto& [name, slipRate] : {std::pair{"anatole", 0.0}, {"benedict", 1.0}}) {
            TaskQueue work(test.study, name);
            playQueue(work, {.slipRate = slipRate});
        }
        WindowDriver driver(test.study->path(), "lead");
        driver.press("Ctrl+5");
        driver.click("disputesTab");
        QTRY_COMPARE(rowsOf(driver, "disputes"), 2);
        const auto shown = [&] { return driver.find("case")->property("plainText").toString(); };
        QVERIFY(shown().contains("about query 1") && !shown().contains("anatole") &&
                !shown().contains("secret"));
        driver.press("Return");
        QCOMPARE(rowsOf(driver, "disputes"), 2);
        driver.press("2 Return");
        QCOMPARE(rowsOf(driver, "disputes"), 1);
        QCOMPARE(test.count("SELECT query FROM judgments WHERE adjudication"), 1);
        driver.click("showNames");
        VERIFY_CONTAINS(shown(), "anatole");

        driver.click("qualityTab");
        driver.click("exclude");
        QTRY_COMPARE(driver.visibleText("exclude"), "Include Again");
        QCOMPARE(driver.visibleText("disputesTab"), "Disputes");
    }
};

SECONDTURN_TEST(TeamPageTest)

} // namespace secondturn

#include "tst_teampage.moc"
