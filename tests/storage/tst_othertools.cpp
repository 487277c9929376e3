#include "models/common/containers.h"
#include "storage/export/exporter.h"
#include "storage/import/importer.h"
#include "storage/import/importpreview.h"
#include "storage/tables/setupstore.h"
#include "tests/support/design.h"
#include "tests/support/outline.h"

namespace secondturn {

class OtherToolsTest : public QObject
{
    Q_OBJECT

    static QString outlineOfJson(const QByteArray& json, const ImportOptions& options = {})
    {
        return outlineAfterImport(requoted(json), options);
    }

    static QByteArray studioTask(const QByteArray& data, const QByteArray& results,
                                 const QByteArray& more = {})
    {
        return "{'id': 1, 'data': " + data +
               ", 'annotations': [{'completed_by': 7, 'lead_time': 9.5, 'created_at': '2026-03-01T10:00:00.123456Z', 'result': [" +
               results + "]}" + more + "]}\n";
    }

    static QByteArray result(const QByteArray& name, const QByteArray& value)
    {
        return "{'from_name': '" + name + "', 'value': " + value + '}';
    }

    const QByteArray m_sides = "{'prompt': 'Book it.', 'text1': 'Booked.', 'text2': 'When?'}";
    const QByteArray m_items =
        "{'prompt': 'Book it.', 'items': [{'id': 'x', 'body': 'Booked.'}, {'id': 'y', 'body': 'When?'}, {'id': 'z', 'body': 'No.'}]}";
    const QString m_pair = "Book it. | unknown answer: Booked. | unknown clarify: When?";

private slots:
    void labelStudioAsksWhichFieldWasLeft()
    {
        const QByteArray task = studioTask(m_sides, result("pw", "{'selected': 'left'}"));
        VERIFY_CONTAINS(outlineOfJson(task), "(--left): text1, text2");
        VERIFY_CONTAINS(outlineOfJson(task, {.settled = {{Doubt::LeftField, "prompt"}}}), "(--left)");
        QCOMPARE(outlineOfJson(task, {.settled = {{Doubt::LeftField, "text1"}}}),
                 m_pair + " | label-studio-7: 1 2");
        QCOMPARE(outlineOfJson(task, {.settled = {{Doubt::LeftField, "Text2"}}}),
                 m_pair + " | label-studio-7: 2 1");
        const Scratch folder;
        QCOMPARE(previewImport({folder.write("tasks.json", requoted(task))}, {}).question->options,
                 QStringList({"text1", "text2"}));
    }

    void labelStudiosRankerHasAListOrBuckets()
    {
        const auto ranked = [this](const QByteArray& ranker, const ImportOptions& options = {}) {
            return outlineOfJson(studioTask(m_items, result("rank", "{'ranker': " + ranker + '}')), options)
                .section(": ", -1);
        };
        QCOMPARE(ranked("['y', 'z', 'x']"), "3 1 2");
        QCOMPARE(ranked("{'rank': ['y', 'z', 'x']}"), "3 1 2");
        const QByteArray buckets = "{'_': ['z'], 'bad': ['x'], 'good': ['y']}";
        QCOMPARE(ranked(buckets), "bad, good");
        QCOMPARE(ranked(buckets, {.settled = {{Doubt::BestBucket, "good"}}}), "2 1 2");
        VERIFY_CONTAINS(ranked("['y', 'w']"), "“w” names none of the responses");
    }

    void onlyAQuestionThatNamesTheBetterResponseRanks()
    {
        const QByteArray second = result("pick", "{'choices': ['B']}");
        for (const QByteArray& other :
             {result("overall_quality", "{'rating': 1}"), result("worst_response", "{'choices': ['A']}")})
            QCOMPARE(outlineOfJson(studioTask(m_sides, other + ',' + second)),
                     m_pair + " | label-studio-7: 2 1");
        const QByteArray unsure =
            ", {'completed_by': 8, 'result': [" + result("pick", "{'choices': ['Unsure']}") + "]}";
        VERIFY_CONTAINS(outlineOfJson(studioTask(m_sides, second, unsure)), "--winner-codes");
        VERIFY_CONTAINS(outlineOfJson(studioTask(
                            "{'prompt': 'Go.', 'text1': '', 'text2': 'Gone.', 'text3': 'Where?'}", second)),
                        "7: 1 2");
        VERIFY_CONTAINS(outlineOfJson(studioTask("{'prompt': 'Go.', 'a': 'Gone.', 'b': 'Where?'}", second)),
                        "7: 2 1");
    }

    void otherQuestionsBecomeTheStudysOwnAndCancelledWorkIsLeftOut()
    {
        const TestStudy test;
        const auto answers = [](const QByteArray& tone, const QByteArray& stars) {
            return result("best", "{'choices': ['Response 2']}") + ',' +
                   result("tone", "{'choices': ['" + tone + "']}") + ',' +
                   result("stars", "{'rating': " + stars + '}') + ',' +
                   result("comment", "{'text': ['It asks.']}");
        };
        const QByteArray others =
            ", {'completed_by': {'id': 8, 'email': 'b@example.org'}, 'result': [" + answers("cold", "2") +
            "]}, {'completed_by': 9, 'was_cancelled': true, 'result': [" + answers("odd", "1") + "]}";
        const QString file =
            test.folder.write("one.json", requoted(studioTask(m_sides, answers("warm", "4"), others)));
        const ImportReport report = importFiles(*test.study, {file});
        QCOMPARE(outlineOf(test.queries()), m_pair + " | b@example.org: 2 1 | label-studio-7: 2 1");
        VERIFY_CONTAINS(report.notices.join('\n'), "Cancelled or discarded labels, which were left out: 1.");
        const Judgment judgment = test.queries()[0].judgments.at(1);
        QVERIFY(judgment.answers == Answers({{"tone", "warm"}, {"stars", 4}}));
        QCOMPARE(judgment.note, "It asks.");
        QCOMPARE(judgment.seconds, 9.5);
        QCOMPARE(toText(judgment.revision.time), "2026-03-01T10:00:00.123Z");
        QVERIFY(!importFiles(*test.study, {file}).changedStudy);

        importFiles(
            *test.study,
            {test.folder.write("two.json", requoted(studioTask(QByteArray(m_sides).replace("Book it", "Go"),
                                                               answers("flat", "7"))))});
        const StudyQuestions questions = readSetup(*test.study).questions;
        QCOMPARE(findBy(questions, &StudyQuestion::id, QString("tone"))->options.mid(0, 3),
                 QStringList({"cold", "warm", "flat"}));
        QCOMPARE(findBy(questions, &StudyQuestion::id, QString("stars"))->max, 7);
        QCOMPARE(TestStudy(test.nativeExport()).nativeExport(), test.nativeExport());
    }

    void argillasDraftsNeverCount()
    {
        const TestStudy test;
        const ImportReport report = importFiles(*test.study, {fixture("tools/argilla.parquet")});
        QCOMPARE(
            outlineOf(test.queries()).remove("00000000-0000-0000-0000-00000000000").remove("unknown "),
            "Book me a table. | answer: Booked for noon. | clarify: For which day? | 1: 2 1 | 2: 2 1 | judge-1: 1 2\n"
            "Resize it. | clarify: To what size? | answer: Halved. | 1: 1 2\nSend it. | answer: Sent. | clarify: To whom?");
        QCOMPARE(test.queries()[0].judgments.at(2).annotator.kind, AnnotatorKind::Model);
        QVERIFY(test.queries()[0].judgments.at(0).answers ==
                Answers({{"polite", 4}, {"issues", QStringList{"short", "vague"}}}));
        QCOMPARE(report.notices.filter("left out: 1.").size(), 2);

        VERIFY_CONTAINS(outlineAfterImport(QStringList{fixture("tools/argilla.json")}), "(--responses)");
        const QByteArray record =
            "{'id': '1', 'fields': " + m_sides +
            ", 'responses': {'rank': [{'value': ['text2', 'text1'], 'user_id': 'u'}]}, 'status': ";
        QCOMPARE(outlineOfJson(record + "'completed'}"), m_pair + " | u: 2 1");
        QCOMPARE(outlineOfJson(record + "'pending'}"), m_pair);
        QCOMPARE(outlineOfJson(record + "'pending'}", {.settled = {{Doubt::Responses, "submitted"}}}),
                 m_pair + " | u: 2 1");
    }

    void potatoKeepsItsRankingsAndTies()
    {
        const QString labels = fixture("tools/potato.jsonl");
        const QString items = fixture("tools/potato-items.jsonl");
        QCOMPARE(
            outlineAfterImport({items, labels}).remove("unknown "),
            "Book me a table. | answer: Booked for noon. | clarify: For which day? | u1: 2 1 | u2: 1 1\nResize it. | clarify: To what size? | answer: Halved. | u1: 1 2");
        VERIFY_CONTAINS(outlineAfterImport(QStringList{labels}), "together with the data file");
        const Scratch folder;
        const QString ranking = folder.write(
            "labels.jsonl",
            requoted("{'instance_id': '2', 'user_id': 'u', 'labels': {'order': {'rank_order': 'b,a'}}}"));
        VERIFY_CONTAINS(outlineAfterImport({ranking, items}), "Halved. | u: 2 1");
        const auto labelled = [&](const QByteArray& given) {
            return folder.write(
                "labels.jsonl",
                requoted("{'instance_id': '2', 'user_id': 'u', 'labels': {'pair': " + given + "}}"));
        };
        VERIFY_CONTAINS(outlineAfterImport({labelled("{'clarity': 'A', 'overall': 'B'}"), items}),
                        "Halved. | u: 2 1");
        VERIFY_CONTAINS(outlineAfterImport({labelled("{'scale_value': '-2'}"), items}), "Halved. | u: 1 2");
        VERIFY_CONTAINS(outlineAfterImport({labelled("{'scale_value': '1'}"), items}),
                        "--winner-codes \"scale 1=");
        const QString other = folder.write("other.jsonl", requoted("{'id': '2', 'text': 'Another.'}"));
        VERIFY_CONTAINS(outlineAfterImport({ranking, items, other}), "different records with the id");
    }

    void prodigysOptionsAreResponsesOrAQuestion()
    {
        const QByteArray task =
            "{'text': 'Book it.', 'options': [{'id': 0, 'text': 'Booked.'}, {'id': 1, 'text': 'When?'}], 'accept': [1], '_annotator_id': 'NAME', 'answer': 'ANSWER'}\n";
        const auto by = [&](const char* name, const char* answer) {
            return QByteArray(task).replace("NAME", name).replace("ANSWER", answer);
        };
        QCOMPARE(outlineOfJson(by("u", "accept") + by("v", "ignore") + by("w", "reject")),
                 m_pair + " | u: 2 1");
        QCOMPARE(outlineOfJson(by("u", "accept") + by("u", "accept").replace("Book it", "Go")),
                 "Book it. | u:\nGo. | u:");
        QCOMPARE(outlineOfJson(by("u", "accept")
                                   .replace("[1]", "['tie']")
                                   .replace("}]", "}, {'id': 'tie', 'text': 'Equal'}]")),
                 m_pair + " | u: 1 1");
    }

    void preferenceSets_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("outline");
        const auto add = [](const char* name, const QByteArray& json, const QString& outline) {
            QTest::newRow(name) << json << outline;
        };
        const QByteArray asked = "[{'role': 'user', 'content': 'Book it.'}";
        const QString models = "Book it. | x answer: Booked. | y clarify: When? | ";
        add("HelpSteer2",
            R"({'prompt': 'Hi\n<extra_id_1>Assistant\nHello\n<extra_id_1>User\nBook it.', 'response_1': 'Booked.', 'response_2': 'When?', 'preference_strength': 1, 'all_preferences_unprocessed': [{'strength': 2}, {'strength': 2}, {'strength': -1}]})",
            "user: Hi | assistant: Hello | " + m_pair +
                " | imported: 2 1 | imported-2: 2 1 | imported-3: 1 2");
        add("HelpSteer3",
            "{'context': " + asked +
                "], 'response1': 'Booked.', 'response2': 'When?', 'overall_preference': -2}",
            m_pair + " | imported: 1 2");
        const QByteArray battle =
            "{'model_a': 'x', 'model_b': 'y', 'judge': 'j', 'conversation_a': " + asked +
            ", {'role': 'assistant', 'content': [{'type': 'text', 'text': 'Booked.'}]}], 'conversation_b': " +
            asked + ", {'role': 'assistant', 'content': 'When?'}], 'winner': ";
        add("Arena", battle + "'model_b'}", models + "j: 2 1");
        add("Arena, both bad", battle + "'both_bad'}", models + "j: 1 1");
        add("Arena's table",
            R"({'model_a': 'x', 'model_b': 'y', 'prompt': '[\'Book it.\']', 'response_a': '[\'Booked.\']', 'response_b': '[\'When?\']', 'winner_model_a': 0, 'winner_model_b': 1, 'winner_tie': 0})",
            models + "imported: 2 1");
        add("UltraFeedback",
            "{'instruction': 'Book it.', 'completions': [{'model': 'x', 'response': 'Booked.', 'annotations': {'honesty': {'Rating': 'N/A'}, 'helpfulness': {'Rating': '4'}}}, {'model': 'y', 'response': 'When?', 'annotations': {'honesty': {'Rating': '5'}, 'helpfulness': {'Rating': '2'}}}]}",
            models + "UltraFeedback GPT-4: 1 2");
        add("RewardBench",
            "{'id': 1, 'subset': 's', 'prompt': 'Book it.', 'chosen': 'Booked.', 'chosen_model': 'x', 'rejected': 'When?', 'rejected_model': 'y'}",
            models + "imported: 1 2");
        add("RewardBench 2",
            "{'id': '1', 'subset': 's', 'prompt': 'Book it.', 'chosen': ['Booked.'], 'rejected': ['When?', 'No.'], 'models': ['x', 'y', 'z']}",
            models + "z answer: No. | imported: 1 2 2");
        const QByteArray task =
            "{'conv_id': 1, 'single_turn_prompt': 'A table', 'single_turn_completion': 'Done', ";
        const QString scored =
            "Book it. | A table = Done | unknown answer: Booked. | unknown clarify: When? | CollabLLM reward: 2 1";
        add("CollabLLM",
            task + "'turns': [{'prompt': " + asked +
                "], 'responses': [{'completion': 'Booked.', 'score': -1}, {'completion': 'When?', 'score': 0.5}]}]}",
            scored);
        add("CollabLLM, flat",
            task + "'prompt': " + asked + "], 'completion': 'Booked.', 'score': -1}\n" + task +
                "'prompt': " + asked + "], 'completion': 'When?', 'score': 0.5}",
            scored);
        add("a chat log",
            "{'model': 'y', 'messages': " + asked + ", {'role': 'assistant', 'content': 'When?'}]}",
            "Book it. | y clarify: When?");
    }

    void preferenceSets()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, outline);
        QCOMPARE(outlineOfJson(json), outline);
    }

    void userBenchTakesItsIntentsFromTravelGym()
    {
        const Scratch folder;
        const QString tasks = folder.write(
            "test.jsonl",
            requoted(
                "{'data_source': 'd', 'prompt': [{'role': 'user', 'content': 'A trip.'}], 'reward_model': {'env_name': 'TravelGym', 'id': 't1'}}"));
        const QString hidden = folder.write(
            "travelgym_data_22.json",
            requoted(
                "{'t1': {'dimensions': ['flight'], 'flight': {'preferences': [['flight', 'path', 'No stops.', 'I tire.']]}}, 't2': {}}"));
        QCOMPARE(outlineAfterImport({hidden, tasks}), "A trip. [ambiguous] | No stops. =");
    }

    void aBatchsOutputJoinsItsInputOrTheStudy()
    {
        const TestStudy test(requoted("{'dataset': 'mine', 'id': 'q1', 'query': 'Book it.'}"));
        const QString output = test.folder.write(
            "out.jsonl",
            requoted(
                "{'custom_id': 'q1', 'response': {'status_code': 200, 'body': {'model': 'm', 'choices': [{'message': {'role': 'assistant', 'content': 'When?'}}]}}, 'error': null}\n"
                "{'custom_id': 'q2', 'response': null, 'error': {'code': 'x'}}"));
        const QString input = test.folder.write(
            "in.jsonl",
            requoted("{'custom_id': 'q1', 'body': {'messages': [{'role': 'user', 'content': 'Book it.'}]}}"));
        QCOMPARE(outlineAfterImport({output, input}), "Book it. | m clarify: When?");
        VERIFY_CONTAINS(outlineAfterImport(QStringList{output}), "no query with the id “q1”");
        VERIFY_CONTAINS(importFiles(*test.study, {output}).notices.join(' '), "gave no candidate: 1");
        QCOMPARE(outlineOf(test.queries()), "Book it. | m clarify: When?");
    }

    void inspectsTwoFormsReadAlikeAndScoresAreAModels()
    {
        const TestStudy test;
        importFiles(*test.study, {fixture("tools/inspect.eval")});
        const QString outline = outlineOf(test.queries());
        VERIFY_CONTAINS(
            outline,
            "Book me a table. | Book me a table. = day | mockllm/model clarify: Which day? | mockllm/model answer: Booked. | Inspect includes: solved | Inspect includes: failed");
        QCOMPARE(
            test.count(
                "SELECT count(*) FROM judgments JOIN annotators a ON a.id = annotator WHERE kind = 'model'"),
            4);
        QVERIFY(!importFiles(*test.study, {fixture("tools/inspect.json.gz")}).changedStudy);
    }

    void inspectsExamplesAreNoResponseAndAScaleIsNoOutcome()
    {
        const auto sample = [](const QByteArray& epoch, const QByteArray& stars) {
            return "{'id': 1, 'epoch': " + epoch +
                   ", 'input': 'Go.', 'scores': {'stars': {'value': " + stars +
                   "}}, 'messages': [{'role': 'user', 'content': 'Hi'}, {'role': 'assistant', 'content': 'Example.'}, {'role': 'user', 'content': 'Go.'}, {'role': 'assistant', 'content': 'Run " +
                   epoch + ".'}]}";
        };
        QCOMPARE(outlineOfJson("{'eval': {'task': 't', 'model': 'm'}, 'samples': [" + sample("1", "1") + ',' +
                               sample("2", "5") + "]}"),
                 "Go. | m answer: Run 1. | m answer: Run 2.");
    }

    void aCollabLlmTurnMaySpanShards()
    {
        const Scratch folder;
        const auto shard = [&](const char* name, const QByteArray& response) {
            return folder.write(
                name,
                requoted(
                    "{'conv_id': 1, 'single_turn_prompt': 'All.', 'prompt': [{'role': 'user', 'content': 'Go.'}], " +
                    response + '}'));
        };
        VERIFY_CONTAINS(outlineAfterImport({shard("0.jsonl", "'completion': 'Gone.', 'score': 0.2"),
                                            shard("1.jsonl", "'completion': 'Where?', 'score': 0.9")}),
                        "2 1");
    }

    void rankingsCanComeInAsFirstImpressions()
    {
        const Scratch folder;
        const QByteArray votes =
            "id,query,response_a,response_b,winner\n1,Book it.,Booked.,When?,a\n1,Book it.,Booked.,When?,a\n";
        const ImportOptions options{.labelsAs = LabelsAs::First};
        const QString file = folder.write("votes.csv", votes);
        importFiles(folder.path("new.secondturn"), {file}, options);
        TestStudy test;
        test.study = Study::open(folder.path("new.secondturn"));
        QCOMPARE(test.count("SELECT count(*) FROM judgments"), 0);
        QCOMPARE(test.count("SELECT count(*) FROM blind_first_looks"), 2);
        QVERIFY(!readSetup(*test.study).protocol.firstImpression);
        QVERIFY(!importFiles(*test.study, {file}, options).changedStudy);

        VERIFY_CONTAINS(
            errorOf([&] {
                const QByteArray head = "id,query,response_a,response_b,winner,annotator\n2,Go.,Gone.,";
                const TestStudy other;
                importFiles(*other.study, {folder.write("a.csv", head + "Where?,a,ann")}, options);
                importFiles(*other.study, {folder.write("b.csv", head + "When?,a,ann")},
                            {.onRewording = OnRewording::Add, .labelsAs = LabelsAs::First});
            }),
            "only one first impression");

        const auto reversed = [&] {
            return exportStudy(*test.study, {},
                               {.format = ExportFormat::Native, .filter = Filter("case:flipped")})
                .rows();
        };
        QCOMPARE(reversed(), 0);
        importFiles(
            *test.study,
            {folder.write(
                "played.csv",
                "id,query,response_a,response_b,winner,annotator\n1,Book it.,Booked.,When?,b,ann\n")});
        QCOMPARE(reversed(), 1);
        VERIFY_CONTAINS(
            outlineAfterImport(
                QByteArray("query,response_a,response_b,winner,annotator\nGo.,A,B,a,ann\nGo.,A,C,a,ann\n"),
                options),
            "only one first impression");
    }
};

SECONDTURN_TEST(OtherToolsTest)

} // namespace secondturn

#include "tst_othertools.moc"
