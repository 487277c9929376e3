#include "models/charts/catalogue.h"
#include "models/common/random.h"
#include "models/common/utc.h"
#include "models/protocol/simulatedannotator.h"
#include "storage/analysis/statisticsjson.h"
#include "storage/analysis/studystatistics.h"
#include "storage/history/rename.h"
#include "storage/history/undo.h"
#include "storage/history/withdrawal.h"
#include "storage/search/bookmarks.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/batch.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/setupstore.h"
#include "storage/team/assign.h"
#include "storage/team/merge.h"
#include "storage/team/pack.h"
#include "storage/team/review.h"
#include "storage/team/teamjson.h"
#include "tests/support/changes.h"
#include "tests/support/labelling.h"

#include <QDir>
#include <QSemaphore>
#include <future>
#include <numeric>

namespace secondturn {

class CacheTest : public QObject
{
    Q_OBJECT

    static constexpr int queries = 400; // four blocks, from which on there is a cache

    static QDir cache() { return {qEnvironmentVariable("XDG_CACHE_HOME") + "/secondturn"}; }

    static void label(const std::shared_ptr<Study>& study, const QString& name, int tasks,
                      const Habits& habits = {})
    {
        TaskQueue work(study, name);
        playQueue(work, habits, tasks);
    }

    static QString teamOf(const Study& study)
    {
        const TeamReport report = readTeamReport(study);
        QStringList lines{QString::fromStdString(summaryJson(report, {}))};
        for (const Dispute& dispute : report.disputes)
            lines << report.queryTexts.at(dispute.task.query) + QString::number(dispute.severity);
        return lines.join('\n');
    }

    /** Every figure, with the queries behind each mark, in three scopes. */
    static QString figuresOf(const Study& study)
    {
        StatisticsOptions narrow;
        narrow.filter = Filter("is:starred OR status:partial OR edited");
        StatisticsOptions hidden;
        hidden.pseudonyms = hidden.byDataset = true;
        QString all = teamOf(study);
        for (const StatisticsOptions& options : {StatisticsOptions(), narrow, hidden}) {
            const Statistics statistics = computeStatistics(study, options);
            all += QString::fromStdString(statisticsJson(statistics));
            for (const Section section : allOf<Section>()) {
                for (const Chart& chart : chartsOf(section, statistics)) {
                    for (const Mark mark : chart.marks()) {
                        const QueryKeys keys =
                            chart.at(mark).evidence ? chart.at(mark).evidence->queries.keys() : QueryKeys();
                        all += QString::number(qHashRange(keys.begin(), keys.end()) % 1000);
                    }
                }
            }
        }
        return all;
    }

    static QString freshFiguresOf(const Study& study)
    {
        const QString kept = cache().path() + "-kept";
        QDir().rename(cache().path(), kept);
        const QString figures = figuresOf(study);
        cache().removeRecursively();
        QDir().rename(kept, cache().path());
        return figures;
    }

    /** Each kind of change that a study can undergo. */
    static std::vector<std::function<void()>> changesTo(TestStudy& test, SeededRandom& random)
    {
        Study& study = *test.study;
        const auto someQuery = [&random] { return static_cast<Key>(random.below(queries)) + 1; };
        const auto named = [=] { return Filter("id:secret-id-" + QString::number(someQuery() - 1)); };
        return {
            [&] { label(test.study, "late", 6, {.seed = random.below(99)}); },
            [&] { label(test.study, "hasty", 14, {.seconds = 0.5, .pastedReply = "whatever"}); },
            [&] { importLines(test, numberedQueries(30, 1, queries)); },
            [&, someQuery] {
                const QByteArray number = QByteArray::number(someQuery() - 1);
                importLines(
                    test,
                    numberedQueries(1, 1, number.toInt()).replace("query " + number, "edited " + number),
                    OnRewording::Update);
            },
            [&] {
                importLines(test, "{'id': 'passing', 'query': 'Soon gone', 'gold': {'tags': ['new-tag']}}");
                figuresOf(study);
                undoChange(study, {}, true);
            },
            [&, named] { setQueriesWithdrawn(study, named(), true); },
            [&] { renameSystem(study, "secret-base", "older"); },
            [&] { renameAnnotator(study, "ben", "aaron", OnTakenName::Refuse); },
            [&] { setExcluded(study, "cy", true); },
            [&, someQuery] { setStarred(study, std::array{someQuery()}, true); },
            [&, someQuery] { setNote(study, someQuery(), "edited"); },
            [&] { changeSetup(study, [](StudySetup& setup) { setup.rubric.front().name = "Renamed"; }); },
            [&] { changeSetup(study, [](StudySetup& setup) { setup.protocol.intentsPerQuery = 1; }); },
            [&] { setKnownAnswers(study, Filter("status:done"), "ann", Purpose::Check); },
            [&] {
                const TeamReport report = readTeamReport(study);
                if (const Dispute* dispute = report.disputes.empty() ? nullptr : &report.disputes.front()) {
                    study.read([&](Connection& db) {
                        const LabelledQuery own = QueryLoader(db).load(dispute->task.query);
                        adjudicate(study, dispute->task,
                                   opinionsOn(CountedLabels(own, {}), dispute->task).front()->ruling(),
                                   "ann");
                    });
                }
            },
            [&] {
                assignTasks(study, {.team = {"dee", "eve"}});
                teamOf(study);
                const QString pack = writePack(study, "dee", test.folder.path("dee.secondturn")).path;
                QVERIFY(figuresOf(study) == freshFiguresOf(study));
                label(Study::open(pack), "dee", 8);
                mergePacks(study, {pack});
            },
        };
    }

    static void fill(const TestStudy& test)
    {
        const StudySetup setup = readSetup(*test.study);
        test.study->write([&](Connection& db) {
            for (Key query = 1; query <= queries; query += 7) {
                LabelledQuery labelled = QueryLoader(db).load(query);
                for (const char* name : {"ann", "ben", "cy"})
                    simulateLabels(labelled, setup, {name, 0.3},
                                   QDateTime::fromSecsSinceEpoch(query * 37 % 400, utc));
                for (FirstLook& look : labelled.firstLooks)
                    look.annotator.kind = AnnotatorKind::Person;
                for (Judgment& judgment : labelled.judgments)
                    judgment.annotator.kind = AnnotatorKind::Person;
                QueryWriter(db, 0).addLabels(
                    query, {.firstLooks = labelled.firstLooks, .judgments = labelled.judgments});
            }
        });
    }

private slots:
    void cachedFiguresEqualFreshOnesAfterAnyChanges()
    {
        const int seeds = std::max(qEnvironmentVariableIntValue("SECONDTURN_SEEDS"), 2);
        for (int seed = 1; seed <= seeds; ++seed) {
            TestStudy test(numberedQueries(queries));
            changeSetup(*test.study, [](StudySetup& setup) { setup.protocol.randomOrder = true; });
            fill(test);
            SeededRandom random(seed);
            std::vector<std::function<void()>> changes = changesTo(test, random);
            std::vector<size_t> order(changes.size());
            std::iota(order.begin(), order.end(), 0);
            random.shuffle(order);
            figuresOf(*test.study);
            QVERIFY(!cache().isEmpty());
            for (const size_t change : order) {
                changes[change]();
                QVERIFY2(figuresOf(*test.study) == freshFiguresOf(*test.study),
                         qPrintable(QString("seed %1, change %2").arg(seed).arg(change)));
            }
        }
    }

    void blocksAddUpToWhatOnePassGives()
    {
        const TestStudy test(numberedQueries(queries));
        changeSetup(*test.study, [](StudySetup& setup) { setup.protocol.randomOrder = true; });
        fill(test);
        StatisticsTally whole(readSetup(*test.study), {});
        for (const LabelledQuery& labelled : test.queries())
            whole.add(labelled);
        const auto rounded = [](const Statistics& statistics) {
            QString json = QString::fromStdString(statisticsJson(statistics));
            QString result;
            qsizetype done = 0;
            for (const auto& number : QRegularExpression(R"(-?\d+\.\d+(e-?\d+)?)").globalMatch(json)) {
                result += json.mid(done, number.capturedStart() - done) +
                          QString::number(qRound64(number.captured().toDouble() * 1e6 + 0.123));
                done = number.capturedEnd();
            }
            return result;
        };
        Statistics merged = computeStatistics(*test.study);
        merged.flagged.clear(); // which one tally doesn't look for
        merged.withoutFlagged.reset();
        QVERIFY(merged.agreement.on(Topic::Ranking).periods.size() > 1 && merged.pairs.size() == 3);
        QCOMPARE(rounded(merged).split('{'), rounded(whole.result()).split('{'));
    }

    void onlyWhatHasChangedIsReadAgain()
    {
        const TestStudy test(numberedQueries(queries));
        computeStatistics(*test.study);
        // Behind the program's back, so that a block which is read again shows it.
        test.study->write([](Connection& db) {
            db.run("UPDATE candidates SET kind_guessed = 1 WHERE id = (SELECT min(id) FROM candidates)");
        });
        const qint64 before = computeStatistics(*test.study).counts.guessedKinds;
        setStarred(*test.study, std::array<Key, 1>{130}, true);
        const qint64 after = computeStatistics(*test.study).counts.guessedKinds;
        cache().removeRecursively();
        QCOMPARE((after - before) * queries,
                 (computeStatistics(*test.study).counts.guessedKinds - before) * 128);
        QVERIFY(after > before);
    }

    void aRestoredCopyIsNotTakenForTheLaterStudy()
    {
        const TestStudy test(numberedQueries(queries));
        test.study->copyTo(test.folder.path("copy.secondturn"));
        const std::shared_ptr<Study> copy = Study::open(test.folder.path("copy.secondturn"));
        label(test.study, "ann", 1);
        label(copy, "ben", 1);
        QVERIFY(computeStatistics(*test.study).labellers.counted.contains("ann"));
        QVERIFY(computeStatistics(*copy).labellers.counted.contains("ben"));
    }

    void changesInTheMiddleOfAnAnalysisOfASyncedStudyLeaveNoWrongTally()
    {
        TestStudy test(numberedQueries(queries));
        fill(test);
        QVERIFY(QDir().mkpath(test.folder.path("Dropbox")));
        test.study->copyTo(test.folder.path("Dropbox/synced.secondturn"));
        test.study = Study::open(test.folder.path("Dropbox/synced.secondturn"));
        QVERIFY(!test.study->folderNotice().isEmpty());
        Study& study = *test.study;
        const std::vector<std::function<void()>> changes{
            [&] { setQueriesWithdrawn(study, Filter("id:secret-id-399"), true); },
            [&] { renameAnnotator(study, "ben", "aaron", OnTakenName::Refuse); }};
        for (const std::function<void()>& change : changes) {
            cache().removeRecursively();
            std::future<void> changing;
            const auto changeOnce = [&](double /*done*/) {
                if (changing.valid())
                    return;
                changing = std::async(std::launch::async, change);
                changing.wait_for(std::chrono::milliseconds(300)); // by which time it waits for this reader
            };
            const QString refusal = errorOf([&] { computeStatistics(study, {}, {changeOnce}); });
            QCOMPARE(errorOf([&] { changing.get(); }), QString());
            QVERIFY2(refusal.isEmpty() || refusal.contains("annotators changed"), qPrintable(refusal));
            QVERIFY(figuresOf(study) == freshFiguresOf(study));
        }
    }

    void aNameInMetaIsHiddenOnceItsOwnerJoins()
    {
        QByteArray rows = "query,response,reviewer\n";
        for (int number = 1; number <= queries; ++number)
            rows += 'Q' + QByteArray::number(number) + ",Which one?,Zuleika\n";
        const TestStudy test(rows);
        label(test.study, "ann", 1);
        StatisticsOptions options;
        options.pseudonyms = true;
        options.metaKey = "reviewer";
        const auto figures = [&] {
            return QString::fromStdString(statisticsJson(computeStatistics(*test.study, options)));
        };
        VERIFY_CONTAINS(figures(), "Zuleika");
        label(test.study, "Zuleika", 1);
        QVERIFY(!figures().contains("Zuleika"));
    }

    void aMarkIsFoundAgainByItsNameAndPlace()
    {
        const TestStudy test(numberedQueries(3));
        const Estimate some =
            computeStatistics(*test.study).systems.begin()->second.measures.at(Measure::Asks);
        const auto chartWith = [&](const QStringList& labels) {
            Chart chart{.id = "chart", .columns = {"value"}};
            for (const QString& name : labels)
                chart.rows.push_back({name, {some}});
            return chart;
        };
        const auto rowIn = [&](const Chart& later) {
            const auto found = sameMarkIn({later}, chartWith({"same", "same"}), {1, 0});
            return found ? static_cast<int>(found->second.row) : -1;
        };
        QCOMPARE(rowIn(chartWith({"same", "same"})), 1);
        QCOMPARE(rowIn(chartWith({"new", "other", "same"})), 2);
        QCOMPARE(rowIn(chartWith({"same", "new", "same"})), -1);
        Chart ofAnotherPair = chartWith({"same", "same"});
        ofAnotherPair.pickers.push_back(Picker::of(Choice::Pair, {"ann and ben"}, {}));
        QCOMPARE(rowIn(ofAnotherPair), -1);
    }

    void aDamagedOrBlockedCacheChangesNothing()
    {
        cache().removeRecursively();
        const TestStudy test(numberedQueries(queries));
        fill(test);
        const QString figures = figuresOf(*test.study);
        for (const qsizetype start : {40'000, 0}) {
            for (const QFileInfo& each : cache().entryInfoList(QDir::Files)) {
                QFile file(each.filePath());
                QByteArray bytes = readFile(each.filePath());
                for (qsizetype place = start; place < bytes.size(); place += 997)
                    bytes[place] = static_cast<char>(~bytes[place]);
                QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
            }
            QVERIFY(figuresOf(*test.study) == figures);
        }
        cache().removeRecursively();
        QFile inTheWay(cache().path());
        QVERIFY(inTheWay.open(QIODevice::WriteOnly));
        QVERIFY(figuresOf(*test.study) == figures);
        QVERIFY(inTheWay.remove());
    }

    void aLargeTeamIsComparedInPairsOnRequest()
    {
        const TestStudy test(numberedQueries(2));
        for (size_t number = 0; number <= mostPaired; ++number)
            label(test.study, 'p' + QString::number(number), 4, {.seed = number});
        StatisticsOptions options;
        const Statistics plain = computeStatistics(*test.study, options);
        QVERIFY(plain.pairs.empty() && plain.annotators.back().agreement.contains({Topic::Ranking}));
        options.paired = {"P7", "p3"};
        const std::vector<AnnotatorPair> asked = computeStatistics(*test.study, options).pairs;
        QVERIFY(asked.size() == 1 && asked.front().a.annotator.name == "p3");
        options.pairsEveryone = true;
        QCOMPARE(computeStatistics(*test.study, options).pairs.size(), mostPaired * (mostPaired + 1) / 2);
        options.paired = {"nobody"};
        VERIFY_CONTAINS(errorOf([&] { computeStatistics(*test.study, options); }), "nobody");
    }

    void aLargeStudyShowsASampleFirstAndListsItsQueriesOnRequest()
    {
        constexpr int many = 37'000;
        QByteArray rows = "query,response\n";
        for (int number = 1; number <= many; ++number)
            rows += 'Q' + QByteArray::number(number) + (number % 4 == 0 ? ",Which one?\n" : ",That one.\n");
        const TestStudy test(rows);
        std::vector<Statistics> samples;
        const auto asks = [&](const StatisticsOptions& options) {
            const auto keep = [&](Statistics sample) { samples.push_back(std::move(sample)); };
            return computeStatistics(*test.study, options, {}, keep)
                .systems.begin()
                ->second.measures.at(Measure::Asks);
        };
        StatisticsOptions options;
        const Estimate counted = asks(options);
        QVERIFY(counted.value == 0.25 && counted.n() == many && !counted.evidence->queries.isListed());
        options.listsQueries = true;
        const QueryKeys hits = asks(options).evidence->hits->keys();
        QVERIFY(hits.size() == many / 4 && std::ranges::all_of(hits, [](Key key) { return key % 4 == 0; }));
        QVERIFY(samples.size() == 1 && samples.front().counts.queries < many / 2);
        VERIFY_CONTAINS(samples.front().notes().join(' '), "33% of the queries");
    }

    void aSecondImportWaitsItsTurn()
    {
        TestStudy test;
        const QString second = test.folder.write("second.jsonl", numberedQueries(1, 1, 5));
        QSemaphore waiting;
        std::future<ImportReport> imported;
        {
            const Batch first(*test.study, {});
            imported = std::async(std::launch::async, [&] {
                return importFiles(*test.study, {second}, {}, {{}, {}, [&] { waiting.release(); }});
            });
            waiting.acquire();
            QVERIFY(test.queries().empty());
        }
        QCOMPARE(imported.get().added.queries, 1);
    }
};

SECONDTURN_TEST(CacheTest)

} // namespace secondturn

#include "tst_cache.moc"
