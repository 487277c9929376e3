#include "models/common/random.h"
#include "storage/import/importer.h"
#include "storage/sqlite/connection.h"
#include "storage/study/check.h"
#include "storage/team/assign.h"
#include "storage/team/merge.h"
#include "storage/team/pack.h"
#include "tests/support/labelling.h"
#include "tests/support/nextversion.h"
#include "tests/support/samples.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTest>

namespace secondturn {

/** Kills the real program at seeded moments. SECONDTURN_KILLS says how often, over all five activities. */
class KillsTest : public QObject
{
    Q_OBJECT

    static constexpr int queries = 1500;
    Scratch m_folder;
    SeededRandom m_random{1};
    QString m_pack;
    QString m_more;
    int m_killsEach = std::max(qEnvironmentVariableIntValue("SECONDTURN_KILLS") / 5, 4);

    QString path() const { return m_folder.path("study.secondturn"); }

    void restore(const QString& name) const
    {
        for (const QString& file : m_folder.files().filter("study.secondturn"))
            QFile::remove(m_folder.path(file));
        QFile::copy(m_folder.path(name), path());
    }

    static void start(QProcess& process, const QStringList& arguments, const QString& script = {},
                      const QString& resources = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_GENERIC_PLUGINS", "robot");
        environment.insert("QT_PLUGIN_PATH", SECONDTURN_PLUGINS);
        environment.insert("ROBOT_SCRIPT", script);
        environment.insert("ROBOT_RESOURCES", resources);
        process.setProcessEnvironment(environment);
        process.start(SECONDTURN_PROGRAM, arguments);
    }

    qint64 count(const char* sql) const
    {
        return Connection(path(), Connection::Mode::Write).integer(sql).value_or(0);
    }

    void verifySound() const
    {
        QProcess check;
        start(check, {"check", path()});
        check.waitForFinished(-1);
        QVERIFY2(check.exitCode() == 0, check.readAllStandardOutput() + check.readAllStandardError());
    }

    /** Runs it once whole, to learn how long it takes, and then kills it within that time. */
    void killRepeatedly(const QString& original, const std::function<void(QProcess&)>& launch,
                        const std::function<void(bool hasEnded)>& verify)
    {
        qint64 duration = 0;
        for (int kills = 0; kills < m_killsEach && !QTest::currentTestFailed();) {
            restore(original);
            QProcess process;
            QElapsedTimer timer;
            timer.start();
            launch(process);
            const bool hasEnded =
                process.waitForFinished(duration == 0 ? -1 : static_cast<int>(m_random.below(duration)));
            duration = hasEnded ? timer.elapsed() : duration;
            process.kill();
            process.waitForFinished(-1);
            kills += !hasEnded;
            verify(hasEnded);
        }
    }

private slots:
    void initTestCase()
    {
        const auto study = Study::create(m_folder.path("assigned"));
        importFiles(*study, {m_folder.write("queries", numberedQueries(queries))});
        assignTasks(*study, {{"ana"}});
        m_pack = writePack(*study, "ana", m_folder.path("pack")).path;
        {
            TaskQueue work(Study::open(m_pack), "ana");
            playQueue(work, {}, 800);
        }
        study->copyTo(m_folder.path("merged"));
        mergePacks(*Study::open(m_folder.path("merged")), {m_pack});
        m_more = m_folder.write("more", numberedQueries(4000, 1, 1000));
    }

    void labelling()
    {
        restore("assigned");
        qint64 stored = 0;
        for (int kills = 0; kills < m_killsEach; ++kills) {
            QProcess window;
            start(window, {path(), "--annotator", "bo"}, "await queryText\nlabel 9999");
            // Most kills wait for the first task to be done, and the rest fall in the start.
            if (kills % 4 != 3)
                QVERIFY(window.waitForReadyRead(120'000));
            QVERIFY(!window.waitForFinished(static_cast<int>(m_random.below(400))));
            window.kill();
            window.waitForFinished(-1);
            const qint64 acknowledged = stored + window.readAllStandardOutput().count("submitted");
            verifySound();
            stored = count("SELECT count(*) FROM judgments");
            QVERIFY2(stored == acknowledged || stored == acknowledged + 1,
                     qPrintable(QString("%1 of %2").arg(stored).arg(acknowledged)));
            QCOMPARE(count("SELECT count(*) FROM plays WHERE outcome IS NOT NULL AND rank IS NOT NULL"),
                     2 * stored);
            QCOMPARE(count("SELECT count(*) FROM turns"), stored);
        }
        QVERIFY(stored > 0);
    }

    void importing()
    {
        killRepeatedly(
            "merged",
            [&](QProcess& process) {
                start(process, {"import", path(), m_more});
            },
            [&](bool hasEnded) {
                verifySound();
                const qint64 visible =
                    count("SELECT count(*) FROM queries WHERE batch <= (SELECT id FROM last_batch)");
                QVERIFY(visible == 5000 || (visible == queries && !hasEnded));
                QCOMPARE(count("SELECT count(*) FROM current_judgments"), 800);
                importFiles(path(), {m_more});
                QCOMPARE(count("SELECT count(*) FROM candidates"), 10'000);
            });
    }

    void merging()
    {
        killRepeatedly(
            "assigned",
            [&](QProcess& process) {
                start(process, {"merge", path(), m_pack});
            },
            [&](bool hasEnded) {
                verifySound();
                const qint64 visible = count("SELECT count(*) FROM current_judgments");
                QVERIFY(visible == 800 || (visible == 0 && !hasEnded));
                mergePacks(*Study::open(path()), {m_pack});
                QCOMPARE(count("SELECT count(*) FROM judgments"), 800);
            });
    }

    void undoing()
    {
        restore("merged");
        importFiles(path(), {m_more});
        Study::open(path())->copyTo(m_folder.path("grown"));
        killRepeatedly(
            "grown",
            [&](QProcess& process) {
                start(process, {"undo", path(), "--force"});
            },
            [&](bool hasEnded) {
                verifySound();
                const qint64 standing = count("SELECT count(*) FROM queries WHERE NOT undone");
                QVERIFY(standing == queries || (standing == 5000 && !hasEnded));
                QCOMPARE(count("SELECT count(*) FROM candidates WHERE NOT undone"), 2 * standing);
                QCOMPARE(count("SELECT count(*) FROM history WHERE undone IS NULL"),
                         standing == queries ? 1 : 2);
                QCOMPARE(count("SELECT count(*) FROM current_judgments"), 800);
            });
    }

    void migrating()
    {
        const auto nativeExport = [&] {
            TestStudy test;
            test.study = Study::open(path(), Study::Access::Read);
            return test.nativeExport();
        };
        restore("merged");
        const QByteArray before = nativeExport();
        const qint64 oldVersion = count("PRAGMA user_version");
        const NextVersion next;
        const auto launch = [&](QProcess& process) {
            start(process, {path(), "--annotator", "bo"}, "await queryText\nquit", NextVersion::resources);
        };
        killRepeatedly("merged", launch, [&](bool hasEnded) {
            QVERIFY(count("PRAGMA user_version") > oldVersion
                        ? QFile::exists(QString("%1.version-%2.backup").arg(path()).arg(oldVersion))
                        : !hasEnded);
            QCOMPARE(checkStudy(path()).problems, QStringList());
            QVERIFY(nativeExport() == before);
        });
    }

    /** Two windows and an import at once. */
    void sharing()
    {
        restore("merged");
        std::array<QProcess, 3> programs;
        start(programs[0], {path(), "--annotator", "bo"}, "await queryText\nlabel 25\nquit");
        start(programs[1], {path(), "--annotator", "cy"}, "await queryText\nlabel 25\nquit");
        QVERIFY(programs[0].waitForReadyRead(120'000));
        start(programs[2], {"import", path(), m_folder.write("many", numberedQueries(30'000, 1, queries))});
        for (QProcess& program : programs) {
            program.waitForFinished(-1);
            QVERIFY2(program.exitCode() == 0 && program.exitStatus() == QProcess::NormalExit,
                     program.readAllStandardError());
            QVERIFY(!program.readAllStandardOutput().contains("refused"));
        }
        QCOMPARE(m_folder.files().filter("study.secondturn"), QStringList{"study.secondturn"});
        verifySound();
        QCOMPARE(count("SELECT count(*) FROM current_judgments"), 850);
        QCOMPARE(count("SELECT count(*) FROM query_states"), queries + 30'000);
    }
};

SECONDTURN_TEST(KillsTest)

} // namespace secondturn

#include "tst_kills.moc"
