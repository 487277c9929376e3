#include "models/study/sides.h"
#include "storage/export/exporter.h"
#include "storage/tables/setupstore.h"
#include "storage/team/assign.h"
#include "storage/team/merge.h"
#include "storage/team/pack.h"
#include "tests/support/changes.h"
#include "tests/support/labelling.h"

#include <QJsonArray>
#include <QTest>

namespace secondturn {

class ToolDialoguesTest : public QObject
{
    Q_OBJECT

    std::optional<TestStudy> m_test;

    static QByteArray lookUp(const QByteArray& id, const QByteArray& seat)
    {
        return "{'role': 'assistant', 'content': null, 'tool_calls': [{'id': '" + id +
               "', 'type': 'function', 'function': {'name': 'find_seat', 'arguments': {'row': " + seat +
               ", 'deck': 1}}}]}, "
               "{'role': 'tool', 'tool_call_id': '" +
               id + "', 'name': 'find_seat', 'content': 'Row " + seat + " is free.'}";
    }

    /** The agent calls a tool both before and after the user's reply. */
    static QByteArray trajectory()
    {
        return "[{'task_id': 0, 'trial': 0, 'reward': 1.0, 'info': {'task': {'instruction': 'You want row 4.'}}, 'traj': [{'role': 'system', 'content': 'Rules.'}, {'role': 'user', 'content': 'Move my seat.'}, " +
               lookUp("secret-1", "9") +
               ", {'role': 'assistant', 'content': 'To which row?'}, {'role': 'user', 'content': 'Four.'}, " +
               lookUp("secret-2", "4") +
               ", {'role': 'assistant', 'content': 'Moved.'}, {'role': 'user', 'content': '###STOP###'}]}]";
    }

    static QString rolesOf(const QJsonValue& messages)
    {
        QStringList roles;
        for (const auto& message : messages.toArray())
            roles << message[u"role"].toString() + (message[u"tool_calls"].isArray() ? "+call" : "");
        return roles.join(' ');
    }

    QList<QJsonObject> rowsOf(ExportOptions options)
    {
        options.counted = Counted{{AnnotatorKind::Person, AnnotatorKind::Model}};
        exportStudy(*m_test->study, m_test->folder.path("rows.jsonl"), options);
        return readJsonLines(m_test->folder.path("rows.jsonl"));
    }

    static TaskSession atRolePlay(TaskQueue& work)
    {
        TaskSession session = work.next().value();
        while (session.step() != Step::RolePlay) {
            session.setAmbiguity(3);
            session.tieAll();
            session.advance([&](const Submission& submission) { work.submit(submission); });
        }
        return session;
    }

    static void say(TaskSession& session, const QString& text)
    {
        session.type(0, text);
        session.send(0);
    }

    const QString m_wholeDialogue =
        "system user assistant+call tool assistant user assistant+call tool assistant";

private slots:
    void init()
    {
        m_test.emplace();
        importLines(*m_test, trajectory());
    }

    void aTrajectorySurvivesTheNativeFormatAndTrainsAsToolMessages()
    {
        const QByteArray native = m_test->nativeExport();
        QCOMPARE(rolesOf(parseObject(native)["candidates"][0][u"follow_ups"][0][u"turns"][1][u"messages"]),
                 "assistant+call tool assistant");
        QCOMPARE(TestStudy(native).nativeExport(), native);
        QVERIFY(!importLines(*m_test, trajectory()).changedStudy);
        QCOMPARE(m_test->count("SELECT count(*) FROM turns WHERE follow_up IS NOT NULL AND messages IS NULL"),
                 2);

        const QJsonValue messages = rowsOf({.format = ExportFormat::Sft}).at(0)["messages"];
        QCOMPARE(rolesOf(messages), m_wholeDialogue);
        QCOMPARE(messages[7][u"tool_call_id"].toString() + messages[7][u"content"].toString(),
                 "secret-2Row 4 is free.");
    }

    void branchesHoldToolMessages()
    {
        m_test.emplace();
        importLines(
            *m_test,
            "{'prompt': [{'role': 'user', 'content': 'Move me.'}], 'chosen': [{'role': 'assistant', 'content': 'Where?'}, {'role': 'user', 'content': 'Four.'}, " +
                lookUp("c", "4") +
                ", {'role': 'assistant', 'content': 'Moved.'}], 'rejected': [{'role': 'assistant', 'content': 'Moved you.'}]}");
        ExportOptions options{.format = ExportFormat::Reward};
        options.branches = true;
        QCOMPARE(rolesOf(rowsOf(options).at(0)["chosen"]),
                 "user assistant user assistant+call tool assistant");
    }

    void aPackPlaysTheRecordingWithoutItsIds()
    {
        assignTasks(*m_test->study, {.team = {"ben"}, .overlap = 1});
        const auto pack = Study::open(writePack(*m_test->study, "ben", m_test->folder.path("pack")).path);
        TaskQueue work(pack, "ben");
        TaskSession session = atRolePlay(work);
        QCOMPARE(session.draft().cards.at(0).play.turns.at(0).answer, "To which row?");
        QVERIFY(session.awaitsReply(0) && !session.canTakeBackReply(0));
        say(session, "Row four");
        QVERIFY(!session.awaitsReply(0));
        session.setOutcome(0, Outcome::Solved);
        while (session.advance([&](const Submission& submission) { work.submit(submission); }) ==
               TaskSession::Advance::Moved) {
        }
        const QString done = handIn(*pack, m_test->folder.path("done")).path;
        QVERIFY(!readFile(done).contains("secret-"));
        mergePacks(*m_test->study, {done});
        QCOMPARE(m_test->queries().at(0).judgments.back().plays.at(0).turns.at(1).messages.at(1).toolCallId,
                 "secret-2");
        QCOMPARE(mergePacks(*m_test->study, {done}).labels(), 0);
    }

    void inLivePlayAResultComesFromTheRecordingOrTheAnnotator()
    {
        m_test.emplace();
        importLines(
            *m_test,
            "{'query': 'Move me.', 'intents': [{'id': 'x', 'goal': 'Row 4'}], 'candidates': [{'text': 'Where?', 'follow_ups': [{'intent': 'x', 'turns': [{'reply': 'Four.', 'messages': [" +
                lookUp("c", "4") + "]}]}]}]}");
        changeSetup(*m_test->study, [](StudySetup& setup) {
            setup.putEndpoint({.address = "http://127.0.0.1:1/v1", .model = "m"});
        });
        TaskQueue work(m_test->study, "ann");
        TaskSession session = atRolePlay(work);
        const auto call = [&](const QString& arguments) {
            ChatReply reply;
            reply.toolCalls = {{"live", "find_seat", {arguments}}};
            session.receiveAnswer(0, reply);
        };
        say(session, "Four or five");
        call(R"({"deck":1,"row":4})");
        QVERIFY(session.liveRequest(0).value().chat.messages.back() ==
                resultOf({"live", "find_seat"}, "Row 4 is free."));

        call(R"({"deck":1,"row":5})");
        QVERIFY(!session.liveRequest(0) && session.acceptsOutcome(0));
        QCOMPARE(session.callToAnswer(0).value().name, "find_seat");
        session.toggleWritingAnswer(0);
        say(session, "Taken.");
        QCOMPARE(session.liveRequest(0).value().chat.messages.back().content, "Taken.");
        work.saveDraft(session.draft());
        QVERIFY(work.resume().value().liveRequest(0) == session.liveRequest(0));

        ChatReply last;
        last.text = "Row 4 it is.";
        session.receiveAnswer(0, last);
        const Turn& turn = session.draft().cards.at(0).play.turns.at(0);
        QVERIFY(turn.messages.size() == 5 && turn.answer == "Row 4 it is." && !session.callToAnswer(0));
    }

    void theUserHasNoPlaceOnTheAssistantsSide()
    {
        VERIFY_CONTAINS(
            errorOf([&] {
                importLines(
                    *m_test,
                    "{'query': 'Q', 'candidates': [{'text': 'T', 'follow_ups': [{'turns': [{'messages': [{'role': 'user', 'content': 'U'}]}]}]}]}");
            }),
            "turns[0].messages");
    }
};

SECONDTURN_TEST(ToolDialoguesTest)

} // namespace secondturn

#include "tst_tooldialogues.moc"
