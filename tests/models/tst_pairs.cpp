#include "models/training/pairs.h"
#include "tests/support/samples.h"

namespace secondturn {

class PairsTest : public QObject
{
    Q_OBJECT

    LabelledQuery m_labelled;

    Pair onlyPair(const Selection& options = {})
    {
        return pairsOf(CountedLabels(m_labelled, {}), {}, options).at(0);
    }

private slots:
    /** The lucky guess wins its own intent mildly, and loses the other outright. */
    void init()
    {
        m_labelled = paintQuery();
        m_labelled.judgments = {
            judgmentBy("a", wallIntent,
                       {{guessCandidate, 1, Outcome::Solved}, {askCandidate, 2, Outcome::Solved}}),
            judgmentBy("a", fenceIntent,
                       {{guessCandidate, 2, Outcome::Failed}, {askCandidate, 1, Outcome::Solved}})};
    }

    void theQuestionWinsBetweenEqualIntents()
    {
        QCOMPARE(onlyPair().fate, Fate::Written);
        QCOMPARE(onlyPair().chosen->id, "ask");
        QCOMPARE(onlyPair().margin, 0.375);
        QCOMPARE(onlyPair({.sameOutcomeWeight = 1}).fate, Fate::Undecided);
    }

    void theGuessWinsWhenItsIntentIsLikely()
    {
        m_labelled.query.intents[0].weight = 0.9;
        m_labelled.query.intents[1].weight = 0.1;
        QCOMPARE(onlyPair().chosen->id, "guess");
        QCOMPARE(onlyPair().margin, 0.125);
    }

    void moreAnnotatorsOnOneIntentDoNotOutweighAnother()
    {
        for (const char* name : {"b", "c", "d", "e"})
            m_labelled.judgments.push_back(
                judgmentBy(name, wallIntent,
                           {{guessCandidate, 1, Outcome::Solved}, {askCandidate, 2, Outcome::Solved}}));
        QCOMPARE(onlyPair().margin, 0.375);
    }

    void halfTheWeightIsNotEnough()
    {
        m_labelled.judgments.pop_back();
        QCOMPARE(onlyPair().fate, Fate::LowCoverage);
        QCOMPARE(onlyPair({.minCoverage = 0.4}).fate, Fate::Written);
        m_labelled.judgments[0].intent.reset();
        QCOMPARE(onlyPair().fate, Fate::Written);
    }

    void theAdjudicatorVotesAlone()
    {
        m_labelled.judgments.push_back(
            judgmentBy("lead", wallIntent, {{guessCandidate, 2}, {askCandidate, 1}}));
        m_labelled.judgments.back().adjudication = true;
        QCOMPARE(onlyPair().margin, 1.0);
    }

    void allBadVotesOnlyWhenAskedFor()
    {
        m_labelled.judgments[0].allBad = true;
        QCOMPARE(onlyPair().fate, Fate::Written); // its intent was played all the same
        for (Judgment& judgment : m_labelled.judgments)
            judgment.allBad = true;
        QCOMPARE(onlyPair().fate, Fate::AllBad);
        QCOMPARE(onlyPair({.includeAllBad = true}).margin, 0.375);
    }

    void aRevisionTakesThePlaceOfItsOriginal()
    {
        Judgment revised = judgmentBy("a", wallIntent, {{guessCandidate, 2}, {askCandidate, 1}});
        revised.revision.replaces = m_labelled.judgments[0].revision.uuid;
        revised.revision.time = revised.revision.time.addDays(-1); // a wrong clock must not matter
        m_labelled.judgments.push_back(revised);
        QCOMPARE(onlyPair().margin, 1.0);
    }

    void sourcesSelectVotes()
    {
        for (Judgment& judgment : m_labelled.judgments)
            judgment.plays[1].turns = {{"x", "y", AnswerSource::Gold}};
        QVERIFY(onlyPair().sources == std::set{AnswerSource::Gold});
        QCOMPARE(onlyPair({.sources = {AnswerSource::Recorded}}).fate, Fate::OtherSource);
    }

    void firstImpressionsGiveTheBaseline()
    {
        m_labelled.firstLooks = {{.revision = Revision::now(),
                                  .annotator = {"a"},
                                  .ranks = {{guessCandidate, 1}, {askCandidate, 2}}}};
        QCOMPARE(onlyPair({.rule = PairRule::First}).chosen->id, "guess");
        QCOMPARE(onlyPair({.rule = PairRule::First}).margin, 1.0);
    }

    void emptyAndIdenticalTextsAreLeftOut()
    {
        m_labelled.query.candidates[0].text = " ";
        QCOMPARE(onlyPair().fate, Fate::NoText);
        m_labelled.query.candidates[0].text = m_labelled.query.candidates[1].text;
        QCOMPARE(onlyPair().fate, Fate::SameText);
    }
};

SECONDTURN_TEST(PairsTest)

} // namespace secondturn

#include "tst_pairs.moc"
