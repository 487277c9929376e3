#include "storage/import/importer.h"
#include "storage/study/demostudy.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/labelling.h"
#include "tests/support/samples.h"

#include <QSettings>

namespace secondturn {

class RolesTest : public QObject
{
    Q_OBJECT

    static int pagesOffered(const WindowDriver& driver)
    {
        return static_cast<int>(std::ranges::count_if(
            QStringList{"annotate", "browse", "analyze", "study", "team"},
            [&](const QString& page) { return driver.find(page + "PageButton") != nullptr; }));
    }

    static void becomeLead(WindowDriver& driver)
    {
        driver.onDialog([&] { driver.click("accept"); });
        driver.click("changeRole");
    }

private slots:
    void init() { QSettings().clear(); }

    void anAnnotatorSeesNoSystemWhateverTheyPress()
    {
        const TestStudy test(numberedQueries(2));
        WindowDriver driver(test.study->path(), "ann", Role::Annotator);
        QCOMPARE(pagesOffered(driver), 1);
        for (const char* key : {"Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+F", "Ctrl+E"}) {
            QString question;
            driver.onDialog([&] {
                question = driver.visibleText();
                driver.press("Return"); // a reflex declines
            });
            driver.press(key);
            driver.waitForWork();
            VERIFY_CONTAINS(question, "no longer blind");
            QCOMPARE(driver.step(), "read");
            QVERIFY(driver.find<QAbstractButton>("annotatePageButton")->isChecked());
            QVERIFY(!driver.allText().contains("secret-base"));
        }
        driver.press("Ctrl++ Ctrl+0");
        driver.waitForWork();
        QCOMPARE(pagesOffered(driver), 1);
    }

    void theLeadIsAskedOnceAndTheRoleGoesWithTheName()
    {
        const TestStudy test(numberedQueries(2));
        std::optional<WindowDriver> driver;
        driver.emplace(test.study->path(), "lea", Role::Annotator);
        becomeLead(*driver);
        QVERIFY(driver->find("queries"));
        driver.emplace(test.study->path(), "ann", Role::Annotator);
        QCOMPARE(pagesOffered(*driver), 1);
        driver.emplace(test.study->path(), "lea", Role::Annotator);
        QCOMPARE(pagesOffered(*driver), 5);

        driver->press("Ctrl+3");
        driver->click("changeRole");
        QCOMPARE(driver->step(), "read");
        driver.emplace(test.study->path(), "lea", Role::Annotator);
        QCOMPARE(pagesOffered(*driver), 1);
    }

    void handingOverTheKeyboardHidesTheLeadsPages()
    {
        const TestStudy test(numberedQueries(2));
        WindowDriver driver(test.study->path(), {}, Role::Annotator);
        QCOMPARE(pagesOffered(driver), 1);
        driver.click("openAsLead");
        QVERIFY(driver.find("queries"));
        driver.press("Ctrl+1");
        driver.type("ann");
        driver.press("Return");
        QCOMPARE(pagesOffered(driver), 1);
        becomeLead(driver);
        driver.trigger("annotatorAction");
        QCOMPARE(pagesOffered(driver), 1);
    }

    void theDemoShowsEveryPageUntilItHoldsOtherData()
    {
        const Scratch folder;
        const QString demo = folder.path("any.secondturn");
        writeDemoStudy(demo);
        QCOMPARE(pagesOffered(WindowDriver(demo, "ann", Role::Annotator)), 5);
        importFiles(demo, {folder.write("own", numberedQueries(1))});
        QCOMPARE(pagesOffered(WindowDriver(demo, "ann", Role::Annotator)), 1);
    }
};

SECONDTURN_TEST(RolesTest)

} // namespace secondturn

#include "tst_roles.moc"
