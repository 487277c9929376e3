#include "storage/assistant/chatclient.h"
#include "tests/support/scriptedserver.h"
#include "tests/support/testing.h"

namespace secondturn {

class PromptCheckTest : public QObject
{
    Q_OBJECT

    using Server = ScriptedServer;

    /** The servers here count each word as a token. */
    static qsizetype wordsIn(const QString& text) { return text.simplified().count(' ') + 1; }
    static QByteArray usageOf(qsizetype tokens)
    {
        return "{'prompt_tokens': " + QByteArray::number(tokens) + '}';
    }

    /** Messages of so many words, from the user and the assistant in turn. */
    static ChatRequest dialogue(const QList<int>& lengths)
    {
        ChatRequest request;
        for (const int words : lengths)
            request.messages.push_back({.role = request.messages.size() % 2 == 0 ? "user" : "assistant",
                                        .content = QString("word ").repeated(words)});
        return request;
    }

    /** As Ollama: it keeps the newest messages that fit, and half its context of a last one that doesn't. */
    static Server::Response dropping(const Server::Request& request)
    {
        constexpr qsizetype context = 4096;
        const QJsonArray messages = request.body["messages"].toArray();
        qsizetype kept = 0;
        for (qsizetype i = messages.size() - 1; i >= 0; --i) {
            const qsizetype words = wordsIn(messages[i][u"content"].toString());
            if (kept + words > context)
                break;
            kept += words;
        }
        return Server::answering(request, "Answer", usageOf(kept == 0 ? context / 2 : kept));
    }

    static QString outcomeOf(ChatClient& client, const QList<int>& lengths)
    {
        try {
            return client.chat(dialogue(lengths)).text;
        } catch (const ChatError& error) {
            return error.fault() == ChatFault::PromptCut ? "cut" : messageOf(error);
        }
    }

private slots:
    void anAnswerToPartOfThePromptIsNoAnswer()
    {
        const Server server(dropping);
        const std::pair<QList<int>, const char*> cases[] = {{{5000}, "cut"},
                                                            {{4097}, "cut"},
                                                            {{5000, 10, 3}, "cut"},
                                                            {{7, 4080, 10}, "cut"},
                                                            {{6, 4080, 10}, "Answer"},
                                                            {{4090}, "Answer"},
                                                            {{2000, 1000, 5}, "Answer"},
                                                            {{2048}, "Answer"},
                                                            {{20}, "Answer"}};
        for (const bool streamsCounts : {true, false}) {
            const Endpoint endpoint{
                .address = server.address(), .model = "m", .dialect = {.sendsStreamOptions = streamsCounts}};
            ChatClient forAll(endpoint, {});
            for (const auto& [lengths, outcome] : cases) {
                ChatClient fresh(endpoint, {});
                QCOMPARE(outcomeOf(fresh, lengths), outcome);
                QCOMPARE(outcomeOf(forAll, lengths), outcome);
            }
        }
    }

    void aCutInTheMiddleIsSeenToo()
    {
        const Server server([jitter = 0](const Server::Request& request) mutable {
            return Server::answering(
                request, "Answer", usageOf(std::min<qsizetype>(wordsIn(request.prompt()), 4000 + ++jitter)));
        });
        ChatClient client({.address = server.address(), .model = "m"}, {});
        QCOMPARE(outcomeOf(client, {10, 9000, 10}), "cut");
    }

    void otherServersRaiseNoAlarmAndAreSeldomAsked()
    {
        const auto reporting = [](const std::function<QByteArray(qsizetype)>& usage) -> Server::Script {
            return [usage](const Server::Request& request) {
                return Server::answering(request, "Answer", usage(wordsIn(request.prompt())));
            };
        };
        const Server::Script scripts[] = {
            reporting(usageOf),
            reporting([](qsizetype) { return "null"; }),
            reporting([](qsizetype) { return usageOf(10); }),
            reporting([](qsizetype) { return usageOf(1000); }),
            reporting([](qsizetype words) {
                return "{'prompt_tokens': 3, 'cache_read_input_tokens': " + QByteArray::number(words - 3) +
                       '}';
            }),
            reporting([](qsizetype words) {
                return usageOf(words).replace('}', ", 'prompt_tokens_details': {'cached_tokens': 1024}}");
            }),
            [](const Server::Request& request) {
                return wordsIn(request.prompt()) > 6000
                           ? Server::failing(400, "{}")
                           : Server::answering(request, "Answer", usageOf(wordsIn(request.prompt())));
            }};
        for (const Server::Script& script : scripts) {
            const Server server(script);
            ChatClient client({.address = server.address(), .model = "m"}, {});
            for (int item = 0; item < 10; ++item)
                QCOMPARE(outcomeOf(client, {5000 + item, 100, 5}), "Answer");
            QVERIFY(server.requests().size() <= 13);
            QCOMPARE(client.spending().requests, server.requests().size());
        }
    }

    void aCacheThatIsLeftOutOfTheCountRaisesNoAlarm()
    {
        const Server server([seen = QSet<QString>()](const Server::Request& request) mutable {
            const bool isCached = seen.contains(request.prompt());
            seen << request.prompt();
            return Server::answering(request, "Answer", usageOf(isCached ? 1 : wordsIn(request.prompt())));
        });
        ChatClient client({.address = server.address(), .model = "m"}, {});
        for (int sample = 0; sample < 4; ++sample)
            QCOMPARE(outcomeOf(client, {3000}), "Answer");
    }
};

SECONDTURN_TEST(PromptCheckTest)

} // namespace secondturn

#include "tst_promptcheck.moc"
