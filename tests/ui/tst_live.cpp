#include "storage/assistant/access.h"
#include "storage/assistant/apikey.h"
#include "storage/tables/setupstore.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/samples.h"
#include "tests/support/scriptedserver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QSettings>

namespace secondturn {

class LiveTest : public QObject
{
    Q_OBJECT

    using Server = ScriptedServer;

    std::optional<TestStudy> m_test;

    void useEndpoint(const Server& server, bool approved = true)
    {
        changeSetup(*m_test->study, [&](StudySetup& setup) {
            setup.protocol.turnsPerPlay = 2;
            setup.putEndpoint({.address = server.address(), .model = "secret-model"});
        });
        setApproved(server.address(), approved);
    }

    static void replyOnA(WindowDriver& driver)
    {
        driver.press("3 Return A Return");
        driver.type("For the bedroom");
        driver.press("Return");
    }

private slots:
    /** The tests must not reach the keychain of whoever runs them. */
    void initTestCase() { qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); }

    void init()
    {
        qunsetenv(keyVariable);
        qunsetenv(keyAddressVariable);
        QSettings().clear();
        const QByteArray followUp =
            "'follow_ups': [{'intent': 'w', 'reply': 'A wall', 'answer': 'Recorded emulsion.'}]";
        m_test.emplace(
            QByteArray(
                "{'query': 'Which paint?', 'intents': [{'id': 'w', 'goal': 'Hidden goal', 'answers': ['hidden gold']}], 'candidates': ["
                "{'system': 'secret-one', 'text': 'For what?', " +
                followUp + "}, {'system': 'secret-two', 'text': 'Where?', " + followUp + "}]}")
                .replace('\'', '"'));
    }

    void anAnswerStreamsWhileTheAnnotatorGoesOn()
    {
        const Server server(
            {{.parts = {Server::delta("Half an ans")}, .end = Server::Response::End::Hang},
             Server::saying("Matt or gloss?"),
             Server::saying("And which colour?"),
             {{Server::event(
                   "{'choices': [{'delta': {'tool_calls': [{'index': 0, 'function': {'name': 'order_paint', 'arguments': '{}'}}]}}]}"),
               Server::ending("tool_calls")}}});
        useEndpoint(server);
        WindowDriver driver(m_test->study->path());
        replyOnA(driver);
        QTRY_VERIFY(driver.visibleText("cardA").contains("Half an ans"));
        QVERIFY(!driver.find("cardA/solved")->isEnabled());
        for (const char* answer : {"Matt or gloss?", "And which colour?"}) {
            driver.click("cardB/replyBox");
            driver.type("Indoors");
            driver.press("Return");
            // The text shows a moment before the answer has ended.
            QTRY_VERIFY(driver.visibleText("cardB").contains(answer) &&
                        driver.find("cardB/partly")->isEnabled());
        }
        QVERIFY(!driver.find("cardB/replyBox")); // the limit of turns
        driver.click("cardB/partly");

        driver.press("F5");
        VERIFY_CONTAINS(driver.visibleText("cardA"), "Stopped");
        QVERIFY(!driver.visibleText("cardA").contains("Half an ans"));
        driver.press("F5");
        QTRY_VERIFY(driver.visibleText("cardA").contains("order_paint"));
        driver.press("Ctrl+Z Ctrl+Y");
        QVERIFY(!driver.visibleText().contains("secret"));
        driver.click("cardA/solved");
        driver.press("Return A Return");

        QCOMPARE(server.requests().size(), 4);
        for (const Server::Request& request : server.requests())
            QVERIFY(!request.prompt().contains("hidden", Qt::CaseInsensitive));
        QVERIFY(server.requests().at(2).prompt().endsWith("Indoors\nMatt or gloss?\nIndoors"));
        const Turn turn = m_test->queries().at(0).judgments.at(0).plays.at(0).turns.at(0);
        QVERIFY(turn.source == AnswerSource::Live && turn.model == "secret-model" &&
                turn.messages.at(0).toolCalls.at(0).name == "order_paint");
        VERIFY_CONTAINS(turn.request.text, "For the bedroom");
        QCOMPARE(TestStudy(m_test->nativeExport()).nativeExport(), m_test->nativeExport());
    }

    void aFailureKeepsTheReplyAndNamesNoSystem()
    {
        const Server server(
            {{{Server::delta("Half"), Server::event("{'error': {'message': 'secret-model fell over'}}")}}});
        useEndpoint(server);
        for (const bool isFirstStart : {true, false}) {
            WindowDriver driver(m_test->study->path());
            if (isFirstStart)
                replyOnA(driver);
            QTRY_VERIFY(driver.visibleText("cardA").contains("The server failed"));
            VERIFY_CONTAINS(driver.visibleText("cardA"), "For the bedroom");
            QVERIFY(!driver.visibleText().contains("secret") && !driver.visibleText().contains("Half"));
            if (isFirstStart)
                continue;
            driver.click("cardA/goOnWithoutHint");
            VERIFY_CONTAINS(driver.visibleText("cardA"), "Recorded answer, given to the reply “A wall”");
        }
    }

    void someoneElsesStudySendsNothingUntilApproved()
    {
        const Server server({Server::saying("Emulsion.")});
        useEndpoint(server, false);
        WindowDriver driver(m_test->study->path());
        replyOnA(driver);
        VERIFY_CONTAINS(driver.visibleText("cardA"), "Nothing was sent");
        QString question;
        driver.onDialog([&] {
            question = driver.visibleText();
            driver.press("Escape");
        });
        driver.click("cardA/stopOrRetryHint");
        VERIFY_CONTAINS(question, server.address());
        QTest::qWait(100);
        QVERIFY(server.requests().isEmpty());
        setApproved(server.address(), true);
        driver.click("cardA/stopOrRetryHint");
        QTRY_VERIFY(driver.visibleText("cardA").contains("Emulsion."));
    }

    void theEnvironmentsKeyGoesOnlyToItsOwnAddress()
    {
        const Server server({Server::saying("Matt or gloss?")});
        useEndpoint(server);
        qputenv(keyVariable, "sk-secret");
        WindowDriver driver(m_test->study->path());
        replyOnA(driver);
        QTRY_VERIFY(driver.visibleText("cardA").contains("Matt or gloss?"));
        QVERIFY(!server.requests().at(0).head.contains("sk-secret"));

        qputenv(keyAddressVariable, server.address().toUtf8());
        driver.click("cardB/replyBox");
        driver.type("Indoors");
        driver.press("Return");
        QTRY_COMPARE(server.requests().size(), 2);
        QVERIFY(server.requests().at(1).head.contains("Bearer sk-secret"));
    }

    void aKeychainThatGivesNoKeyIsReported()
    {
        const Server server({Server::failing(401, "{}")});
        useEndpoint(server);
        QSettings().setValue("addressesWithKeys", QStringList{server.address()});
        WindowDriver driver(m_test->study->path());
        replyOnA(driver);
        QTRY_VERIFY(driver.visibleText("cardA").contains("keychain is locked"));
        driver.press("Ctrl+4");
        driver.click("modelsTab");
        QTRY_VERIFY(driver.find("startJob")->isEnabled());
        driver.click("startJob");
        QTRY_VERIFY(driver.find("jobLog"));
        VERIFY_CONTAINS(driver.find<QPlainTextEdit>("jobLog")->toPlainText(), "keychain is locked");
        QVERIFY(server.requests().isEmpty());
    }

    void whatTheConnectionTestFindsIsShownAndKept()
    {
        const Server server([](const Server::Request& request) {
            return request.body["stream"].toBool() || request.body.contains("temperature")
                       ? Server::failing(400, "{}")
                       : Server::answering(request, "Emulsion.");
        });
        useEndpoint(server);
        WindowDriver driver(m_test->study->path());
        driver.press("Ctrl+4");
        driver.click("modelsTab");
        driver.onDialog([&] {
            driver.click("testConnection");
            QTRY_VERIFY(driver.visibleText("result").contains("refuses the temperature"));
            QVERIFY(!driver.find<QCheckBox>("streams")->isChecked());
            driver.click("accept");
        });
        driver.click("editEndpoint");
        const qsizetype before = server.requests().size();
        driver.press("Ctrl+1");
        replyOnA(driver);
        QTRY_VERIFY(driver.visibleText("cardA").contains("Emulsion."));
        QCOMPARE(server.requests().size(), before + 1);

        driver.press("Ctrl+4");
        QTRY_VERIFY(driver.find("startJob")->isEnabled());
        driver.click("startJob");
        QTRY_VERIFY(driver.find("jobLog"));
        VERIFY_CONTAINS(driver.find<QPlainTextEdit>("jobLog")->toPlainText(), "refuses the temperature");
    }

    void anEndpointIsSetUpAndAJobRunInTheWindow()
    {
        Server server([](const Server::Request& request) {
            return request.head.startsWith("GET") ? Server::failing(200, "{'data': [{'id': 'tiny'}]}")
                                                  : Server::saying("Ready?");
        });
        WindowDriver driver(m_test->study->path());
        driver.press("Ctrl+4");
        driver.click("modelsTab");
        driver.onDialog([&] {
            driver.type(server.address());
            driver.click("listModels");
            QTRY_COMPARE(driver.find<QComboBox>("model")->currentText(), "tiny");
            driver.click("testConnection");
            QTRY_VERIFY(driver.visibleText("result").contains("It works"));
            driver.click("accept");
        });
        driver.click("addEndpoint");
        QCOMPARE(readSetup(*m_test->study).endpointFor("secret-one")->model, "tiny");

        const auto log = [&] {
            return driver.find("jobLog") ? driver.find<QPlainTextEdit>("jobLog")->toPlainText() : QString();
        };
        QTRY_VERIFY(driver.visibleText("jobStatus").contains("at most 1 request."));
        server.setScript(
            [](const Server::Request&) { return Server::Response{.end = Server::Response::End::Hang}; });
        driver.click("startJob");
        QTRY_COMPARE(server.requests().size(), 3);
        driver.click("cancelJob");
        QTRY_VERIFY(log().contains("Cancelled") && driver.find("startJob")->isEnabled());
        server.setScript([](const Server::Request&) { return Server::saying("Which room?"); });
        driver.click("startJob");
        QTRY_VERIFY(log().contains("Done: 1 of 1. Failed: 0. Requests: 1. Tokens: 10 in, 2 out."));
        QCOMPARE(m_test->queries().at(0).query.candidates.at(2).system, "tiny-clarify");
    }
};

SECONDTURN_TEST(LiveTest)

} // namespace secondturn

#include "tst_live.moc"
