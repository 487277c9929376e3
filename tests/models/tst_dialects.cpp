#include "storage/assistant/chatclient.h"
#include "storage/assistant/providers.h"
#include "tests/support/scriptedserver.h"
#include "tests/support/testing.h"

#include <QDir>

namespace secondturn {

/** No server here says what it refuses, so that nothing can pass by reading an error's words. */
class DialectsTest : public QObject
{
    Q_OBJECT

    using Server = ScriptedServer;

    static ChatRequest hello()
    {
        return {.messages = {{.role = "user", .content = "Hello"}}, .schema = {R"({"type": "object"})"}};
    }
    static Endpoint endpointOf(const Server& server) { return {.address = server.address(), .model = "m"}; }

    /** It reasons for 5,000 tokens, and allows a limit of `most`. */
    static Server::Script reasoner(int most)
    {
        return [most](const Server::Request& request) {
            const int limit = request.body["max_tokens"].toInt();
            return limit > most ? Server::failing(400, "{}")
                   : limit < 5000
                       ? Server::answering(request, "An",
                                           "{'completion_tokens_details': {'reasoning_tokens': 1023}}",
                                           "length")
                       : Server::answering(request, "An answer");
        };
    }

private slots:
    void exactlyWhatIsRefusedIsLeftOut()
    {
        const QStringList fields{"max_tokens", "temperature", "response_format", "stream_options", "stream"};
        for (int choice = 0; choice < 1 << fields.size(); ++choice) {
            const auto refuses = [&](qsizetype field) { return (choice >> field & 1) == 1; };
            const auto has = [](const Server::Request& request, const QString& field) {
                return request.body.contains(field) && request.body[field] != false;
            };
            const Server server([&](const Server::Request& request) {
                for (qsizetype field = 0; field < fields.size(); ++field) {
                    if (refuses(field) && has(request, fields[field]))
                        return Server::failing(field % 2 == 0 ? 400 : 422, "{'error': 'No'}");
                }
                return Server::answering(request, "Hi");
            });
            ChatClient client(endpointOf(server), {});
            const ChatReply reply = client.chat(hello());
            const Server::Request last = server.requests().back();
            for (qsizetype field = 0; field < fields.size(); ++field)
                QCOMPARE(has(last, fields[field]),
                         !refuses(field) && !(fields[field] == "stream_options" && refuses(4)));
            QCOMPARE(last.body["max_completion_tokens"].toInt(), refuses(0) ? 32'024 : 0);
            QCOMPARE(parseObject(reply.request.text.toUtf8()), last.body);
            QCOMPARE(reply.temperature.has_value(), !refuses(1));
            QCOMPARE(client.notices().join(' ').contains("refuses the temperature"), refuses(1));

            const qsizetype before = server.requests().size();
            client.chat(hello());
            QCOMPARE(server.requests().size(), before + 1);
            QCOMPARE(client.spending().requests, before + 1);
        }
    }

    void aRefusedTextChangesNothingWhateverTheErrorSays()
    {
        const Server server([](const Server::Request& request) {
            return request.prompt() == "Hello"
                       ? Server::failing(400, "{'error': 'temperature is a banned word'}")
                       : Server::saying("Hi");
        });
        ChatClient client(endpointOf(server), {});
        VERIFY_CONTAINS(errorOf([&] { client.chat(hello()); }), "banned word");
        QCOMPARE(server.requests().size(), 2);
        QVERIFY(client.test() == Dialect());
    }

    void reasoningGetsAsMuchRoomAsTheModelAllows()
    {
        for (const auto& [most, limit] : {std::pair{100'000, 32'024}, std::pair{16'384, 8774}}) {
            const Server server(reasoner(most));
            ChatClient client(endpointOf(server), {});
            QCOMPARE(client.chat(hello()).text, "An answer");
            const qsizetype before = server.requests().size();
            client.chat(hello());
            QCOMPARE(server.requests().at(before).body["max_tokens"], limit);
        }
        const Server small(reasoner(2000));
        VERIFY_CONTAINS(errorOf([&] { ChatClient(endpointOf(small), {}).chat(hello()); }), "token limit");
    }

    void aFirmLimitAndAPlainLongAnswerGetNoRoom()
    {
        const Server reasoning(reasoner(100'000));
        Endpoint firm = endpointOf(reasoning);
        firm.addsReasoningRoom = false;
        const Server talkative({{{Server::delta("On and on"), Server::ending("length")}}});
        for (const Endpoint& endpoint : {firm, endpointOf(talkative)})
            VERIFY_CONTAINS(errorOf([&] { ChatClient(endpoint, {}).chat(hello()); }), "token limit");
        QCOMPARE(reasoning.requests().size() + talkative.requests().size(), 2);
    }

    void oddToolNamesGoUnderAliasesAndComeBack()
    {
        const QString stem(70, 'x');
        const QStringList names{stem + "_one", stem + "_two", "math.sqrt", "math_sqrt", "天气"};
        const auto sentName = [](const Server::Request& request, int tool) {
            return request.body["tools"][tool]["function"]["name"].toString();
        };
        const Server server([&](const Server::Request& request) {
            return Server::Response{
                {Server::event("{'choices': [{'delta': {'tool_calls': [{'function': {'name': '" +
                               sentName(request, 1).toUtf8() + "'}}]}}]}"),
                 Server::ending("tool_calls")}};
        });
        const ChatRequest request{{{.role = "assistant", .toolCalls = {{"a", names[0], {"{}"}}}}},
                                  {"[{\"name\": \"" + names.join("\"}, {\"name\": \"") + "\"}]"}};
        QCOMPARE(ChatClient(endpointOf(server), {}).chat(request).toolCalls.at(0).name, names[1]);
        const Server::Request sent = server.requests().at(0);
        QSet<QString> aliases;
        for (int tool = 0; tool < names.size(); ++tool) {
            QVERIFY(sentName(sent, tool).contains(QRegularExpression("^[A-Za-z0-9_-]{1,64}$")));
            aliases << sentName(sent, tool);
        }
        QCOMPARE(aliases.size(), names.size());
        QCOMPARE(sentName(sent, 3), "math_sqrt");
        QCOMPARE(sent.body["messages"][0]["tool_calls"][0]["function"]["name"], sentName(sent, 0));
    }

    void presetsAreFoundByHost()
    {
        QCOMPARE(std::ssize(providers()), QDir(":/providers").count());
        for (const Provider& provider : providers()) {
            QVERIFY(!provider.name.isEmpty() &&
                    (!provider.reasoningModels || provider.reasoningModels->isValid()));
            QVERIFY(provider.address.isEmpty() || (checkedAddress(provider.address) == provider.address &&
                                                   providerAt(provider.address) == &provider));
        }
        const Dialect reasoning{.tokenLimitField = TokenLimitField::MaxCompletionTokens,
                                .reasoningRoom = fullReasoningRoom};
        QVERIFY(presetDialect("https://api.openai.com/v1", "o3") == reasoning);
        QVERIFY(presetDialect("https://mine.openai.azure.com/openai/v1", "gpt-5") == reasoning);
        QCOMPARE(presetDialect("https://api.openai.com/v1", "gpt-4o").reasoningRoom, 0);
        QVERIFY(!providerAt("https://api.openai.com.example.org/v1"));
    }
};

SECONDTURN_TEST(DialectsTest)

} // namespace secondturn

#include "tst_dialects.moc"
