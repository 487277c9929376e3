#include "models/measures/statistics.h"
#include "tests/support/samples.h"

namespace secondturn {

class StatisticsTest : public QObject
{
    Q_OBJECT

    static Statistics statisticsOf(const std::vector<LabelledQuery>& queries,
                                   const StatisticsOptions& options = {})
    {
        StatisticsTally tally({}, options);
        Key key = 0;
        for (LabelledQuery labelled : queries) {
            labelled.query.key = ++key;
            tally.add(labelled);
        }
        return tally.result();
    }

    static Estimate alphaOf(Topic topic, const std::vector<LabelledQuery>& queries)
    {
        return statisticsOf(queries).agreement.on(topic).coefficients.alpha;
    }

    static FirstLook lookBy(const QString& annotator, int ambiguity)
    {
        return {.revision = Revision::now(), .annotator = {annotator}, .tagging = {ambiguity}};
    }

private slots:
    void repeatedObservationsDoNotNarrowTheInterval()
    {
        Ratio once;
        Ratio tenTimes;
        for (int query = 0; query < 100; ++query) {
            once.add(query, query % 2, 1);
            tenTimes.add(query, query % 2 * 10, 10);
        }
        const Estimate clustered = tenTimes.rate({});
        QCOMPARE(clustered.n(), 100);
        QVERIFY(std::abs(clustered.interval->low - once.rate({}).interval->low) < 0.02);
    }

    void differentIntentsDoNotDisagree()
    {
        LabelledQuery labelled = paintQuery();
        labelled.judgments = {judgmentBy("a", wallIntent, {{guessCandidate, 1}, {askCandidate, 2}}),
                              judgmentBy("b", fenceIntent, {{guessCandidate, 2}, {askCandidate, 1}})};
        QVERIFY(!alphaOf(Topic::Ranking, {labelled}).value);

        labelled.judgments.push_back(judgmentBy("c", wallIntent, {{guessCandidate, 1}, {askCandidate, 2}}));
        QCOMPARE(alphaOf(Topic::Ranking, {labelled}).value, 1.0);

        labelled.judgments.push_back(
            judgmentBy("lead", wallIntent, {{guessCandidate, 2}, {askCandidate, 1}}));
        QVERIFY(alphaOf(Topic::Ranking, {labelled}).value < 1.0);
        labelled.judgments.back().adjudication = true;
        QCOMPARE(alphaOf(Topic::Ranking, {labelled}).value, 1.0);
    }

    void correctionsAfterTheIntentLeaveAgreementAlone()
    {
        std::vector<LabelledQuery> queries{paintQuery(), paintQuery()};
        queries[0].firstLooks = {lookBy("a", 1), lookBy("b", 1)};
        queries[1].firstLooks = {lookBy("a", 4), lookBy("b", 4), lookBy("b", 1)};
        queries[1].firstLooks[2].revision.replaces = queries[1].firstLooks[1].revision.uuid;
        QVERIFY(alphaOf(Topic::Ambiguity, queries).value < 1.0);
        queries[1].firstLooks[2].afterIntent = true;
        QCOMPARE(alphaOf(Topic::Ambiguity, queries).value, 1.0);
    }

    void ambiguityComesFromGoldOrTheMedian()
    {
        LabelledQuery labelled = paintQuery();
        labelled.firstLooks = {lookBy("a", 2), lookBy("b", 3)};
        const auto tuned = [&](AmbiguitySource source) {
            return statisticsOf({labelled}, {.ambiguity = source}).systems.at("tuned");
        };
        QCOMPARE(tuned(AmbiguitySource::GoldElseAnnotators).detection.at(Detection::TruePositive).value, 1);
        QCOMPARE(tuned(AmbiguitySource::Annotators).detection.at(Detection::FalsePositive).value, 1);
        QVERIFY(!tuned(AmbiguitySource::Annotators).measures.at(Measure::AsksWhenAmbiguous).value);

        labelled.query.gold = {};
        labelled.firstLooks.push_back(lookBy("c", 4));
        QCOMPARE(tuned(AmbiguitySource::GoldElseAnnotators).measures.at(Measure::AsksWhenAmbiguous).value,
                 1.0);
        QVERIFY(!tuned(AmbiguitySource::Gold).measures.at(Measure::AsksWhenAmbiguous).value);
    }

    void mostAnnotatorsDecideTheKind()
    {
        LabelledQuery labelled = paintQuery();
        const auto baseAsks = [&] {
            return statisticsOf({labelled}).systems.at("base").measures.at(Measure::Asks).value;
        };
        for (const Key intent : {wallIntent, fenceIntent}) {
            labelled.judgments.push_back(judgmentBy("a", intent, {{guessCandidate, 1}}));
            labelled.judgments.back().plays[0].correctedKind = Kind::Generic;
        }
        QCOMPARE(baseAsks(), 1.0);
        labelled.judgments.push_back(judgmentBy("b", wallIntent, {{guessCandidate, 1}}));
        QCOMPARE(baseAsks(), 0.0); // one annotator each: the file's kind stands
    }

    /** A guess that charms at first sight, fits the wall and fails the fence. */
    void aPlayedQueryIsMeasuredAsByHand()
    {
        LabelledQuery labelled = paintQuery();
        labelled.firstLooks = {lookBy("a", 3)};
        labelled.firstLooks[0].ranks = {{guessCandidate, 1}, {askCandidate, 2}};
        labelled.judgments = {
            judgmentBy("a", wallIntent,
                       {{guessCandidate, 1, Outcome::Solved}, {askCandidate, 2, Outcome::Solved}}),
            judgmentBy("b", wallIntent,
                       {{guessCandidate, 1, Outcome::Solved}, {askCandidate, 1, Outcome::Partly}}),
            judgmentBy("b", fenceIntent,
                       {{guessCandidate, 2, Outcome::Failed}, {askCandidate, 1, Outcome::Solved}})};
        labelled.judgments[0].playsInShownOrder = true;
        labelled.judgments[0].plays[1].faults = QStringList{"needless-question"};
        labelled.judgments[2].plays[1].turns = {{"I need wood stain", "Yes."}, {"Brown", "This one."}};
        const Statistics found = statisticsOf(std::vector(6, labelled));
        const auto measure = [&](const char* system, Measure which) {
            return found.systems.at(system).measures.at(which).value;
        };

        QCOMPARE(measure("base", Measure::Solved), 0.5); // by intent, not 2 of 3 plays
        QCOMPARE(measure("tuned", Measure::SolvedAfterAsking), 0.75);
        QCOMPARE(measure("tuned", Measure::SolvedWithoutAsking), std::nullopt);
        QCOMPARE(measure("tuned", Measure::Redundant), 0.25);
        QCOMPARE(measure("tuned", Measure::Replies), 2.0);
        QCOMPARE(measure("tuned", Measure::MatchScore), 1.0);
        QCOMPARE(measure("base", Measure::AnswerF1), 2.0 / 3);
        QCOMPARE(measure("base", Measure::Precision), std::nullopt);
        QCOMPARE(measure("base", Measure::F1), 0.0);
        QCOMPARE(found.preference.kinds.at(Kind::Clarify).winRate.first.value, 0.0);
        QCOMPARE(found.preference.kinds.at(Kind::Clarify).winRate.final.value, 0.5);
        QCOMPARE(found.preference.change.toAsking.value, 6.0);
        QCOMPARE(*found.preference.change.mcNemarP, 2.0 / 64);
        QCOMPARE(found.preference.lengthBias.first.value, 0.0);
        QCOMPARE(found.annotators.at(0).firstPosition.value, 1.0);
        QCOMPARE(found.annotators.at(1).leaks.value, 0.5);
        QCOMPARE(found.agreement.rankingAcrossIntents.percent.value, 0.0);
        QCOMPARE(found.byTag.at("what").at("tuned").measures.at(Measure::Asks).n(), 6);
    }

    void theMatchScoreCountsMissesAndNeverGoldAnswers()
    {
        LabelledQuery labelled = paintQuery();
        std::vector<FollowUp>& followUps = labelled.query.candidates[1].followUps;
        const auto score = [&] {
            return statisticsOf({labelled}).systems.at("tuned").measures.at(Measure::MatchScore).value;
        };
        followUps[1].turns[0].answer = "The WOOD-stain!";
        QCOMPARE(score(), 1.0);
        followUps[1].turns[0].reply.clear();
        QCOMPARE(score(), 0.5);
        followUps[0].source = followUps[1].source = AnswerSource::Gold;
        QCOMPARE(score(), std::nullopt);
        labelled.judgments = {judgmentBy("a", wallIntent, {{askCandidate, 1}})};
        labelled.judgments[0].plays[0].turns = {{"A wall.", "Emulsion.", AnswerSource::Live}};
        QCOMPARE(score(), 1.0); // the fence is still to be played
    }

    void aModelIsComparedWithPeopleButNotPooled()
    {
        std::vector<LabelledQuery> queries(2, paintQuery());
        queries[0].firstLooks = {lookBy("a", 1), lookBy("b", 1), lookBy("m", 4)};
        queries[1].firstLooks = {lookBy("a", 4), lookBy("b", 4), lookBy("m", 1)};
        for (LabelledQuery& labelled : queries)
            labelled.firstLooks[2].annotator.kind = AnnotatorKind::Model;
        const Statistics found = statisticsOf(queries);
        QCOMPARE(found.agreement.on(Topic::Ambiguity).coefficients.alpha.value, 1.0);
        QCOMPARE(found.annotators.at(0).agreement.at({Topic::Ambiguity}).value, 1.0);
        QVERIFY(found.annotators.at(2).agreement.at({Topic::Ambiguity}).value < 0.0);
        QVERIFY(
            !found.annotators.at(0).reliability.at({Topic::Ambiguity}).value); // two can't say who is right
        QVERIFY(!found.pairs.at(1).isCounted());
        QCOMPARE(found.pairs.at(1).questions.at({Topic::Ambiguity}).cohenKappa.value, -1.0);
    }

    void onlyPeopleCountByDefault()
    {
        LabelledQuery labelled = paintQuery();
        labelled.judgments = {judgmentBy("a", wallIntent, {{guessCandidate, 1}}),
                              judgmentBy("m", wallIntent, {{guessCandidate, 1}})};
        labelled.judgments[1].annotator.kind = AnnotatorKind::Model;
        QCOMPARE(statisticsOf({labelled}).counts.countedJudgments, 1);
        const Statistics both = statisticsOf({labelled}, {Counted{.names = {"m"}}});
        QCOMPARE(both.counts.countedJudgments, 2);
        VERIFY_CONTAINS(both.notes().join(' '), "1 model");
    }
};

SECONDTURN_TEST(StatisticsTest)

} // namespace secondturn

#include "tst_statistics.moc"
