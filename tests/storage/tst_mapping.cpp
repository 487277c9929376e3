#include "models/study/revisions.h"
#include "storage/import/importer.h"
#include "tests/support/outline.h"
#include "tests/support/samples.h"

namespace secondturn {

class MappingTest : public QObject
{
    Q_OBJECT

    static ImportOptions mapped(const QStringList& bindings)
    {
        ImportOptions options;
        for (const QString& binding : bindings)
            options.mapping.bindings.push_back(parseBinding(binding));
        return options;
    }

private slots:
    void columnsAreGuessed()
    {
        QCOMPARE(
            outlineAfterImport("Prompt,response_b,model_a,Response A,model_b,winner\nQ,B.,x,A.,y,model_b"),
            "Q | x answer: A. | y answer: B. | imported: 2 1");
        QCOMPARE(outlineAfterImport("instruction,input,chosen,rejected\nQ,C,A.,B."),
                 "Q | context: C | unknown answer: A. | unknown answer: B. | imported: 1 2");
    }

    void responsesNamedAfterTheirSystemsAreFound()
    {
        QCOMPARE(outlineAfterImport(
                     "query,gpt4_response,response_time,Claude output,expected_output\nQ,A.,3,B.,C"),
                 "Q | gpt4_response answer: A. | Claude output answer: B.");
        QCOMPARE(
            outlineAfterImport("question,answer,response_ms,output_file,task_completion\nQ,A.,312,a.txt,1"),
            outlineAfterImport("question,answer\nQ,A."));
        QCOMPARE(outlineAfterImport("query,original_response,updated_response\nQ,A.,B."),
                 "Q | original_response answer: A. | updated_response answer: B.");
        const TestStudy test;
        const QString table =
            test.folder.write("in.csv", "query,real_intent,weight,baseline\nQ,Red,0.8,A.\nQ,Blue,0.2,A.");
        VERIFY_CONTAINS(importFiles(*test.study, {table}).notices.join(' '), "--map candidate=");
        QCOMPARE(test.queries().at(0).query.intents.at(1).weight, 0.2);
    }

    void rowsWithOneIdFormOneQuery()
    {
        QCOMPARE(
            outlineAfterImport(
                "id,question,model,response,intent,reply,final_answer\n"
                "1,Q,x,Which?,Red,The red,R.\n2,Other,x,O.,,,\n1,Q,x,Which?,Blue,The blue,B.\n1,Q,y,R.,,,"),
            "Q | Red = | Blue = | x clarify: Which? (Red) The red > R. (Blue) The blue > B. | y answer: R.\nOther | x answer: O.");
    }

    void aMappingSettlesWhatCannotBeGuessed()
    {
        const QByteArray table = "question,prompt,Ours,Theirs\nQ,P,A.,B.";
        VERIFY_CONTAINS(outlineAfterImport(table), "“question” and “prompt” could each be");
        VERIFY_CONTAINS(outlineAfterImport(table, mapped({"query=nope"})),
                        "The columns are: question, prompt");
        const ImportOptions options = mapped({"query=prompt", "candidate=ours", "candidate=Theirs"});
        QCOMPARE(outlineAfterImport(table, options), "P | ours answer: A. | Theirs answer: B.");

        const Scratch folder;
        saveMapping(options.mapping, folder.path("m.json"));
        QCOMPARE(loadMapping(folder.path("m.json")).summary(), options.mapping.summary());
    }

    void idsJoinAcrossPandasFloatsAndLookalikeSystemsAreReported()
    {
        const TestStudy test;
        const ImportReport report = importFiles(
            *test.study, {test.folder.write(
                             "in.csv", "id,query,model,response\n1,Q,base,A.\n1.0,Q,Base,A.\n1,Q,base.,B.")});
        QCOMPARE(outlineOf(test.queries()), "Q | base answer: A. | base. answer: B.");
        VERIFY_CONTAINS(report.notices.join(' '), "different systems: base, base.");
    }

    void everydayFilesAreNotMisread_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, QByteArray content, const char* expected) {
            QTest::newRow(name) << content.replace('\'', '"') << expected;
        };
        add("named votes", "query,response_a,response_b,winner,rater\nQ,A,B,a,x\nQ,A,B,b,y",
            "| x: 1 2 | y: 2 1");
        add("unnamed votes", "prompt,chosen,rejected\nQ,A,B\nQ,A,B\nQ,B,A",
            "imported: 1 2 | imported-2: 1 2 | imported-3: 2 1");
        add("winners from 0", "query,response_0,response_1,winner\nQ,A,B,1", "imported: 2 1");
        add("0 beside letters", "query,response_a,response_b,winner\nQ,A,B,0", "--winner-codes");
        add("camel case", "query,ResponseB,ResponseA,winner\nQ,B,A,a",
            "answer: A | unknown answer: B | imported: 1 2");
        add("a winner a row", "id,query,response,winner\n1,Q,A,1", "side by side");
        add("a title with a known word", "Task:,Pilot,March\nid,query,response\n1,Q,A",
            "Q | unknown answer: A");
        add("a known word in the data", "utterance,type\nHow long?,question\nHi,other",
            "The columns are: utterance, type");
        add("a wrapper", "{'task': 'pilot', 'data': [{'query': 'Q', 'response': 'A'}]}",
            "Q | unknown answer: A");
        add("a run log", "{'query': 'Q', 'response': 'A', 'model': 'm', 'meta': {'t': 1}}",
            "Q | m answer: A");
        add("a chat log", "{'messages': [{'role': 'user', 'content': 'Q'}], 'response': 'A', 'model': 'm'}",
            "Q | m answer: A");
        add("a late response",
            QByteArray("{'query': 'P'}\n").repeated(25) + "{'query': 'Q', 'response': 'A'}",
            "Q | unknown answer: A");
        add("alpaca", "{'instruction': 'Q', 'output': 'A', 'system': 'S', 'history': [['Hi', 'Hello']]}",
            "user: Hi | assistant: Hello | Q | context: S | unknown");
        add("an unclosed record", "{\n 'query': 'P',\n{\n 'query': 'Q'\n}\n", "run to line 6");
    }

    void everydayFilesAreNotMisread()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(outlineAfterImport(content), expected);
    }

    void whatFitsNowhereGoesToMeta()
    {
        QCOMPARE(TestStudy("query,model,response,score\nQ,x,A,5\nQ,y,B,2").queries().at(0).query.meta.text,
                 R"({"score":"5","y":{"score":"2"}})");
        QCOMPARE(TestStudy("query,response_a,response_b,reply,tools\nQ,A,B,R,a saw")
                     .queries()
                     .at(0)
                     .query.meta.text,
                 R"({"reply":"R","tools":"a saw"})");
    }

    void anImportedOutcomeKeepsTheDialogueThatItJudged()
    {
        const TestStudy test("query,response,reply,final_answer,outcome\nQ,Which?,This,F,solved");
        QVERIFY(test.queries().at(0).judgments.at(0).plays.at(0).turns.at(0) ==
                (Turn{"This", "F", AnswerSource::Recorded, "This"}));
    }

    void aValueThatMakesNoSenseIsNamed()
    {
        VERIFY_CONTAINS(outlineAfterImport("query,ambiguous\nQ,yes\nR,perhaps"), "line 3, field ambiguous");
    }

    void aLaterRunJoinsAndLabelsStayValid()
    {
        const TestStudy test("query,model_a,response_a,model_b,response_b,winner\nQ,x,A.,y,B.,a");
        const Judgment before = test.queries().at(0).judgments.at(0);
        importFiles(*test.study, {test.folder.write("run.csv", "question,model,response\nQ,z,C.")});
        QCOMPARE(outlineOf(test.queries()), "Q | x answer: A. | y answer: B. | z answer: C. | imported: 1 2");
        QVERIFY(*currentJudgments(test.queries().at(0)).at(0) == before);
    }

    void oneIdWithTwoTextsIsAnErrorUnlessTheDatasetsDiffer()
    {
        const TestStudy test("id,query\n1,First");
        const QStringList other{test.folder.write("other.csv", "id,query\n1,Second")};
        VERIFY_CONTAINS(errorOf([&] { importFiles(*test.study, other); }),
                        "“First”, but here it is “Second”");
        importFiles(*test.study, other, {.dataset = "other"});
        QCOMPARE(outlineOf(test.queries()), "First\nSecond");
    }
};

SECONDTURN_TEST(MappingTest)

} // namespace secondturn

#include "tst_mapping.moc"
