#include "storage/analysis/studystatistics.h"
#include "storage/export/exporter.h"
#include "storage/import/importsummary.h"
#include "storage/tables/annotatorstore.h"
#include "tests/support/outline.h"
#include "tests/support/samples.h"

namespace secondturn {

/** Who is who and who won, in tables of votes as other tools write them. */
class VotesTest : public QObject
{
    Q_OBJECT

    static QString caseFile(const QString& name) { return fixture("cases/" + name); }
    static double rankingAlpha(const TestStudy& test)
    {
        return *computeStatistics(*test.study).agreement.on(Topic::Ranking).coefficients.alpha.value;
    }
    static QStringList annotatorsOf(const TestStudy& test)
    {
        QStringList names;
        for (const Annotator& annotator : readAnnotators(*test.study))
            names << annotator.name;
        return names;
    }
    /** A row for each winner, with the responses "One." and "Two.". */
    static QByteArray votes(const QByteArray& columns, const QByteArrayList& winners)
    {
        QByteArray table = "id;query;" + columns + ";winner\n";
        for (qsizetype i = 0; i < winners.size(); ++i)
            table += QByteArray::number(i) + ";Q" + QByteArray::number(i) + ";One.;Two.;" + winners[i] + '\n';
        return table;
    }
    static ImportReport import(const TestStudy& test, const QString& name, const QByteArray& content,
                               const ImportOptions& options = {})
    {
        return importFiles(*test.study, {test.folder.write(name, content)}, options);
    }

private slots:
    void shuffledColumnsAreTheSameTwoCandidates()
    {
        const TestStudy test(readFile(caseFile("swapped-ab.csv")));
        QCOMPARE(
            outlineOf(test.queries()),
            "Book me a table. | unknown clarify: For which day? | unknown answer: Booked for noon. | r1: 1 2 | r2: 1 2 | r3: 2 1");
        QCOMPARE(qRound(rankingAlpha(test) * 1000), -111);
        QCOMPARE(exportStudy(*test.study, {}, {}).rows(), 1);
    }

    void aPositionNamesNoSystem_data()
    {
        QTest::addColumn<QByteArray>("columns");
        for (const char* columns :
             {"output_1,output_2", "Response A,Response B", "left_response,right_response",
              "model_a_response,model_b_response", "answerA,answerB", "response,response"})
            QTest::newRow(columns) << QByteArray(columns);
    }

    void aPositionNamesNoSystem()
    {
        QFETCH(QByteArray, columns);
        QCOMPARE(outlineAfterImport("query," + columns + ",rater,winner\nQ,X,Y,r,a\nQ,Y,X,s,a"),
                 "Q | unknown answer: X | unknown answer: Y | r: 1 2 | s: 2 1");
    }

    void blindVotesFindTheCandidatesOfEarlierRuns()
    {
        const TestStudy test("query,model,response\nQ,base,X\nQ,tuned,Y");
        import(test, "votes.csv", "query,response_a,response_b,rater,winner\nQ,Y,X,r,a");
        QCOMPARE(outlineOf(test.queries()), "Q | base answer: X | tuned answer: Y | r: 2 1");
    }

    void systemsComeFromTheirOwnColumns()
    {
        const TestStudy test(readFile(caseFile("generator-columns.json")));
        const std::map<QString, Standing> systems = computeStatistics(*test.study).preference.systems;
        QCOMPARE(systems.size(), 3U);
        QCOMPARE(systems.at("tuned").winRate.final.value, 1.0);
        QCOMPARE(systems.at("base").winRate.final.value, 0.5);
        QCOMPARE(systems.at("small").winRate.final.value, 0.0);
        QCOMPARE(outlineAfterImport("query,output_1,output_2,generator_2\nQ,X,Y,m"),
                 "Q | unknown answer: X | m answer: Y");
        QCOMPARE(outlineAfterImport("prompt,rejected_model,chosen,rejected,chosen_model\nQ,r,X,Y,c"),
                 "Q | c answer: X | r answer: Y | imported: 1 2");
    }

    void spellingsOfANameAreOneAnnotator()
    {
        const TestStudy test(readFile(caseFile("annotator-case.csv")));
        QCOMPARE(annotatorsOf(test), (QStringList{"r1", "r2"}));
        import(test, "more.csv",
               "query,response_a,response_b,rater,winner\nP,X,Y,Zo\u00eb,a\nQ,X,Y,ZOE\u0308,a\nR,X,Y,R2,b");
        QCOMPARE(addPerson(*test.study, "zo\u00eb").name, "Zo\u00eb");
        QCOMPARE(annotatorsOf(test), (QStringList{"Zo\u00eb", "r1", "r2"}));
    }

    void aWinnerIsReadAsItIsSpelt_data()
    {
        QTest::addColumn<QByteArray>("winner");
        QTest::addColumn<QString>("reading");
        const std::pair<const char*, QByteArrayList> spellings[] = {
            {"1 2",
             {"A", "A is better", "left", "first", "Response 1", "model_a", "[[A]]", "A>>B", "1", "1.0002",
              "base", "One."}},
            {"2 1",
             {"b", "Response B is much better", "right", "2nd", "2.0", "1,9", "a < b", "TUNED", "prefer B"}},
            {"1 1", {"tie", "Draw", "1.5", "equally good", "A=B", "no preference"}},
            {"1 1 all bad", {"both bad", "tie (bothbad)", "both_bad", "Neither"}},
            {"none", {"", "NaN", "null", "None", "N/A", "-"}}};
        for (const auto& [reading, winners] : spellings) {
            for (const QByteArray& winner : winners)
                QTest::newRow(('"' + winner + '"').constData()) << winner << reading;
        }
    }

    void aWinnerIsReadAsItIsSpelt()
    {
        QFETCH(QByteArray, winner);
        const LabelledQuery labelled =
            TestStudy("query;model_1;model_2;response_1;response_2;winner\nQ;base;tuned;One.;Two.;" + winner)
                .queries()
                .at(0);
        const QString ranks = outlineOf({labelled}).section("imported: ", 1);
        QTEST(labelled.judgments.empty()          ? "none"
              : labelled.judgments.front().allBad ? ranks + " all bad"
                                                  : ranks,
              "reading");
    }

    void codesThatCanBeReadTwoWaysStopTheImport_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("0 and 1") << readFile(caseFile("winner-0-1.csv"));
        QTest::newRow("0, 1 and 2") << readFile(caseFile("winner-0-1-2.csv"));
        QTest::newRow("a late 0") << votes("response_1;response_2", QByteArrayList(500, "1") << "0");
        QTest::newRow("1, 2 and 3") << votes("response_1;response_2", {"1", "2", "3"});
        QTest::newRow("signs") << votes("response_a;response_b", {"1", "-1"});
        QTest::newRow("only 1 beside letters") << votes("response_a;response_b", {"1", "1"});
        QTest::newRow("a half") << votes("response_1;response_2", {"1", "0.5"});
        QTest::newRow("true and false") << votes("response_a;response_b", {"true", "false"});
        QTest::newRow("systems called a and b")
            << QByteArray("query,model_a,model_b,response_a,response_b,winner\nQ,b,a,X,Y,a");
    }

    void codesThatCanBeReadTwoWaysStopTheImport()
    {
        QFETCH(QByteArray, content);
        const TestStudy test;
        const QString error = errorOf([&] { import(test, "in.csv", content, {.skipBad = true}); });
        VERIFY_CONTAINS(error, "--winner-codes");
        VERIFY_CONTAINS(error, "Line 2 is");
        QVERIFY(test.queries().empty());
    }

    void explainedCodesAreReadSoAndReported()
    {
        const TestStudy test;
        const ImportReport report = importFiles(*test.study, {caseFile("winner-0-1.csv")},
                                                {.winnerCodes = parseWinnerCodes("0=first,1=second")});
        QCOMPARE(computeStatistics(*test.study).preference.kinds.at(Kind::Clarify).winRate.final.value, 1.0);
        VERIFY_CONTAINS(describe(report).join('\n'), "“0” as the first response, response_1 (2)");
        VERIFY_CONTAINS(QString::fromStdString(summaryJson(report)),
                        R"("winner_codes":{"0":"first","1":"second"})");

        const QString three =
            outlineAfterImport(QStringList{caseFile("winner-0-1-2.csv")},
                               {.winnerCodes = parseWinnerCodes("0=first, 1=tie, 2=second")});
        VERIFY_CONTAINS(three, "Booked. | imported: 1 2");
        VERIFY_CONTAINS(three, "Hey. | imported: 1 1");
        VERIFY_CONTAINS(three, "To what size? | imported: 2 1");
        VERIFY_CONTAINS(outlineAfterImport(QStringList{caseFile("winner-0-1.csv")},
                                           {.winnerCodes = parseWinnerCodes("0=first")}),
                        "--winner-codes 1=");
        VERIFY_CONTAINS(errorOf([] { parseWinnerCodes("0=best"); }), "not “best”");
    }

    void aWinnerFollowsItsColumnInAnyOrderOfMapping()
    {
        ImportOptions options;
        options.mapping.bindings = {parseBinding("candidate=response_b"),
                                    parseBinding("candidate=response_a")};
        QCOMPARE(
            outlineAfterImport("query,model_a,model_b,response_a,response_b,winner\nQ,x,y,X,Y,a", options),
            "Q | y answer: Y | x answer: X | imported: 2 1");
    }

    void aSecondFileOfUnnamedLabelsIsASecondAnnotator()
    {
        const TestStudy test;
        for (const char* name : {"unnamed-1.csv", "unnamed-2.csv"})
            importFiles(*test.study, {caseFile(name)});
        QCOMPARE(test.count("SELECT count(*) FROM current_judgments"), 4);
        QCOMPARE(annotatorsOf(test), (QStringList{"imported", "imported-2"}));
        QCOMPARE(qRound(rankingAlpha(test) * 1000), 125);
        for (const char* name : {"unnamed-2.csv", "unnamed-1.csv"}) {
            QVERIFY(!importFiles(*test.study, {caseFile(name)}).changedStudy);
            QVERIFY(!import(test, "copy.csv", readFile(caseFile(name)).replace(',', ';')).changedStudy);
        }
        renameAnnotator(*test.study, "imported", "Ana");
        QVERIFY(!importFiles(*test.study, {caseFile("unnamed-1.csv")}).changedStudy);
    }

    void aGrownFileOrAnotherShardStaysOneAnnotator()
    {
        const TestStudy test;
        import(test, "monday.csv", votes("response_a;response_b", {"a", "b"}));
        QCOMPARE(import(test, "tuesday.csv", votes("response_a;response_b", {"a", "b", "a"})).added.judgments,
                 1);
        import(test, "shard.csv", "query,response_a,response_b,winner\nOther,X,Y,a");
        QCOMPARE(annotatorsOf(test), QStringList{"imported"});
        import(test, "ben.csv", votes("response_a;response_b", {"b", "b", "b"}));
        // Each of these votes is one that someone has given already.
        import(test, "chen.csv", votes("response_a;response_b", {"a", "b", "b"}));
        QCOMPARE(test.count("SELECT count(*) FROM current_judgments"), 10);
    }

    void aChangedFileOfUnnamedLabelsAsksWhoseTheyAre()
    {
        const TestStudy test;
        import(test, "votes.csv", votes("response_a;response_b", {"a", "b"}));
        const QByteArray changed = votes("response_a;response_b", {"b", "b"});
        VERIFY_CONTAINS(errorOf([&] { import(test, "votes.csv", changed); }), "--annotator imported");
        QCOMPARE(import(test, "votes.csv", changed, {.annotator = "imported"}).added.replacedJudgments, 1);
    }

    void eachCommentIsItsJudgmentsNote()
    {
        QStringList notes;
        const LabelledQuery labelled = TestStudy(readFile(caseFile("per-row-comment.csv"))).queries().at(0);
        std::ranges::transform(labelled.judgments, std::back_inserter(notes), &Judgment::note);
        QCOMPARE(notes, (QStringList{"day is missing", "noon is a fair guess", "should ask party size too"}));
    }

    void aCommentWithNoWinnerIsASkipWithItsNote()
    {
        const Judgment skip =
            TestStudy("query,response_a,response_b,rater,winner,comment\nQ,X,Y,r,,cannot tell")
                .queries()
                .at(0)
                .judgments.at(0);
        QVERIFY(skip.skipped && skip.ranks.empty());
        QCOMPARE(skip.note, "cannot tell");
    }

    void aLoneColumnNamesItsSystemToo()
    {
        const TestStudy test("query,base_response\nQ,X");
        import(test, "more.csv", "query,tuned_response\nQ,Y");
        QCOMPARE(outlineOf(test.queries()), "Q | base_response answer: X | tuned_response answer: Y");
    }

    void aRowWithAWinnerAndOutcomesIsOneJudgment()
    {
        VERIFY_CONTAINS(
            outlineAfterImport(
                "query,response_a,response_b,outcome_a,outcome_b,rater,winner\nQ,X,Y,solved,failed,r,a"),
            "answer: Y | r: 1 solved 2 failed");
    }
};

SECONDTURN_TEST(VotesTest)

} // namespace secondturn

#include "storage/history/rename.h"
#include "tst_votes.moc"
