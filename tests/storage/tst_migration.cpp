#include "storage/analysis/studystatistics.h"
#include "storage/files/resource.h"
#include "storage/history/undo.h"
#include "storage/study/check.h"
#include "storage/study/migration.h"
#include "storage/study/schema.h"
#include "storage/tables/setupstore.h"
#include "storage/team/merge.h"
#include "storage/team/pack.h"
#include "tests/support/changes.h"
#include "tests/support/labelling.h"
#include "tests/support/nextversion.h"
#include "tests/support/samples.h"

#include <QCryptographicHash>

namespace secondturn {

class MigrationTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_folder;
    std::optional<NextVersion> m_next;

    QString frozen(const QString& name, int version = 1) const
    {
        return m_folder->write(name + studySuffix,
                               readFile(fixture(QString("version-%1/").arg(version) + name + studySuffix)));
    }

    static QByteArray nativeExportOf(const std::shared_ptr<Study>& study)
    {
        TestStudy test;
        test.study = study;
        return withoutKnownAnswers(test.nativeExport());
    }

    static qint64 versionAt(const QString& path)
    {
        Connection db(path, Connection::Mode::Write);
        return versionOf(db);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("withNext");
        QTest::newRow("to this version") << false;
        QTest::newRow("to one that rebuilds a table") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(const bool, withNext);
        m_folder = std::make_unique<Scratch>();
        if (withNext)
            m_next.emplace();
    }

    void cleanup() { m_next.reset(); }

    /** A released script may never change: files that are out there were made by it. */
    void releasedScriptsAreAsTheyWere()
    {
        const auto hashOf = [](const char* script) {
            return QCryptographicHash::hash(resourceText(script).toUtf8(), QCryptographicHash::Sha256)
                .toHex();
        };
        QCOMPARE(hashOf("schema/1.sql"), "10d643e8ac16e56a9a4b166a1af49fbb407c6ffbbaa6725decfd04ca14f9942d");
        QCOMPARE(hashOf("schema/2.sql"), "75d83dd1025a25a72611795294b78d4382d1eb06735237cd53fcb3a382db2151");
    }

    void releasedFilesOpenWhole()
    {
        for (const QString name : {"everything", "study", "pack", "hand-in"}) {
            const QString path = frozen(name);
            QCOMPARE(nativeExportOf(Study::open(path)), readFile(fixture("version-1/" + name + ".jsonl")));
            QCOMPARE(versionAt(path), schemaScripts().size());
            QCOMPARE(checkStudy(path).problems, QStringList());
            if (schemaScripts().size() > 1)
                QCOMPARE(versionAt(path + ".version-1.backup"), 1);
        }
    }

    void filesOfVersionTwoOpenWhole()
    {
        for (const QString name : {"everything", "study", "pack", "hand-in"}) {
            TestStudy test;
            test.study = Study::open(frozen(name, 2));
            QCOMPARE(test.nativeExport(), readFile(fixture("version-2/" + name + ".jsonl")));
            QCOMPARE(problemsIn(*test.study), QStringList());
        }
        const std::shared_ptr<Study> study = Study::open(m_folder->path("study" + studySuffix));
        const MergeSummary merged = mergePacks(
            *study, {m_folder->path("pack" + studySuffix), m_folder->path("hand-in" + studySuffix)});
        QVERIFY(merged.packs.at(0).judgments == 3 && merged.packs.at(0).drafts == 1 &&
                merged.packs.at(1).judgments == 4);

        const std::shared_ptr<Study> everything = Study::open(m_folder->path("everything" + studySuffix));
        QCOMPARE(readHistory(*everything).size(), 5U);
        QCOMPARE(readSetup(*everything).questions.size(), 2U);
    }

    void theImportsOfAReleasedStudyAreListedAndCanBeUndone()
    {
        TestStudy test;
        test.study = Study::open(frozen("study"));
        VERIFY_CONTAINS(test.nativeExport(), R"("known_answers":[{"purpose":"practice")");
        const std::vector<HistoryEntry> history = readHistory(*test.study);
        QVERIFY(history.size() == 1 && history.front().added.queries == 6);
        undoChange(*test.study, {}, true);
        QVERIFY(test.queries().empty());
        QCOMPARE(problemsIn(*test.study), QStringList());
    }

    void whatIsNoLabelSurvivesToo()
    {
        TestStudy test;
        test.study = Study::open(frozen("everything"));
        QCOMPARE(test.count("SELECT count(*) FROM drafts"), 1);
        QVERIFY(test.queries().at(0).bookmark == (Bookmark{true, "Worth a look"}));
        QVERIFY(TestStudy(test.nativeExport()).queries().at(0).bookmark == test.queries().at(0).bookmark);
    }

    void readingChangesNothing()
    {
        for (const bool isWritable : {true, false}) {
            const QString name = isWritable ? "pack" : "hand-in";
            const QString path = frozen(name);
            if (!isWritable)
                QFile::setPermissions(path, QFile::ReadOwner);
            const QByteArray before = readFile(path);
            const QStringList files = m_folder->files();
            QCOMPARE(nativeExportOf(Study::open(path, Study::Access::Read)),
                     readFile(fixture("version-1/" + name + ".jsonl")));
            QVERIFY(computeStatistics(*Study::open(path, Study::Access::Read)).counts.judgments > 0);
            QCOMPARE(checkStudy(path).problems, QStringList());
            QVERIFY(readFile(path) == before);
            QCOMPARE(m_folder->files(), files);
        }
    }

    void packsThatAreOutStillMerge()
    {
        TestStudy lead;
        lead.study = Study::open(frozen("study"));
        const auto labelsBy = [&] {
            return lead.count(
                "SELECT count(*) FROM current_judgments j JOIN annotators a ON a.id = j.annotator "
                "WHERE name IN ('ana', 'ben')");
        };
        mergePacks(*lead.study, {frozen("hand-in")});
        QCOMPARE(labelsBy(), 6);

        const QString sent = m_folder->path("sent.secondturn");
        {
            const auto pack = Study::open(frozen("pack"));
            TaskQueue work(pack, "ana");
            QCOMPARE(playQueue(work), 5);
            QCOMPARE(handIn(*pack, sent).done, 8);
        }
        mergePacks(*lead.study, {sent});
        QCOMPARE(labelsBy(), 14);
        QCOMPARE(checkStudy(lead.study->path()).problems, QStringList());
    }

    void aBrokenSealStaysBroken()
    {
        const QString handedIn = frozen("hand-in");
        Connection(handedIn, Connection::Mode::Write).runScript("UPDATE turns SET reply = 'another'");
        VERIFY_CONTAINS(errorOf([&] { mergePacks(*Study::open(frozen("study")), {handedIn}); }), "damaged");
        VERIFY_CONTAINS(checkStudy(handedIn).problems.join(' '), "since it was handed in");
    }

    void aScriptThatLosesRowsChangesNothing()
    {
        const QString path = frozen("everything");
        const QByteArray before = nativeExportOf(Study::open(path));
        const QList<std::pair<QString, QString>> faulty{
            {"CREATE TABLE added (a); nonsense", "syntax error"},
            {"DELETE FROM turns", "“turns” would have lost rows"},
            {"DROP TABLE bookmarks", "“bookmarks” would have lost rows"},
            {"UPDATE plays SET candidate = candidate + 1", "referred to missing ones"}};
        for (const auto& each : faulty) {
            Connection db(path, Connection::Mode::Write);
            VERIFY_CONTAINS(errorOf([&] { migrate(db, schemaScripts() << each.first); }), each.second);
            QCOMPARE(db.integer("PRAGMA foreign_keys"), 1);
            QCOMPARE(versionOf(db), schemaScripts().size());
            QVERIFY(hasOwnSchema(db));
        }
        QCOMPARE(nativeExportOf(Study::open(path)), before);
    }

    void onlyTheStructureOfASchemaCounts()
    {
        const auto isOwnWith = [](const QString& text, const QString& replacement) {
            QString script = schemaScripts().front();
            if (!script.contains(text))
                qFatal("the schema lacks %s", qPrintable(text));
            Connection db({}, Connection::Mode::Create);
            migrate(db, {script.replace(text, replacement)});
            return hasOwnSchema(db);
        };
        QVERIFY(isOwnWith("-- JSON list", "/* It's a\n list. */ --"));
        QVERIFY(isOwnWith("CREATE TABLE plays (", "CREATE TABLE \"plays\"("));
        QVERIFY(!isOwnWith("BETWEEN 1 AND 5", "BETWEEN 1 AND 6"));
        QVERIFY(!isOwnWith("'solved'", "'solved --'"));
        QVERIFY(!isOwnWith("WHERE newness = 1", "WHERE newness = 2"));
    }
};

SECONDTURN_TEST(MigrationTest)

} // namespace secondturn

#include "tst_migration.moc"
