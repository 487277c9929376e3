#include "models/common/utc.h"
#include "storage/files/sharedfolder.h"
#include "storage/import/importer.h"
#include "storage/search/search.h"
#include "storage/sqlite/connection.h"
#include "storage/study/backups.h"
#include "storage/study/check.h"
#include "storage/tables/queryloader.h"
#include "tests/support/labelling.h"
#include "tests/support/samples.h"

#include <QTest>
#include <future>

namespace secondturn {

class SafetyTest : public QObject
{
    Q_OBJECT

private slots:
    void checkFindsBrokenRules_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("problem");
        const auto add = [](const char* sql, const char* problem) { QTest::newRow(sql) << sql << problem; };
        add("DELETE FROM plays WHERE rank = 2", "lacks some of its plays");
        add("UPDATE plays SET rank = -1", "out of range");
        add("PRAGMA foreign_keys = OFF; DELETE FROM intents", "isn't there");
        add("UPDATE candidates SET kind = 'odd'", "unknown value");
        add("UPDATE intents SET answers = '[1, 2'", "JSON");
        add("DROP TRIGGER judgments_never_change", "not SecondTurn's own");
        add("DELETE FROM query_states WHERE query = 3", "index");
    }

    void checkFindsBrokenRules()
    {
        QFETCH(QString, sql);
        QFETCH(QString, problem);
        const TestStudy test(numberedQueries(3));
        TaskQueue work(test.study, "ann");
        playQueue(work, {}, 2);
        QCOMPARE(checkStudy(test.study->path()).problems, QStringList());
        Connection(test.study->path(), Connection::Mode::Write).runScript(sql);
        VERIFY_CONTAINS(checkStudy(test.study->path()).problems.join('\n'), problem);
    }

    void aDamagedStudyIsNeverWrittenTo()
    {
        TestStudy test(numberedQueries(300));
        const QString path = std::exchange(test.study, {})->path();
        QByteArray bytes = readFile(path);
        bytes.replace(bytes.indexOf("query 200") / 4096 * 4096, 100, QByteArray(100, '\x7f'));
        test.folder.write("test.secondturn", bytes);
        QVERIFY(!checkStudy(path).problems.isEmpty());
        VERIFY_CONTAINS(errorOf([&] { Study::open(path, Study::Access::WriteAtOnce); }), "damaged");
        VERIFY_CONTAINS(
            errorOf([&] { importFiles(path, {test.folder.write("more", R"({"query": "new"})")}); }),
            "damaged");
        VERIFY_CONTAINS(
            errorOf([&] { backUp(*Study::open(path, Study::Access::Read), test.folder.path("copy")); }),
            "damaged");
        const auto study = Study::open(path, Study::Access::Read);
        VERIFY_CONTAINS(errorOf([&] { queriesOf(*study); }), "damaged");
        VERIFY_CONTAINS(errorOf([&] { TaskQueue(study, "ann"); }), "damaged");
        QCOMPARE(readFile(path), bytes);
    }

    void anotherProgramsCheckpointIsNoReplacement()
    {
        const TestStudy test(numberedQueries(20));
        TaskQueue work(test.study, "ann");
        for (const char* mode : {"PASSIVE", "TRUNCATE", "PASSIVE"}) {
            playQueue(work, {}, 2);
            Connection(test.study->path(), Connection::Mode::Write)
                .runScript(QString("PRAGMA wal_checkpoint(%1)").arg(mode));
            QCOMPARE(errorOf([&] { test.study->requireWritable(); }), "");
        }
    }

    void aStudyMovedUnderAReaderGetsItsLabels()
    {
        TestStudy test(numberedQueries(3));
        const QString moved = test.folder.path("moved");
        test.study->read([&](Connection& db) {
            QueryLoader(db).queryCount();
            TaskQueue work(test.study, "ann");
            playQueue(work, {}, 2);
            QDir().rename(test.study->path(), moved);
            VERIFY_CONTAINS(errorOf([&] { test.study->requireWritable(); }), "moved");
        });
        test.study.reset();
        QCOMPARE(checkStudy(moved).judgments, 2);
        QCOMPARE(test.folder.files(), (QStringList{"data.jsonl", "moved"}));
    }

    void anOlderCopySyncedOverTheStudyIsNoticed()
    {
        const Scratch folder;
        folder.write(".dropbox", {});
        importFiles(folder.path("s"), {folder.write("in", numberedQueries(3))});
        const QByteArray older = readFile(folder.path("s"));
        const auto study = Study::open(folder.path("s"));
        TaskQueue work(study, "ann");
        playQueue(work, {}, 1);
        folder.write("s", older);
        VERIFY_CONTAINS(errorOf([&] { playQueue(work, {}, 1); }), "replaced");
    }

    void aCommitWithTheRollbackJournalSyncsItsFolder()
    {
        constexpr int extra = 3;
        const Scratch folder;
        folder.write(".dropbox", {});
        const auto study = Study::create(folder.path("s"));
        for (const auto durability : {Study::Durability::PowerLoss, Study::Durability::Crash}) {
            study->write(
                [&](Connection& db) {
                    QCOMPARE(db.text("PRAGMA journal_mode"), "delete");
                    QCOMPARE(db.integer("PRAGMA synchronous"), extra);
                },
                durability);
        }
        // As a migration or a hand-in writes.
        QCOMPARE(Connection(study->path(), Connection::Mode::Write).integer("PRAGMA synchronous"), extra);
    }

    void backupsRotate()
    {
        const TestStudy test(numberedQueries(30));
        const BackupShelf shelf(test.folder.path("shelf"));
        TaskQueue work(test.study, "ann");
        const QDateTime start({2026, 1, 1}, {9, 0}, utc);
        for (int backup = 0; backup < 30; ++backup) {
            playQueue(work, {}, 1);
            QVERIFY(shelf.add(*test.study, {}, start.addDays(backup / 3).addSecs(backup)));
        }
        QVERIFY(!shelf.add(*test.study));
        QList<qint64> judgments;
        for (const Backup& backup : shelf.list(test.study->path()))
            judgments << checkStudy(backup.path).judgments;
        QCOMPARE(judgments, (QList<qint64>{30, 29, 28, 27, 24, 21, 18, 15, 12}));
    }

    void aSyncedFolderGetsTheSafeJournalAndReadersGiveWay()
    {
        TestStudy test(numberedQueries(200));
        QVERIFY(test.study->folderNotice().isEmpty() && test.folder.files().contains("test.secondturn-wal"));
        const QString path = std::exchange(test.study, {})->path();
        test.folder.write(".stfolder", {});
        const auto study = Study::open(path);
        VERIFY_CONTAINS(study->folderNotice(), "synced");
        TaskQueue work(study, "ann");

        std::future<int> labelling;
        study->read([&](Connection& db) {
            do {
                QueryLoader(db).forEach({}, [&](const LabelledQuery&) {
                    if (!labelling.valid())
                        labelling = std::async(std::launch::async, [&] { return playQueue(work, {}, 2); });
                });
            } while (labelling.wait_for(std::chrono::seconds(0)) != std::future_status::ready);
        });
        QCOMPARE(labelling.get(), 2);
        QCOMPARE(test.folder.files().filter("test.secondturn"), QStringList{"test.secondturn"});

        const Scratch other;
        QDir().mkpath(other.path("OneDrive - Lab/studies"));
        QVERIFY(isSharedFolder(other.path("OneDrive - Lab/studies")) && !isSharedFolder(other.path({})));
    }
};

SECONDTURN_TEST(SafetyTest)

} // namespace secondturn

#include "tst_safety.moc"
