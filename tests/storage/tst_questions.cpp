#include "models/charts/catalogue.h"
#include "models/protocol/taskplan.h"
#include "models/report/querydetail.h"
#include "models/study/revisions.h"
#include "storage/analysis/statisticsjson.h"
#include "storage/analysis/studystatistics.h"
#include "storage/export/exporter.h"
#include "storage/import/importer.h"
#include "storage/search/search.h"
#include "storage/sqlite/connection.h"
#include "storage/study/check.h"
#include "storage/study/setupfile.h"
#include "storage/tables/presets.h"
#include "storage/tables/setupstore.h"
#include "storage/team/assign.h"
#include "storage/team/merge.h"
#include "storage/team/pack.h"
#include "storage/team/review.h"
#include "tests/support/design.h"
#include "tests/support/labelling.h"

namespace secondturn {

/** A study's own questions, from the set-up file to the figures. */
class QuestionsTest : public QObject
{
    Q_OBJECT

    std::optional<TestStudy> m_test;

    static QByteArray design(const QByteArray& safe = "'type': 'choice', 'options': ['no', 'unsure', 'yes']")
    {
        return "{'questions': [{'id': 'safe', 'text': 'Safe?', 'about': 'query', 'required': true, " + safe +
               "}, "
               "{'id': 'tone', 'text': 'Tone?', 'about': 'candidate', 'type': 'scale', 'min': 0, 'max': 2}, "
               "{'id': 'flaws', 'text': 'Flaws?', 'about': 'task', 'type': 'choices', 'options': ['what', 'who', 'when']}, "
               "{'id': 'why', 'text': 'Why?', 'about': 'task', 'type': 'text'}]}";
    }

    static QByteArray record(int id, const QByteArray& judgments)
    {
        return requoted(
            "{'id': " + QByteArray::number(id) +
            ", 'query': 'Q', 'candidates': [{'id': 'a', 'system': 'base', "
            "'text': 'This.'}, {'id': 'b', 'system': 'tuned', 'text': 'Which?'}], 'judgments': [" +
            judgments + "]}\n");
    }

    /** Its answer about candidate a is `tone`, and about b always 2. */
    static QByteArray vote(const QByteArray& name, const QByteArray& answers, int tone = 0,
                           const QByteArray& more = {})
    {
        return "{'annotator': '" + name + "', " + more + "'answers': {" + answers +
               "}, 'plays': {'a': {'outcome': 'solved', 'answers': {'tone': " + QByteArray::number(tone) +
               "}}, 'b': {'outcome': 'solved', 'answers': {'tone': 2}}}}";
    }

    QString import(const QByteArray& records) const
    {
        return errorOf([&] { importFiles(*m_test->study, {m_test->folder.write("in.jsonl", records)}); });
    }

    QJsonValue stats() const
    {
        return parseObject(QByteArray::fromStdString(statisticsJson(computeStatistics(*m_test->study))));
    }

    QString found(const QString& filter) const
    {
        QStringList ids;
        const QString error = errorOf([&] {
            for (const QueryName& name : findQueries(*m_test->study, Filter(filter), 100))
                ids << name.id;
        });
        return error + ids.join(' ');
    }

    QString exported(const ExportOptions& options) const
    {
        exportStudy(*m_test->study, m_test->folder.path("out"), options);
        return readFile(m_test->folder.path("out"));
    }

private slots:
    void init()
    {
        m_test.emplace();
        QCOMPARE(applyDesign(*m_test, design()), "");
    }

    void aSetupFileMakesTheSameDesignElsewhere()
    {
        QCOMPARE(applyDesign(
                     *m_test,
                     "{'protocol': {'role_play': false, 'seed': 7}, 'guidelines': 'Be kind.', 'rubric': [], "
                     "'taxonomy': [{'id': 'b', 'parent': 'a', 'key': 'x'}, {'id': 'a', 'name': 'Above'}]}"),
                 "");
        const StudySetup setup = readSetup(*m_test->study);
        QCOMPARE(setup.questions.size(), 4U); // the file didn't have that key
        QCOMPARE(setup.taxonomy.pathOf("b"), "Above › b");
        QCOMPARE(setup.taxonomy.tags().size(), 2U);
        QVERIFY(setup.protocol == (Protocol{.rolePlay = false, .randomOrder = false, .seed = 7}));

        const TestStudy other;
        applySetupFile(*other.study,
                       other.folder.write("saved", "\xef\xbb\xbf" + QByteArray::fromStdString(
                                                                        setupDocument(*m_test->study))));
        QVERIFY(readSetup(*other.study) == setup);
    }

    void aBadSetupFileNamesItsKeyAndChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray& json, const char* message) {
            QTest::newRow(message) << json << message;
        };
        add("{'question': []}", "The nearest is “questions”");
        add("[]", "expected an object");
        add("{'guidelines': 'New.', 'protocol': {'candidates_per_task': 9}}", "protocol.candidates_per_task");
        add("{'protocol': {'rankings': false}}", "The nearest is “ranking”");
        add(design("'type': 'choise'"), "questions[0].type");
        add(design("'type': 'choice', 'options': ['yes']"),
            "questions[0].options: A choice needs at least two");
        add(design("'type': 'choice', 'options': ['yes', 'Yes']"), "listed twice");
        add(design("'type': 'scale', 'min': 5, 'max': 1"), "questions[0].max");
        add(design("'type': 'text', 'only': 'asking'"), "questions[0].only");
        add(design().replace("'why'", "'tone'"), "questions[3].id: the id “tone” is used twice");
        add(design().replace("'why'", "'a:b'"), "letters, digits");
        add("{'taxonomy': [{'id': 'a', 'parent': 'b'}, {'id': 'b', 'parent': 'a'}]}", "under itself");
        add("{'taxonomy': [{'id': 'a', 'parent': 'c'}]}", "taxonomy[0].parent");
    }

    void aBadSetupFileNamesItsKeyAndChangesNothing()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, message);
        const std::string before = setupDocument(*m_test->study);
        VERIFY_CONTAINS(applyDesign(*m_test, json), message);
        QVERIFY(setupDocument(*m_test->study) == before);
    }

    void everyPresetCanBeAsked()
    {
        const StudySetup setup = changeSetup(*m_test->study, [](StudySetup& changed) {
            for (const QuestionPreset preset : allOf<QuestionPreset>())
                addPreset(changed.questions, preset);
        });
        QCOMPARE(setup.questions.size(), 4U + 1 + 6 + 1); // one id was taken
        QVERIFY(readSetup(*m_test->study) == setup);
    }

    void answersSurviveTheNativeFormat()
    {
        QCOMPARE(import(record(1, vote("ana", "'safe': ' YES', 'flaws': ['who', 'What'], 'why': '=1+1'", 1))),
                 "");
        const LabelledQuery labelled = m_test->queries().at(0);
        QVERIFY(labelled.firstLooks.at(0).tagging.answers == (Answers{{"safe", QString("yes")}}));
        QVERIFY(labelled.judgments.at(0).answers ==
                (Answers{{"flaws", QStringList{"what", "who"}}, {"why", QString("=1+1")}}));
        QCOMPARE(m_test->count("SELECT sum(value) FROM answers WHERE about = 'candidate'"), 3);

        const TestStudy other(m_test->nativeExport());
        QCOMPARE(other.nativeExport(), m_test->nativeExport());
        QCOMPARE(readSetup(*other.study).questions.size(), 4U);
        QCOMPARE(import(other.nativeExport()), "");
        QCOMPARE(m_test->count("SELECT count(*) FROM answers"), 5);

        const QString csv = exported({.format = ExportFormat::Csv});
        VERIFY_CONTAINS(csv, "answer_safe,answer_tone,answer_flaws,answer_why");
        VERIFY_CONTAINS(QString(csv).remove('"'), "yes,1,what; who,'=1+1");
        VERIFY_CONTAINS(toMarkdown(detailOf(labelled, readSetup(*m_test->study), {})), "what; who");
    }

    void anAnswerThatDoesNotFitIsRefused()
    {
        VERIFY_CONTAINS(import(record(1, vote("ana", "'safe': 'maybe'"))), "judgments[0].answers.safe");
        VERIFY_CONTAINS(import(record(1, vote("ana", "'flaws': ['how']"))), "expected what, who, when");
        VERIFY_CONTAINS(import(record(1, vote("ana", "", 3))), "from 0 to 2");
        VERIFY_CONTAINS(import(record(1, vote("ana", "'tone': 1"))), "belongs on a play");
        VERIFY_CONTAINS(import(record(1, vote("ana", "'other': 1"))), "no question with this id");
        QVERIFY(m_test->queries().empty());
    }

    void noChangeOrphansAnAnswer()
    {
        QCOMPARE(import(record(1, vote("ana", "'safe': 'yes', 'flaws': ['who']"))), "");
        VERIFY_CONTAINS(applyDesign(*m_test, design("'type': 'text'")), "“safe” has answers");
        VERIFY_CONTAINS(applyDesign(*m_test, design("'type': 'choice', 'options': ['no', 'Yes']")),
                        "with “yes”");
        VERIFY_CONTAINS(applyDesign(*m_test, design().replace("'min': 0", "'min': 1")), "with “0”");
        VERIFY_CONTAINS(applyDesign(*m_test, design().replace("'who', ", "")), "with “who”");
        QCOMPARE(applyDesign(*m_test,
                             design("'type': 'choice', 'options': ['yes', 'never']").replace("'what', ", "")),
                 "");

        VERIFY_CONTAINS(
            applySetupFile(*m_test->study, m_test->folder.write("none", requoted("{'questions': []}"))),
            "safe, tone, flaws, why");
        QVERIFY(std::ranges::all_of(readSetup(*m_test->study).questions, &StudyQuestion::retired));
        QCOMPARE(found("answer.safe:yes"), "1");
        QCOMPARE(stats()["answers"]["safe"]["yes"]["value"].toDouble(), 1.0);
    }

    /** The two alphas are those of the `krippendorff` package. Sets must give what the same tags give. */
    void agreementUsesTheDistanceOfTheType()
    {
        const QByteArrayList levels{"'no'", "'unsure'", "'yes'"};
        const QByteArrayList sets{"['what']", "['what', 'who']", "['who', 'when']"};
        const auto says = [&](const QByteArray& name, int level) {
            return vote(name, "'safe': " + levels[level] + ", 'flaws': " + sets[level], level,
                        "'tags': " + sets[level] + ", ");
        };
        QByteArray records;
        int id = 0;
        for (const auto& [first, second] : {std::pair{0, 0}, {0, 1}, {1, 1}, {2, 2}, {2, 1}, {1, 2}})
            records += record(++id, says("ana", first) + ", " + says("ben", second));
        QCOMPARE(import(records), "");

        const QJsonValue all = stats();
        const QJsonValue agreement = all["agreement"];
        QCOMPARE(agreement["answers"]["safe"]["alpha"]["value"].toDouble(), 0.2978723404255319);
        QCOMPARE(agreement["pairs"][0]["answers"]["safe"]["alpha"]["value"].toDouble(), 0.2978723404255319);
        QVERIFY(agreement["answers"]["safe"]["alpha_interval"]["value"].isNull());
        QVERIFY(agreement["tags"]["alpha"]["value"].toDouble() > 0);
        QCOMPARE(agreement["answers"]["flaws"]["alpha"], agreement["tags"]["alpha"]);
        QCOMPARE(agreement["answers"]["tone"]["units"].toInt(), 12);
        QVERIFY(agreement["answers"]["why"].isUndefined());
        QCOMPARE(all["answers"]["safe"]["unsure"]["value"].toDouble(), 5.0 / 12);
        QCOMPARE(all["systems"]["base"]["answers"]["tone"]["0"]["value"].toDouble(), 3.0 / 12);
        QCOMPARE(all["systems"]["tuned"]["answers"]["tone"]["2"]["value"].toDouble(), 1.0);
        QCOMPARE(chartsOf(Section::Clarification, computeStatistics(*m_test->study)).back().title, "Flaws?");

        QCOMPARE(applyDesign(*m_test,
                             design("'type': 'choice', 'ordered': true, 'options': ['no', 'unsure', 'yes']")),
                 "");
        QCOMPARE(stats()["agreement"]["answers"]["safe"]["alpha"]["value"].toDouble(), 0.5889550264550264);
    }

    void aFilterFollowsTheCommonestAnswer()
    {
        const QByteArray yes = "'safe': 'yes', 'flaws': ['who']";
        QCOMPARE(import(record(1, vote("ana", yes) + ',' + vote("ben", yes) + ',' +
                                      vote("cy", "'safe': 'no', 'flaws': ['what']")) +
                        record(2, vote("ana", yes, 2) + ',' +
                                      vote("ben", "'safe': 'no', 'why': 'Too Vague.'", 2))),
                 "");
        QCOMPARE(found("answer.safe:YES"), "1 2");
        QCOMPARE(found("answer.safe:no"), "2");
        QCOMPARE(found("-answer.safe:no"), "1");
        QCOMPARE(found("any-answer.safe:no"), "1 2");
        QCOMPARE(found("answer.flaws:what"), "");
        QCOMPARE(found("answer.why:vague"), "2");
        QCOMPARE(found("answer.tone:2"), "1 2");
        QCOMPARE(found("system:base answer.tone:2"), "2");
        VERIFY_CONTAINS(found("answer.save:yes"), "The nearest is “safe”");
        VERIFY_CONTAINS(found("-answer.safe:yse"), "takes one of no, unsure, yes");
        VERIFY_CONTAINS(
            errorOf([&] { exported({.format = ExportFormat::Csv, .filter = Filter("-answer.save:no")}); }),
            "no question");
    }

    void oppositeAnswersAreDisputedAndDecided()
    {
        QCOMPARE(import(record(1, vote("ana", "", 0) + ',' + vote("ben", "", 2)) +
                        record(2, vote("ana", "", 0) + ',' + vote("ben", "", 1))),
                 "");
        QCOMPARE(found("case:disputed"), "1");
        const LabelledQuery labelled = m_test->queries().at(0);
        const Judgment& first = labelled.judgments.at(0);
        const Task task{labelled.query.key, std::nullopt, first.candidates()};
        QCOMPARE(contestedQuestions({first.ruling(), labelled.judgments.at(1).ruling()}, task.candidates,
                                    readSetup(*m_test->study).questions)
                     .size(),
                 1U);

        Ruling ruling = first.ruling();
        ruling.allBad = true;
        ruling.candidateAnswers = {{labelled.query.candidates.at(0).key, {{"tone", 1}}}};
        const QJsonValue agreementBefore = stats()["agreement"]["answers"];
        adjudicate(*m_test->study, task, ruling, "lead");
        QCOMPARE(found("system:base answer.tone:0"), "2");
        QCOMPARE(stats()["systems"]["base"]["answers"]["tone"]["1"]["value"].toDouble(), 0.75);
        QCOMPARE(stats()["agreement"]["answers"], agreementBefore);
    }

    void answersTravelInPacksUnderTheSeal()
    {
        QCOMPARE(import(numberedQueries(2)), "");
        assignTasks(*m_test->study, {{"ana"}});
        const QString pack = writePack(*m_test->study, "ana", m_test->folder.path("pack")).path;
        VERIFY_CONTAINS(applyDesign(*m_test, design("'type': 'text'")), "A pack holds the question “safe”");
        {
            TaskQueue work(Study::open(pack), "ana");
            QCOMPARE(playQueue(work), 4);
        }
        const auto handedIn = [&](const QString& name) {
            return handIn(*Study::open(pack), m_test->folder.path(name)).path;
        };
        const QString changed = handedIn("changed");
        const char* change = "UPDATE plays SET answers = json_object('tone', 9)";
        Connection(changed, Connection::Mode::Write).runScript(change);
        VERIFY_CONTAINS(errorOf([&] { mergePacks(*m_test->study, {changed}); }), "damaged");
        Connection(changed, Connection::Mode::Write).runScript("UPDATE this_pack SET seal = NULL");
        VERIFY_CONTAINS(errorOf([&] { mergePacks(*m_test->study, {changed}); }), "could not have made");

        mergePacks(*m_test->study, {handedIn("sound")});
        QCOMPARE(m_test->count("SELECT count(*) FROM answers"), 2 + 4 * (2 + 2));
        QCOMPARE(checkStudy(m_test->study->path()).problems, QStringList());
    }

    void aWrittenResponseIsPlayedByOthersOnly()
    {
        QCOMPARE(
            applyDesign(
                *m_test,
                "{'questions': [{'id': 'better', 'text': 'Better?', 'about': 'task', 'type': 'response'}]}"),
            "");
        QCOMPARE(import(numberedQueries(1, 2, 1)), "");
        TaskQueue ana(m_test->study, "ana");
        QCOMPARE(playQueue(ana, {.seed = 1}), 1);
        QCOMPARE(ana.progress({}).open(), 0);
        const Candidate written = m_test->queries().at(0).query.candidates.at(2);
        QCOMPARE(written.system, "annotators");
        QCOMPARE(written.text, "Which one, says number 1?");
        QCOMPARE(written.kind, Kind::Clarify);

        // The second annotator works in a pack, on the first task and on ana's response.
        assignTasks(*m_test->study, {{"ana", "ben"}, 2});
        QCOMPARE(m_test->count("SELECT count(*) FROM assignments WHERE done = 0"), 2);
        const QString pack = writePack(*m_test->study, "ben", m_test->folder.path("pack")).path;
        {
            TaskQueue ben(Study::open(pack), "ben");
            QCOMPARE(playQueue(ben, {.seed = 2}), 2);
        }
        mergePacks(*m_test->study, {pack});
        const LabelledQuery labelled = m_test->queries().at(0);
        QCOMPARE(labelled.query.candidates.size(), 4U);
        QCOMPARE(plannedTasks(labelled, {}).size(), 3U);
        QCOMPARE(m_test->count("SELECT count(*) FROM answers"), 2);
        QCOMPARE(TestStudy(m_test->nativeExport()).nativeExport(), m_test->nativeExport());
    }

    void aRewordedResponseIsPlayedInItsNewWords()
    {
        QCOMPARE(
            applyDesign(
                *m_test,
                "{'questions': [{'id': 'better', 'text': 'Better?', 'about': 'task', 'type': 'response'}]}"),
            "");
        for (const QByteArray text : {"Wich one?", "Which one, Ana asks?"})
            QCOMPARE(
                import(record(1, "{'annotator': 'Ana', 'ranks': {'a': 1, 'b': 2}, 'answers': {'better': '" +
                                     text + "'}}")),
                "");
        const LabelledQuery labelled = m_test->queries().at(0);
        const std::vector<CandidateSet> rounds = plannedRounds(labelled, {});
        QCOMPARE(rounds.size(), 2U);
        QVERIFY(std::ranges::count(rounds.back(), labelled.query.candidates.at(3).key) == 1);
        QVERIFY(!exported({.format = ExportFormat::Native, .pseudonyms = true}).contains("Ana"));
    }

    void aRevisionKeepsItsRankingOnceThatStepIsOff()
    {
        QCOMPARE(import(numberedQueries(1, 2, 1)), "");
        TaskQueue work(m_test->study, "ana");
        playQueue(work);
        QCOMPARE(applyDesign(*m_test, "{'protocol': {'ranking': false}}"), "");
        TaskSession again = work.open(work.earlierTasks(1).at(0).task);
        again.setNote("On second thoughts");
        QCOMPARE(again.advance([&](const Submission& submission) { work.submit(submission); }),
                 TaskSession::Advance::Finished);
        QCOMPARE(
            m_test->count(
                "SELECT count(rank) FROM current_judgments JOIN plays ON judgment = id WHERE note <> ''"),
            2);
    }

    void aSingleTurnStudyHasChecksDecisionsAndAnHonestCard()
    {
        QCOMPARE(applyDesign(*m_test, "{'protocol': {'role_play': false}}"), "");
        QCOMPARE(import(numberedQueries(2)), "");
        for (const auto& [name, slips] : {std::pair{"ana", 0.0}, {"ben", 1.0}}) {
            TaskQueue work(m_test->study, name);
            QCOMPARE(playQueue(work, {.slipRate = slips}), 2);
        }
        const LabelledQuery labelled = m_test->queries().at(0);
        const Judgment& first = labelled.judgments.at(0);
        adjudicate(*m_test->study, {labelled.query.key, std::nullopt, first.candidates()}, first.ruling(),
                   "lead");
        QCOMPARE(m_test->count("SELECT count(outcome) FROM plays"), 0);
        QCOMPARE(exported({}).count('\n'), 1);
        VERIFY_CONTAINS(readFile(m_test->folder.path("out.card.md")), "This study has no role-play");

        QCOMPARE(setKnownAnswers(*m_test->study, {}, "ana", Purpose::Check).tasks, 2);
        QCOMPARE(readTeamReport(*m_test->study).members.at("ben").quality.checks.taken, 2);
    }

    void anyStepCanBeSwitchedOff_data()
    {
        QTest::addColumn<QByteArray>("protocol");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QList<qint64>>("stored"); // judgments, first looks, outcomes and final ranks
        const auto add = [](const char* protocol, const char* steps, const QList<qint64>& stored) {
            QTest::newRow(protocol) << QByteArray(protocol) << steps << stored;
        };
        add("'tagging': false", "first-impression role-play rank", {2, 1, 4, 4});
        add("'tagging': false, 'first_impression': false", "role-play rank", {2, 0, 4, 4});
        add("'ranking': false", "read first-impression role-play", {2, 1, 4, 0});
        add("'role_play': false", "read rank", {1, 1, 0, 2});
        add("'role_play': false, 'tagging': false, 'ranking': false", "rank", {1, 0, 0, 2});
        add("'role_play': false, 'ranking': false, 'first_impression': false", "read", {1, 1, 0, 0});
    }

    void anyStepCanBeSwitchedOff()
    {
        QFETCH(QByteArray, protocol);
        QCOMPARE(applyDesign(*m_test, "{'questions': []}"), "");
        QCOMPARE(import(numberedQueries(1)), "");
        QCOMPARE(applyDesign(*m_test, "{'protocol': {" + protocol + "}}"), "");
        TaskQueue work(m_test->study, "ana");
        const TaskSession first = *work.next();
        QStringList steps;
        std::ranges::transform(first.steps(), std::back_inserter(steps), idOf<Step>);
        QTEST(steps.join(' '), "steps");
        QCOMPARE(idOf(first.step()), steps.front());

        playQueue(work, {}, 10);
        QTEST((QList{m_test->count("SELECT count(*) FROM judgments"),
                     m_test->count("SELECT count(*) FROM first_looks"),
                     m_test->count("SELECT count(outcome) FROM plays"),
                     m_test->count("SELECT count(rank) FROM plays")}),
              "stored");
        QCOMPARE(m_test->count("SELECT count(ambiguity) + count(tags) FROM first_looks"),
                 steps.contains("read") ? 2 : 0);
        QCOMPARE(found("status:done"), "secret-id-0");
        QCOMPARE(work.progress({}).open(), 0);
        QVERIFY(!work.open(work.earlierTasks(1).at(0).task).hasChanges());
    }
};

SECONDTURN_TEST(QuestionsTest)

} // namespace secondturn

#include "tst_questions.moc"
