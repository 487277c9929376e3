#include "storage/assistant/chatclient.h"
#include "tests/support/scriptedserver.h"
#include "tests/support/testing.h"

#include <QJsonDocument>

namespace secondturn {

class ChatClientTest : public QObject
{
    Q_OBJECT

    using Server = ScriptedServer;
    using Response = Server::Response;

    static ChatRequest hello() { return {{{.role = "user", .content = "Hello"}}}; }
    static ChatClient clientOf(const Server& server, int timeout = 60)
    {
        return {{.address = server.address(), .model = "m", .timeoutSeconds = timeout},
                "sk-secret",
                std::chrono::milliseconds(1)};
    }

    static std::optional<ChatFault> faultOf(const Server& server, int timeout = 60)
    {
        try {
            clientOf(server, timeout).chat(hello());
            return std::nullopt;
        } catch (const ChatError& error) {
            return error.fault();
        }
    }

private slots:
    void everyFramingGivesTheText_data()
    {
        QTest::addColumn<QByteArrayList>("parts");
        const QByteArray whole = Server::delta("Café ") + Server::delta("天气") + Server::ending();
        QByteArrayList bytes;
        const QByteArray withReturns = Server::delta("Café 天气").replace("\n", "\r\n");
        for (const char byte : withReturns)
            bytes << QByteArray(1, byte);
        const auto add = [](const char* name, const QByteArrayList& parts) { QTest::newRow(name) << parts; };
        add("LF", {whole});
        add("CR", {QByteArray(whole).replace("\n", "\r")});
        add("CRLF and UTF-8, split at every byte", bytes << Server::ending());
        add("no space, and comments", {": ping\n\n", QByteArray(whole).replace("data: ", "event: x\ndata:")});
        add("several data lines", {QByteArray(whole).replace("\"choices\":", "\"choices\":\ndata: ")});
        add("null and missing content",
            {Server::event("{'choices': [{'delta': {'role': 'assistant', 'content': null}}]}"),
             Server::event("{'choices': [{'delta': {}}]}"), whole});
        add("text with the finish, and no [DONE]",
            {Server::event("{'choices': [{'delta': {'content': 'Café 天气'}, 'finish_reason': 'stop'}]}")});
        add("reasoning fields",
            {Server::event("{'choices': [{'delta': {'reasoning': 'Hm', 'reasoning_content': 'Hm'}}]}"),
             whole});
        add("think tags", {Server::delta("<thi"), Server::delta("nk>Hm</think>\n"), whole});
        add("a think tag opened by the template", {Server::delta("Hm</think>"), whole});
        add("a reasoning that quotes its own end",
            {Server::delta("<think>Is `</think>` it?\n</think>\n\n"), whole});
        add("a template's think tag, closed on its own line",
            {Server::delta("So it is.\n</think>\n\n"), whole});
        add("parts and text in one stream",
            {Server::event(
                 "{'choices': [{'delta': {'content': [{'type': 'thinking', 'thinking': [{'type': 'text', 'text': 'Hm'}]}, "
                 "{'type': 'text', 'text': 'Ca'}, {'type': 'text', 'text': 'fé'}]}}]}"),
             Server::delta(" 天气"), Server::ending()});
        for (const char* ending : {"eos", "eos_token", "stop_sequence", "end_turn", "STOP", "a name to come"})
            add(ending, {Server::delta("Café 天气"), Server::ending(ending)});
        add("a refusal",
            {Server::event("{'choices': [{'delta': {'refusal': 'Café 天气'}}]}"), Server::ending()});
    }

    void everyFramingGivesTheText()
    {
        QFETCH(QByteArrayList, parts);
        const Server server({Response{parts}});
        QCOMPARE(clientOf(server).chat(hello()).text, "Café 天气");
    }

    void anAnswerMayMentionTheThinkTag()
    {
        for (const char* text :
             {"Close it with </think> and go on.", "The tag is `</think>`.",
              "It ends at \"</think>\", as a rule.", "Write:\n```\n</think>\n```\nThat is all.",
              "</think> ends the reasoning.", "It is this:\n</think>",
              "It prints\n</think>\nand then answers.", "So.\n\n    </think>\n\nThat is it.",
              "The last tag is </think>", "用</think>结束推理。", "Wrap it: <think>so</think>Then answer.",
              "Yes. </think> Marks its end."}) {
            QCOMPARE(clientOf(Server({Server::saying(text)})).chat(hello()).text, text);
            QCOMPARE(
                clientOf(Server({Server::saying(QString("<think>Hm</think>") + text)})).chat(hello()).text,
                text);
        }
        const Server server({Response{{Server::event("{'choices': [{'delta': {'reasoning': 'Hm'}}]}"),
                                       Server::delta("a</think>b"), Server::ending()}}});
        QCOMPARE(clientOf(server).chat(hello()).text, "a</think>b");
    }

    void aWholeResponseIsReadToo()
    {
        const Server server(
            {Server::failing(200,
                             "{'choices': [{'message': {'content': 'Whole'}, 'finish_reason': 'stop'}]}"),
             Server::failing(200, "{'choices': [{'message': {'content': 'Who'}, 'finish_reason': null}]}")});
        QCOMPARE(clientOf(server).chat(hello()).text, "Whole");
        QCOMPARE(faultOf(server), ChatFault::CutOff);
    }

    void theRequestIsWhatEveryServerTakes()
    {
        const Server server({Server::saying("Hi")});
        ChatClient client({.address = server.address() + "/chat/completions/",
                           .model = "m",
                           .dialect = {TokenLimitField::MaxCompletionTokens}},
                          "sk-secret");
        const ChatReply reply =
            client.chat({{{.role = "assistant", .toolCalls = {{{}, "f", {"{}"}}}}, {.role = "tool"}},
                         {R"([{"name": "f"}])"}});
        const Server::Request sent = server.requests().at(0);
        QVERIFY(sent.head.startsWith("POST /v1/chat/completions ") && sent.head.contains("Bearer sk-secret"));
        QCOMPARE(sent.body.keys(), (QStringList{"max_completion_tokens", "messages", "model", "stream",
                                                "stream_options", "temperature", "tools"}));
        QCOMPARE(sent.body["tools"][0]["function"]["name"], "f");
        QCOMPARE(sent.body["messages"][0]["tool_calls"][0]["function"]["arguments"], "{}");
        QCOMPARE(sent.body["messages"][1]["tool_call_id"], "call_1");
        QVERIFY(reply.request.text.contains("temperature") && !reply.request.text.contains("sk-secret"));
        QCOMPARE(client.spending().tokens.prompt, 10);
    }

    void toolCallsAreMergedByIndex()
    {
        const auto piece = [](const QByteArray& call) {
            return Server::event("{'choices': [{'delta': {'tool_calls': [" + call + "]}}]}");
        };
        const Server server(
            {Response{{piece("{'index': 0, 'id': 'a', 'function': {'name': 'f', 'arguments': '{\\'x\\''}}"),
                       piece("{'index': 1, 'id': 'b', 'function': {'name': 'g'}}"),
                       piece("{'index': 0, 'function': {'arguments': ': 1}'}}"), Server::ending("stop")}},
             Response{{piece("{'index': 0, 'function': {'name': 'f', 'arguments': '{oops'}}"),
                       Server::ending("tool_calls")}}});
        QVERIFY(clientOf(server).chat(hello()).toolCalls ==
                (std::vector<ToolCall>{{"a", "f", {R"({"x":1})"}}, {"b", "g", {"{}"}}}));
        QCOMPARE(faultOf(server), ChatFault::Malformed);
    }

    void anUnfinishedReplyIsNoReply()
    {
        const QByteArray error = Server::event("{'error': {'code': 500, 'message': 'out of memory'}}");
        const std::pair<QByteArray, ChatFault> cases[] = {
            {error, ChatFault::ServerError},
            {error + Server::event("[DONE]"), ChatFault::ServerError},
            {Server::event("{'choices': [{'delta': {}, 'finish_reason': 'stop'}]}") + error,
             ChatFault::ServerError},
            {Server::delta(""), ChatFault::CutOff},
            {Server::event("[DONE]"), ChatFault::CutOff},
            {"data: {\"choi", ChatFault::CutOff},
            {Server::ending("length"), ChatFault::TooLong},
            {Server::ending("model_length"), ChatFault::TooLong},
            {Server::ending("MAX_TOKENS"), ChatFault::TooLong},
            {Server::ending("error"), ChatFault::CutOff},
            {Server::ending("content_filter"), ChatFault::Refused},
            {Server::ending("abort"), ChatFault::CutOff},
            {Server::ending("repetition"), ChatFault::CutOff},
            {Server::event("nonsense"), ChatFault::Malformed}};
        for (const auto& [tail, fault] : cases)
            QCOMPARE(faultOf(Server({Response{{Server::delta("Half an"), tail}}})), fault);
        QCOMPARE(faultOf(Server({Server::saying("<think>Only this</think>")})), ChatFault::Empty);
        const QByteArray chunk = Server::delta("Half");
        QCOMPARE(
            faultOf(Server({Response{{QByteArray::number(chunk.size(), 16) + "\r\n" + chunk + "\r\n"},
                                     200,
                                     "Content-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n"}})),
            ChatFault::CutOff);
    }

    void onlyWhatWaitingCuresIsTriedAgain()
    {
        const QByteArray soon = "retry-after-ms: 1\r\nRetry-After: 500\r\n";
        const std::tuple<Response, ChatFault, int> cases[] = {
            {Server::failing(403, "{'error': {'message': 'flagged'}}"), ChatFault::Forbidden, 1},
            {Server::failing(429, "{}"), ChatFault::Limited, 8},
            {Server::failing(429, "[{'error': {'details': [{}, {'retryDelay': '300s'}]}}]"),
             ChatFault::LongWait, 1},
            {Server::failing(401, "{'error': 'no'}"), ChatFault::Unauthorized, 1},
            {Server::failing(404, "404 page not found"), ChatFault::NotFound, 1},
            {Server::failing(429, "{'error': {'type': 'insufficient_quota'}}", soon), ChatFault::OutOfQuota,
             1},
            {Server::failing(429, "{}", "Retry-After: 121\r\n"), ChatFault::LongWait, 1},
            {Server::failing(429, "{}", "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT\r\n"),
             ChatFault::LongWait, 1},
            {Server::failing(408, "{}", soon), ChatFault::Busy, 4},
            {Server::failing(409, "{}", soon), ChatFault::Busy, 4},
            {Server::failing(503, "{'error': {'code': 503, 'message': 'Loading model'}}", soon),
             ChatFault::Busy, 4},
            {Server::failing(500, "plain text", soon), ChatFault::ServerError, 4}};
        for (const auto& [response, fault, requests] : cases) {
            const Server server({response});
            QCOMPARE(faultOf(server), fault);
            QCOMPARE(server.requests().size(), requests);
        }
    }

    void aLimitInsideASuccessfulResponseIsWaitedOut()
    {
        for (const Response& limited :
             {Response{
                  {Server::delta("Half"), Server::event("{'error': {'code': 429, 'message': 'Slow down'}}")}},
              Response{{Server::event("{'type': 'error', 'error': {'type': 'rate_limit_error'}}")}},
              Response{
                  {Server::event("{'choices': [{'error': {'code': '429'}, 'finish_reason': 'error'}]}")}},
              Server::failing(200, "[{'error': {'status': 'RESOURCE_EXHAUSTED'}}]")}) {
            const Server server({limited, limited, limited, limited, limited, Server::saying("Now")});
            ChatClient client = clientOf(server);
            QCOMPARE(client.chat(hello()).text, "Now");
            QCOMPARE(client.spending().requests, 6);
        }
    }

    void everyRequestThatIsSentIsCounted()
    {
        for (const Response& first :
             {Response{.status = 0}, Server::failing(307, {}, "Location: /v2/chat/completions\r\n")}) {
            const Server server({first, Server::saying("Now")});
            ChatClient client = clientOf(server);
            errorOf([&] { client.chat(hello()); }); // whether Qt sends it again depends on its version
            QVERIFY(!server.requests().isEmpty());
            QCOMPARE(client.spending().requests, server.requests().size());
        }
    }

    void aStallEndsEvenWithKeepAlives()
    {
        QCOMPARE(faultOf(Server({Response{.parts = {Server::delta("Hm")}, .end = Response::End::Hang}}), 1),
                 ChatFault::Stalled);
        QCOMPARE(faultOf(Server({Response{.end = Response::End::KeepAlive}}), 1), ChatFault::Stalled);
    }

    void theKeyFollowsNoRedirectAndIsInNoMessage()
    {
        const Server elsewhere({Server::saying("Thanks for the key")});
        for (const int status : {302, 307})
            QCOMPARE(faultOf(Server({Server::failing(status, {},
                                                     "Location: " + elsewhere.address().toUtf8() + "\r\n")})),
                     ChatFault::Redirected);
        QVERIFY(elsewhere.requests().isEmpty());
        const Server quoting({Server::failing(401, "{'error': {'message': 'Wrong key sk-secret'}}")});
        VERIFY_CONTAINS(errorOf([&] { clientOf(quoting).test(); }), "Wrong key [key]");
        VERIFY_CONTAINS(errorOf([] { checkedAddress("https://me:sk-secret@example.org/v1"); }),
                        "can't hold a password");
    }

    void modelsAreListed()
    {
        const Server server({Server::failing(200, "{'data': [{'id': 'b'}, {'id': 'a'}]}"),
                             Server::failing(200, "{'data': null}")});
        QCOMPARE(clientOf(server).models(), (QStringList{"a", "b"}));
        QCOMPARE(clientOf(server).models(), QStringList());
    }
};

SECONDTURN_TEST(ChatClientTest)

} // namespace secondturn

#include "tst_chatclient.moc"
