#include "storage/assistant/jobrunner.h"
#include "storage/assistant/prompts.h"
#include "storage/tables/setupstore.h"
#include "storage/team/assign.h"
#include "storage/team/pack.h"
#include "tests/support/samples.h"
#include "tests/support/scriptedserver.h"

#include <QJsonDocument>
#include <QProcess>

namespace secondturn {

/** Whole jobs against servers that behave as the providers do. */
class JobServersTest : public QObject
{
    Q_OBJECT

    using Server = ScriptedServer;

    /** `flagged` queries that say so, and then `fine` ones. */
    static QByteArray queries(int flagged, int fine)
    {
        QByteArray csv = "query";
        for (int number = 0; number < flagged + fine; ++number)
            csv += (number < flagged ? "\nFlagged " : "\nFine ") + QByteArray::number(number);
        return csv;
    }

    static JobReport generate(const TestStudy& test, const Server& server, int concurrency = 1)
    {
        ChatClient client({.address = server.address(), .model = "m"}, {}, std::chrono::milliseconds(1));
        const ModelJob job = generateJob(loadStrategy("direct"), "s", client.endpoint());
        return runJob(*test.study, job, planJob(*test.study, job, {}, 1000), &client, concurrency);
    }

    static QJsonObject runCommand(const TestStudy& test, const Server& server, const QString& command)
    {
        QProcess program;
        program.start(SECONDTURN_PROGRAM, QProcess::splitCommand(command) << test.study->path() << "--json"
                                                                          << "--model=m"
                                                                          << "--url=" + server.address());
        program.waitForFinished(-1);
        return parseObject(program.readAllStandardOutput());
    }

private slots:
    void refusedItemsNeverStopTheRest()
    {
        for (const int status : {400, 402, 403, 404, 429, 500}) {
            const TestStudy test(queries(7, 3));
            const Server server([status](const Server::Request& request) {
                return request.prompt().contains("Flagged") ? Server::failing(status, "{}")
                                                            : Server::saying("Yes.");
            });
            for (const int done : {3, 0}) {
                const JobReport report = generate(test, server);
                QCOMPARE(report.stopped, "");
                QCOMPARE(report.done, done);
                QCOMPARE(report.failures.size(), 7U);
            }
        }
    }

    void anEndpointThatRefusesEverythingStopsTheJob()
    {
        for (const int status : {400, 402, 403, 404, 429, 500}) {
            for (const int paidFor : {0, 5}) {
                const TestStudy test(queries(0, 60));
                const Server server([status, left = paidFor](const Server::Request&) mutable {
                    return left-- > 0 ? Server::saying("Yes.")
                                      : Server::failing(status, "[{'error': {'message': 'Its own words'}}]");
                });
                const JobReport report = generate(test, server);
                VERIFY_CONTAINS(report.stopped, ": Its own words)");
                QCOMPARE(report.done, paidFor);
                QVERIFY(report.failures.empty());
                QCOMPARE(report.spending.requests, server.requests().size());
                QCOMPARE(std::ranges::count_if(server.requests(),
                                               [](const Server::Request& request) {
                                                   return request.prompt().contains("Fine 8");
                                               }),
                         0);
            }
        }
    }

    void aJobOutlastsARateLimit()
    {
        const TestStudy test(queries(0, 20));
        const Server server([count = 0](const Server::Request&) mutable {
            return ++count % 12 < 6 ? Server::saying("Yes.") : Server::failing(429, "{}");
        });
        const JobReport report = generate(test, server, 4);
        QCOMPARE(report.done, 20);
        QCOMPARE(report.spending.requests, server.requests().size());
    }

    void aJudgeRunsWhereBoundsAndTemperaturesAreRefused()
    {
        const TestStudy test(R"({"query": "Q", "candidates": ["One.", "Two."]})");
        const Server server([](const Server::Request& request) {
            const QByteArray sent = QJsonDocument(request.body).toJson();
            return sent.contains("minimum") || sent.contains("maximum") ||
                           request.body.contains("temperature")
                       ? Server::failing(400, "{}")
                       : Server::saying(
                             R"({"outcome_A": "solved", "place_A": 1, "outcome_B": "solved", "place_B": 1})");
        });
        QCOMPARE(runCommand(test, server, "judge")["done"], 1);
        QVERIFY(server.requests().back().body.contains("response_format"));
        VERIFY_CONTAINS(test.queries().at(0).judgments.at(0).note, "own temperature");
    }

    void aReasoningModelWorksWithNoFlagsAndWhatWasSentIsRecorded()
    {
        const TestStudy test(queries(0, 8));
        const Server server([](const Server::Request& request) {
            if (request.body.contains("max_tokens") || request.body.contains("temperature") ||
                request.body["stream"].toBool())
                return Server::failing(400, "{}");
            const bool hasRoom = request.body["max_completion_tokens"].toInt() > 5000;
            return Server::answering(request, hasRoom ? "Yes." : "", "null", hasRoom ? "eos" : "length");
        });
        const QJsonObject report = runCommand(test, server, "generate --strategy direct");
        QCOMPARE(report["done"], 8);
        QCOMPARE(report["requests"].toInt(), server.requests().size());
        QCOMPARE(report["sent"][0]["temperature"], false);
        QCOMPARE(report["notices"].toArray().size(), 4);
        const QJsonObject origin =
            parseObject(test.queries().at(0).query.candidates.at(0).origin.text.toUtf8());
        QVERIFY(!origin.contains("temperature"));
        QCOMPARE(origin["finish_reason"], "eos");
        QCOMPARE(origin["sent"].toObject(),
                 (QJsonObject{{"max_completion_tokens", 32'024}, {"stream", false}}));
    }

    void aGivenLimitIsFirmAndStreamingCanBeSwitchedOff()
    {
        const TestStudy test(queries(0, 1));
        const Server server(
            [](const Server::Request& request) { return Server::answering(request, "", "null", "length"); });
        QCOMPARE(
            runCommand(test, server, "generate --strategy direct --max-tokens 50 --no-stream")["requests"],
            1);
        const QJsonObject sent = server.requests().at(0).body;
        QVERIFY(sent["max_tokens"] == 50 && sent["stream"] == false && !sent.contains("stream_options"));
    }

    void aPackCarriesWhatAServerTakes()
    {
        const TestStudy test(R"({"query": "Q", "candidates": ["Which?", "Two."]})");
        const Dialect dialect{TokenLimitField::MaxCompletionTokens, false, false, false, false, 7750};
        changeSetup(*test.study, [&](StudySetup& setup) {
            setup.putEndpoint({.address = "http://127.0.0.1:1/v1",
                               .model = "m",
                               .addsReasoningRoom = false,
                               .dialect = dialect});
        });
        assignTasks(*test.study, {{"ana"}, 1});
        const Endpoint packed =
            readSetup(*Study::open(writePack(*test.study, "ana", test.folder.path("ana")).path))
                .endpoints.at(0);
        QVERIFY(packed.dialect == dialect && !packed.addsReasoningRoom);

        changeSetup(*test.study, [](StudySetup& setup) { setup.removeEndpoint(setup.endpoints.at(0).id); });
        QCOMPARE(test.count("SELECT count(*) FROM settings WHERE name LIKE 'endpoint%'"), 0);
    }
};

SECONDTURN_TEST(JobServersTest)

} // namespace secondturn

#include "tst_jobservers.moc"
