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
        const ImportReport report =
            importFiles(*test.study,
                        {test.folder.write("in.csv", "id,query,model,response\n1,Q,base,A.\n1.0,Q,Base,B.")});
        QCOMPARE(report.added.queries, 1);
        VERIFY_CONTAINS(report.notices.join(' '), "different systems: base, Base");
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
