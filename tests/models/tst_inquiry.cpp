#include "models/common/random.h"
#include "models/filter/filter.h"
#include "models/inquiry/inquiry.h"
#include "tests/support/samples.h"

namespace secondturn {

class InquiryTest : public QObject
{
    Q_OBJECT

    static constexpr Key oldKey = 1;
    static constexpr Key newKey = 2;

    static LabelledQuery duel(Key key, bool ambiguous, Kind ofOld, Kind ofNew)
    {
        LabelledQuery labelled;
        labelled.query.key = key;
        labelled.query.id = QString::number(key);
        labelled.query.text = "query";
        labelled.query.gold.ambiguous = ambiguous;
        labelled.query.candidates = {
            {.key = oldKey, .system = "old", .kind = ofOld, .text = "Short."},
            {.key = newKey, .system = "new", .kind = ofNew, .text = "Rather longer."}};
        return labelled;
    }

    static void rank(LabelledQuery& labelled, const QString& who, bool newWins)
    {
        labelled.judgments.push_back(
            judgmentBy(who, {}, {{oldKey, newWins ? 2 : 1}, {newKey, newWins ? 1 : 2}}));
        labelled.judgments.back().annotator.kind =
            who.startsWith("judge") ? AnnotatorKind::Model : AnnotatorKind::Person;
    }

    static Findings findingsOf(const std::vector<LabelledQuery>& queries, const Inquiry& inquiry)
    {
        InquiryTally tally({}, inquiry);
        for (const LabelledQuery& labelled : queries)
            tally.add(labelled);
        return tally.result();
    }

    static SystemComparison compared(const std::vector<LabelledQuery>& queries)
    {
        return findingsOf(queries, {{{"old", "new"}}, {}, 0, {}}).comparison.value();
    }

    /** The systems are equal, except that the new one wins with `chanceOnLaw` on one of four topics. */
    static std::vector<LabelledQuery> topicalStudy(int seed, double chanceOnLaw)
    {
        static const QStringList topics{"law", "food", "travel", "code"};
        SeededRandom random(stableHash({QString::number(seed)}));
        std::vector<LabelledQuery> queries;
        for (Key key = 1; key <= 240; ++key) {
            const auto kind = [&] { return random.chance(0.5) ? Kind::Clarify : Kind::Answer; };
            const bool ambiguous = random.chance(0.5);
            const Kind ofOld = kind();
            LabelledQuery& labelled = queries.emplace_back(duel(key, ambiguous, ofOld, kind()));
            const QString& topic = topics[static_cast<qsizetype>(random.below(4))];
            labelled.query.meta = {"{\"topic\": \"" + topic.toUtf8() + "\"}"};
            labelled.query.text = QString(1 + static_cast<qsizetype>(random.below(90)), 'x');
            labelled.query.gold.tags = {QString::number(random.below(3))};
            const bool newIsBetter = random.chance(topic == "law" ? chanceOnLaw : 0.5);
            for (const char* who : {"ann", "bo"})
                rank(labelled, who, newIsBetter != random.chance(0.1));
        }
        return queries;
    }

    /** The judge repeats the truth on all 400 queries, and three people label those that `isSampled` picks.
     */
    static JudgeAudit judged(const std::function<bool(Key)>& isSampled, double judgesSlips = 0)
    {
        SeededRandom random(7);
        std::vector<LabelledQuery> queries;
        for (Key key = 1; key <= 400; ++key) {
            LabelledQuery& labelled = queries.emplace_back(duel(key, true, Kind::Answer, Kind::Clarify));
            const bool truth = random.chance(0.6);
            rank(labelled, "judge", truth || random.chance(judgesSlips));
            for (const QString& who : isSampled(key) ? QStringList{"ann", "bo", "cy"} : QStringList())
                rank(labelled, who, truth != random.chance(0.05));
        }
        return findingsOf(queries, {{}, {"judge"}, usualEpsilon, {}}).judges.at(0);
    }

private slots:
    void kindsAndGoldLabelsAloneShowARegression()
    {
        std::vector<LabelledQuery> queries;
        for (Key key = 1; key <= 10; ++key) // the new system stops asking on seven ambiguous queries
            queries.push_back(duel(key, true, Kind::Clarify, key <= 7 ? Kind::Answer : Kind::Clarify));
        queries.push_back(duel(11, false, Kind::Clarify, Kind::Answer));
        queries.push_back(duel(12, true, Kind::Clarify, Kind::Answer));
        queries.back().query.candidates.pop_back();

        const SystemComparison comparison = compared(queries);
        QCOMPARE(comparison.effort.queries, 11);
        const Estimate& asking = comparison.rowFor("asks_when_ambiguous").difference;
        QCOMPARE(*asking.value, -0.7);
        QCOMPARE(*asking.p, 2 / 128.0);
        QCOMPARE(comparison.regressions.size(), 7U);
        QVERIFY(comparison.improvements.size() == 1 && comparison.improvements[0].id == "11");
        QVERIFY(!comparison.winRate.value && !comparison.winRateLengthControlled.value);
        VERIFY_CONTAINS(comparison.objection("asks_when_ambiguous", {}), "new is worse than old");
        QCOMPARE(comparison.objection("asks_when_clear", {}), "");
        VERIFY_CONTAINS(comparison.objectionToGaps(), "new lacks 1 of the baseline's 12");
        VERIFY_CONTAINS(comparison.objection("win_rate", {}), "never ranked");
        VERIFY_CONTAINS(errorOf([&] { comparison.objection("asks", {}); }), "neither better nor worse");
        VERIFY_CONTAINS(errorOf([&] { comparison.objection("fun", {}); }), "first_win_rate, asks");
    }

    void aRankingOutweighsTheDecisionToAsk()
    {
        std::vector queries{duel(1, true, Kind::Answer, Kind::Clarify),
                            duel(2, true, Kind::Answer, Kind::Clarify)};
        for (const char* who : {"ann", "bo", "cy"}) {
            rank(queries[0], who, *who == 'a');
            rank(queries[1], who, false);
        }
        rank(queries[1], "judge", true);
        const SystemComparison comparison = compared(queries);
        QCOMPARE(*comparison.winRate.value, 1 / 6.0);
        QVERIFY(comparison.improvements.empty() && comparison.regressions.at(0).id == "2" &&
                comparison.regressions.at(1).id == "1");
    }

    void kindsFirstImpressionsAndAnswersAreComparedToo()
    {
        StudySetup setup;
        StudyQuestion& question = setup.questions.emplace_back();
        question.id = "safe";
        question.about = Subject::Candidate;
        question.type = QuestionType::Choice;
        question.options = {"yes", "no"};
        LabelledQuery labelled = duel(1, true, Kind::Answer, Kind::Clarify);
        labelled.firstLooks = {
            {.revision = Revision::now(), .annotator = {"ann"}, .ranks = {{oldKey, 1}, {newKey, 2}}}};
        rank(labelled, "ann", true);
        for (Play& play : labelled.judgments[0].plays)
            play.answers["safe"] = QString(play.candidate == newKey ? "yes" : "no");
        InquiryTally tally(setup, {{{"old", "new"}}, {}, 0, {}});
        tally.add(labelled);
        const SystemComparison comparison = *tally.result().comparison;
        for (const char* gained : {"win_rate", "recall", "kinds.clarify", "answers.safe.yes"})
            QVERIFY2(comparison.rowFor(gained).difference.value == 1, gained);
        for (const char* lost : {"first_win_rate", "kinds.answer", "answers.safe.no"})
            QVERIFY2(comparison.rowFor(lost).difference.value == -1, lost);
    }

    void aPlantedSliceIsFoundAndItsFilterSelectsIt()
    {
        const std::vector<LabelledQuery> queries = topicalStudy(1, 0.05);
        const std::vector<Slice> slices = compared(queries).slices;
        QCOMPARE(slices.at(0).filter, "meta.topic:law");
        QVERIFY(slices[0].metric.id() == "win_rate" && *slices[0].difference.value < -0.5);
        for (const Slice& slice : slices) {
            QueryKeys matched;
            for (const LabelledQuery& labelled : queries) {
                if (Filter(slice.filter).matches(labelled, {}))
                    matched.push_back(labelled.query.key);
            }
            QCOMPARE(matched, slice.difference.evidence->queries.keys());
        }
    }

    void equalSystemsRarelyYieldASlice()
    {
        constexpr int studies = 400;
        int alarms = 0;
        for (int seed = 1; seed <= studies; ++seed)
            alarms += !compared(topicalStudy(seed, 0.5)).slices.empty();
        qInfo("%d of %d", alarms, studies);
        QVERIFY(alarms <= studies / 20);
    }

    void aGoodJudgeStandsInAndSavesLabels()
    {
        const JudgeAudit audit = judged([](Key key) { return key % 5 == 0; });
        VERIFY_CONTAINS(audit.sentences().first(), "judge may stand in for a person");
        const JudgeAudit::Corrected& wins = audit.corrected.at("new").at({});
        QVERIFY(wins.estimate.n() == 400 && wins.people.n() == 80 && wins.labelsSaved > 240);
    }

    void aBiasedJudgeFailsAndIsCorrected()
    {
        const JudgeAudit audit = judged([](Key key) { return key % 5 == 0; }, 0.7);
        VERIFY_CONTAINS(audit.sentences().first(), "may not stand in");
        const JudgeAudit::Corrected& wins = audit.corrected.at("new").at({});
        QVERIFY(wins.judge.interval->low > 0.8);
        QVERIFY(wins.estimate.interval->low < 0.59 && wins.estimate.interval->high > 0.59);
    }

    void otherModelsAreNoPeople()
    {
        StudySetup setup;
        setup.counted.kinds.insert(AnnotatorKind::Model);
        InquiryTally tally(setup, {{}, {"judge"}, usualEpsilon, {}});
        for (Key key = 1; key <= 40; ++key) {
            LabelledQuery labelled = duel(key, true, Kind::Answer, Kind::Clarify);
            for (const char* who : {"judge", "judge 2", "judge 3", "judge 4"})
                rank(labelled, who, key % 2 == 0);
            tally.add(labelled);
        }
        VERIFY_CONTAINS(tally.result().judges.at(0).sentences().first(), "can't be tested yet");
    }

    void anOutcomeOfOneSystemAloneIsLeftOut()
    {
        std::vector queries{duel(1, true, Kind::Answer, Kind::Answer),
                            duel(2, true, Kind::Answer, Kind::Answer)};
        queries[0].judgments = {
            judgmentBy("ann", {}, {{oldKey, 1, Outcome::Failed}, {newKey, 1, Outcome::Failed}})};
        queries[1].judgments = {judgmentBy("ann", {}, {{oldKey, 1, Outcome::Solved}})};
        const Estimate solved = compared(queries).rowFor("solved").difference;
        QVERIFY(solved.value == 0 && solved.n() == 1);
    }

    void theStartOfAFileIsNoSample()
    {
        const JudgeAudit audit = judged([](Key key) { return key <= 80; });
        const Estimate& wins = audit.corrected.at("new").at({}).estimate;
        QVERIFY(!wins.value);
        VERIFY_CONTAINS(wins.why, "the order of import");
        VERIFY_CONTAINS(judged([](Key key) { return key % 20 == 0; }).sentences().first(),
                        "can't be tested yet");
    }

    /** The score always likes the short guess. So do first impressions, but the role-play reverses three of
     * four. */
    void aScoreThatGoesByFirstSightFailsOnReversedPairs()
    {
        std::vector<LabelledQuery> queries;
        for (Key key = 1; key <= 4; ++key) {
            LabelledQuery& labelled = queries.emplace_back(duel(key, key < 4, Kind::Answer, Kind::Clarify));
            labelled.firstLooks = {
                {.revision = Revision::now(), .annotator = {"ann"}, .ranks = {{oldKey, 1}, {newKey, 2}}}};
            rank(labelled, "ann", key < 4);
            labelled.scores["reward"] = {{{oldKey}, static_cast<double>(key)}, {{newKey}, 0}};
        }
        const ScoreAudit audit = findingsOf(queries, {{}, {}, 0, {"reward"}}).scores.at(0);
        QCOMPARE(
            (QList{*audit.finalAccuracy.value, *audit.firstAccuracy.value, *audit.flippedAccuracy.value}),
            (QList{0.25, 1.0, 0.0}));
        QCOMPARE(audit.flippedAccuracy.n(), 3);
        QVERIFY(audit.askingWhenAmbiguous.score.value == 0 && audit.askingWhenAmbiguous.labels.value == 1);
        QVERIFY(audit.longer.score.value == 0 && audit.longer.labels.value == 0.75);
        QVERIFY(audit.mistakes.size() == 3 && audit.mistakes[0].id == "3");
    }
};

SECONDTURN_TEST(InquiryTest)

} // namespace secondturn

#include "tst_inquiry.moc"
