#include "models/common/random.h"
#include "models/measures/statistics.h"
#include "tests/support/samples.h"

#include <cmath>

namespace secondturn {

namespace {

/**
 * Studies with a planted truth. Queries differ in difficulty and in each candidate's merit, so the labels of
 * one query are far from independent. Three of annotators a to d label each, and d clicks at random.
 */
class PlantedStudy
{
public:
    explicit PlantedStudy(quint64 seed)
        : m_random(seed)
    {
    }

    Statistics statistics(int queries)
    {
        StatisticsTally tally({}, {});
        for (Key key = 1; key <= queries; ++key)
            tally.add(query(key));
        return tally.result();
    }

private:
    size_t noisy(size_t truth, size_t levels)
    {
        return m_random.chance(m_slipRate) ? m_random.below(levels) : truth;
    }

    LabelledQuery query(Key key)
    {
        LabelledQuery labelled{{.key = key, .gold = {m_random.chance(0.6), {}}, .intents = {{1}, {2}}}};
        std::vector<double> merits;
        for (Key system = 0; system < 3; ++system) {
            labelled.query.candidates.push_back(
                {.key = system,
                 .system = QString::number(system),
                 .kind = m_random.chance(0.4) ? Kind::Clarify : Kind::Answer});
            merits.push_back(m_random.uniform() + 0.15 * static_cast<double>(system));
        }
        const size_t ambiguity = m_random.below(4);
        const double difficulty = m_random.uniform();
        const size_t absent = m_random.below(4);
        for (size_t who = 0; who < 4; ++who) {
            if (who == absent)
                continue;
            const QString name(QChar('a' + static_cast<int>(who)));
            m_slipRate = who == 3 ? 1 : 0.4 * difficulty;
            QStringList tags{QString::number(noisy(ambiguity, 4))};
            if (noisy(0, 2) == 1)
                tags << "extra";
            labelled.firstLooks.push_back({.revision = {QUuid::createUuid()},
                                           .annotator = {name},
                                           .tagging = {static_cast<int>(noisy(ambiguity, 4)) + 1, tags}});
            for (const Key intent : {1, 2}) {
                std::vector<Verdict> verdicts;
                for (Key system = 0; system < 3; ++system) {
                    const double seen =
                        m_random.chance(m_slipRate) ? m_random.uniform() * 1.3 : merits[system];
                    verdicts.push_back({system, static_cast<int>(-1000 * seen),
                                        seen > 0.7   ? Outcome::Solved
                                        : seen > 0.4 ? Outcome::Partly
                                                     : Outcome::Failed});
                }
                labelled.judgments.push_back(judgmentBy(name, intent, verdicts));
                labelled.judgments.back().seconds = 20 + 40 * difficulty + 10 * m_random.uniform();
            }
        }
        return labelled;
    }

    SeededRandom m_random;
    double m_slipRate = 0;
};

std::map<QString, Estimate> watchedIn(const Statistics& statistics)
{
    const Agreement& agreement = statistics.agreement;
    const std::map<Measure, Estimate>& system = statistics.systems.at("2").measures;
    return {{"alpha of ambiguity", agreement.on(Topic::Ambiguity).coefficients.alpha},
            {"alpha of tags", agreement.on(Topic::Tags).coefficients.alpha},
            {"alpha of rankings", agreement.on(Topic::Ranking).coefficients.alpha},
            {"Fleiss' kappa of outcomes", agreement.on(Topic::Outcome).coefficients.fleissKappa},
            {"AC1 of outcomes", agreement.on(Topic::Outcome).coefficients.gwetAc1},
            {"percent of rankings", agreement.on(Topic::Ranking).coefficients.percent},
            {"Cohen's kappa", statistics.pairs.at(0).questions.at({}).cohenKappa},
            {"alpha against the others", statistics.annotators.at(0).agreement.at({})},
            {"seconds", statistics.annotators.at(0).seconds},
            {"ask rate", system.at(Measure::AsksWhenAmbiguous)},
            {"F1", system.at(Measure::F1)},
            {"solved", system.at(Measure::Solved)},
            {"win rate", statistics.preference.systems.at("2").winRate.final},
            {"strength", statistics.preference.systems.at("2").strength}};
}

} // namespace

class CoverageTest : public QObject
{
    Q_OBJECT

private slots:
    void intervalsCoverTheTruth_data()
    {
        QTest::addColumn<int>("queries");
        QTest::newRow("30 queries") << 30;
        QTest::newRow("100 queries") << 100;
    }

    void intervalsCoverTheTruth()
    {
        QFETCH(int, queries);
        constexpr int studies = 1000;
        static const std::map<QString, Estimate> truth = watchedIn(PlantedStudy(0).statistics(50'000));
        QVERIFY(std::abs(*truth.at("ask rate").value - 0.4) < 0.01);
        std::map<QString, int> covered;
        for (int seed = 1; seed <= studies; ++seed) {
            for (const auto& [name, estimate] : watchedIn(PlantedStudy(seed).statistics(queries)))
                covered[name] += estimate.interval->low <= truth.at(name).value &&
                                 truth.at(name).value <= estimate.interval->high;
        }
        for (const auto& [name, count] : covered)
            qInfo("%s: %.1f%%", qPrintable(name), 100.0 * count / studies);
        for (const auto& [name, count] : covered)
            QVERIFY2(count >= 920 && count <= 980, qPrintable(name));
    }

    void aRandomClickerStandsOut()
    {
        const std::vector<AnnotatorSummary> annotators = PlantedStudy(1).statistics(200).annotators;
        const AnnotatorSummary& clicker = annotators.at(3);
        for (const Question& question :
             {Question{Topic::Ambiguity}, Question{Topic::Outcome}, Question{Topic::Ranking}}) {
            QVERIFY(std::abs(*clicker.agreement.at(question).value) < 0.15);
            for (const AnnotatorSummary& careful : std::span(annotators).first(3)) {
                QVERIFY(clicker.agreement.at(question).interval->high <
                        careful.agreement.at(question).interval->low);
                QVERIFY(*clicker.reliability.at(question).value + 0.25 <
                        *careful.reliability.at(question).value);
            }
        }
    }
};

SECONDTURN_TEST(CoverageTest)

} // namespace secondturn

#include "tst_coverage.moc"
