#include "storage/analysis/studystatistics.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/presets.h"
#include "storage/tables/setupstore.h"
#include "tests/support/samples.h"

namespace secondturn {

class StudyFileTest : public QObject
{
    Q_OBJECT

    static void verifyRefusedUntouched(const Scratch& folder, const QString& name, const QString& message)
    {
        const QByteArray before = readFile(folder.path(name));
        VERIFY_CONTAINS(errorOf([&] { Study::open(folder.path(name)); }), message);
        QCOMPARE(readFile(folder.path(name)), before);
        QCOMPARE(folder.files(), QStringList{name});
    }

private slots:
    void otherFilesAreRefused()
    {
        const Scratch folder;
        for (const QByteArray& content : {QByteArray(), QByteArray("id,query\n1,hello\n").repeated(100)}) {
            folder.write("x", content);
            verifyRefusedUntouched(folder, "x", "not a SecondTurn study");
        }
        QFile::remove(folder.path("x"));
        Connection(folder.path("x"), Connection::Mode::Create)
            .runScript("PRAGMA journal_mode = WAL; CREATE TABLE t (a)");
        verifyRefusedUntouched(folder, "x", "not a SecondTurn study");
    }

    void aNewerStudyIsRefused()
    {
        const Scratch folder;
        Study::create(folder.path("x"))->write([](Connection& db) {
            db.runScript("PRAGMA user_version = 99");
        });
        verifyRefusedUntouched(folder, "x", "newer version");
    }

    void aReadOnlyStudyCanOnlyBeRead()
    {
        const Scratch folder;
        Study::create(folder.path("x"));
        QFile::setPermissions(folder.path("x"), QFile::ReadOwner);
        QCOMPARE(computeStatistics(*Study::open(folder.path("x"), Study::Access::Read)).counts.queries, 0);
        verifyRefusedUntouched(folder, "x", "read-only");
    }

    void aClosedStudyIsOneFileWithAnyName()
    {
        const Scratch folder;
        const QString name = "天气 50% ?#.secondturn";
        QVERIFY(readSetup(*Study::create(folder.path(name))) == defaultSetup());
        QCOMPARE(folder.files(), QStringList{name});
        VERIFY_CONTAINS(errorOf([&] { Study::create(folder.path(name)); }), "already exists");
    }

    void labelsCannotBeChangedInPlace()
    {
        const TestStudy test(readFile(fixture("everything.jsonl")));
        VERIFY_CONTAINS(errorOf([&] {
                            test.study->write(
                                [](Connection& db) { db.run("UPDATE judgments SET note = 'x'"); });
                        }),
                        "never changed");
    }
};

SECONDTURN_TEST(StudyFileTest)

} // namespace secondturn

#include "tst_studyfile.moc"
