#include "tests/support/testing.h"

#include <QProcess>

#include <sys/resource.h>

namespace secondturn {

/** Runs the real program, with no display. */
class CommandsTest : public QObject
{
    Q_OBJECT

    struct Result {
        int code;
        QByteArray out;
        QString err;
    };

    std::optional<Scratch> m_folder;
    QString m_locale;

    void start(QProcess& process, const QString& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(variable);
        environment.insert("LC_ALL", m_locale);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path({}));
        process.start(SECONDTURN_PROGRAM, QProcess::splitCommand(arguments));
    }

    Result run(const QString& arguments, rlim_t largestFile = RLIM_INFINITY) const
    {
        QProcess process;
        process.setChildProcessModifier([largestFile] {
            const rlimit limit{largestFile, largestFile};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
        start(process, arguments);
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

private slots:
    void aStudyIsCorrectedByCommands()
    {
        const QString before = fixture("cases/typo-before.csv");
        const QString after = fixture("cases/typo-after.csv");
        QCOMPARE(run("import s " + before).code, 0);
        VERIFY_CONTAINS(run("import s " + after).err, "--update");
        QCOMPARE(run("import s --dry-run " + after).code, 1);
        QCOMPARE(
            parseObject(run("import s --dry-run --update --json " + after).out)["set_aside"][u"judgments"],
            1);
        QCOMPARE(run("import s --update --keep-labels " + after).code, 0);
        QCOMPARE(run("undo s").code, 0);
        const QJsonValue imports = parseObject(run("imports s --json").out)["imports"];
        QVERIFY(imports[0][u"files"][0] == "typo-before.csv" && imports[0][u"added"][u"candidates"] == 2 &&
                imports[1][u"undone"] == true);
        VERIFY_CONTAINS(run("rename s --system base_response=base").out, "Renamed");
        QCOMPARE(parseObject(run("withdraw s --system base --json").out)["candidates"], 1);
        QCOMPARE(parseObject(run("erase s --withdrawn -o clean --json").out)["erased"][u"candidates"], 1);
        QCOMPARE(parseObject(run("rescue s -o saved --json").out)["whole"], true);
        for (const char* wrong :
             {"import s x --keep-labels", "import s x --add --update", "withdraw s",
              "withdraw s --filter=", "rename s --system base", "erase s -o x", "undo s --import 0"})
            QCOMPARE(run(wrong).code, 2);
    }

    void systemsAreComparedAndGated()
    {
        QByteArray table = "id,query,ambiguous,old_response,new_response\n";
        for (int number = 0; number < 8; ++number)
            table += QString("q%1,Query %1,yes,Which one do you mean?,It is blue.\n").arg(number).toUtf8();
        QCOMPARE(run("import s " + m_folder->write("runs.csv", table)).code, 0);
        QCOMPARE(run("rename s --system new_response=R&D").code, 0);
        QCOMPARE(run("rename s --system old_response=old").code, 0);
        const Result gated =
            run("compare s old R&D --fail-if-worse recall --json -o sides.json --tables tables");
        const QJsonObject found = parseObject(gated.out);
        QVERIFY(gated.code == 1 && found["passed"] == false && found["regressions"].toArray().size() == 8);
        QVERIFY(found["differences"][u"recall"][u"value"] == -1 &&
                found["differences"][u"recall"][u"p"] == 2 / 256.0);
        QVERIFY(found["win_rate"][u"value"].isNull() && found["win_rate"][u"why"].isString());
        const QJsonValue example =
            parseObject(readFile(m_folder->path("sides.json")))["examples"].toArray().first();
        QVERIFY(example[u"output_text_b"] == "It is blue." && example[u"score"] == 1.5);
        VERIFY_CONTAINS(readFile(m_folder->path("tables/compare-rates.tex")), "old & R\\&D");
        QCOMPARE(run("compare s R&D old --fail-if-worse recall,f1").code, 0);
        VERIFY_CONTAINS(run("compare s old nobody").err, "It has: R&D, old");
        VERIFY_CONTAINS(run("show s q3").out, "Which one do you mean?");

        QCOMPARE(run("scores s --name risk " + m_folder->write("risk.csv", "id,score\nq2,1\nq5,3\n")).code,
                 0);
        QCOMPARE(run("search s score.risk>0 --order score:risk").out, "q5\nq2\n");
        QVERIFY(
            parseObject(run("audit s --scores risk --json").out)["accuracy"][u"final"][u"why"].isString());
        for (const char* wrong :
             {"compare s old R&D --fail-if-worse fun", "audit s", "plan s", "scores s risk.csv",
              "search s x --order best", "themes s --like q1 --duplicates"})
            QCOMPARE(run(wrong).code, 2);
    }

    void theReportHasTheComparisonAndOnlyTheChosenSystemsFailures()
    {
        run("demo s");
        const QJsonObject stats = parseObject(run("stats s --json").out);
        const QStringList systems = stats["systems"].toObject().keys();
        QCOMPARE(
            run(QString("report s -o all.html --tables paper --compare %1,%2").arg(systems[0], systems[1]))
                .code,
            0);
        const QString report = readFile(m_folder->path("all.html"));
        VERIFY_CONTAINS(report, QString("How often does %1 beat %2?").arg(systems[1], systems[0]));
        VERIFY_CONTAINS(report, "Benjamini-Hochberg");
        VERIFY_CONTAINS(readFile(m_folder->path("paper/references.bib")), "McNemar");
        for (const QString& system : systems) {
            const QJsonObject cases =
                parseObject(run("stats s --json --filter system:" + system).out)["cases"].toObject();
            QCOMPARE(cases["missed-ask"].toInt(),
                     run(QString("search s system:%1 case:missed-ask").arg(system)).out.count('\n'));
        }
        QVERIFY(parseObject(run("plan s --width 0.05 --json").out)["figures"]
                    .toObject()
                    .begin()
                    ->toObject()["labels"]
                    .toInt() > 0);
    }

    void init()
    {
        m_folder.emplace();
        m_locale = "C.UTF-8";
    }

    void theLanguageReachesMessagesButNoExportOrJson()
    {
        const auto outputsIn = [this](const char* locale) {
            m_locale = locale;
            QByteArrayList outputs{run("stats s.secondturn --json").out, run("stats nothing --json").out};
            for (const QString format : {"reward", "csv", "native"}) {
                run(QString("export s.secondturn -o %1 --format %1").arg(format));
                for (const QString& name : {format, format + ".card.md"}) {
                    outputs << readFile(m_folder->path(name));
                    QFile::remove(m_folder->path(name));
                }
            }
            return outputs;
        };
        run("demo s.secondturn");
        const QByteArrayList english = outputsIn("en_US.UTF-8");
        QCOMPARE(outputsIn("de_DE.UTF-8"), english);
        const QString german = run("stats s.secondturn").out;
        VERIFY_CONTAINS(german, "Annotator");
        QVERIFY(german.contains(QRegularExpression(R"(0,\d\d bis 0,\d\d)")));
    }

    void everyCommandHasAnExampleThatParses()
    {
        const QString help = run("--help").out;
        const QStringList examples = help.split('\n').filter(QRegularExpression("^ {14}secondturn "));
        QCOMPARE(examples.size(), help.count(QRegularExpression("\n  [a-z]")));
        for (const QString& example : examples) {
            init(); // no study, so that nothing runs
            const QString arguments = example.trimmed().section(' ', 1);
            QVERIFY2(run(arguments).code != 2, qPrintable(example));
            VERIFY_CONTAINS(run(arguments.section(' ', 0, 0) + " --help").out, example.trimmed());
        }
    }

    void wrongUsageExitsWithTwo_data()
    {
        QTest::addColumn<QString>("arguments");
        for (const char* arguments :
             {"imprt s f", "--nonsense", "import s", "import s f --format xml", "export s -o f",
              "export s --format dpo", "export s --format dpo -o f --rule third",
              "export s --format dpo -o f --min-coverage 2", "export s --format kto -o f --branches",
              "export s --format dpo -o f --split half", "import s f --map query",
              "stats s --filter kind:odd", "stats", "stats a b"})
            QTest::newRow(arguments) << arguments;
    }

    void wrongUsageExitsWithTwo()
    {
        QFETCH(QString, arguments);
        const Result result = run(arguments);
        QCOMPARE(result.code, 2);
        VERIFY_CONTAINS(result.err, "Usage:");
        QCOMPARE(m_folder->files(), QStringList());
    }

    void failuresExitWithOneAndLeaveNothing()
    {
        QCOMPARE(run("import s.secondturn missing.jsonl").code, 1);
        VERIFY_CONTAINS(parseObject(run("stats s.secondturn --json").out)["error"].toString(), "no study");
        VERIFY_CONTAINS(run("").err, "no display");
        QCOMPARE(m_folder->files(), QStringList());
    }

    void importListsWhatItSkipped()
    {
        m_folder->write("in.jsonl", "{\"query\": \"a\"}\n{\"query\": null}\n");
        VERIFY_CONTAINS(run("import s in.jsonl").err, "--skip-bad");
        const QJsonObject report = parseObject(run("import s in.jsonl --skip-bad --json").out);
        QCOMPARE(report["added"]["queries"], 1);
        QCOMPARE(report["skipped"][0]["line"], 2);
        QCOMPARE(report["skipped"][0]["field"], "query");
    }

    void statsHasTheDocumentedKeys()
    {
        QCOMPARE(run("demo d").code, 0);
        const QJsonObject stats = parseObject(run("stats d --json").out);
        QCOMPARE(stats["counts"]["annotators"], 4);
        for (const QJsonValue& estimate :
             {stats["agreement"]["ambiguity"]["alpha"], stats["agreement"]["tags"]["alpha"],
              stats["agreement"]["first_impression"]["alpha"], stats["agreement"]["outcome"]["alpha"],
              stats["agreement"]["ranking"]["alpha"], stats["agreement"]["ratings"]["clarity"]["alpha"],
              stats["systems"]["calibrated"]["asks_when_ambiguous"],
              stats["systems"]["calibrated"]["asks_when_clear"]}) {
            QCOMPARE(estimate.toObject().keys(), (QStringList{"high", "low", "n", "value"}));
            QVERIFY(estimate["low"].toDouble() < estimate["value"].toDouble() &&
                    estimate["value"].toDouble() < estimate["high"].toDouble());
        }
        const QJsonValue undefined = parseObject(run("stats d --json --annotators person").out)["agreement"]
                                         .toObject()["ranking"]
                                         .toObject()["alpha"];
        QVERIFY(undefined["value"].isNull() && undefined["why"].isString());
    }

    void searchPrintsIdsAndTakesNegations()
    {
        m_folder->write("in.csv", "id,query\n1,red fox\n2,red hen\n3,blue hen\n");
        run("import s in.csv");
        QCOMPARE(run("search s red").out, "1\n2\n");
        QCOMPARE(run("search s -red").out, "3\n");
        QCOMPARE(run("search s \"-fox hen\" --limit 1").out, "2\n");
        QCOMPARE(parseObject(run("search s blue --json").out)["ids"].toArray(), QJsonArray{"3"});
        QCOMPARE(run("search s case:odd").code, 2);
        VERIFY_CONTAINS(run("search s red id:1 tag:typo").err, "matches: tag:typo");
    }

    void aReportNeedsNoDisplayAndKeepsTextAsText()
    {
        m_folder->write("in.csv",
                        "query,model,response,ambiguous,topic\n<script>q</script>,<img src=x>,Fine.,yes,a\n");
        run("import s in.csv");
        QCOMPARE(run("report s -o r.html --by meta.topic").code, 0);
        const QByteArray html = readFile(m_folder->path("r.html"));
        for (const char* part :
             {"&lt;script&gt;q", "&lt;img src=x&gt;", "data:image/svg+xml", "covers 1 quer", "meta.topic",
              "Should have asked · &lt;img src=x&gt;: 1 of 1"})
            VERIFY_CONTAINS(html, part);
        QVERIFY(!html.contains("<script") && !html.contains("<img src=x"));
        for (const char* command : {"demo d", "report d -o d.html", "report d -o d.pdf"})
            QCOMPARE(run(command).code, 0);
        QCOMPARE(readFile(m_folder->path("d.pdf")).count("/ColorSpace /DeviceRGB"),
                 readFile(m_folder->path("d.html")).count("<img "));
        VERIFY_CONTAINS(run("report s -o s").err, "is a study");
    }

    void aFailedWriteLeavesTheOlderFile()
    {
        run("demo d");
        run("export d --format dpo -o whole.jsonl");
        const QString older = m_folder->write("out.jsonl", "older");
        // The second limit lets all but the last flush through.
        for (const qsizetype room : {qsizetype(40'000), readFile(m_folder->path("whole.jsonl")).size() - 1}) {
            const Result result = run("export d --format dpo -o out.jsonl", room);
            QCOMPARE(result.code, 1);
            VERIFY_CONTAINS(result.err, "could not be written");
            QCOMPARE(readFile(older), "older");
        }
        QCOMPARE(m_folder->files(), (QStringList{"d", "out.jsonl", "whole.card.md", "whole.jsonl"}));
    }

    void aKilledImportLeavesNothingVisible()
    {
        m_folder->write("one.jsonl", R"({"query": "old"})");
        run("import s one.jsonl");
        QProcess process;
        start(process, "import s /dev/stdin");
        for (int i = 0; i < 60'000; ++i)
            process.write(QString(R"({"query": "query number %1"})"
                                  "\n")
                              .arg(i)
                              .toUtf8());
        while (process.bytesToWrite() > 0) // it has then read far more than it can hold unwritten
            QVERIFY(process.waitForBytesWritten(60'000));
        process.kill();
        process.waitForFinished();

        QCOMPARE(parseObject(run("stats s --json").out)["counts"].toObject()["queries"], 1);
        m_folder->write("two.jsonl", R"({"query": "new"})");
        QCOMPARE(run("import s two.jsonl").code, 0);
        QCOMPARE(parseObject(run("stats s --json").out)["counts"].toObject()["queries"], 2);
    }

    void setupMakesAStudyAndPrintsItsDesign()
    {
        m_folder->write("bad.json", R"({"questions": [{"id": "why"}]})");
        const Result refused = run("setup s --from bad.json");
        QCOMPARE(refused.code, 1);
        VERIFY_CONTAINS(refused.err, "questions[0].text");
        QCOMPARE(m_folder->files(), QStringList{"bad.json"});

        m_folder->write("good.json",
                        R"({"questions": [{"id": "why", "text": "Why?", "about": "task", "type": "text"}]})");
        QCOMPARE(run("setup s --from good.json").code, 0);
        const QJsonValue printed = parseObject(run("setup s").out);
        QCOMPARE(printed["questions"][0]["text"].toString(), "Why?");
        QVERIFY(printed["protocol"]["role_play"].toBool());
    }
};

SECONDTURN_TEST(CommandsTest)

} // namespace secondturn

#include "tst_commands.moc"
