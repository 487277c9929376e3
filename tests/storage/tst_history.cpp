#include "models/assistant/modeljob.h"
#include "storage/analysis/studystatistics.h"
#include "storage/assistant/jobrunner.h"
#include "storage/history/erase.h"
#include "storage/history/historystore.h"
#include "storage/history/rename.h"
#include "storage/history/undo.h"
#include "storage/history/withdrawal.h"
#include "storage/search/bookmarks.h"
#include "storage/search/search.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/setupstore.h"
#include "storage/team/assign.h"
#include "storage/team/merge.h"
#include "storage/team/pack.h"
#include "tests/support/changes.h"
#include "tests/support/labelling.h"

#include <QTest>

namespace secondturn {

class HistoryTest : public QObject
{
    Q_OBJECT

    std::optional<TestStudy> m_test;
    int m_files = 0;

    Study& study() { return *m_test->study; }
    QString newPath() { return m_test->folder.path(QString::number(++m_files)); }
    static QByteArray thirdSystem(int query)
    {
        return "{'id': 'secret-id-" + QByteArray::number(query) + "', 'query': 'query " +
               QByteArray::number(query) + "', 'candidates': [{'system': 'zebra', 'text': 'Quagga.'}]}\n";
    }
    std::shared_ptr<Study> packFor(const QString& name)
    {
        return Study::open(writePack(study(), name, newPath()).path);
    }

private slots:
    void init() { m_test.emplace(numberedQueries(3)); }

    void undoingAWrongFileFreesItsIdsNamesAndTags()
    {
        const QByteArray before = m_test->nativeExport();
        const auto file = [](const QByteArray& text, const QByteArray& kind) {
            return "{'id': 'n', 'query': '" + text +
                   "', 'gold': {'tags': ['junk']}}\n{'id': 'secret-id-0', 'query': 'query 0', 'meta': {'new': 1}, "
                   "'judgments': [{'annotator': 'gpt', 'annotator_kind': '" +
                   kind + "', 'note': 'N', 'uuid': '11111111-1111-4111-8111-111111111111'}]}";
        };
        importLines(*m_test, file("Mistaken", "person"));
        QCOMPARE(undoChange(study(), {}, false).entry.number, 2);
        QCOMPARE(m_test->nativeExport(), before);
        QVERIFY(readAnnotators(study()).empty() && !readSetup(study()).taxonomy.find("junk"));
        QVERIFY(findQueries(study(), Filter("Mistaken"), 5).empty());
        QCOMPARE(searchStudy(study(), {}).total, 3);
        VERIFY_CONTAINS(errorOf([&] { undoChange(study(), 2, false); }), "already");
        VERIFY_CONTAINS(errorOf([&] { undoChange(study(), 9, false); }), "no entry 9");

        QCOMPARE(importLines(*m_test, file("Right", "model")).added.judgments, 1);
        QCOMPARE(m_test->queries().back().query.text, "Right");
        QCOMPARE(m_test->count("SELECT count(*) FROM judgments"), 2);
        QCOMPARE(problemsIn(study()), QStringList());
        const std::vector<HistoryEntry> history = readHistory(study());
        QVERIFY(history.size() == 3 && history[1].isUndone && !history[2].isUndone &&
                history[0].added.queries == 3);
    }

    void undoingWhatWasLabelledSinceNeedsForce()
    {
        importLines(*m_test, numberedQueries(1, 1, 3));
        QCOMPARE(labelAll(m_test->study, "ann"), 8);
        const QByteArray before = m_test->nativeExport();
        VERIFY_CONTAINS(errorOf([&] { undoChange(study(), {}, false); }), "2 judgments and 1 first look");
        QCOMPARE(previewUndo(study(), 2).setAside.judgments, 2);
        QCOMPARE(m_test->nativeExport(), before);
        undoChange(study(), {}, true);
        QCOMPARE(standingJudgments(*m_test), 6);
        QCOMPARE(m_test->count("SELECT count(*) FROM judgments"), 8);
        const TaskQueue work(m_test->study, "ann");
        QVERIFY(work.progress({}).total == 6 && work.earlierTasks(20).size() == 6);
    }

    void anEarlierImportIsUndoneBesideALaterOne()
    {
        importLines(
            *m_test,
            "{'id': 'secret-id-0', 'query': 'query 0', 'meta': {'a': 1}, 'gold': {'tags': ['when']}}");
        importLines(*m_test,
                    "{'id': 'secret-id-0', 'query': 'query 0', 'meta': {'b': 2}, 'gold': {'tags': ['who']}}");
        undoChange(study(), 2, false);
        const Query query = m_test->queries().at(0).query;
        QCOMPARE(query.meta.text, R"({"origin":"secret-meta","b":2})");
        QCOMPARE(query.gold.tags, (QStringList{"secret-tag", "who"}));

        importLines(*m_test, "{'id': 'secret-id-1', 'query': 'B'}", OnRewording::Update);
        importLines(*m_test, "{'id': 'secret-id-1', 'query': 'C'}", OnRewording::Update);
        VERIFY_CONTAINS(errorOf([&] { undoChange(study(), 4, true); }), "History entry 5");
        importLines(*m_test, thirdSystem(2));
        undoChange(study(), 5, false);
        undoChange(study(), 4, false);
        QCOMPARE(m_test->queries().at(1).query.text, "query 1");
        VERIFY_CONTAINS(errorOf([&] { undoChange(study(), 1, false); }), "are undone too");
    }

    void labelsComeInAgainWithTheirUndoneCandidate()
    {
        const QByteArray third =
            "{'id': 'secret-id-0', 'query': 'query 0', 'candidates': [{'id': 'c', 'system': 'zebra', 'text': 'C'}, {'id': 'secret-a', 'system': 'secret-base', 'text': 'Wrong.'}]";
        const QByteArray labels =
            third +
            ", 'judgments': [{'annotator': 'ann', 'first_ranks': {'c': 1, 'secret-a': 2}, 'ranks': {'c': 1, 'secret-a': 2}}]}";
        importLines(*m_test, third + '}');
        importLines(*m_test, labels);
        QCOMPARE(undoChange(study(), 2, true).setAside.judgments, 1);
        QCOMPARE(importLines(*m_test, labels).added.judgments, 1);
        undoChange(study(), 3, false);
        QCOMPARE(standingJudgments(*m_test), 1);
    }

    void aModelJobIsUndoneAndCanRunAgain()
    {
        m_test.emplace();
        importLines(
            *m_test,
            "{'query': 'Q', 'intents': [{'goal': 'G', 'answers': ['red']}], 'candidates': [{'text': 'It is red.'}, {'text': 'It is blue.'}]}");
        const QByteArray before = m_test->nativeExport();
        const auto judge = [&] {
            JobPlan plan = planJob(study(), goldJudgeJob("gold"), {}, 10);
            plan.name = "judge";
            return runJob(study(), goldJudgeJob("gold"), plan, nullptr, 1).done;
        };
        QCOMPARE(judge(), 1);
        QCOMPARE(judge(), 0);
        const HistoryEntry entry = readHistory(study()).back();
        QVERIFY(entry.number == 2 && entry.kind == ChangeKind::Job && entry.added.judgments == 1);
        undoChange(study(), {}, false);
        QCOMPARE(m_test->nativeExport(), before);
        QCOMPARE(judge(), 1);
    }

    void withdrawnQueriesAreNowhereUntilTheyAreRestored()
    {
        assignTasks(study(), {.team = {"ann"}, .overlap = 1});
        TaskQueue work(m_test->study, "ann");
        playQueue(work, {}, 3);
        work.saveDraft(work.next()->draft());
        const QByteArray before = m_test->nativeExport();
        QCOMPARE(setQueriesWithdrawn(study(), Filter("annotator:ann"), true), 2);
        QCOMPARE(computeStatistics(study()).counts.judgments, 0);
        QCOMPARE(m_test->count("SELECT count(*) FROM current_judgments"), 0);
        QVERIFY(work.progress({}).total == 2 && work.earlierTasks(9).empty());
        QCOMPARE(work.resume()->draft().task.query, m_test->queries().at(0).query.key);
        QCOMPARE(writePack(study(), "ann", newPath()).tasks, 2);
        QVERIFY(!importLines(*m_test, numberedQueries(3)).changedStudy);
        VERIFY_CONTAINS(errorOf([&] { setQueriesWithdrawn(study(), Filter("annotator:ann"), true); }),
                        "No query matches");

        QCOMPARE(setQueriesWithdrawn(study(), Filter("annotator:ann"), false), 2);
        QCOMPARE(m_test->nativeExport(), before);
        QVERIFY(work.progress({}).total == 6 && work.progress({}).done == 3);
    }

    void aWithdrawnSystemLeavesWhatLabelsSayOfTheOthers()
    {
        importLines(*m_test, thirdSystem(0));
        assignTasks(study(), {.team = {"ann", "ben"}, .overlap = 2});
        labelAll(m_test->study, "ann");
        const auto early = packFor("ben");
        const QByteArray before = m_test->nativeExport();
        VERIFY_CONTAINS(errorOf([&] { setSystemWithdrawn(study(), "zebar", true); }), "“zebra”");
        QCOMPARE(setSystemWithdrawn(study(), "Zebra", true), 1);
        QVERIFY(!m_test->nativeExport().contains("Quagga"));
        QCOMPARE(m_test->queries().at(0).judgments.at(0).ranks.size(), 2);
        QCOMPARE(TaskQueue(m_test->study, "ann").progress({}).open(), 0);
        QVERIFY(!importFiles(study(), {m_test->folder.write("again.jsonl", m_test->nativeExport())})
                     .changedStudy);
        const auto late = packFor("ann");

        setSystemWithdrawn(study(), "zebra", false);
        QCOMPARE(m_test->nativeExport(), before);
        QCOMPARE(mergePacks(study(), {handIn(*late, newPath()).path}).labels(), 0);
        setSystemWithdrawn(study(), "zebra", true);
        labelAll(early, "ben");
        QCOMPARE(mergePacks(study(), {handIn(*early, newPath()).path}).packs.at(0).judgments, 6);
        QCOMPARE(TaskQueue(m_test->study, "ben").progress({}).open(), 0);
    }

    void aPackOfAnUndoneImportMergesAndCountsNothing()
    {
        assignTasks(study(), {.team = {"ben"}, .overlap = 1});
        const auto early = packFor("ben");
        undoChange(study(), {}, false);
        importLines(*m_test, numberedQueries(3));
        assignTasks(study(), {.team = {"ben"}, .overlap = 1});
        const auto late = packFor("ben");
        labelAll(early, "ben");
        labelAll(late, "ben");
        const MergeSummary summary =
            mergePacks(study(), {handIn(*early, newPath()).path, handIn(*late, newPath()).path});
        QVERIFY(summary.packs.at(0).setAside == 6 && summary.packs.at(1).setAside == 0);
        QCOMPARE(standingJudgments(*m_test), 6);
        QCOMPARE(problemsIn(study()), QStringList());
    }

    void aRenamedSystemStillKnowsItsFile()
    {
        QVERIFY(!renameSystem(study(), "secret-base", "base").joined);
        QCOMPARE(findQueries(study(), Filter("system:base"), 9).size(), 3);
        QVERIFY(!importLines(*m_test, numberedQueries(3)).changedStudy);
        VERIFY_CONTAINS(
            errorOf([&] { importLines(*m_test, numberedQueries(1).replace("Wrong.", "Wrong!")); }),
            "--update");
        QVERIFY(renameSystem(study(), "secret-tuned", "BASE").joined);
        QCOMPARE(readSystems(study()), QStringList{"base"});
        QVERIFY(!importLines(*m_test, numberedQueries(3)).changedStudy);
    }

    void aFileStillMeansARenamedAnnotatorAndAWithdrawnSystem()
    {
        const auto vote = [](const QByteArray& id, const QByteArray& rank) {
            return "{'id': '" + id +
                   "', 'query': 'Q', 'candidates': [{'id': 'a', 'system': 'zebra', 'text': 'A'}, {'id': 'b', 'text': 'B'}], 'judgments': [{'annotator': 'ana', 'ranks': {'a': 1, 'b': " +
                   rank + "}}]}";
        };
        importLines(*m_test, vote("n", "1"));
        renameAnnotator(study(), "ana", "Anna");
        importLines(*m_test, vote("n", "2"));
        QVERIFY(readAnnotators(study()).size() == 1 && standingJudgments(*m_test) == 1);
        setSystemWithdrawn(study(), "zebra", true);
        importLines(*m_test, vote("m", "2"));
        QVERIFY(!m_test->nativeExport().contains("zebra"));
    }

    void joinedAnnotatorsKeepEveryLabelAndTheirPacks()
    {
        assignTasks(study(), {.team = {"ana", "anna"}, .overlap = 2});
        const auto pack = packFor("ana");
        labelAll(m_test->study, "anna");
        TaskQueue work(m_test->study, "ana");
        playQueue(work, {}, 1);
        const RenameReport report = renameAnnotator(study(), "ana", "anna", OnTakenName::Join);
        QVERIFY(report.joined && report.labelledTwice == 1);
        QCOMPARE(readAnnotators(study()).size(), 1);
        QCOMPARE(m_test->count("SELECT count(*) FROM judgments"), 7);
        QCOMPARE(TaskQueue(m_test->study, "anna").progress({}).total, 6);
        labelAll(pack, "ana");
        QCOMPARE(mergePacks(study(), {handIn(*pack, newPath()).path}).packs.at(0).annotator, "anna");
        QCOMPARE(problemsIn(study()), QStringList());
    }

    void notAByteOfAnErasedAnnotatorRemains()
    {
        importLines(
            *m_test,
            "{'id': 'open', 'query': 'Open', 'meta': {'rater': 'Zuleika'}, 'intents': [{'id': 'w', 'goal': 'xylophone', 'author': 'Zuleika'}], 'candidates': [{'id': 'a', 'text': 'Which?'}], 'judgments': ["
            "{'annotator': 'Zuleika', 'intent': 'w', 'note': 'marzipan', 'plays': {'a': {'turns': [{'reply': 'kumquat'}]}}}, {'annotator': 'ann', 'note': 'As zuleika says'}]}");
        assignTasks(study(), {.team = {"Zuleika"}, .overlap = 1});
        const auto pack = packFor("Zuleika");
        TaskQueue theirs(pack, "Zuleika");
        playQueue(theirs, {.pastedReply = "kumquat"}, 2);
        mergePacks(study(), {handIn(*pack, m_test->folder.path("done-Zuleika.secondturn")).path});
        saveFilter(study(), "By Zuleika", "annotator:Zuleika");

        const QString copy = newPath();
        const EraseReport report = eraseAnnotator(study(), "zuleika", copy);
        QVERIFY(report.judgments == 3 && report.mentions == 0);
        for (const char* trace : {"zuleika", "marzipan", "kumquat", "xylophone"}) {
            QVERIFY2(!readFile(copy).toLower().contains(trace), trace);
            QVERIFY((readFile(study().path()) + readFile(study().path() + "-wal")).toLower().contains(trace));
        }
        QCOMPARE(problemsIn(*Study::open(copy)), QStringList());
        VERIFY_CONTAINS(nativeExportAt(copy), "As (erased) says");
        VERIFY_CONTAINS(errorOf([&] { eraseAnnotator(study(), "nobody", newPath()); }), "no annotator");
        VERIFY_CONTAINS(errorOf([&] { eraseAnnotator(study(), "ann", copy); }), "exists");
    }

    void erasingWhatIsWithdrawnLeavesTheSameExport()
    {
        VERIFY_CONTAINS(errorOf([&] { eraseWithdrawn(study(), newPath()); }), "Nothing is withdrawn");
        importLines(*m_test, thirdSystem(0) +
                                 "{'id': 'private', 'query': 'marzipan'}\n{'id': 'last', 'query': 'Last'}");
        labelAll(m_test->study, "ann");
        importLines(*m_test, "{'query': 'kumquat'}");
        undoChange(study(), {}, false);
        setSystemWithdrawn(study(), "zebra", true);
        setQueriesWithdrawn(study(), Filter("id:private"), true);

        const QString copy = newPath();
        const EraseReport report = eraseWithdrawn(study(), copy);
        QVERIFY(report.queries == 2 && report.candidates == 1 && report.judgments == 1);
        for (const char* trace : {"zebra", "quagga", "marzipan", "kumquat", "private"})
            QVERIFY2(!readFile(copy).toLower().contains(trace), trace);
        QCOMPARE(nativeExportAt(copy), m_test->nativeExport());
        QCOMPARE(problemsIn(*Study::open(copy)), QStringList());
        QCOMPARE(labelAll(Study::open(copy), "ann"), 0);
    }
};

SECONDTURN_TEST(HistoryTest)

} // namespace secondturn

#include "tst_history.moc"
