#include "storage/analysis/studystatistics.h"
#include "storage/analysis/tablefiles.h"
#include "storage/search/bookmarks.h"
#include "storage/study/demostudy.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/samples.h"
#include "ui/analyze/analyzepage.h"
#include "ui/analyze/sectionview.h"
#include "ui/browse/browsepage.h"
#include "ui/browse/querytable.h"
#include "ui/charts/chartcard.h"
#include "ui/charts/chartfile.h"
#include "ui/charts/chartview.h"

#include <QTableView>
#include <QXmlStreamReader>

namespace secondturn {

class AnalyzeTest : public QObject
{
    Q_OBJECT

    Scratch m_folder;
    QString m_demo = m_folder.path("demo.secondturn");

    static bool settles(const WindowDriver& driver)
    {
        return QTest::qWaitFor(
            [&] {
                const auto* analyze = driver.window.findChild<AnalyzePage*>();
                const auto* browse = driver.window.findChild<BrowsePage*>();
                return !(analyze && analyze->isComputing()) && !(browse && browse->isSearching());
            },
            60'000);
    }

    static std::vector<Key> browsed(const WindowDriver& driver)
    {
        return dynamic_cast<QueryTable*>(driver.find<QTableView>("queries")->model())->queries();
    }

    static void clickMark(const WindowDriver& driver, const QString& chart, Mark mark)
    {
        QTRY_VERIFY(driver.find(chart + "Chart/plot"));
        for (int pass = 0; pass < 5; ++pass) // layouts, and then the replot, each wait for the event loop
            QCoreApplication::processEvents();
        auto* view = driver.find<ChartView>(chart + "Chart/plot");
        QTest::mouseClick(view, Qt::LeftButton, {}, view->centreOf(mark));
    }

private slots:
    void initTestCase() { writeDemoStudy(m_demo); }

    void aChartOfOnlyASampleCannotBeSaved()
    {
        const std::vector<Chart> charts =
            chartsOf(Section::Overview, computeStatistics(*Study::open(m_demo)));
        SectionView view;
        for (const bool isSample : {true, false}) {
            view.setProvisional(isSample);
            view.display(charts);
            QTRY_VERIFY(!view.isFilling());
            const QList<QWidget*> buttons = view.findChildren<QWidget*>("saveChart");
            QCOMPARE(std::ranges::count(buttons, !isSample, &QWidget::isEnabled), std::ssize(charts));
        }
    }

    /** Computing again on a mark's queries alone must give the same number. */
    void everyMarkRestsOnExactlyItsQueries()
    {
        const auto study = Study::open(m_demo);
        const Statistics whole = computeStatistics(*study);
        std::map<QueryKeys, Statistics> parts;
        for (const Section section : allOf<Section>()) {
            for (const Chart& chart : chartsOf(section, whole)) {
                QVERIFY2(chart.hasValues() || chart.id == "gain", qPrintable(chart.id));
                for (const Mark mark : chart.marks()) {
                    const Estimate& shown = chart.at(mark);
                    if (shown.n() == 0 ||
                        chart.id.endsWith("strengths")) // a strength also rests on the others' games
                        continue;
                    const QueryKeys& queries = shown.evidence->queries.keys();
                    if (!parts.contains(queries))
                        parts[queries] = computeStatistics(
                            *study, {.filter = Filter({}, std::make_shared<const QueryKeys>(queries))});
                    const std::vector<Chart> again = chartsOf(section, parts[queries]);
                    const Chart& same = *std::ranges::find(again, chart.id, &Chart::id);
                    std::optional<double> value =
                        chart.id == "time"
                            ? parts[queries].agreement.on(Topic::Ranking).coefficients.alpha.value
                            : std::nullopt;
                    for (const Mark other : same.marks())
                        value = same.nameOf(other) == chart.nameOf(mark) ? same.at(other).value : value;
                    QVERIFY2(value && std::abs(*value - *shown.value) < 1e-9,
                             qPrintable(chart.id + ": " + chart.nameOf(mark)));
                }
            }
        }
    }

    void aClickOnEveryChartOpensItsQueries()
    {
        WindowDriver driver(m_demo);
        const Statistics statistics = computeStatistics(*Study::open(m_demo));
        for (const Section section : allOf<Section>()) {
            for (const Chart& chart : chartsOf(section, statistics)) {
                driver.press("Ctrl+3");
                driver.click(idOf(section) + "Tab");
                QVERIFY(settles(driver));
                std::vector<Mark> marks = chart.marks();
                std::erase_if(marks, [&](Mark mark) { return chart.at(mark).n() == 0; });
                if (marks.empty()) // the demo has no simulated user
                    continue;
                const Mark mark = marks[marks.size() * 2 / 3];
                clickMark(driver, chart.id, mark);
                QVERIFY2(settles(driver) && driver.find("queries"), qPrintable(chart.id));
                VERIFY_CONTAINS(driver.visibleText("mark"),
                                chart.nameOf(mark) + ": " + describeEstimate(chart.at(mark), chart.scale));
                QCOMPARE(browsed(driver), chart.at(mark).evidence->queries.keys());
            }
        }
    }

    void aRatesRowsAreThoseOfTheSameFilter()
    {
        WindowDriver driver(m_demo);
        driver.press("Ctrl+3");
        QVERIFY(settles(driver));
        QTRY_VERIFY(driver.find("clarificationChart"));
        const Chart chart = driver.find<ChartCard>("clarificationChart")->chart();
        QCOMPARE(chart.nameOf({0, 0}), "calibrated · ambiguous");
        clickMark(driver, "clarification", {0, 0});
        driver.click("mark/hits");
        QVERIFY(settles(driver));
        const std::vector<Key> asked = browsed(driver);
        QCOMPARE(static_cast<double>(asked.size()) / static_cast<double>(chart.at({0, 0}).n()),
                 *chart.at({0, 0}).value);

        driver.click("closeMark");
        driver.press("Ctrl+F");
        driver.press("Ctrl+A");
        driver.type("is:ambiguous system:calibrated kind:clarify ");
        driver.press("Return");
        QVERIFY(settles(driver));
        QCOMPARE(browsed(driver), asked);
    }

    void theNewestFilterWinsAndABadOneIsExplained()
    {
        WindowDriver driver(m_demo);
        driver.press("Ctrl+3");
        driver.click("filter");
        driver.type("is:clear ");
        driver.press("Return");
        QVERIFY(settles(driver));
        VERIFY_CONTAINS(driver.visibleText("status"), "12 queries");
        driver.type("kind:odd ");
        driver.press("Return");
        VERIFY_CONTAINS(driver.visibleText("notes"), "takes one of clarify");
    }

    void aChartIsSavedInEveryFormAndItsTextStaysText()
    {
        Chart chart{.id = "test", .title = "A <b> & c", .measure = "\x1b[0m", .columns = {"one", "two"}};
        Evidence evidence;
        evidence.queries.add(1);
        evidence.queries.add(2);
        chart.rows = {{"=1+1 <script>",
                       {Estimate::of(0.25, Interval{0.125, 0.5}, evidence), Estimate::undefined("no data")}}};
        for (const ChartFormat format : allOf<ChartFormat>())
            saveChart(chart, format, m_folder.path("chart." + idOf(format)));
        for (const TableFormat format : allOf<TableFormat>())
            saveTable(chart, format, m_folder.path("chart." + idOf(format)));
        VERIFY_CONTAINS(readFile(m_folder.path("chart.tex")),
                        R"(\caption{A \textless{}b\textgreater{} \& c)");
        QVERIFY(!readFile(m_folder.path("chart.md")).contains(" <script>"));
        QVERIFY(QImage(m_folder.path("chart.png")).width() > 1000);
        QVERIFY(readFile(m_folder.path("chart.pdf")).startsWith("%PDF"));
        VERIFY_CONTAINS(readFile(m_folder.path("chart.csv")),
                        "'=1+1 <script>,one,0.25,0.125,0.5,2,\r\n'=1+1 <script>,two,,,,0,no data");
        QStringList texts;
        QXmlStreamReader svg(readFile(m_folder.path("chart.svg")));
        while (!svg.atEnd())
            texts << (svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : QString());
        QVERIFY(!svg.hasError() && texts.contains("A <b> & c") && texts.contains("=1+1 <script>"));
    }

    void theReportButtonWritesOneFile()
    {
        setStarred(*Study::open(m_demo), std::vector<Key>{1}, true);
        WindowDriver driver(m_demo);
        driver.press("Ctrl+3");
        QVERIFY(settles(driver));
        driver.onFileDialog(m_folder.path("report.html"));
        driver.click("report");
        QTRY_VERIFY_WITH_TIMEOUT(driver.visibleText("status").contains("Wrote report.html"), 60'000);
        VERIFY_CONTAINS(readFile(m_folder.path("report.html")), "by 4 simulated annotators");
        VERIFY_CONTAINS(readFile(m_folder.path("report.html")), ">Starred</h2>");
    }
};

SECONDTURN_TEST(AnalyzeTest)

} // namespace secondturn

#include "tst_analyze.moc"
