#include "storage/import/importer.h"
#include "storage/sqlite/connection.h"
#include "storage/study/backups.h"
#include "storage/study/check.h"
#include "storage/team/assign.h"
#include "storage/team/pack.h"
#include "tests/support/labelling.h"
#include "tests/support/samples.h"

namespace secondturn {

class FileWatchTest : public QObject
{
    Q_OBJECT

    static void label(const std::shared_ptr<Study>& study, const QString& name, int tasks)
    {
        TaskQueue work(study, name);
        playQueue(work, {}, tasks);
    }

    static void checkpointAsAnotherProgram(const QString& path)
    {
        Connection(path, Connection::Mode::Write).runScript("PRAGMA wal_checkpoint(PASSIVE)");
    }

private slots:
    void aFileCopiedOverTheStudyIsNoticedAndLeftAlone_data()
    {
        QTest::addColumn<QString>("copy");
        for (const char* copy : {"before a label", "before an import", "labelled elsewhere",
                                 "labelled further", "backup", "text", "empty"})
            QTest::newRow(copy) << copy;
    }

    void aFileCopiedOverTheStudyIsNoticedAndLeftAlone()
    {
        QFETCH(QString, copy);
        const Scratch folder;
        const QString path = folder.path("study");
        const QString other = folder.path("other");
        importFiles(path, {folder.write("in", numberedQueries(9))});
        label(Study::open(path), "ann", 1);
        folder.write("other", copy == "text" ? QByteArray(9000, 'x') : copy == "empty" ? "" : readFile(path));
        if (copy.startsWith("labelled"))
            label(Study::open(other), "bo", copy == "labelled further" ? 6 : 2);

        std::shared_ptr<Study> study = Study::open(path);
        if (copy == "before an import")
            importFiles(*study, {folder.write("more", numberedQueries(1, 1, 50))});
        else
            label(study, "ann", 2);
        if (copy.startsWith("before"))
            checkpointAsAnotherProgram(path);
        if (copy == "backup" && QFile::remove(other))
            backUp(*study, other);
        study->requireWritable();

        const QByteArray bytes = readFile(other);
        folder.write("study", bytes);
        VERIFY_CONTAINS(errorOf([&] { study->requireWritable(); }), "replaced");
        study.reset();
        QCOMPARE(readFile(path), bytes);
    }

    void anotherProgramsWorkAndItsHalfDoneCheckpointsAreNoReplacement()
    {
        const TestStudy test(numberedQueries(40));
        const std::shared_ptr<Study> other = Study::open(test.study->path());
        for (int round = 0; round < 6; ++round) {
            label(other, "bo", 8);
            // A reader holds the checkpoint back, which leaves the file a mix of old and new pages.
            other->read([&](Connection& db) {
                db.integer("SELECT count(*) FROM judgments");
                importFiles(*other, {test.folder.write("more", numberedQueries(30, 1, 100 + 30 * round))});
                label(other, "bo", 8);
                checkpointAsAnotherProgram(test.study->path());
                QCOMPARE(errorOf([&] { test.study->requireWritable(); }), "");
            });
            label(test.study, "ann", 1);
            checkpointAsAnotherProgram(test.study->path());
            QCOMPARE(errorOf([&] { test.study->requireWritable(); }), "");
        }
        QCOMPARE(checkStudy(test.study->path()).judgments, 6 * 17);
    }

    /** Such a file can lead to a page that still holds some other table's rows, and read without an error. */
    void aHalfDoneCheckpointOverReusedPagesIsNoReplacement()
    {
        const TestStudy test(numberedQueries(60));
        Connection other(test.study->path(), Connection::Mode::Write);
        other.runScript(
            "PRAGMA secure_delete = OFF; CREATE TABLE filler (id INTEGER PRIMARY KEY, zero, padding);"
            "WITH RECURSIVE n(i) AS (SELECT 9000 UNION ALL SELECT i + 1 FROM n WHERE i < 12000) INSERT INTO filler SELECT i, 0, zeroblob(300) FROM n;"
            "PRAGMA wal_checkpoint; DROP TABLE filler");
        for (int round = 0; round < 40; ++round) {
            label(test.study, "ann", 2);
            test.study->read([&](Connection& db) {
                db.integer("SELECT count(*) FROM judgments");
                label(test.study, "ann", 1);
                checkpointAsAnotherProgram(test.study->path());
            });
            QCOMPARE(errorOf([&] { test.study->requireWritable(); }), "");
        }
    }

    void aPackCanBeWrittenIntoASyncedFolder()
    {
        const TestStudy test(numberedQueries(3));
        assignTasks(*test.study, {{"ann"}});
        const Scratch synced;
        synced.write(".stfolder", {});
        QCOMPARE(errorOf([&] { writePack(*test.study, "ann", synced.path("pack")); }), "");
    }
};

SECONDTURN_TEST(FileWatchTest)

} // namespace secondturn

#include "tst_filewatch.moc"
