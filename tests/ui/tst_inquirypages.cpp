#include "storage/analysis/studyinquiry.h"
#include "storage/search/bookmarks.h"
#include "storage/study/demostudy.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/labelling.h"
#include "tests/support/samples.h"
#include "ui/browse/querytable.h"
#include "ui/charts/chartview.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTextBrowser>

namespace secondturn {

class InquiryPagesTest : public QObject
{
    Q_OBJECT

    Scratch m_folder;
    QString m_demo = m_folder.path("demo.secondturn");

    static std::vector<Key> browsed(WindowDriver& driver)
    {
        driver.waitForWork();
        return dynamic_cast<QueryTable*>(driver.find<QTableView>("queries")->model())->queries();
    }

private slots:
    void initTestCase() { writeDemoStudy(m_demo); }

    void regressionsAreReadAndATableIsSaved()
    {
        WindowDriver driver(m_demo);
        driver.press("Ctrl+6");
        driver.waitForWork();
        driver.click("swapSystems");
        driver.waitForWork();
        const QString a = driver.find<QComboBox>("systemA")->currentText();
        const QString b = driver.find<QComboBox>("systemB")->currentText();
        const SystemComparison comparison = *inquire(*Study::open(m_demo), {{{a, b}}, {}, 0, {}}).comparison;
        QVERIFY(comparison.regressions.size() > 1);
        VERIFY_CONTAINS(driver.visibleText("summary"),
                        QString("worse on %1.").arg(comparison.regressions.size()));

        driver.onFileDialog(m_folder.path("table.tex"));
        driver.find("compare-differencesChart")->findChild<QAction*>("save:tex")->trigger();
        VERIFY_CONTAINS(readFile(m_folder.path("table.tex")), "Wins minus losses & ");

        driver.click("worseTab");
        driver.find("regressions")->setFocus();
        driver.press("Down");
        VERIFY_CONTAINS(driver.find<QTextBrowser>("sides")->toPlainText(), comparison.regressions[1].text);
        driver.click("browseChanges");
        QueryKeys worstFirst;
        std::ranges::transform(comparison.regressions, std::back_inserter(worstFirst), &Change::query);
        QCOMPARE(browsed(driver), worstFirst);
    }

    void aMeasureRunsInTheWindowAndItsCellOpensTheDisagreements()
    {
        const QString path = m_folder.path("measured.secondturn");
        writeDemoStudy(path);
        WindowDriver driver(path);
        driver.press("Ctrl+4");
        driver.click("modelsTab");
        driver.find<QComboBox>("work")->setCurrentText("Measure questions, without a model");
        for (const auto& [place, name] : {std::pair(1, "expected-gain"), {2, "uot"}}) {
            driver.find<QComboBox>("measure")->setCurrentIndex(place);
            QTRY_VERIFY(driver.find("startJob")->isEnabled());
            driver.click("startJob");
            QTRY_VERIFY(driver.find("jobLog") &&
                        driver.find<QPlainTextEdit>("jobLog")->toPlainText().contains(name));
        }
        driver.press("Ctrl+7");
        driver.waitForWork();
        QCOMPARE(driver.find<QComboBox>("subject")->currentText(), "All scores, side by side");
        Inquiry inquiry;
        inquiry.allScores = true;
        const Evidence best = *inquire(*Study::open(path), inquiry).standings->front().withFinal.evidence;
        QueryKeys disagreeing;
        std::ranges::set_difference(best.queries.keys(), best.hits->keys(), std::back_inserter(disagreeing));
        QVERIFY(!disagreeing.empty());
        QTRY_VERIFY(driver.find("scores-agreementChart/plot"));
        emit driver.find<ChartView>("scores-agreementChart/plot")->markClicked({0, 0});
        QCOMPARE(browsed(driver), disagreeing);
    }

    void aSavedFilterWorksOnEveryPage()
    {
        saveFilter(*Study::open(m_demo), "Either", "is:clear OR length>40");
        WindowDriver driver(m_demo);
        for (const char* page : {"Ctrl+2", "Ctrl+3", "Ctrl+6", "Ctrl+7"}) {
            driver.press(page);
            QMenu* menu = driver.find<QPushButton>("savedFilters")->menu();
            emit menu->aboutToShow();
            menu->actions().first()->trigger();
            driver.waitForWork();
            QCOMPARE(driver.find<QLineEdit>("filter")->text(), "is:clear OR length>40");
        }
    }

    void scoresAreAddedAndTheirMistakesBrowsed()
    {
        const TestStudy test(numberedQueries(3, 1000, 1));
        TaskQueue work(test.study, "bo");
        playQueue(work, {.slipRate = 0});
        QByteArray rows = "id,candidate,score\n";
        for (const auto& [query, ofTheGuess] : {std::pair{"1", "1"}, {"2", "-1"}, {"3", "5"}})
            rows += QString("secret-id-%1,secret-a,%2\nsecret-id-%1,secret-b,0\n")
                        .arg(query, ofTheGuess)
                        .toUtf8();
        WindowDriver driver(test.study->path());
        driver.press("Ctrl+7");
        driver.waitForWork();
        VERIFY_CONTAINS(driver.visibleText("notes"), "nothing to audit yet");
        driver.onFileDialog(test.folder.write("reward.csv", rows));
        driver.onDialog([&] { driver.press("Return"); });
        driver.click("addScores");
        driver.waitForWork();
        VERIFY_CONTAINS(driver.visibleText("summary"),
                        "The accuracy of reward against the final rankings is 33");
        driver.click("browseMistakes");
        QCOMPARE(browsed(driver), (QueryKeys{3, 1}));
    }

    void browseGroupsByTheme()
    {
        WindowDriver driver(m_demo);
        driver.press("Ctrl+2");
        const QueryKeys all = browsed(driver);
        driver.trigger("groupByTheme");
        const QueryKeys theme = browsed(driver);
        QVERIFY(driver.find("themes") && !theme.empty() && theme.size() < all.size());
        driver.click("closeMark");
        QVERIFY(!driver.find("themes"));
        QCOMPARE(browsed(driver), all);
    }

    void analyzeSaysHowManyMoreLabels()
    {
        WindowDriver driver(m_demo);
        driver.press("Ctrl+3");
        driver.waitForWork();
        QString forecast;
        driver.onDialog([&] { forecast = driver.visibleText("forecast"); });
        driver.click("planLabels");
        VERIFY_CONTAINS(forecast, "hours of labelling");
    }
};

SECONDTURN_TEST(InquiryPagesTest)

} // namespace secondturn

#include "tst_inquirypages.moc"
