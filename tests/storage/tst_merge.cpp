#include "models/common/containers.h"
#include "models/protocol/simulatedannotator.h"
#include "models/study/revisions.h"
#include "storage/history/rename.h"
#include "storage/import/importer.h"
#include "storage/sqlite/connection.h"
#include "storage/study/check.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/bulkwriter.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/querywriter.h"
#include "storage/tables/setupstore.h"
#include "storage/team/assign.h"
#include "storage/team/merge.h"
#include "storage/team/pack.h"
#include "storage/team/review.h"
#include "tests/support/labelling.h"
#include "tests/support/samples.h"

#include <QTest>

namespace secondturn {

class MergeTest : public QObject
{
    Q_OBJECT

    std::optional<TestStudy> m_lead;
    int m_files = 0;

    Study& lead() { return *m_lead->study; }
    QString newPath() { return m_lead->folder.path(QString::number(++m_files)); }
    std::shared_ptr<Study> packFor(const QString& name)
    {
        return Study::open(writePack(lead(), name, newPath()).path);
    }

    QString copyOf(const Study& study)
    {
        const QString path = newPath();
        study.copyTo(path);
        return path;
    }

    /** Not sealed, as when someone sends the file that they worked in. */
    QString labelledPack(const QString& name)
    {
        const auto pack = packFor(name);
        TaskQueue work(pack, name);
        playQueue(work);
        return pack->path();
    }

    /** Every revision, and not only the current ones, after merging one group of packs after another. */
    QByteArray merged(const QList<QStringList>& groups)
    {
        TestStudy test;
        test.study = Study::open(copyOf(lead()));
        for (const QStringList& group : groups)
            mergePacks(*test.study, group);
        QByteArray state = test.nativeExport();
        for (const LabelledQuery& labelled : test.queries()) {
            for (const FirstLook& look : labelled.firstLooks)
                state += look.revision.uuid.toByteArray();
            for (const Judgment& judgment : labelled.judgments)
                state += judgment.revision.uuid.toByteArray();
            state += QByteArray::number(std::ssize(conflictsOf(labelled)));
        }
        return state;
    }

    /** Hand-ins at random moments of labelling, skipping and revising, with some files forked. */
    QStringList randomHandIns(SeededRandom& random)
    {
        std::vector<std::pair<QString, std::shared_ptr<Study>>> files{{"ana", packFor("ana")},
                                                                      {"ben", packFor("ben")}};
        QStringList handedIn;
        while (handedIn.size() < 6) {
            const auto [name, file] = files[random.below(files.size())];
            TaskQueue work(file, name);
            const auto commit = [&](const Submission& submission) { work.submit(submission); };
            playQueue(work, {random.next(), 0.5}, 1 + static_cast<int>(random.below(3)));
            if (std::optional<TaskSession> next = work.next(); next && random.chance(0.3))
                next->skip("no", commit);
            const std::vector<EarlierTask> earlier = work.earlierTasks(99);
            playTask(work.open(earlier[random.below(earlier.size())].task), {random.next(), 0.5}, commit);
            handedIn << handIn(*file, newPath()).path;
            if (random.chance(0.4))
                files.emplace_back(name, Study::open(copyOf(*file)));
        }
        return handedIn;
    }

    void verifyRefused(const QString& pack, const QString& message)
    {
        const QString good = labelledPack("ben");
        const QByteArray before = readFile(pack);
        VERIFY_CONTAINS(errorOf([&] { previewMerge(lead(), {good, pack}); }), message);
        VERIFY_CONTAINS(errorOf([&] { mergePacks(lead(), {good, pack}); }), message);
        QCOMPARE(m_lead->count("SELECT count(*) FROM judgments"), 0);
        QCOMPARE(readFile(pack), before);
    }

private slots:
    void init()
    {
        m_lead.emplace(numberedQueries(2) + R"({"query": "no intent", "candidates": ["Right.", "Wrong."]})"
                                            "\n"
                                            R"({"query": "bare"})");
        assignTasks(lead(), {{"ana", "ben"}, 2});
    }

    void mergingIsASetUnion_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 12; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void mergingIsASetUnion()
    {
        QFETCH(int, seed);
        SeededRandom random(seed);
        const QStringList packs = randomHandIns(random);
        const QByteArray all = merged({packs});
        QVERIFY(all != merged({packs.first(1)}));
        QCOMPARE(merged({packs, packs, packs.first(1)}), all); // idempotent

        std::vector<QString> order(packs.begin(), packs.end());
        random.shuffle(order);
        QCOMPARE(merged({QStringList(order.begin(), order.end())}), all); // commutative
        QCOMPARE(merged({{order[5]}, {order[4]}, {order[3]}, {order[2]}, {order[1]}, {order[0]}}), all);

        QCOMPARE(merged({packs.first(4), packs.last(2)}), all); // associative
        QCOMPARE(merged({packs.first(2), packs.last(4)}), all);
    }

    void largePacksArriveWholeOverManyStretchesAndCommits()
    {
        constexpr qint64 queries = 700;
        // So long that the two packs are more than one stretch holds.
        m_lead.emplace(numberedQueries(queries, 1).replace("Wrong.", QByteArray("Wrong. ").repeated(2000)));
        assignTasks(lead(), {{"ana", "ben"}, 2});
        QStringList packs;
        qint64 judgments = 0;
        for (const QString name : {"ana", "ben"}) {
            const auto pack = packFor(name);
            const StudySetup setup = readSetup(*pack);
            pack->write([&](Connection& db) {
                QueryLoader(db).forEach({}, [&](LabelledQuery labelled) {
                    simulateLabels(labelled, setup, {name}, QDateTime::currentDateTimeUtc());
                    for (Judgment& judgment : labelled.judgments) {
                        judgment.annotator = {name};
                        judgment.note = labelled.query.text;
                    }
                    judgments += std::ssize(labelled.judgments);
                    QueryWriter(db, 0).addLabels(labelled.query.key, {.judgments = labelled.judgments});
                });
            });
            packs << handIn(*pack, newPath()).path;
        }
        QVERIFY(judgments >= 2 * queries);
        QCOMPARE(mergePacks(lead(), packs).labels(), judgments);
        QCOMPARE(
            m_lead->count("SELECT count(*) FROM judgments JOIN queries ON key = query WHERE note = text"),
            judgments);
        QCOMPARE(m_lead->count("SELECT count(*) FROM assignments WHERE NOT done"), 0);
        QCOMPARE(mergePacks(lead(), packs).labels(), 0);
    }

    void aLongJobKeepsItsCommitsSmallOnceItHasSeenAnAnnotator()
    {
        const QString pack = labelledPack("ben");
        BulkWriter job(lead());
        QVERIFY(job.factor() > 1);
        TaskQueue work(m_lead->study, "ana");
        playQueue(work, {}, 1);
        job.write([](Connection& db) { db.runScript("DELETE FROM leases; DELETE FROM drafts"); });
        mergePacks(lead(), {pack}); // whose labels are now the newest
        QVERIFY(BulkWriter(lead()).factor() > 1);
        job.write([](Connection&) {});
        QCOMPARE(job.factor(), 1);
    }

    void aPreviewWritesNothingAndSaysWhatArrives()
    {
        const QString pack = labelledPack("ana");
        const PackArrivals preview = previewMerge(lead(), {pack}).packs.at(0);
        QCOMPARE(m_lead->count("SELECT count(*) FROM judgments"), 0);
        mergePacks(lead(), {pack});
        QCOMPARE(preview.judgments, 6);
        QCOMPARE(m_lead->count("SELECT count(*) FROM judgments"), preview.judgments);
        QCOMPARE(m_lead->count("SELECT count(*) FROM first_looks"), preview.firstLooks);
        QCOMPARE(m_lead->count("SELECT count(*) FROM intents WHERE author = 'ana'"), preview.intents);
        const qint64 batches = m_lead->count("SELECT count(*) FROM batches");
        QCOMPARE(mergePacks(lead(), {pack}).packs.at(0).known, 6);
        QCOMPARE(m_lead->count("SELECT count(*) FROM batches"), batches);
    }

    void revisionsMadeApartConflictUntilSettled()
    {
        const auto home = Study::open(labelledPack("ana"));
        const QString old = copyOf(*home);
        const auto office = Study::open(copyOf(*home));
        for (const auto& [file, seconds] : {std::pair{home, 100.0}, {office, 200.0}}) {
            TaskQueue work(file, "ana");
            const std::vector<EarlierTask> earlier = work.earlierTasks(9);
            QTest::qSleep(2); // times are in milliseconds
            playTask(work.open(findBy(earlier, &EarlierTask::queryText, "no intent")->task),
                     {.seconds = seconds}, [&](const Submission& made) { work.submit(made); });
        }
        const QStringList packs{copyOf(*home), copyOf(*office), old};
        const char* counted = "SELECT max(seconds) FROM current_judgments";
        QCOMPARE(mergePacks(lead(), packs).newConflicts, 1);
        QCOMPARE(m_lead->count(counted), 230);

        const Conflict conflict = readTeamReport(lead()).conflicts.at(0);
        settleConflict(lead(), conflict, conflict.revisions.at(1));
        QCOMPARE(mergePacks(lead(), packs + QStringList{labelledPack("ana")}).labels(), 0);
        QCOMPARE(readTeamReport(lead()).conflicts.size(), 0U);
        QCOMPARE(m_lead->count(counted), 130);
        QCOMPARE(currentJudgments(m_lead->queries().at(2)).at(0)->seconds, 130);
        QCOMPARE(m_lead->count("SELECT count(*) FROM judgments"), 8);
    }

    void labelsFollowARenamedAnnotator()
    {
        const QString pack = labelledPack("ana");
        renameAnnotator(lead(), "ana", "anna");
        mergePacks(lead(), {pack});
        QCOMPARE(readTeamReport(lead()).members.at("anna").done, 6);
        QCOMPARE(readAnnotators(lead()).size(), 2U);
    }

    void aPackHoldsNothingThatUnblinds()
    {
        TaskQueue other(m_lead->study, "secret-person");
        playQueue(other, {.pastedReply = "secret-reply"});
        changeSetup(lead(), [](StudySetup& setup) {
            setup.guidelines = "the guidelines";
            setup.notice = "secret-notice";
            setup.putEndpoint({.address = "http://127.0.0.1:1/v1", .model = "served-alias"});
            setup.continuers["secret-base"] = setup.endpoints.front().id;
        });

        setKnownAnswers(lead(), Filter("id:secret-id-0"), "secret-person", Purpose::Check);
        setKnownAnswers(lead(), Filter("id:secret-id-1"), "secret-person", Purpose::Practice);
        setExplanation(lead(), m_lead->queries().at(0).knownAnswers.at(0).task, "secret-explanation");
        assignTasks(lead(), {{"ana", "ben"}, 2});

        const PackSummary summary = writePack(lead(), "ana", newPath());
        QByteArray bytes = readFile(summary.path);
        QVERIFY(bytes.contains("the guidelines") && bytes.contains("query 0"));
        // Tags are offered by the taxonomy, so only their being gold must not show.
        QVERIFY(!bytes.replace("secret-tag", "").contains("secret-"));
        lead().read([&](Connection& db) {
            QVERIFY(!bytes.contains(db.text("SELECT value FROM settings WHERE name = 'secret'").toUtf8()));
        });
        VERIFY_CONTAINS(summary.remarks().join(' '), "served-alias");

        const auto pack = Study::open(summary.path);
        QCOMPARE(readAnnotators(*pack).size(), 1U);
        for (const LabelledQuery& labelled : queriesOf(*pack)) {
            QVERIFY(labelled.query.gold == Gold() && labelled.judgments.empty() &&
                    labelled.firstLooks.empty());
            QCOMPARE(labelled.knownAnswers.size(), labelled.query.text == "query 1" ? 2U : 0U);
            for (const Candidate& candidate : labelled.query.candidates)
                QVERIFY(readSetup(*pack).endpointFor(candidate.system));
        }
        QVERIFY(TaskQueue(pack, "ana").next()->isPractice());
    }

    void aPackTakesOnlyItsOwnersLabels()
    {
        const auto pack = packFor("ana");
        VERIFY_CONTAINS(errorOf([&] { TaskQueue(pack, "ben"); }), "made for ana");
        VERIFY_CONTAINS(errorOf([&] { assignTasks(*pack, {{"ana"}}); }), "is a pack");
        const Query query = queriesOf(*pack).at(0).query;
        const auto import = [&](const QString& id, const QString& name) {
            const QString line =
                R"({"id": "%1", "query": "%2", "judgments": [{"annotator": "%3", "ambiguity": 2}]})";
            return errorOf([&] {
                importFiles(*pack,
                            {m_lead->folder.write("in.jsonl", line.arg(id, query.text, name).toUtf8())});
            });
        };
        VERIFY_CONTAINS(import(query.id, "ben"), "only labels by ana");
        VERIFY_CONTAINS(import("new", "ana"), "only labels by ana");
        QCOMPARE(import(query.id, "ana"), "");
        QCOMPARE(mergePacks(lead(), {copyOf(*pack)}).packs.at(0).firstLooks, 1);
        VERIFY_CONTAINS(errorOf([&] { writePack(lead(), "ana", pack->path()); }), "already exists");
    }

    void aTamperedPackChangesNothing_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* sql, const char* message) { QTest::newRow(sql) << sql << message; };
        add("UPDATE settings SET value = '00000000-0000-4000-8000-000000000000' WHERE name = 'study'",
            "another study");
        add("DELETE FROM this_pack", "not a pack");
        add("PRAGMA user_version = 99", "newer version");
        add("UPDATE queries SET text = 'other' WHERE text = 'query 1'", "text that differs");
        add("UPDATE candidates SET text = 'other'", "text that differs");
        add("UPDATE intents SET goal = 'other' WHERE author IS NULL", "text that differs");
        add("UPDATE queries SET id = 'x' WHERE key = 1", "the study lacks");
        add("UPDATE annotators SET name = 'ben'", "someone other than ana");
        add("UPDATE turns SET request = '{'", "damaged");
        add("UPDATE turns SET source = 'magic'", "damaged");
        add("UPDATE plays SET faults = '[1, {'", "can't be merged");
        add("UPDATE first_ranks SET candidate = 5 WHERE shown = 1", "damaged");
        add("INSERT INTO ratings (judgment, candidate, criterion, value) SELECT judgment, candidate, 'invented', 3 FROM plays",
            "could not have made");
        add("PRAGMA foreign_keys = OFF; DELETE FROM candidates", "damaged");
        add("DROP VIEW last_batch; CREATE VIEW last_batch AS WITH r(id) AS (SELECT 1 UNION ALL SELECT id FROM r) SELECT max(id) id FROM r",
            "damaged");
    }

    void aTamperedPackChangesNothing()
    {
        QFETCH(QString, sql);
        QFETCH(QString, message);
        const QString pack = labelledPack("ana");
        Connection(pack, Connection::Mode::Write).runScript(sql);
        verifyRefused(pack, message);
    }

    void aHandInCarriesOnlyTheQueriesThatWereWorkedOn()
    {
        const auto pack = packFor("ana");
        TaskQueue work(pack, "ana");
        playQueue(work, {}, 1);
        const HandInSummary sent = handIn(*pack, newPath());
        QVERIFY(sent.done == 1 && sent.tasks > 4);
        QCOMPARE(checkStudy(sent.path).problems, QStringList());
        QCOMPARE(merged({{sent.path}}), merged({{copyOf(*pack)}}));
        TestStudy opened;
        opened.study = Study::open(sent.path);
        QCOMPARE(opened.count("SELECT count(*) FROM queries WHERE text <> ''"), 1);
        QCOMPARE(opened.queries().size(), 1U);
    }

    void aDamagedFileChangesNothing()
    {
        const QByteArray whole = readFile(handIn(*Study::open(labelledPack("ana")), newPath()).path);
        verifyRefused(m_lead->folder.write("cut", whole.first(whole.size() / 2)), "damaged");
        verifyRefused(
            m_lead->folder.write("flipped", QByteArray(whole).replace("about query 1", "about query 7")),
            "damaged");
        verifyRefused(m_lead->folder.write("text", "hello"), "not a SecondTurn study");
        VERIFY_CONTAINS(errorOf([&] { mergePacks(lead(), {lead().path()}); }), "the study itself");
        VERIFY_CONTAINS(errorOf([&] { mergePacks(lead(), {newPath()}); }), "no such file");
    }
};

SECONDTURN_TEST(MergeTest)

} // namespace secondturn

#include "tst_merge.moc"
