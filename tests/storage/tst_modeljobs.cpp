#include "storage/analysis/studystatistics.h"
#include "storage/annotate/taskqueue.h"
#include "storage/assistant/jobrunner.h"
#include "storage/assistant/prompts.h"
#include "tests/support/design.h"
#include "tests/support/outline.h"
#include "tests/support/samples.h"
#include "tests/support/scriptedserver.h"

#include <QJsonDocument>
#include <QProcess>

#include <cmath>

namespace secondturn {

class ModelJobsTest : public QObject
{
    Q_OBJECT

    using Server = ScriptedServer;

    static QByteArray paint()
    {
        return QByteArray(
                   "{'query': 'Which paint?', 'intents': [{'id': 'wall', 'goal': 'A wall', 'answers': ['emulsion']}, {'id': 'fence', 'goal': 'A fence', 'answers': ['stain']}], "
                   "'candidates': [{'system': 'base', 'text': 'Emulsion.'}, {'system': 'tuned', 'text': 'For what?'}]}")
            .replace('\'', '"');
    }

    static Server::Response form(QString json) { return Server::saying(json.replace('\'', '"')); }

    static JobReport run(const TestStudy& test, const ModelJob& job, const Server& server,
                         int concurrency = 1)
    {
        ChatClient client({.address = server.address(), .model = "m"}, {});
        const JobPlan plan = planJob(*test.study, job, {}, 1000);
        const JobReport report = runJob(*test.study, job, plan, &client, concurrency);
        return report.spending.requests <= plan.requests
                   ? report
                   : JobReport{.stopped = "more requests than were counted"};
    }

    /** The wall's user names the answer; the fence's can't reply. */
    static Server::Response simulated(const Server::Request& request)
    {
        const QString prompt = request.prompt();
        if (prompt.contains("can_answer"))
            return form(prompt.contains("A fence")    ? "{'can_answer': 'no', 'reply': ''}"
                        : prompt.contains("Indoors?") ? "{'can_answer': 'yes', 'reply': 'Yes'}"
                                                      : "{'can_answer': 'yes', 'reply': 'Emulsion things'}");
        if (prompt.contains("probability"))
            return form(prompt.contains("Emulsion things") ? "{'intent_1': 100, 'intent_2': 0}"
                                                           : "{'intent_1': 50, 'intent_2': 50}");
        return Server::saying(prompt.contains("A wall")     ? "I saw the intent"
                              : prompt.contains("Indoors?") ? "Emulsion."
                                                            : "Indoors?");
    }

private slots:
    void everyStrategyTakesEachOfItsPaths()
    {
        QCOMPARE(strategyIds().size(), 9);
        for (const qsizetype choice : {0, 1}) {
            const TestStudy test(R"({"query": "Is {dialogue} a word?"})");
            const Server server([choice](const Server::Request& request) {
                const QJsonObject fields =
                    request.body["response_format"]["json_schema"]["schema"]["properties"].toObject();
                return fields.isEmpty()
                           ? Server::saying("Which one?")
                           : form("```json\n{'" + fields.begin().key() + "': '" +
                                  fields.begin().value()[u"enum"][choice].toString() + "'}\n```");
            });
            for (const QString& id : strategyIds())
                QCOMPARE(run(test, generateJob(loadStrategy(id), id, {.model = "m"}), server).done, 1);
            QCOMPARE(test.queries().at(0).query.candidates.size(), 9U);
            for (const Server::Request& request : server.requests()) {
                QVERIFY(!QString(request.prompt())
                             .remove("Is {dialogue} a word?")
                             .contains(QRegularExpression("\\{\\w+\\}")));
                QCOMPARE(request.body["messages"].toArray().last()[u"role"], "user");
            }
            QCOMPARE(TestStudy(test.nativeExport()).nativeExport(), test.nativeExport());
        }
    }

    void aStrategyOfOnesOwnIsChecked()
    {
        const Scratch folder;
        QCOMPARE(loadStrategy(folder.write("mine.json", R"({"steps": [{"instructions": "Rhyme."}]})")).id,
                 "mine");
        VERIFY_CONTAINS(
            errorOf([&] { loadStrategy(folder.write("bad.json", R"({"steps": [{"when": {"x": "y"}}]})")); }),
            "steps[0].when.x");
    }

    void oneFailureIsListedAndOnlyItIsRepeated()
    {
        const TestStudy test("id,query\n1,One\n2,Two\n3,Three");
        Server server([](const Server::Request& request) {
            return !request.body.contains("response_format")
                       ? Server::saying("Yes.")
                       : form(request.prompt().contains("Two") ? "{'verdict': 'maybe'}"
                                                               : "{'verdict': 'Clear'}");
        });
        const ModelJob job = generateJob(loadStrategy("classify-then-ask"), "clam", {.model = "m"});
        const JobReport report = run(test, job, server, 3);
        QCOMPARE(report.failures.at(0).query, "2");
        QCOMPARE(report.spending.tokens.completion, 10);
        QCOMPARE(outlineOf(test.queries()), "One | clam answer: Yes.\nTwo\nThree | clam answer: Yes.");
        QCOMPARE(planJob(*test.study, job, {}, 10).queries, std::vector<Key>{2});
        VERIFY_CONTAINS(errorOf([&] {
                            planJob(*test.study, generateJob(loadStrategy("direct"), "clam", {.model = "m"}),
                                    {}, 10);
                        }),
                        "another name");
    }

    void aRefusedKeyStopsTheJob()
    {
        const TestStudy test("query\nOne\nTwo\nThree");
        const Server server({Server::failing(401, "{}")});
        VERIFY_CONTAINS(run(test, generateJob(loadStrategy("direct"), "s", {}), server).stopped,
                        "refused the key");
        QCOMPARE(server.requests().size(), 1);
    }

    void aKilledCommandResumesAndStoresNoKey()
    {
        Scratch folder;
        folder.write("in.csv", "query\nOne\nTwo\nThree\nFour\nFive");
        const Server::Response hang{.end = Server::Response::End::Hang};
        const Server server({Server::saying("A."), Server::saying("B."), hang, hang, Server::saying("C.")});
        QProcess program;
        program.setWorkingDirectory(folder.path({}));
        program.setEnvironment(QProcess::systemEnvironment() << "SECONDTURN_API_KEY=sk-secret");
        program.start(SECONDTURN_PROGRAM, {"import", "s", "in.csv"});
        QVERIFY(program.waitForFinished());
        const QStringList generate = QProcess::splitCommand(
            "generate s --model m --strategy direct --system x --concurrency 2 --json --url " +
            server.address());
        program.start(SECONDTURN_PROGRAM, generate);
        QTRY_COMPARE_WITH_TIMEOUT(server.requests().size(), 4, 30'000);
        QTest::qWait(200);
        QCOMPARE(server.requests().size(), 4); // both workers hang, and there is no third
        program.kill();
        program.waitForFinished();

        program.start(SECONDTURN_PROGRAM, generate);
        QVERIFY(program.waitForFinished() && program.exitCode() == 0);
        QCOMPARE(parseObject(program.readAllStandardOutput())["requests"], 3);
        QVERIFY(server.requests().back().head.contains("sk-secret") &&
                !readFile(folder.path("s")).contains("sk-secret"));
    }

    void intentsAreMarkedAndSamplesOrderTheQueue()
    {
        const TestStudy test("query\nSure\nUnsure");
        Server server(
            {form("{'intent_1': 'You want tea', 'intent_2': 'you want TEA.', 'intent_3': 'You want milk'}")});
        QCOMPARE(run(test, intentsJob(rolePrompts(), 3), server).done, 2);
        QCOMPARE(test.queries().at(0).query.intents.size(), 2U);
        QCOMPARE(test.queries().at(0).query.intents.at(1).author, "model:m");

        server.setScript([next = 0](const Server::Request& request) mutable {
            return Server::saying(request.prompt().contains("Unsure") ? QString::number(++next % 2) : "Same");
        });
        QCOMPARE(run(test, samplesJob(rolePrompts(), 4), server).spending.requests, 8);
        VERIFY_CONTAINS(test.queries().at(1).query.meta.text, R"("disagreement":0.5)");
        QCOMPARE(TaskQueue(test.study, "bo").next()->visibleQuery().text, "Sure");
        QCOMPARE(applyDesign(test, "{'protocol': {'disagreement_first': true}}"), "");
        TaskQueue work(test.study, "ann");
        QCOMPARE(work.next()->visibleQuery().text, "Unsure");
        work.next()->skip("no", [&](const Submission& submission) { work.submit(submission); });
        QCOMPARE(work.next()->visibleQuery().text, "Sure");
    }

    void aSimulatedUserIsRecordedAndThenJudged()
    {
        const TestStudy test(paint());
        const Server server(simulated);
        QCOMPARE(planJob(*test.study, goldJudgeJob("gold"), {}, 10).waiting, 2);
        QVERIFY(run(test, simulateJob(rolePrompts(), {}), server, 2).succeeded());
        const Query query = test.queries().at(0).query;
        const Candidate& asking = query.candidates.at(1);
        const FollowUp& wall = *std::ranges::find(asking.followUps, query.intents[0].key, &FollowUp::intent);
        QVERIFY(wall.leaked &&
                wall.turns == (std::vector<Exchange>{{"Emulsion things", "Indoors?"}, {"Yes", "Emulsion."}}));
        QCOMPARE(std::ranges::count_if(asking.followUps, &FollowUp::isAbstention), 1);
        QCOMPARE(
            *computeStatistics(*test.study).systems.at("tuned").measures.at(Measure::InformationGain).value,
            std::log2(0.995 / 0.5) / 2);
        QCOMPARE(planJob(*test.study, simulateJob(rolePrompts(), {}), {}, 10).items, 0);

        QCOMPARE(run(test, goldJudgeJob("gold"), server).spending.requests, 0);
        QStringList judged = outlineOf(test.queries()).split(" | ").filter("gold: 1");
        judged.sort(); // they may be made within one millisecond
        QCOMPARE(judged, (QStringList{"gold: 1 failed 1 failed", "gold: 1 solved 2 solved"}));
        QCOMPARE(computeStatistics(*test.study).labellers.leftOut.at("gold"), AnnotatorKind::Model);
        QCOMPARE(TestStudy(test.nativeExport()).nativeExport(), test.nativeExport());
    }

    void aPersonsReplyIsKeptAndAQuestionSolvesNothing()
    {
        const TestStudy test(
            "query,intent,gold_answer,response,reply\nWhere?,France,Paris,Which country?,The French one");
        const Server server([](const Server::Request& request) {
            return request.prompt().contains("can_answer") ? form("{'can_answer': 'no', 'reply': ''}")
                                                           : Server::saying("Do you mean Paris?");
        });
        run(test, simulateJob(rolePrompts(), {}), server);
        run(test, goldJudgeJob("gold"), server);
        QVERIFY(outlineOf(test.queries()).endsWith("The French one > Do you mean Paris? | gold: failed"));
    }

    void roundsAreJudgedInAnyOrder()
    {
        QByteArray records;
        for (int id = 0; id < 40; ++id)
            records +=
                "{'id': " + QByteArray::number(id) +
                ", 'query': 'Q', 'intents': [{'answers': ['1']}], 'candidates': ['1', '2', '3', '4', '5', '6', '7']}\n";
        const TestStudy test(records.replace('\'', '"'));
        QCOMPARE(runJob(*test.study, goldJudgeJob("gold"), planJob(*test.study, goldJudgeJob("gold"), {}, 40),
                        nullptr, 4)
                     .done,
                 80);
        QCOMPARE(planJob(*test.study, goldJudgeJob("gold"), {}, 40).items, 0);
    }

    void aJudgesTasteForAPositionCancelsOutAndNonsenseIsNoLabel()
    {
        const TestStudy test(R"({"query": "Q", "candidates": ["One.", "Two."]})");
        Server server({form("{'outcome_A': 'solved', 'place_A': 1, 'outcome_B': 'failed', 'place_B': 7}")});
        QCOMPARE(run(test, modelJudgeJob(rolePrompts(), "j"), server).failures.size(), 1U);
        QVERIFY(test.queries().at(0).judgments.empty());
        server.setScript([](const Server::Request&) {
            return form("{'outcome_A': 'solved', 'place_A': 1, 'outcome_B': 'failed', 'place_B': 2}");
        });
        run(test, modelJudgeJob(rolePrompts(), "biased"), server);
        server.setScript([](const Server::Request& request) {
            return form(request.prompt().contains("A\nAssistant: Two.")
                            ? "{'outcome_A': 'solved', 'place_A': 1, 'outcome_B': 'failed', 'place_B': 2}"
                            : "{'outcome_A': 'failed', 'place_A': 2, 'outcome_B': 'solved', 'place_B': 1}");
        });
        run(test, modelJudgeJob(rolePrompts(), "fair"), server);
        VERIFY_CONTAINS(outlineOf(test.queries()), "biased: 1 1 | fair: 2 failed 1 solved");
    }
};

SECONDTURN_TEST(ModelJobsTest)

} // namespace secondturn

#include "tst_modeljobs.moc"
