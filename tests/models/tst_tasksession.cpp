#include "models/protocol/activityclock.h"
#include "models/protocol/taskplan.h"
#include "models/protocol/tasksession.h"
#include "tests/support/samples.h"

namespace secondturn {

class TaskSessionTest : public QObject
{
    Q_OBJECT

    LabelledQuery m_labelled;
    StudySetup m_setup;
    std::optional<TaskSession> m_session;
    std::vector<Submission> m_stored;

    void start()
    {
        m_session.emplace(m_labelled, m_setup, Annotator{"ann"},
                          plannedTasks(m_labelled, m_setup.protocol).front());
    }
    TaskSession::Advance advance()
    {
        return m_session->advance([this](const Submission& submission) { m_stored.push_back(submission); });
    }
    size_t cardOf(Key candidate) const
    {
        return m_session->draft().cards[0].play.candidate == candidate ? 0 : 1;
    }
    const Play& askPlay() const { return m_session->draft().cards[cardOf(askCandidate)].play; }
    void reachRolePlay()
    {
        start();
        m_session->setAmbiguity(3);
        while (m_session->step() != Step::RolePlay) {
            m_session->rankNext(cardOf(guessCandidate));
            QCOMPARE(advance(), TaskSession::Advance::Moved);
        }
    }
    void reply(const QString& text)
    {
        m_session->type(cardOf(askCandidate), text);
        m_session->send(cardOf(askCandidate));
    }
    void reachRank()
    {
        reachRolePlay();
        reply("A wall");
        m_session->setOutcome(0, Outcome::Solved);
        m_session->setOutcome(1, Outcome::Solved);
        advance();
    }

private slots:
    void init()
    {
        m_labelled = paintQuery();
        m_setup = {.taxonomy = Taxonomy({{.id = "what"}, {.id = "when"}, {.id = "who"}})};
        m_stored.clear();
    }

    void editsOfALaterStepAreIgnored()
    {
        start();
        const Draft untouched = m_session->draft();
        m_session->tieAll();
        m_session->setOutcome(0, Outcome::Solved);
        m_session->visit(Step::Rank);
        m_session->visit(Step::RolePlay);
        QCOMPARE(advance(), TaskSession::Advance::Blocked);
        QVERIFY(m_session->draft() == untouched);
        QVERIFY(!m_session->visibleIntent());
        QVERIFY(m_session->response(0).content.isEmpty());
    }

    void theIntentWaitsForTheFirstLookToBeStored()
    {
        start();
        m_session->setAmbiguity(3);
        advance();
        m_session->tieAll();
        QCOMPARE(errorOf([&] { m_session->advance([](const Submission&) { throw Error("disk full"); }); }),
                 "disk full");
        QVERIFY(!m_session->visibleIntent());
        advance();
        QVERIFY(m_session->visibleIntent());
        QCOMPARE(m_stored.at(0).firstLook->shown.size(), 2U);
        QVERIFY(!m_stored.at(0).firstLook->afterIntent);
    }

    void theFirstImpressionLocksButTagsCanBeCorrected()
    {
        reachRolePlay();
        QVERIFY(!m_session->canUndo());
        QVERIFY(!m_session->canVisit(Step::FirstImpression));
        m_session->goBack();
        QCOMPARE(m_session->step(), Step::Read);
        QVERIFY(!m_session->visibleIntent());
        m_session->toggleTag("what");
        advance();
        QCOMPARE(m_session->step(), Step::RolePlay);
        const FirstLook& correction = *m_stored.at(1).firstLook;
        QVERIFY(correction.afterIntent);
        QCOMPARE(correction.revision.replaces, m_stored[0].firstLook->revision.uuid);
        QVERIFY(correction.ranks == m_stored[0].firstLook->ranks);
    }

    void aQuestionNeedsAReplyBeforeItsOutcome()
    {
        reachRolePlay();
        m_session->setOutcome(cardOf(guessCandidate), Outcome::Solved);
        m_session->setOutcome(cardOf(askCandidate), Outcome::Solved);
        QCOMPARE(advance(), TaskSession::Advance::Blocked);
        m_session->toggleUnanswerable(cardOf(askCandidate));
        m_session->setOutcome(cardOf(askCandidate), Outcome::Failed);
        QCOMPARE(advance(), TaskSession::Advance::Moved);
    }

    void anUntouchedOrderIsNoLabel()
    {
        reachRank();
        QVERIFY(m_session->visibleRanks().empty());
        QCOMPARE(advance(), TaskSession::Advance::Blocked);
        m_session->toggleAllBad();
        QCOMPARE(advance(), TaskSession::Advance::Finished);
        QVERIFY(m_stored.back().judgments.at(0).ranks.empty());
    }

    void tiesAndTheImpliedLastPlace()
    {
        reachRank();
        m_session->setRank(cardOf(guessCandidate), 2);
        QVERIFY(m_session->visibleRanks() == (Ranks{{guessCandidate, 2}, {askCandidate, 1}}));
        m_session->rankTied(cardOf(askCandidate));
        advance();
        QVERIFY(m_stored.back().judgments.at(0).ranks == (Ranks{{guessCandidate, 1}, {askCandidate, 1}}));
    }

    void rankingAFailureAboveASolutionIsQuestionedButAllowed()
    {
        reachRolePlay();
        reply("A wall");
        const size_t failed = cardOf(guessCandidate);
        m_session->setOutcome(failed, Outcome::Failed);
        m_session->setOutcome(1 - failed, Outcome::Solved);
        advance();
        QCOMPARE(m_session->doubt(), "");
        m_session->rankNext(1 - failed);
        QCOMPARE(m_session->doubt(), "");
        m_session->tieAll();
        QCOMPARE(m_session->doubt(), "");
        m_session->rankNext(failed);
        VERIFY_CONTAINS(m_session->doubt(), cardLetter(failed) + " failed");
        QCOMPARE(advance(), TaskSession::Advance::Finished);
    }

    void theAnswerSaysWhereItCameFrom()
    {
        reachRolePlay();
        reply("My wall");
        QVERIFY(askPlay().turns.at(0) == (Turn{"My wall", "Emulsion.", AnswerSource::Recorded, "A wall."}));

        m_labelled.query.candidates[1].followUps = {{fenceIntent, {{"A fence.", "Wood stain."}}},
                                                    {std::nullopt, {{"A boat.", "Varnish."}}}};
        reachRolePlay();
        reply("My wall");
        QVERIFY(askPlay().turns.at(0) == (Turn{"My wall", "emulsion", AnswerSource::Gold}));

        m_setup.protocol.goldAnswers = false;
        reachRolePlay();
        reply("My wall");
        QVERIFY(askPlay().turns.at(0) == Turn{"My wall"});
        m_session->toggleWritingAnswer(cardOf(askCandidate));
        reply("Matt emulsion");
        QVERIFY(askPlay().turns.at(0) == (Turn{"My wall", "Matt emulsion", AnswerSource::Written}));
    }

    void aRecordedDialogueGoesOn()
    {
        m_labelled.query.candidates[1].followUps[0].turns = {{"A wall.", "Inside?"}, {"Yes.", "Emulsion."}};
        reachRolePlay();
        reply("A wall");
        QVERIFY(m_session->awaitsReply(cardOf(askCandidate)));
        reply("Inside");
        QVERIFY(!m_session->awaitsReply(cardOf(askCandidate)));
        QCOMPARE(askPlay().turns.back().answer, "Emulsion.");
    }

    void playingAgainClearsWhatRestedOnIt()
    {
        reachRank();
        m_session->rankNext(0);
        m_session->goBack();
        m_session->takeBackReply(cardOf(askCandidate));
        QVERIFY(m_session->draft().ranks.empty());
        QVERIFY(!m_session->canVisit(Step::Rank));
        m_session->undo();
        QCOMPARE(m_session->draft().ranks.size(), 1U);
        m_session->redo();
        QCOMPARE(m_session->draft().cards[cardOf(askCandidate)].typed, "A wall");
    }

    void aCorrectedKindChangesThePlay()
    {
        reachRolePlay();
        m_session->setOutcome(cardOf(guessCandidate), Outcome::Solved);
        m_session->setDetails(cardOf(guessCandidate), Kind::Generic, {}, {});
        QVERIFY(m_session->awaitsReply(cardOf(guessCandidate)));
    }

    void theStepsFollowTheCandidates()
    {
        m_setup.protocol.firstImpression = false;
        start();
        QCOMPARE(m_session->steps(), (std::vector{Step::Read, Step::RolePlay, Step::Rank}));
        m_labelled.query.candidates.pop_back();
        start();
        QCOMPARE(m_session->steps(), (std::vector{Step::Read, Step::RolePlay}));
        m_labelled.query.candidates.clear();
        start();
        m_session->setAmbiguity(1);
        QCOMPARE(advance(), TaskSession::Advance::Finished);
        QCOMPARE(m_stored.at(0).firstLook->tagging.ambiguity, 1);
    }

    void skippingBeforeTheIntentSkipsTheQuery()
    {
        const auto store = [this](const Submission& submission) { m_stored.push_back(submission); };
        start();
        m_session->skip("unreadable", store);
        QCOMPARE(m_stored.back().judgments.size(), 2U);
        reachRolePlay();
        m_session->skip("unreadable", store);
        QCOMPARE(m_stored.back().judgments.size(), 1U);
    }

    void spansMergeAndUnmark()
    {
        start();
        for (const Span span : {Span{6, 11}, Span{0, 5}, Span{4, 7}, Span{20, 99}})
            m_session->toggleSpan(span);
        QVERIFY(m_session->draft().tagging.spans == (std::vector<Span>{{0, 11}}));
        m_session->toggleSpan({2, 3});
        QVERIFY(m_session->draft().tagging.spans.empty());
    }

    void idleTimeIsLeftOut()
    {
        using namespace std::chrono_literals;
        ActivityClock clock;
        double seconds = 0;
        for (const auto at : {0s, 10s, 500s, 505s})
            seconds += clock.touch(ActivityClock::TimePoint(at), 60s);
        clock.pause();
        QCOMPARE(seconds + clock.touch(ActivityClock::TimePoint(520s), 60s), 15.0);
    }
};

SECONDTURN_TEST(TaskSessionTest)

} // namespace secondturn

#include "tst_tasksession.moc"
