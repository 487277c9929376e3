#include "models/common/random.h"
#include "models/statistics/alttest.h"
#include "models/statistics/forecast.h"
#include "models/statistics/lengthcontrol.h"
#include "models/statistics/paireddifference.h"
#include "models/statistics/predictionpowered.h"
#include "tests/support/testing.h"

namespace secondturn {

/** The methods behind comparisons and audits, against other programs' values and against simulation. */
class InferenceTest : public QObject
{
    Q_OBJECT

    static bool isNear(double found, double expected, double tolerance = 1e-6)
    {
        if (std::abs(found - expected) <= tolerance)
            return true;
        qWarning("%.9f is not %.9f", found, expected);
        return false;
    }

    static void checkCoverage(double truth, const std::function<Interval(SeededRandom&)>& simulate)
    {
        constexpr int studies = 4000;
        int covered = 0;
        for (int seed = 1; seed <= studies; ++seed) {
            SeededRandom random(stableHash({QString::number(seed)}));
            const Interval interval = simulate(random);
            covered += interval.low <= truth && truth <= interval.high;
        }
        const double percent = 100.0 * covered / studies;
        qInfo("%.1f%%", percent);
        QVERIFY(percent >= 93 && percent <= 97);
    }

    static void addStudySizes(std::initializer_list<int> sizes)
    {
        QTest::addColumn<int>("queries");
        for (const int queries : sizes)
            QTest::addRow("%d queries", queries) << queries;
    }

private slots:
    void predictionPoweredMatchesThePpiPackage()
    {
        PredictionPowered joined;
        for (int i = 0; i < 10; ++i)
            joined.add("1111110000"[i] == '1', "1111101000"[i] == '1');
        for (int i = 0; i < 40; ++i)
            joined.add({}, i < 28);
        const PredictionPowered::Result result = *joined.result();
        QVERIFY(isNear(result.lambda, 0.50441176, 1e-8) && isNear(result.value, 0.65044118, 1e-8));
        QVERIFY(isNear(result.interval.low, 0.39250974, 1e-8) &&
                isNear(result.interval.high, 0.90837262, 1e-8));
    }

    void agreeingWithAFewLabelsIsNoCertainty()
    {
        const auto resultWith = [](int labelled) {
            PredictionPowered joined;
            for (int i = 0; i < 1000; ++i)
                joined.add(i < labelled ? std::optional<double>(i % 2) : std::nullopt, i % 2);
            return joined.result();
        };
        QVERIFY(!resultWith(9));
        QVERIFY(resultWith(10)->interval.low < 0.35 && resultWith(10)->queriesSaved < 20);
    }

    void aSideWithFewQueriesIsNoCertainty()
    {
        const auto estimateWith = [](int ofB) {
            PairedDifference difference;
            for (int query = 0; query < 200; ++query)
                difference.add({query % 10 == 0 ? 0.0 : 1.0, 1}, query < ofB ? Observed{1, 1} : Observed());
            return difference.estimate({});
        };
        QVERIFY(!estimateWith(9).value);
        QVERIFY(estimateWith(10).p > 0.05); // ten in a row are common at a rate of 90%
    }

    void aConstantJudgeAddsNothing()
    {
        PredictionPowered joined;
        QVERIFY(!joined.result());
        for (int i = 0; i < 50; ++i)
            joined.add(i < 10 ? std::optional<double>(i < 3) : std::nullopt, 1);
        const PredictionPowered::Result result = *joined.result();
        QVERIFY(result.lambda == 0 && isNear(result.value, 0.3) && isNear(result.queriesSaved, 0));
    }

    /** How often each combination of three people's votes and the judge's occurs in the authors' MT-Bench
     * data. */
    void theAltTestMatchesItsAuthors_data()
    {
        QTest::addColumn<QString>("counts");
        QTest::addColumn<double>("advantage");
        QTest::newRow("gpt-4o")
            << "-aaa:7 -aab:3 -aat:1 -ata:2 -atb:1 -att:1 -bbb:10 -bta:2 -btb:4 -taa:2 -tab:1 -tba:1 -tbb:3 -tta:4 "
               "-ttb:2 -ttt:2 a-aa:8 aa-a:10 aaaa:1 at-a:1 b-ba:4 b-bb:9 b-ta:2 b-tb:1 ba-a:2 babb:1 bb-b:8 bbab:1 "
               "t-aa:3 t-bb:2 t-ta:7 ta-a:2 tabb:1 tatb:1 tb-b:4 tbba:1 tt-a:1 tt-b:4"
            << 0.772810;
        QTest::newRow("gemini_pro")
            << "-aaa:7 -aab:4 -ata:2 -atb:1 -att:1 -bba:1 -bbb:9 -bta:1 -btb:5 -tab:3 -tbb:2 -tbt:2 -tta:2 -ttb:4 "
               "-ttt:2 a-aa:8 aa-a:10 aaaa:1 at-b:1 b-ba:4 b-bb:9 b-ta:1 b-tb:2 ba-a:2 babb:1 bb-a:3 bb-b:5 bbab:1 "
               "t-ab:3 t-bb:2 t-ta:4 t-tb:1 t-tt:2 ta-a:2 taba:1 tata:1 tb-b:4 tbba:1 tt-a:2 tt-b:3"
            << 0.764513;
        QTest::newRow("mistral-v03")
            << "-aaa:3 -aab:1 -aat:7 -ata:1 -att:3 -bbb:7 -bbt:3 -bta:1 -btb:1 -btt:4 -taa:1 -tat:2 -tba:2 -tbt:2 "
               "-tta:3 -ttb:1 -ttt:4 a-aa:6 a-at:2 aa-a:6 aa-t:4 aaaa:1 at-a:1 b-ba:6 b-bb:5 b-bt:2 b-ta:2 b-tt:1 "
               "ba-a:1 ba-t:1 baba:1 bb-b:4 bb-t:4 bbaa:1 t-aa:2 t-at:1 t-ba:1 t-bt:1 t-ta:2 t-tt:5 ta-a:1 ta-t:1 "
               "tabt:1 tatt:1 tb-b:2 tb-t:2 tbba:1 tt-a:2 tt-b:1 tt-t:2"
            << 0.683193;
    }

    void theAltTestMatchesItsAuthors()
    {
        QFETCH(QString, counts);
        QFETCH(double, advantage);
        AltTest test;
        for (const QString& entry : counts.split(' ')) {
            std::vector<AltTest::Vote> votes;
            for (int person = 0; person < 3; ++person) {
                if (entry[person] != '-')
                    votes.push_back(
                        {static_cast<size_t>(person), static_cast<double>(entry[person].unicode())});
            }
            for (int left = entry.mid(5).toInt(); left > 0; --left)
                test.addItem(votes, entry[3].unicode(), AltTest::Match::Exact);
        }
        const AltTest::Result result = *test.result(0.2);
        QVERIFY(result.people == 3 && result.winningRate == 0 && isNear(result.advantage, advantage));
    }

    void onAScaleTheJudgeNeedsOnlyToBeNear()
    {
        const auto resultOf = [](AltTest::Match match, int items) {
            AltTest test;
            const std::vector<AltTest::Vote> votes{{0, 1}, {1, 1}, {2, 5}, {3, 5}};
            for (int item = 0; item < items; ++item)
                test.addItem(votes, 3, match);
            return test.result(0.15);
        };
        QVERIFY(!resultOf(AltTest::Match::Distance, 29));
        QVERIFY(resultOf(AltTest::Match::Distance, 30)->passed());
        QVERIFY(!resultOf(AltTest::Match::Exact, 30)->passed());
    }

    /** For PandaLM's pairs the fixture has the two lengths, and the first's half points from three people. */
    void lengthControlMatchesStatsmodels()
    {
        LengthControl control;
        Key query = 0;
        for (const QJsonObject& pair : readJsonLines(fixture("length-games.jsonl"))) {
            for (const QJsonValue game : pair["games"].toArray())
                control.add(++query,
                            {static_cast<size_t>(pair["a"].toInt()), static_cast<size_t>(pair["b"].toInt()),
                             game[0].toInt(), game[1].toInt(), game[2].toDouble() / 2, 3});
        }
        QCOMPARE(3 * query, 2979);
        constexpr size_t bloom = 0;
        constexpr size_t llama = 2;
        const LengthControl::Fit fit = *control.fit();
        QVERIFY(isNear(fit.gamma, 1.904303) && isNear(fit.strengths[llama] - fit.strengths[bloom], 0.803618));
    }

    void lengthControlIsUndefinedWhereLengthTellsTheSystem()
    {
        LengthControl control;
        for (Key query = 1; query <= 40; ++query)
            control.add(query, {1, 0, 100, 10, query % 3 == 0 ? 0.0 : 1.0, 1});
        QVERIFY(!control.fit());
    }

    void oneYesOrNoGetsMcNemarsTest()
    {
        PairedDifference difference;
        for (int query = 0; query < 20; ++query) // B gains eight and loses one
            difference.add({query >= 8 ? 1.0 : 0.0, 1}, {query != 19 ? 1.0 : 0.0, 1});
        const Estimate estimate = difference.estimate({});
        QVERIFY(isNear(*estimate.value, 7.0 / 20) && isNear(*estimate.p, 2 * (1 + 9) / 512.0));
        QCOMPARE(PairedDifference().estimate("why").why, "why");
    }

    void meansGetThePairedTTest()
    {
        PairedDifference difference;
        for (const double gain : {1, 2, 3}) // t = 2√3 on two degrees of freedom
            difference.add({gain * gain, 1}, {gain * gain + gain, 1});
        const Estimate estimate = difference.estimate({});
        QVERIFY(isNear(*estimate.value, 2) && isNear(*estimate.p, 1 - std::sqrt(12.0 / 14)));
    }

    void falseDiscoveriesStepUp()
    {
        QCOMPARE(discoveries({0.036, 0.2, 0.03, 0.001}, 0.05), (std::vector{true, false, true, true}));
    }

    void yesOrNoDifferencesCoverTheTruth_data() { addStudySizes({30, 100}); }

    void yesOrNoDifferencesCoverTheTruth()
    {
        QFETCH(int, queries);
        checkCoverage(0.15, [&](SeededRandom& random) {
            PairedDifference difference;
            for (int query = 0; query < queries; ++query) {
                const double ease = 0.85 * random.uniform();
                difference.add({random.chance(ease) ? 1.0 : 0.0, 1},
                               {random.chance(ease + 0.15) ? 1.0 : 0.0, 1});
            }
            return *difference.estimate({}).interval;
        });
    }

    void clusteredDifferencesCoverTheTruth_data() { addStudySizes({30, 100}); }

    /** A query has up to six labels, which share its difficulty and B's luck on it. */
    void clusteredDifferencesCoverTheTruth()
    {
        QFETCH(int, queries);
        checkCoverage(0.1, [&](SeededRandom& random) {
            PairedDifference difference;
            for (int query = 0; query < queries; ++query) {
                const double ease = 0.25 + 0.3 * random.uniform();
                const double gain = 0.7 * random.uniform() - 0.25;
                Observed a;
                Observed b;
                for (size_t labels = 1 + random.below(6); labels > 0; --labels) {
                    a += {random.chance(ease) ? 1.0 : 0.0, 1};
                    b += {random.chance(ease + gain) ? 1.0 : 0.0, 1};
                }
                difference.add(a, b);
            }
            return *difference.estimate({}).interval;
        });
    }

    void aBiasedJudgeIsCorrected_data() { addStudySizes({50, 100, 300}); }

    /** The judge calls 40% of the failures solved, so alone it says 73% where the truth is 60%. */
    void aBiasedJudgeIsCorrected()
    {
        QFETCH(int, queries);
        checkCoverage(0.6, [&](SeededRandom& random) {
            PredictionPowered joined;
            for (int query = 0; query < 1000; ++query) {
                const bool solved = random.chance(0.6);
                joined.add(query < queries ? std::optional<double>(solved) : std::nullopt,
                           random.chance(solved ? 0.95 : 0.4));
            }
            return joined.result()->interval;
        });
    }

    void halfTheWidthTakesFourTimesTheLabels()
    {
        Evidence evidence;
        for (Key query = 1; query <= 50; ++query)
            evidence.queries.add(query);
        Estimate estimate = Estimate::of(0.1, Interval{-0.1, 0.3}, evidence);
        const Effort effort{120, 50, 100, 80, 80 * 36.0};
        const Forecast forecast = forecastForWidth(estimate, 0.2, effort);
        QVERIFY(forecast.queries == 150 && forecast.labels == 300 && isNear(*forecast.hours, 3));
        VERIFY_CONTAINS(forecast.sentence(), "unlabelled ones (70)");
        QCOMPARE(forecastForWidth(estimate, 0.5, effort).labels, 0);
        // The standard error is 0.102, and must fall to 0.1 / 2.802.
        QCOMPARE(forecastToTellApart(estimate, effort).labels, 718);
        estimate.value = 0;
        VERIFY_CONTAINS(forecastToTellApart(estimate, effort).why, "level");
    }
};

SECONDTURN_TEST(InferenceTest)

} // namespace secondturn

#include "tst_inference.moc"
