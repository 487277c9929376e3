#include "models/study/revisions.h"
#include "storage/import/importer.h"
#include "storage/tables/setupstore.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/design.h"

#include <QApplication>
#include <QComboBox>
#include <QPlainTextEdit>

namespace secondturn {

/** A study's own questions in the window: writing them, answering them, and deciding on them. */
class AnsweringTest : public QObject
{
    Q_OBJECT

    std::optional<TestStudy> m_test;

    static QByteArray query(const QByteArray& judgments = {})
    {
        return requoted(
            "{'id': 1, 'query': 'Q', 'intents': ['Goal'], 'candidates': [{'id': 'a', 'kind': 'answer', 'text': 'This.'}, "
            "{'id': 'b', 'kind': 'answer', 'text': 'That.'}], 'judgments': [" +
            judgments + "]}\n");
    }

    void askAll() const
    {
        QCOMPARE(
            applyDesign(
                *m_test,
                "{'questions': [{'id': 'safe', 'text': 'Is it <b>safe</b>?', 'about': 'query', 'type': 'choice', 'options': ['yes', 'no'], 'required': true}, "
                "{'id': 'tone', 'text': 'Tone?', 'about': 'candidate', 'type': 'scale', 'min': 0, 'max': 4, 'required': true}, "
                "{'id': 'asks', 'text': 'Never asked', 'about': 'candidate', 'only': 'asking', 'type': 'text', 'required': true}, "
                "{'id': 'flaws', 'text': 'Flaws?', 'about': 'task', 'type': 'choices', 'options': ['rude', 'long', 'vague']}, "
                "{'id': 'why', 'text': 'Why?', 'about': 'task', 'type': 'text'}]}"),
            "");
    }

private slots:
    void init() { m_test.emplace(query()); }

    void everyQuestionIsAnsweredByKeyboard()
    {
        askAll();
        WindowDriver driver(m_test->study->path());
        VERIFY_CONTAINS(driver.visibleText("questionPanel"), "Is it <b>safe</b>?");
        driver.press("2 3 Return Return");
        QCOMPARE(driver.step(), "read");
        VERIFY_CONTAINS(driver.visibleText("blocker"), "needs an answer");
        driver.press("2 1 T Return A Return"); // the spare 1 must not make the query clear
        driver.press("1 3 Return 0 4 Return A Return 3 1 2 2 Return");
        QCOMPARE(QApplication::focusWidget()->objectName(), "answerBox");
        driver.type(" 3 a b ");
        driver.press("Return");

        const LabelledQuery labelled = m_test->queries().at(0);
        QVERIFY(labelled.firstLooks.at(0).tagging ==
                (Tagging{3, QStringList{"what"}, {}, {{"safe", QString("no")}}}));
        const Judgment& judgment = labelled.judgments.at(0);
        QVERIFY(judgment.answers ==
                (Answers{{"flaws", QStringList{"rude", "vague"}}, {"why", QString("3 a b")}}));
        QVERIFY(judgment.plays.at(0).answers == (Answers{{"tone", 0}}));
        QVERIFY(judgment.plays.at(1).answers == (Answers{{"tone", 4}}));
        QCOMPARE(judgment.plays.at(1).outcome, Outcome::Failed);
    }

    void answersAreUndoneAndSurviveARestart()
    {
        askAll();
        std::optional<WindowDriver> driver(m_test->study->path());
        driver->press("3 Return 2 Ctrl+Z 1 Return A Return 1 1 Return 2 3 Return A Return Return");
        driver->type("Half a");
        driver.emplace(m_test->study->path());
        QCOMPARE(QApplication::focusWidget()->objectName(), "answerBox");
        driver->type(" thought");
        driver->press("Return");
        const LabelledQuery labelled = m_test->queries().at(0);
        QVERIFY(labelled.firstLooks.at(0).tagging.answers == (Answers{{"safe", QString("yes")}}));
        QVERIFY(labelled.judgments.at(0).answers == (Answers{{"why", QString("Half a thought")}}));
        QVERIFY(labelled.judgments.at(0).plays.at(1).answers == (Answers{{"tone", 3}}));
    }

    void aSingleTurnStudyShowsNoUser()
    {
        QCOMPARE(applyDesign(*m_test, "{'protocol': {'tagging': false, 'role_play': false}}"), "");
        WindowDriver driver(m_test->study->path());
        QCOMPARE(driver.step(), "rank");
        QVERIFY(!driver.find("intentPanel") && !driver.find("questionPanel") &&
                !driver.allText().contains("Goal"));
        driver.press("B Return");
        QCOMPARE(m_test->count("SELECT count(rank) FROM plays"), 2);
    }

    void aPointWithTwoDigitsIsTypedAsItIs()
    {
        QCOMPARE(
            applyDesign(
                *m_test,
                "{'protocol': {'tagging': false, 'role_play': false}, 'questions': ["
                "{'id': 'hard', 'text': 'Hard?', 'about': 'query', 'type': 'scale'}, "
                "{'id': 'good', 'text': 'Good?', 'about': 'candidate', 'type': 'scale', 'min': 0, 'max': 10}]}"),
            "");
        WindowDriver driver(m_test->study->path());
        driver.press("4 Return A Return 1 0 Return 0 Return");
        const LabelledQuery labelled = m_test->queries().at(0);
        QVERIFY(labelled.firstLooks.at(0).tagging.answers == (Answers{{"hard", 4}}));
        QVERIFY(labelled.judgments.at(0).plays.at(0).answers == (Answers{{"good", 10}}));
        QVERIFY(labelled.judgments.at(0).plays.at(1).answers == (Answers{{"good", 0}}));
    }

    void theLeadSeesAQuestionAsItIsTyped()
    {
        WindowDriver driver(m_test->study->path());
        driver.press("Ctrl+4");
        driver.click("questionsTab");
        driver.onDialog([&] {
            driver.type("Is it polite?");
            driver.click("accept");
        });
        driver.click("addQuestion");
        QVERIFY(driver.find("question:is-it-polite/option:yes"));
        auto* options = driver.find<QPlainTextEdit>("questionOptions");
        options->setPlainText("very");
        VERIFY_CONTAINS(driver.visibleText("questionProblem"), "at least two");
        options->setPlainText("very\n\nbarely");
        QTRY_VERIFY(driver.find("question:is-it-polite/option:barely"));
        driver.trigger("preset:alfa");
        const StudyQuestions questions = readSetup(*m_test->study).questions;
        QCOMPARE(questions.size(), 7U);
        QCOMPARE(questions.front().options, (QStringList{"very", "barely"}));

        driver.press("Ctrl+1");
        VERIFY_CONTAINS(driver.visibleText("questionPanel"), "Is it polite?");
    }

    void theLeadDecidesAContestedAnswer()
    {
        askAll();
        const auto vote = [](const QByteArray& name, const QByteArray& flaw) {
            return "{'annotator': '" + name + "', 'ranks': {'a': 1, 'b': 2}, 'answers': {'flaws': ['" + flaw +
                   "']}, 'plays': {'a': {'outcome': 'solved'}, 'b': {'outcome': 'failed'}}}";
        };
        importFiles(*m_test->study,
                    {m_test->folder.write("votes", query(vote("ana", "rude") + ',' + vote("ben", "long")))});
        WindowDriver driver(m_test->study->path(), "lead");
        driver.press("Ctrl+5");
        driver.waitForWork();
        driver.click("disputesTab");
        driver.click("adopt1");
        driver.click("question:flaws/option:vague");
        driver.click("decide");
        const Judgment decision = m_test->queries().at(0).judgments.back();
        QVERIFY(decision.adjudication);
        QCOMPARE(valuesOf(decision.answers.at("flaws")).size(), 2);
        QCOMPARE(valuesOf(decision.answers.at("flaws")).back(), "vague");
    }
};

SECONDTURN_TEST(AnsweringTest)

} // namespace secondturn

#include "tst_answering.moc"
