#include "models/study/revisions.h"
#include "storage/export/exporter.h"
#include "storage/history/edit.h"
#include "storage/history/undo.h"
#include "storage/search/search.h"
#include "storage/team/assign.h"
#include "storage/team/merge.h"
#include "storage/team/pack.h"
#include "storage/team/review.h"
#include "tests/support/changes.h"
#include "tests/support/labelling.h"

#include <QTest>

namespace secondturn {

class CorrectionsTest : public QObject
{
    Q_OBJECT

    std::optional<TestStudy> m_test;

    static QByteArray record(const QByteArray& query = "Book a table on Firday.",
                             const QByteArray& goal = "Dinner", const QByteArray& response = "For wich day?")
    {
        return "{'id': 'q', 'query': '" + query + "', 'intents': [{'id': 'x', 'goal': '" + goal +
               "', 'weight': 0.7}, {'id': 'y', 'goal': 'Lunch'}], "
               "'candidates': [{'id': 'a', 'system': 'base', 'text': 'Booked.'}, {'id': 'b', 'system': 'tuned', 'text': '" +
               response + "'}]}\n";
    }
    static QByteArray withNewGoal() { return record("Book a table on Firday.", "Supper"); }

    ImportReport importCase(const QString& name, const ImportOptions& options = {})
    {
        return importFiles(*m_test->study, {fixture("cases/" + name)}, options);
    }
    ImportReport importTable(const QByteArray& table, OnRewording onRewording = OnRewording::Stop)
    {
        return importFiles(*m_test->study, {m_test->folder.write("table.csv", table)},
                           {.onRewording = onRewording});
    }
    Query query() const { return m_test->queries().at(0).query; }

    QString labelledPack()
    {
        assignTasks(*m_test->study, {.team = {"ben"}, .overlap = 1});
        const auto pack = Study::open(writePack(*m_test->study, "ben", m_test->folder.path("pack")).path);
        labelAll(pack, "ben");
        return handIn(*pack, m_test->folder.path("done")).path;
    }

private slots:
    void init() { m_test.emplace(); }

    void aTypoInATableStopsTheImportUntilItIsAnUpdate()
    {
        importCase("typo-before.csv");
        const QByteArray before = m_test->nativeExport();
        const QString problem = errorOf([&] { importCase("typo-after.csv"); });
        for (const char* part : {"For wich day?", "For which day?", "--update", "--add"})
            VERIFY_CONTAINS(problem, part);
        QCOMPARE(m_test->nativeExport(), before);

        QCOMPARE(importCase("typo-after.csv", {.onRewording = OnRewording::Update, .keepsLabels = true})
                     .added.correctedTexts,
                 1);
        QCOMPARE(query().candidates.size(), 2);
        QCOMPARE(query().candidates.at(1).text, "For which day?");
        QCOMPARE(standingJudgments(*m_test), 1);
        QCOMPARE(
            exportStudy(*m_test->study, m_test->folder.path("pairs.jsonl"), {.format = ExportFormat::Dpo})
                .rows(),
            1);
        QVERIFY(!importCase("typo-after.csv").changedStudy);
        VERIFY_CONTAINS(errorOf([&] { importCase("typo-before.csv"); }), "--update");
    }

    void aRewordedIntentNeverHalvesItsWeightSilently()
    {
        importTable("id,query,intent\n1,Book a table.,Dinner on Firday\n1,Book a table.,Dinner on Sunday\n");
        QCOMPARE(query().intents.size(), 2);
        const QByteArray fixed =
            "id,query,intent\n1,Book a table.,Dinner on Friday\n1,Book a table.,Dinner on Sunday\n";
        VERIFY_CONTAINS(errorOf([&] { importTable(fixed); }), "Firday");
        importTable(fixed, OnRewording::Update);
        QCOMPARE(query().intents.at(0).goal + query().intents.at(1).goal, "Dinner on FridayDinner on Sunday");
        // One that is like another, which the file still has further down, is new.
        importTable(
            "id,query,intent\n1,Book a table.,Dinner on Monday\n1,Book a table.,Dinner on Friday\n1,Book a table.,Dinner on Sunday\n");
        importTable("id,query,intent\n1,Book a table.,A wedding for eighty guests\n");
        QCOMPARE(query().intents.size(), 4);
    }

    void withAddBothTextsStandAndImportingAgainChangesNothing()
    {
        importLines(*m_test, record());
        const QByteArray other = record("Book a table on Firday.", "Supper", "When?");
        importLines(*m_test, other, OnRewording::Add);
        QCOMPARE(query().intents.size(), 3);
        QCOMPARE(query().candidates.at(2).id, "b-2");
        QVERIFY(!importLines(*m_test, other).changedStudy);
        VERIFY_CONTAINS(errorOf([&] { importLines(*m_test, record("Another query"), OnRewording::Add); }),
                        "another id");
    }

    void recordsOfOneFileMustAgreeEvenInAnUpdate()
    {
        importLines(*m_test, record());
        VERIFY_CONTAINS(errorOf([&] { importLines(*m_test, withNewGoal() + record(), OnRewording::Update); }),
                        "is already used for");
        QCOMPARE(query().intents.at(0).goal, "Dinner");
    }

    void anUpdateLeavesWhatTheFileDoesNotGive()
    {
        importLines(
            *m_test,
            "{'id': 'q', 'query': 'Q', 'context': 'C', 'meta': {'a': 1, 'b': 2}, 'gold': {'ambiguous': true, 'tags': ['when']}, 'intents': [{'id': 'x', 'goal': 'G', 'answers': ['A'], 'weight': 0.3}]}");
        importLines(
            *m_test,
            "{'id': 'q', 'query': 'Q', 'meta': {'b': 3}, 'gold': {'ambiguous': false}, 'intents': [{'id': 'x', 'goal': 'H'}]}",
            OnRewording::Update);
        const Query now = query();
        QCOMPARE(now.context + now.meta.text, R"(C{"a":1,"b":3})");
        QVERIFY(now.gold == (Gold{false, {"when"}}));
        QVERIFY(now.intents.at(0).goal == "H" && now.intents.at(0).answers == QStringList{"A"} &&
                now.intents.at(0).weight == 0.3);
    }

    void anUpdateReplacesARecordedFollowUp()
    {
        const auto with = [](const QByteArray& answer) {
            return "{'id': 'q', 'query': 'Q', 'candidates': [{'id': 'a', 'text': 'Which?', 'follow_ups': [{'reply': 'R', 'answer': '" +
                   answer + "'}]}]}";
        };
        importLines(*m_test, with("Old"));
        const QByteArray before = m_test->nativeExport();
        QCOMPARE(importLines(*m_test, with("New"), OnRewording::Update).added.correctedTexts, 1);
        QCOMPARE(query().candidates.at(0).followUps.size(), 1);
        QCOMPARE(query().candidates.at(0).followUps.at(0).turns.at(0).answer, "New");
        undoChange(*m_test->study, {}, false);
        QCOMPARE(m_test->nativeExport(), before);
    }

    void labelsOnTheOldTextAreSetAsideAndTheirTasksReopen()
    {
        importLines(*m_test, record());
        assignTasks(*m_test->study, {.team = {"ann"}, .overlap = 1});
        QCOMPARE(labelAll(m_test->study, "ann"), 2);
        const QByteArray before = m_test->nativeExport();

        const ImportCounts counts = importLines(*m_test, withNewGoal(), OnRewording::Update).added;
        QVERIFY(counts.setAside.judgments == 1 && counts.setAside.firstLooks == 0);
        QCOMPARE(standingJudgments(*m_test), 1);
        QCOMPARE(m_test->count("SELECT count(*) FROM current_judgments"), 1);
        QCOMPARE(TaskQueue(m_test->study, "ann").progress({}).open(), 1);
        QCOMPARE(labelAll(m_test->study, "ann"), 1);
        QCOMPARE(m_test->count("SELECT count(*) FROM judgments"), 3);

        VERIFY_CONTAINS(errorOf([&] { undoChange(*m_test->study, {}, false); }), "1 judgment");
        undoChange(*m_test->study, {}, true);
        QCOMPARE(m_test->nativeExport(), before);
        QCOMPARE(problemsIn(*m_test->study), QStringList());
    }

    void aCorrectedResponseLosesItsFirstImpressionButTheTagsStay()
    {
        importLines(*m_test, record());
        labelAll(m_test->study, "ann");
        importLines(*m_test, record("Book a table on Firday.", "Dinner", "Never."), OnRewording::Update);
        const LabelledQuery labelled = m_test->queries().at(0);
        QVERIFY(labelled.judgments.empty() && labelled.firstLooks.at(0).tagging.ambiguity);
        QVERIFY(!labelled.firstLooks.at(0).ranks.contains(labelled.query.candidates.at(1).key));
        QVERIFY(labelled.query.candidates.at(1).kind != Kind::Clarify); // guessed again
    }

    void keptSpansFollowTheirWords()
    {
        importLines(
            *m_test,
            "{'id': 'q', 'query': 'Bok a 😀 table on Firday now', 'judgments': [{'annotator': 'ann', 'spans': [{'start': 8, 'end': 13}, {'start': 24, 'end': 27}]}]}");
        const QByteArray before = m_test->nativeExport();
        importLines(*m_test, "{'id': 'q', 'query': 'Please book a 😀 table on Friday now'}",
                    OnRewording::Update, true);
        const LabelledQuery labelled = m_test->queries().at(0);
        QStringList words;
        for (const Span& span : labelled.firstLooks.at(0).tagging.spans)
            words << spanText(labelled.query.text, span);
        QCOMPARE(words, (QStringList{"table", "now"}));
        QVERIFY(!importFiles(*m_test->study, {m_test->folder.write("again.jsonl", m_test->nativeExport())})
                     .changedStudy);
        undoChange(*m_test->study, {}, false);
        QCOMPARE(m_test->nativeExport(), before);
    }

    void aPackMadeBeforeACorrectionStillMerges_data()
    {
        QTest::addColumn<bool>("keepsLabels");
        QTest::newRow("kept") << true;
        QTest::newRow("set aside") << false;
    }

    void aPackMadeBeforeACorrectionStillMerges()
    {
        QFETCH(bool, keepsLabels);
        importLines(*m_test, record());
        const QString pack = labelledPack();
        importLines(*m_test, withNewGoal(), OnRewording::Update, keepsLabels);
        QCOMPARE(mergePacks(*m_test->study, {pack}).packs.at(0).setAside, keepsLabels ? 0 : 1);
        QCOMPARE(standingJudgments(*m_test), keepsLabels ? 2 : 1);
        QCOMPARE(mergePacks(*m_test->study, {pack}).labels(), 0);
        undoChange(*m_test->study, {}, false);
        QCOMPARE(standingJudgments(*m_test), 2);
    }

    void aWindowThatStillShowsTheOldTextLosesNoLabelAndCountsNone()
    {
        importLines(*m_test, record());
        TaskQueue work(m_test->study, "ann");
        const TaskSession stale = work.next().value();
        importLines(*m_test, record("Something else."), OnRewording::Update);
        playTask(stale, {}, [&](const Submission& submission) { work.submit(submission); });
        QCOMPARE(m_test->count("SELECT count(*) FROM judgments"), 1);
        QCOMPARE(standingJudgments(*m_test), 0);
        undoChange(*m_test->study, {}, false);
        QCOMPARE(standingJudgments(*m_test), 1);
    }

    void aDraftOnTheOldTextStartsAfresh()
    {
        importLines(*m_test, record());
        TaskQueue work(m_test->study, "ann");
        TaskSession stale = work.next().value();
        stale.setAmbiguity(2);
        importLines(*m_test, record("Book a table on Friday."), OnRewording::Update, true);
        work.saveDraft(stale.draft());
        QCOMPARE(work.resume()->draft().tagging.ambiguity, 2);
        importLines(*m_test, record("Something else."), OnRewording::Update);
        work.saveDraft(stale.draft());
        QVERIFY(!work.resume()->draft().tagging.ambiguity);
    }

    void aHiddenCheckOnOldTextFlagsNobody()
    {
        importLines(*m_test, record());
        labelAll(m_test->study, "lead");
        setKnownAnswers(*m_test->study, {}, "lead", Purpose::Check);
        importLines(*m_test, withNewGoal(), OnRewording::Update);
        QCOMPARE(m_test->queries().at(0).knownAnswers.size(), 1);
        undoChange(*m_test->study, {}, false);
        QCOMPARE(m_test->queries().at(0).knownAnswers.size(), 2);
    }

    void aDryRunChangesNothingAndListsEveryRefusal()
    {
        importLines(*m_test, record());
        const QString file = m_test->folder.write(
            "try.jsonl",
            QByteArray(withNewGoal() + "{'query': 'New'}\n{'id': 'empty'}\n").replace('\'', '"'));
        const QByteArray before = readFile(m_test->study->path()) + readFile(m_test->study->path() + "-wal");
        const ImportReport plain = tryImport(m_test->study->path(), {file}, {});
        QVERIFY(plain.added.queries == 1 && plain.skipped.size() == 2 && plain.skipped.at(0).isReworded);
        QCOMPARE(tryImport(m_test->study->path(), {file}, {.onRewording = OnRewording::Update})
                     .added.corrections.at(0)
                     .after,
                 "Supper");
        QCOMPARE(readFile(m_test->study->path()) + readFile(m_test->study->path() + "-wal"), before);
        QCOMPARE(tryImport(m_test->folder.path("none"), {file}, {}).added.queries, 2);
        QVERIFY(!QFile::exists(m_test->folder.path("none")));
    }

    void anEditIsFoundAndIsRefusedOnceTheQueryHasChanged()
    {
        importLines(*m_test, record());
        const Query shown = query();
        Query edited = shown;
        edited.text = "Reserve a booth.";
        edited.gold.ambiguous = true;
        editQuery(*m_test->study, shown, edited, false);
        QCOMPARE(findQueries(*m_test->study, Filter("booth is:ambiguous"), 5).size(), 1);
        QVERIFY(findQueries(*m_test->study, Filter("Firday"), 5).empty());
        VERIFY_CONTAINS(errorOf([&] { editQuery(*m_test->study, shown, edited, false); }), "has changed");
        edited = query();
        edited.candidates.at(0).text = " ";
        VERIFY_CONTAINS(errorOf([&] { editQuery(*m_test->study, query(), edited, false); }),
                        "need some text");
    }

    void eachRowsValuesStayWithItsCandidateIntentOrJudgment()
    {
        importCase("per-candidate-score.csv");
        QString scores;
        for (const Candidate& candidate : query().candidates)
            scores += candidate.meta.text;
        QCOMPARE(scores, R"({"score":"5"}{"score":"2"}{"score":"1"}{"score":"5"})");
        QCOMPARE(findQueries(*m_test->study, Filter("system:y candidate.score:1"), 5).size(), 1);
        QVERIFY(findQueries(*m_test->study, Filter("system:x candidate.score:1"), 5).empty());
        QVERIFY(!importCase("per-candidate-score.csv").changedStudy);
        QCOMPARE(TestStudy(m_test->nativeExport()).nativeExport(), m_test->nativeExport());

        m_test.emplace();
        importCase("per-row-comment.csv");
        QString confidences;
        for (const LabelledQuery& labelled : m_test->queries()) {
            for (const Judgment& judgment : labelled.judgments)
                confidences += judgment.meta.text;
        }
        QCOMPARE(confidences, R"({"confidence":"5"}{"confidence":"2"}{"confidence":"4"})");
        QCOMPARE(TestStudy(m_test->nativeExport()).nativeExport(), m_test->nativeExport());

        m_test.emplace();
        importTable("id,query,intent,region\n1,Q,Dinner,north\n1,Q,Lunch,south\n");
        QCOMPARE(query().intents.at(1).meta.text, R"({"region":"south"})");
        QCOMPARE(findQueries(*m_test->study, Filter("intent.region:south"), 5).size(), 1);
    }

    void practiceAndCheckAnswersSurviveTheNativeFormat()
    {
        m_test.emplace(numberedQueries(2));
        labelAll(m_test->study, "lead");
        setKnownAnswers(*m_test->study, Filter("id:secret-id-0"), "lead", Purpose::Practice);
        setKnownAnswers(*m_test->study, Filter("id:secret-id-1"), "lead", Purpose::Check);
        setExplanation(*m_test->study, m_test->queries().at(0).knownAnswers.at(0).task, "Because.");
        const TestStudy copy(m_test->nativeExport());
        QCOMPARE(copy.nativeExport(), m_test->nativeExport());
        QVERIFY(copy.queries().at(0).isPractice() &&
                copy.queries().at(0).knownAnswers.at(0).ruling.note == "Because.");
        QCOMPARE(copy.queries().at(1).knownAnswers.at(1).ruling.outcomes.size(), 2);
    }
};

SECONDTURN_TEST(CorrectionsTest)

} // namespace secondturn

#include "tst_corrections.moc"
