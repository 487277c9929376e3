#include "storage/tables/setupstore.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/samples.h"

#include <QComboBox>
#include <QProcess>

namespace secondturn {

/** From import to export with a real model. It is not among CTest's tests: scripts/test-live starts the
 * server and runs it. */
class RealModelTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 300'000;
    static constexpr int queries = 20;
    const QString m_address = qEnvironmentVariable("SECONDTURN_LIVE_URL");
    const QString m_study = qEnvironmentVariable("SECONDTURN_LIVE_STUDY");

    QJsonObject run(const QString& command, const QString& options = {}) const
    {
        QProcess program;
        program.start(SECONDTURN_PROGRAM,
                      QStringList{command, m_study, "--json"} + QProcess::splitCommand(options));
        program.waitForFinished(-1);
        return parseObject(program.readAllStandardOutput());
    }

    /** A weak model fails some items. Each must be accounted for, and some must succeed. */
    void runJob(const QString& command, const QString& options, bool asksAModel = true) const
    {
        const QString model = " --model smollm2 --max-tokens 160 --concurrency 2 --url " + m_address;
        const QJsonObject report = run(command, options + (asksAModel ? model : QString()));
        const QJsonArray failed = report["failed"].toArray();
        qInfo("%s %s: %d of %d done, %d failed, %d requests", qPrintable(command), qPrintable(options),
              report["done"].toInt(), report["items"].toInt(), static_cast<int>(failed.size()),
              report["requests"].toInt());
        QVERIFY2(!report.contains("error"), qPrintable(report["error"].toString()));
        QVERIFY(report["done"].toInt() > 0 && report["requests"].toInt() <= report["most_requests"].toInt());
        QVERIFY(report["done"].toInt() + failed.size() + report["waiting"].toInt() >=
                report["items"].toInt());
    }

    static void playCard(WindowDriver& driver, const QString& card)
    {
        if (driver.find(card + "/replyBox")) {
            driver.click(card + "/replyBox");
            driver.type(driver.visibleText("intentGoal")
                            .replace(QRegularExpression("[^ -~]"), " ")); // Qt Test types only ASCII
            driver.press("Return");
            QTRY_VERIFY_WITH_TIMEOUT(driver.find(card + "/solved")->isEnabled() ||
                                         driver.find(card + "/goOnWithoutHint"),
                                     patience);
            if (driver.find(card + "/goOnWithoutHint"))
                driver.click(card + "/goOnWithoutHint");
        }
        driver.click(card + (card.endsWith('A') ? "/partly" : "/failed"));
    }

private slots:
    void initTestCase()
    {
        QCOMPARE(run("stats")["counts"].toObject()["queries"], queries);
        changeSetup(*Study::open(m_study), [](StudySetup& setup) {
            setup.protocol.firstImpression = false;
            setup.protocol.intentsPerQuery = setup.protocol.turnsPerPlay = 2;
        });
    }

    void generate()
    {
        for (const char* options :
             {"--strategy direct --system direct", "--strategy clarify --system clarify", "--samples 3"})
            runJob("generate", options);
    }

    void setUpAnEndpointAndPlayLive()
    {
        WindowDriver driver(m_study, "scripted");
        driver.press("Ctrl+4");
        driver.click("modelsTab");
        driver.onDialog([&] {
            driver.type(m_address);
            driver.click("listModels");
            QTRY_COMPARE(driver.find<QComboBox>("model")->currentText(), "smollm2");
            driver.click("testConnection");
            QTRY_VERIFY_WITH_TIMEOUT(driver.visibleText("result").contains("It works"), patience);
            driver.click("accept");
        });
        driver.click("addEndpoint");
        driver.press("Ctrl+1");
        for (int task = 0; task < 12; ++task) {
            if (driver.step() == "read")
                driver.press("3 Return");
            for (const char* card : {"cardA", "cardB"}) {
                if (driver.find(card))
                    playCard(driver, card);
            }
            driver.press(driver.find("cardB") ? "Return A Return" : "Return");
        }
        int live = 0;
        for (const LabelledQuery& labelled : queriesOf(*Study::open(m_study))) {
            for (const Judgment& judgment : labelled.judgments)
                live += static_cast<int>(std::ranges::count_if(judgment.plays, [](const Play& play) {
                    return !play.turns.empty() && play.turns[0].source == AnswerSource::Live;
                }));
        }
        qInfo("live answers stored: %d", live);
        QVERIFY(live > 0);
    }

    void simulateJudgeAndExport()
    {
        runJob("simulate", {});
        runJob("judge", {}, false);
        runJob("judge", {});
        const QJsonObject stats = run("stats");
        QVERIFY(stats["systems"]["clarify"]["information_gain"]["value"].isDouble());
        QVERIFY(!stats["agreement"]["uncounted_pairs"].toArray().isEmpty());
        const int pairs =
            run("export", "--format reward --annotators all -o \"" + m_study + ".jsonl\"")["written"].toInt();
        qInfo("pairs exported: %d", pairs);
        QVERIFY(pairs > 0);
    }
};

SECONDTURN_TEST(RealModelTest)

} // namespace secondturn

#include "run_realmodel.moc"
