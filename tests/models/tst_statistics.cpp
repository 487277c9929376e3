#include "models/statistics/statistics.h"
#include "tests/support/samples.h"

namespace secondturn {

class StatisticsTest : public QObject
{
    Q_OBJECT

    static Statistics statisticsOf(const std::vector<LabelledQuery>& queries,
                                   const StatisticsOptions& options = {})
    {
        StatisticsTally tally({}, options);
        for (const LabelledQuery& labelled : queries)
            tally.add(labelled);
        return tally.result();
    }

    static Estimate alphaOf(Question question, const std::vector<LabelledQuery>& queries)
    {
        return statisticsOf(queries).agreement.at(static_cast<size_t>(question)).alpha;
    }

    static FirstLook lookBy(const QString& annotator, int ambiguity)
    {
        return {.revision = Revision::now(), .annotator = {annotator}, .tagging = {ambiguity}};
    }

    static Estimate referenceAlpha(const QString& kind, const QStringList& items)
    {
        OrdinalAlpha ordinal(12);
        MasiAlpha masi;
        std::vector<LabelledQuery> ranked;
        for (const QString& item : items) {
            std::vector<int> levels;
            std::vector<QStringList> sets;
            LabelledQuery& labelled = ranked.emplace_back();
            for (const QString& rating : item.split('/')) {
                levels.push_back(rating.toInt());
                sets.push_back(rating == "-" ? QStringList() : rating.split("", Qt::SkipEmptyParts));
                std::vector<Verdict> verdicts;
                for (const auto& match : QRegularExpression("([A-Z])(\\d+)").globalMatch(rating))
                    verdicts.push_back({match.captured(1)[0].unicode(), match.captured(2).toInt()});
                labelled.judgments.push_back(judgmentBy(QString::number(levels.size()), {}, verdicts));
            }
            kind == "ordinal" ? ordinal.addQuery({levels}) : masi.addQuery(sets);
        }
        return kind == "ranking" ? alphaOf(Question::Ranking, ranked)
               : kind == "masi"  ? masi.estimate()
                                 : ordinal.estimate();
    }

private slots:
    void alphaMatchesReferenceValues_data()
    {
        QTest::addColumn<QStringList>("words");
        for (const QString& line :
             QString(readFile(fixture("alpha-cases.txt"))).split('\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith('#'))
                QTest::newRow(qPrintable(line.section(' ', 0, 1))) << line.split(' ');
        }
    }

    void alphaMatchesReferenceValues()
    {
        QFETCH(QStringList, words);
        const Estimate alpha = referenceAlpha(words[0], words.mid(3));
        QCOMPARE(alpha.value.has_value(), words[2] != "undefined");
        QCOMPARE(alpha.why.isEmpty(), alpha.value.has_value());
        QVERIFY(std::abs(alpha.value.value_or(0) - words[2].toDouble()) < 1e-9);
    }

    void wilsonMatchesReferenceValues()
    {
        const double cases[][4] = {{0, 1, 0, 0.7934506856227626},
                                   {10, 10, 0.7224672001371109, 1},
                                   {81, 263, 0.2552885198782742, 0.36620957698280004}};
        for (const auto& [successes, trials, low, high] : cases) {
            QVERIFY(std::abs(wilsonInterval(successes, trials)->low - low) < 1e-9);
            QVERIFY(std::abs(wilsonInterval(successes, trials)->high - high) < 1e-9);
        }
        QVERIFY(!wilsonInterval(0, 0));
    }

    void repeatedObservationsDoNotNarrowTheInterval()
    {
        Proportion once;
        Proportion tenTimes;
        for (int query = 0; query < 100; ++query) {
            once.addQuery(query % 2, 1);
            tenTimes.addQuery(query % 2 * 10, 10);
        }
        const Estimate clustered = tenTimes.estimate({});
        QCOMPARE(clustered.n, 100);
        QVERIFY(std::abs(clustered.interval->low - once.estimate({}).interval->low) < 0.02);
    }

    void differentIntentsDoNotDisagree()
    {
        LabelledQuery labelled = paintQuery();
        labelled.judgments = {judgmentBy("a", wallIntent, {{guessCandidate, 1}, {askCandidate, 2}}),
                              judgmentBy("b", fenceIntent, {{guessCandidate, 2}, {askCandidate, 1}})};
        QVERIFY(!alphaOf(Question::Ranking, {labelled}).value);

        labelled.judgments.push_back(judgmentBy("c", wallIntent, {{guessCandidate, 1}, {askCandidate, 2}}));
        QCOMPARE(alphaOf(Question::Ranking, {labelled}).value, 1.0);

        labelled.judgments.push_back(
            judgmentBy("lead", wallIntent, {{guessCandidate, 2}, {askCandidate, 1}}));
        QVERIFY(alphaOf(Question::Ranking, {labelled}).value < 1.0);
        labelled.judgments.back().adjudication = true;
        QCOMPARE(alphaOf(Question::Ranking, {labelled}).value, 1.0);
    }

    void correctionsAfterTheIntentLeaveAgreementAlone()
    {
        std::vector<LabelledQuery> queries{paintQuery(), paintQuery()};
        queries[0].firstLooks = {lookBy("a", 1), lookBy("b", 1)};
        queries[1].firstLooks = {lookBy("a", 4), lookBy("b", 4), lookBy("b", 1)};
        queries[1].firstLooks[2].revision.replaces = queries[1].firstLooks[1].revision.uuid;
        QVERIFY(alphaOf(Question::Ambiguity, queries).value < 1.0);
        queries[1].firstLooks[2].afterIntent = true;
        QCOMPARE(alphaOf(Question::Ambiguity, queries).value, 1.0);
    }

    void ambiguityComesFromGoldOrTheMedian()
    {
        LabelledQuery labelled = paintQuery();
        labelled.firstLooks = {lookBy("a", 2), lookBy("b", 3)};
        const auto tuned = [&](AmbiguitySource source) {
            return statisticsOf({labelled}, {.ambiguity = source}).systems.at(1);
        };
        QCOMPARE(tuned(AmbiguitySource::GoldElseAnnotators).detection.truePositives, 1);
        QCOMPARE(tuned(AmbiguitySource::Annotators).detection.falsePositives, 1);
        QVERIFY(!tuned(AmbiguitySource::Annotators).asksWhenAmbiguous.value);

        labelled.query.gold = {};
        labelled.firstLooks.push_back(lookBy("c", 4));
        QCOMPARE(tuned(AmbiguitySource::GoldElseAnnotators).asksWhenAmbiguous.value, 1.0);
        QVERIFY(!tuned(AmbiguitySource::Gold).asksWhenAmbiguous.value);
    }

    void mostAnnotatorsDecideTheKind()
    {
        LabelledQuery labelled = paintQuery();
        const auto baseAsks = [&] { return statisticsOf({labelled}).systems.at(0).asks.value; };
        for (const Key intent : {wallIntent, fenceIntent}) {
            labelled.judgments.push_back(judgmentBy("a", intent, {{guessCandidate, 1}}));
            labelled.judgments.back().plays[0].correctedKind = Kind::Generic;
        }
        QCOMPARE(baseAsks(), 1.0);
        labelled.judgments.push_back(judgmentBy("b", wallIntent, {{guessCandidate, 1}}));
        QCOMPARE(baseAsks(), 0.0); // one annotator each: the file's kind stands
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
