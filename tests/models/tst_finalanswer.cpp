#include "models/protocol/finalanswer.h"
#include "models/protocol/taskplan.h"
#include "models/protocol/tasksession.h"
#include "tests/support/samples.h"

namespace secondturn {

class FinalAnswerTest : public QObject
{
    Q_OBJECT

    LabelledQuery m_labelled;
    StudySetup m_setup;

    Candidate& question(size_t which) { return m_labelled.query.candidates.at(1 + which); }

    TaskSession playing(const Task& task) const
    {
        TaskSession session(m_labelled, m_setup, Annotator{"ann"}, task);
        session.setAmbiguity(3);
        session.advance([](const Submission&) {});
        session.typeIntent("A boat");
        session.setIntentDone(true);
        return session;
    }

    /** Where each question's answer to a first reply comes from. */
    QStringList sources(size_t task = 0) const
    {
        TaskSession session = playing(plannedTasks(m_labelled, m_setup.protocol).at(task));
        QStringList found;
        for (size_t card = 0; card < session.visibleCardCount(); ++card) {
            if (!session.awaitsReply(card))
                continue;
            session.type(card, "This one");
            session.send(card);
            found << idOf(session.liveRequest(card) ? AnswerSource::Live
                                                    : session.draft().cards[card].play.turns.at(0).source);
        }
        return found;
    }

    static QStringList both(const char* source) { return {source, source}; }

private slots:
    /** A guess and two questions, each from a system of its own. */
    void init()
    {
        m_setup = {.protocol = {.firstImpression = false}};
        m_labelled = paintQuery();
        Candidate second = question(0);
        second.key = askCandidate + 1;
        second.id = second.system = "other";
        m_labelled.query.candidates.push_back(second);
    }

    void aTaskIsLiveOnlyIfEveryQuestionCanBe()
    {
        m_setup.endpoints = {{.id = "server"}};
        m_setup.continuers = {{"tuned", "server"}};
        QCOMPARE(sources(), both("recorded"));
        m_setup.continuers["other"] = "server"; // the guess asks nothing, so it needs none
        QCOMPARE(sources(), both("live"));
    }

    void aRecordedOrGoldAnswerIsShownOnlyIfEveryQuestionHasOne()
    {
        question(1).followUps.clear();
        QCOMPARE(sources(), both("gold"));
        m_labelled.query.intents[0].answers.clear();
        QCOMPARE(sources(), both("none"));
        question(0).followUps[0].source = AnswerSource::Gold;
        QCOMPARE(sources(), both("none"));
        question(1).followUps = question(0).followUps;
        QCOMPARE(sources(), both("gold"));
    }

    void aQuestionThatStumpedTheSimulatedUserHidesNoOthersAnswer()
    {
        question(1).followUps = {{.intent = wallIntent, .turns = {{}}, .model = "user"}};
        QVERIFY(sources().contains("recorded"));
    }

    void aRecordedTurnBelongsToItsOwnIntent()
    {
        for (const size_t which : {0U, 1U})
            question(which).followUps = {{std::nullopt, {{"A wall.", "Emulsion."}}}};
        std::vector<Intent>& intents = m_labelled.query.intents;
        intents.clear();
        QCOMPARE(sources(), both("none")); // just made up
        for (const QString& author : QStringList{"ann", "bo", modelAuthorPrefix + "writer"}) {
            intents = {{.key = wallIntent, .id = "made-up", .goal = "A boat", .author = author}};
            QCOMPARE(sources(), both("none"));
        }
        intents.push_back({.key = fenceIntent, .id = "own", .goal = "A wall"});
        QCOMPARE(sources(0), both("none"));
        QCOMPARE(sources(1), both("recorded"));
        for (const size_t which : {0U, 1U})
            question(which).followUps.push_back({wallIntent, {{"A boat.", "Varnish."}}});
        QCOMPARE(sources(0), both("recorded"));
    }

    void aRecordedGoodbyeAsksForNoReply()
    {
        question(0).followUps[0].turns = {{"A wall.", "Inside?"}, {"Yes.", "Emulsion."}, {"Thanks.", ""}};
        QCOMPARE(repliesTaken(m_labelled.query, plannedTasks(m_labelled, m_setup.protocol).front(),
                              question(0), m_setup.protocol),
                 2U);
    }
};

SECONDTURN_TEST(FinalAnswerTest)

} // namespace secondturn

#include "tst_finalanswer.moc"
