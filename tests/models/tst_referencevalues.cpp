#include "models/measures/statistics.h"
#include "models/statistics/paired.h"
#include "tests/support/samples.h"

namespace secondturn {

/**
 * Values that independent packages agree on; each case names them. An item is its ratings: "b2" is annotator
 * b giving level 2, "ac" a set of tags, and "A1B2" a ranking. Null is undefined.
 */
class ReferenceValuesTest : public QObject
{
    Q_OBJECT

    using Found = std::map<QString, std::optional<double>>;

    static void addCases(const QString& kind)
    {
        QTest::addColumn<QJsonObject>("reference");
        for (const QJsonObject& reference : readJsonLines(fixture("reference-values.jsonl"))) {
            if (reference["kind"] == kind)
                QTest::newRow(qPrintable(reference["name"].toString())) << reference;
        }
    }

    static QJsonArray casesOf(const QString& kind)
    {
        for (const QJsonObject& reference : readJsonLines(fixture("reference-values.jsonl"))) {
            if (reference["kind"] == kind)
                return reference["cases"].toArray();
        }
        throw Error("no cases of " + kind);
    }

    static bool isNear(std::optional<double> found, const QJsonValue& expected, double tolerance = 1e-9)
    {
        return found ? expected.isDouble() && std::abs(*found - expected.toDouble()) <= tolerance
                     : expected.isNull();
    }

    static void compareAll(const Found& found, const QJsonObject& expected, double tolerance = 1e-9)
    {
        QVERIFY(!expected.isEmpty());
        for (const QString& key : expected.keys()) {
            QVERIFY2(found.contains(key) && isNear(found.at(key), expected[key], tolerance), qPrintable(key));
        }
    }

    static std::vector<Unit> unitsOf(const QJsonObject& reference)
    {
        std::vector<Unit> units;
        for (const auto& item : reference["items"].toArray()) {
            Unit& unit = units.emplace_back();
            for (const QString& rating : item.toString().split(' '))
                unit.push_back({static_cast<size_t>(rating[0].unicode() - 'a'), rating.mid(1).toUInt()});
        }
        return units;
    }

    static std::optional<double> valueOf(const Estimate& estimate)
    {
        const bool isSound = estimate.value
                                 ? estimate.interval && estimate.interval->low <= *estimate.value &&
                                       *estimate.value <= estimate.interval->high
                                 : !estimate.why.isEmpty();
        return isSound ? estimate.value : std::numeric_limits<double>::quiet_NaN();
    }

private slots:
    void scales_data() { addCases("agreement"); }

    void scales()
    {
        QFETCH(QJsonObject, reference);
        const RatingScale scale{static_cast<size_t>(reference["levels"].toInt())};
        ScaleAgreement all(scale);
        Confusion two(scale);
        Key query = 0;
        for (const Unit& unit : unitsOf(reference)) {
            all.addQuery(++query, {&unit, 1});
            if (unit.size() == 2)
                two.addQuery(query, std::array{Confusion::Observation{unit[0].level, unit[1].level}});
        }
        compareAll({{"percent_agreement", valueOf(all.percent())},
                    {"fleiss_kappa", valueOf(all.fleissKappa())},
                    {"gwet_ac1", valueOf(all.gwetAc1())},
                    {"gwet_ac1_se", all.gwetAc1StandardError()},
                    {"krippendorff_alpha_nominal", valueOf(all.alpha(AlphaMetric::Nominal))},
                    {"krippendorff_alpha_ordinal", valueOf(all.alpha())},
                    {"krippendorff_alpha_interval", valueOf(all.alpha(AlphaMetric::Interval))},
                    {"cohen_kappa", valueOf(two.table().cohenKappa())},
                    {"cohen_kappa_linear", valueOf(two.table().cohenKappa(KappaWeights::Linear))},
                    {"cohen_kappa_quadratic", valueOf(two.table().cohenKappa(KappaWeights::Quadratic))}},
                   reference["expected"].toObject());
        if (const QJsonObject expected = reference["expected"].toObject();
            expected.contains("cohen_kappa_linear"))
            QVERIFY(isNear(valueOf(two.table().alpha()), expected["krippendorff_alpha_ordinal"]));
    }

    void sets_data() { addCases("sets"); }

    void sets()
    {
        QFETCH(QJsonObject, reference);
        const auto filled = [&](SetMetric metric) {
            SetAgreement agreement(metric);
            Key query = 0;
            for (const auto& item : reference["items"].toArray()) {
                std::vector<QStringList> ratings;
                for (QString rating : item.toString().split(' '))
                    ratings.push_back(rating.remove('-').split("", Qt::SkipEmptyParts));
                agreement.addQuery(++query, ratings);
            }
            return agreement;
        };
        compareAll({{"percent_agreement", valueOf(filled(SetMetric::Masi).percent())},
                    {"krippendorff_alpha_masi", valueOf(filled(SetMetric::Masi).alpha())},
                    {"krippendorff_alpha_jaccard", valueOf(filled(SetMetric::Jaccard).alpha())},
                    {"krippendorff_alpha_nominal", valueOf(filled(SetMetric::Nominal).alpha())}},
                   reference["expected"].toObject());
    }

    void rankings_data() { addCases("ranking_agreement"); }

    void rankings()
    {
        QFETCH(QJsonObject, reference);
        StatisticsTally tally({}, {});
        LabelledQuery labelled;
        for (Key candidate = 'A'; candidate <= 'Z'; ++candidate)
            labelled.query.candidates.push_back({candidate});
        for (const auto& item : reference["items"].toArray()) {
            ++labelled.query.key;
            labelled.judgments.clear();
            for (const QString& ranking : item.toString().split(' ')) {
                std::vector<Verdict> verdicts;
                for (const auto& match : QRegularExpression("([A-Z])(\\d+)").globalMatch(ranking))
                    verdicts.push_back({match.captured(1)[0].unicode(), match.captured(2).toInt()});
                labelled.judgments.push_back(
                    judgmentBy(QString::number(labelled.judgments.size()), {}, verdicts));
            }
            tally.add(labelled);
        }
        const QuestionAgreement found = tally.result().agreement.on(Topic::Ranking);
        compareAll({{"alpha_ordinal", valueOf(found.coefficients.alpha)},
                    {"alpha_nominal", valueOf(found.nominalAlpha)},
                    {"pairable_pairs", found.units},
                    {"pairable_judgements", found.ratings}},
                   reference["expected"].toObject());
    }

    void bradleyTerry_data() { addCases("bradley_terry"); }

    void bradleyTerry()
    {
        QFETCH(QJsonObject, reference);
        BradleyTerry model;
        Key query = 0;
        for (const auto& game : reference["games"].toArray()) {
            const std::array names{game[0].toString(), game[1].toString()};
            model.addQuery(++query,
                           std::array{BradleyTerry::Game{&names.front(), &names.back(), game[2].toDouble()}});
        }
        const QJsonValue expected = reference["expected"].toObject().value("log_strength");
        QVERIFY(model.strengths().size() >= 2);
        for (const auto& [name, strength] : model.strengths())
            QVERIFY2(isNear(valueOf(strength), expected.isNull() ? expected : expected[name], 1e-6),
                     qPrintable(name));
    }

    void dawidSkene_data() { addCases("dawid_skene"); }

    void dawidSkene()
    {
        QFETCH(const QJsonObject, reference);
        const std::vector<Unit> units = unitsOf(reference);
        DawidSkene::Units counted;
        for (const Unit& unit : units)
            ++counted[unit];
        const DawidSkene model({3}, counted);
        const QJsonValue expected = reference["expected"];
        double right = 0;
        for (qsizetype item = 0; item < std::ssize(units); ++item) {
            const std::vector<double> belief = model.posterior(units[item]);
            for (qsizetype level = 0; level < 3; ++level)
                QVERIFY(isNear(belief[level], expected["posterior"][item][level], 1e-6) &&
                        isNear(model.prior()[level], expected["prior"][level], 1e-6));
            right += std::ranges::max_element(belief) - belief.begin() == reference["truth"][item].toInt();
        }
        QVERIFY(isNear(right / static_cast<double>(units.size()), expected["accuracy"]));
    }

    void aMirroredUnitStandsForItsImageToo_data() { addCases("dawid_skene"); }

    void aMirroredUnitStandsForItsImageToo()
    {
        QFETCH(const QJsonObject, reference);
        const RatingScale scale{.levels = 3, .mirrored = true};
        DawidSkene::Units given;
        DawidSkene::Units withImages;
        for (Unit unit : unitsOf(reference)) {
            ++given[unit];
            ++withImages[unit];
            for (Rating& rating : unit)
                rating.level = scale.mirror(rating.level);
            ++withImages[unit];
        }
        const DawidSkene mirrored(scale, given);
        const DawidSkene plain({scale.levels}, withImages);
        for (const auto& [unit, count] : withImages) {
            for (size_t level = 0; level < scale.levels; ++level)
                QVERIFY(isNear(mirrored.posterior(unit)[level], plain.posterior(unit)[level], 1e-6));
        }
    }

    void wilson()
    {
        for (const auto& each : casesOf("wilson_95")) {
            const std::optional<Interval> found =
                wilsonInterval(each[u"successes"].toDouble(), each[u"n"].toDouble());
            QVERIFY(found ? isNear(found->low, each[u"low"]) && isNear(found->high, each[u"high"])
                          : each[u"low"].isNull());
        }
    }

    void mcNemar()
    {
        for (const auto& each : casesOf("mcnemar_exact"))
            QVERIFY(isNear(mcNemarExact(each[u"b"].toInt(), each[u"c"].toInt()), each[u"p_value"],
                           each[u"p_value"].toDouble() * 1e-9));
    }

    void kendall()
    {
        const auto ranks = [](const QJsonValue& list) {
            std::vector<int> values;
            for (const auto& value : list.toArray())
                values.push_back(value.toInt());
            return values;
        };
        for (const auto& each : casesOf("kendall_tau_b"))
            QVERIFY(isNear(kendallTauB(ranks(each[u"x"]), ranks(each[u"y"])), each[u"tau_b"]));
    }
};

SECONDTURN_TEST(ReferenceValuesTest)

} // namespace secondturn

#include "tst_referencevalues.moc"
