#include "models/study/revisions.h"
#include "storage/annotate/taskqueue.h"
#include "storage/sqlite/connection.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/samples.h"

#include <QApplication>
#include <QInputMethodEvent>

namespace secondturn {

class AnnotateTest : public QObject
{
    Q_OBJECT

    /** Every secret is spelt in capitals, so that a search of the window finds it. */
    static QByteArray query(const QString& id)
    {
        return QString(
                   R"({"id": "%1", "query": "Query %1", "meta": {"k": "SECRET-META"}, "gold": {"ambiguous": true},
            "intents": [{"id": "i", "goal": "INTENT-%1", "answers": ["GOLD-%1"]}],
            "candidates": [{"id": "a", "system": "SECRET-SYSTEM", "kind": "clarify", "text": "RESPONSE-%1 one?", "follow_ups": [{"intent": "i", "reply": "RECORDED-%1", "answer": "FINAL-%1"}]},
                           {"id": "b", "system": "SECRET-OTHER", "kind": "generic", "text": "RESPONSE-%1 two?", "follow_ups": [{"intent": "i", "reply": "RECORDED-%1", "answer": "FINAL-%1"}]}],
            "judgments": [{"annotator": "other", "intent": "i", "note": "SECRET-LABEL"}]})")
                   .arg(id)
                   .simplified()
                   .toUtf8() +
               '\n';
    }

    std::optional<TestStudy> m_test;
    std::optional<WindowDriver> m_driver;

    QStringList secretsInWindow() const
    {
        QStringList found;
        for (const auto& match : QRegularExpression("(SECRET|INTENT|GOLD|RESPONSE|RECORDED|FINAL)-\\w+")
                                     .globalMatch(m_driver->allText()))
            found << match.captured();
        found.sort();
        found.removeDuplicates();
        return found;
    }

    void reply(const QString& text, const QString& outcome)
    {
        m_driver->type(text);
        m_driver->press("Return " + outcome);
    }

    void finishTask()
    {
        m_driver->press("3 T Return A Return");
        reply("first", "1");
        reply("second", "3");
        m_driver->press("Return B Return");
    }

    Judgment current(size_t query = 0) const
    {
        const LabelledQuery labelled = m_test->queries().at(query);
        const Judgment* judgment = labelBy(currentJudgments(labelled), "ann");
        return judgment ? *judgment : Judgment();
    }

private slots:
    void init()
    {
        m_test.emplace(query("1") + query("2"));
        m_driver.emplace(m_test->study->path());
    }

    void cleanup() { m_driver.reset(); }

    void nothingLaterLeaksIntoAnEarlierStep()
    {
        QCOMPARE(secretsInWindow(), QStringList());
        m_driver->press("3 Return");
        QCOMPARE(secretsInWindow(), QStringList{"RESPONSE-1"});
        m_driver->press("Esc");
        QCOMPARE(secretsInWindow(), QStringList());
        m_driver->press("Return A Return");
        QCOMPARE(secretsInWindow(), (QStringList{"GOLD-1", "INTENT-1", "RESPONSE-1"}));
        reply("first", "1");
        QCOMPARE(secretsInWindow(),
                 (QStringList{"FINAL-1", "GOLD-1", "INTENT-1", "RECORDED-1", "RESPONSE-1"}));

        m_driver->click("step:first-impression");
        QCOMPARE(m_driver->step(), "role-play");
        m_driver->click("step:read");
        QCOMPARE(secretsInWindow(), QStringList());
        m_driver->press("Return");
        reply("second", "3");
        m_driver->press("Return B Return");
        QCOMPARE(m_driver->visibleText("queryText"), "Query 2");
        QCOMPARE(secretsInWindow(), QStringList());
    }

    void rankingStaysLockedUntilEveryCandidateHasAnOutcome()
    {
        const auto tryToRank = [this] {
            m_driver->click("step:rank");
            m_driver->click("advance");
            m_driver->press("Return");
            return m_driver->step();
        };
        m_driver->press("3 Return A Return");
        QCOMPARE(tryToRank(), "role-play");
        m_driver->click("cardA/solved");
        VERIFY_CONTAINS(m_driver->visibleText("blocker"), "Reply to A");
        reply("first", "1");
        QCOMPARE(tryToRank(), "role-play");
        m_driver->type("second");
        m_driver->press("Return");
        QCOMPARE(tryToRank(), "role-play");
        QVERIFY(!m_driver->find("cardA/place1"));
        m_driver->press("2");
        QCOMPARE(tryToRank(), "rank"); // and it starts unranked, so nothing was submitted
        QVERIFY(current().plays.empty());
    }

    void aTwoCandidateTaskTakesTwelveKeys()
    {
        finishTask();
        QCOMPARE(m_driver->keystrokes, 12);
        const Judgment judgment = current();
        QCOMPARE(judgment.plays.at(0).turns.at(0).reply, "first");
        QCOMPARE(judgment.plays.at(1).outcome, Outcome::Failed);
        QCOMPARE(judgment.ranks.at(judgment.plays[1].candidate), 1);
        const FirstLook look = m_test->queries()[0].firstLooks.at(0);
        QCOMPARE(look.ranks.at(look.shown.at(0)), 1);
        QVERIFY(look.tagging == (Tagging{3, QStringList{"what"}}));
    }

    void aFailureRankedAboveASolutionDrawsAQuestion()
    {
        m_driver->press("3 Return A Return");
        reply("first", "1");
        reply("second", "3");
        m_driver->press("Return A");
        QVERIFY(!m_driver->find("doubt"));
        m_driver->press("Backspace B");
        VERIFY_CONTAINS(m_driver->visibleText("doubt"), "B failed and A was solved");
    }

    void aTaskCanBeDoneByMouse()
    {
        for (const char* target :
             {"ambiguity4", "tag:who", "advance", "cardB/place1", "advance", "cardB/replyBox"})
            m_driver->click(target);
        m_driver->type("typed");
        for (const char* target :
             {"cardB/send", "cardB/partly", "cardA/reuseReplyHint", "cardA/send", "cardA/solved", "advance",
              "cardA/place1", "cardB/place1", "allBad", "advance"})
            m_driver->click(target);
        const Judgment judgment = current();
        QCOMPARE(judgment.plays.at(0).turns.at(0).reply, "typed");
        QCOMPARE(judgment.ranks.at(judgment.plays[0].candidate),
                 judgment.ranks.at(judgment.plays[1].candidate));
        QVERIFY(judgment.allBad);
    }

    void enterDuringCompositionNeverSends()
    {
        m_driver->press("3 Return A Return");
        m_driver->type("x");
        QInputMethodEvent composing("にほ", {});
        QApplication::sendEvent(QApplication::focusWidget(), &composing);
        m_driver->press("Return");
        QVERIFY(!secretsInWindow().contains("FINAL-1"));
        QInputMethodEvent committed;
        committed.setCommitString("日本");
        QApplication::sendEvent(QApplication::focusWidget(), &committed);
        m_driver->press("Return");
        VERIFY_CONTAINS(m_driver->visibleText("cardA"), "x日本\nFINAL-1");
    }

    void typingIsOnDiskWhileTheWindowIsStillOpen()
    {
        m_driver->press("3 Return A Return");
        reply("first", "1");
        m_driver->type("half a rep");
        QTRY_COMPARE(TaskQueue(m_test->study, "ann").resume()->draft().cards.at(1).typed, "half a rep");

        WindowDriver reopened(m_test->study->path());
        QCOMPARE(reopened.step(), "role-play");
        reopened.type("ly");
        QCOMPARE(reopened.visibleText("cardB/replyBox"), "half a reply");
    }

    void aFailedCommitKeepsTheTaskAndSaysSo()
    {
        m_test->study->write([](Connection& db) {
            db.runScript(
                "CREATE TRIGGER broken BEFORE INSERT ON plays BEGIN SELECT RAISE(ABORT, 'no room'); END");
        });
        finishTask();
        VERIFY_CONTAINS(m_driver->visibleText("problem"), "no room");
        QCOMPARE(m_driver->step(), "rank");
        QCOMPARE(m_test->count("SELECT count(*) FROM judgments WHERE batch = 0"), 0);
        m_test->study->write([](Connection& db) { db.runScript("DROP TRIGGER broken"); });
        m_driver->press("Return");
        QCOMPARE(current().plays.at(1).turns.at(0).reply, "second");
        QVERIFY(!m_driver->find("problem"));
    }

    void aReplyWithTheGoldAnswerDrawsAWarning()
    {
        m_driver->press("3 Return A Return");
        m_driver->type("is it gold");
        QVERIFY(!m_driver->find("cardA/leakWarning"));
        m_driver->type(" 1?");
        QVERIFY(m_driver->find("cardA/leakWarning"));
    }

    void undoAndRedoReachAcrossASentReply()
    {
        m_driver->press("3 Return A Return");
        reply("first", "1");
        m_driver->press("Ctrl+Z Ctrl+Z");
        QCOMPARE(m_driver->visibleText("cardA/replyBox"), "first");
        m_driver->press("Ctrl+Y Ctrl+Y Ctrl+K 3 Return A Return");
        QVERIFY(current().plays.at(0).outcome == Outcome::Solved && current().plays.at(1).unanswerable);
    }

    void anEarlierTaskCanBeRevised()
    {
        finishTask();
        const QUuid original = current().revision.uuid;
        m_driver->press("Ctrl+Z");
        QVERIFY(m_driver->find("revising"));
        m_driver->press("Return");
        QCOMPARE(current().revision.uuid, original);

        m_driver->press("2 Return Alt+Left Backspace A Return");
        QCOMPARE(current().revision.replaces, original);
        QCOMPARE(current().ranks.at(current().plays[0].candidate), 1);
        QCOMPARE(m_driver->visibleText("queryText") + ' ' + m_driver->step(), "Query 2 first-impression");
    }

    void detailsNotesFlagsAndSkipsByKeyboard()
    {
        m_driver->press("3 Return A Return");
        m_driver->onDialog([this] { m_driver->press("S 5 4 Return"); });
        m_driver->press("Ctrl+D");
        m_driver->onDialog([this] { m_driver->press("H I Return"); });
        m_driver->press("F2");
        m_driver->onDialog([this] { m_driver->press("Alt+4 Ctrl+Return"); });
        m_driver->press("F8");
        reply("first", "1");
        reply("second", "1");
        m_driver->press("Return = Return");
        QCOMPARE(current().plays.at(0).faults, QStringList{"needless-question"});
        QVERIFY(current().plays.at(0).ratings == (std::map<QString, int>{{"clarity", 5}, {"relevance", 4}}));
        QCOMPARE(current().note, "hi");
        QCOMPARE(current().flag, "The gold answer is wrong");

        m_driver->onDialog([this] { m_driver->press("Return Alt+1 Return"); });
        m_driver->press("F8");
        QCOMPARE(current(1).skipped, "I don't know the subject");
        QTRY_COMPARE(m_driver->visibleText("progress"), "1 of 2 done · 1 skipped");
        VERIFY_CONTAINS(m_driver->visibleText("ending"), "You skipped 1");
    }

    void theGuidelinesAreOneKeyAway()
    {
        QString shown;
        m_driver->onDialog([&] { shown = m_driver->visibleText(); });
        m_driver->press("F1");
        VERIFY_CONTAINS(shown, "You play the user");
    }

    void aQueryWithNoIntentAsksForOne()
    {
        const TestStudy test(R"({"query": "Make it better", "candidates": ["Make what better?"]})");
        WindowDriver driver(test.study->path());
        driver.press("4 Return");
        driver.type("My essay");
        driver.press("Return");
        driver.type("The essay");
        driver.press("Return");
        VERIFY_CONTAINS(driver.visibleText("cardA"), "Do you expect");
        driver.press("Ctrl+G");
        driver.type("Cut the first page.");
        driver.press("Return 1 Return");
        const LabelledQuery labelled = test.queries()[0];
        QCOMPARE(labelled.query.intent(labelled.judgments.at(0).intent)->goal, "My essay");
        QVERIFY(labelled.judgments[0].plays.at(0).turns.at(0) ==
                (Turn{"The essay", "Cut the first page.", AnswerSource::Written}));
    }
};

SECONDTURN_TEST(AnnotateTest)

} // namespace secondturn

#include "tst_annotate.moc"
