#include "storage/analysis/statisticsjson.h"
#include "storage/analysis/studystatistics.h"
#include "storage/export/exportsummary.h"
#include "storage/import/importer.h"
#include "storage/search/search.h"
#include "storage/tables/annotatorstore.h"
#include "storage/team/assign.h"
#include "storage/team/pack.h"
#include "storage/team/review.h"
#include "tests/support/labelling.h"
#include "tests/support/samples.h"

namespace secondturn {

/** What training sets and pooled figures take in, and what they say of it. */
class FairFiguresTest : public QObject
{
    Q_OBJECT

    /** A record written with single quotes. */
    static QByteArray record(QByteArray text) { return text.replace('\'', '"') + '\n'; }

    /** A question "Which?" by `asker`, and an answer "This." by `guesser`. */
    static QByteArray contest(const QByteArray& id, const QByteArray& asker, const QByteArray& guesser,
                              const QByteArray& judgments, const QByteArray& more = {})
    {
        return record("{'id': '" + id + "', 'query': 'Q " + id + "', 'gold': {'ambiguous': true}, " + more +
                      "'candidates': [{'id': 'q', 'text': 'Which?', 'system': '" + asker +
                      "'}, {'id': 'a', 'text': 'This.', 'system': '" + guesser + "'}], 'judgments': [" +
                      judgments + "]}");
    }
    static QByteArray vote(const QByteArray& name, bool forQuestion, const QByteArray& more = {})
    {
        return "{'annotator': '" + name + "', 'ranks': {'q': " + (forQuestion ? "1, 'a': 2}" : "2, 'a': 1}") +
               more + '}';
    }
    static QString exported(const TestStudy& test, const ExportOptions& options)
    {
        const QString error =
            errorOf([&] { exportStudy(*test.study, test.folder.path("out.jsonl"), options); });
        return error.isEmpty() ? QString(readFile(test.folder.path("out.jsonl"))) : error;
    }
    static QString cardOf(const TestStudy& test) { return readFile(test.folder.path("out.card.md")); }
    static QJsonValue statsOf(const TestStudy& test, const StatisticsOptions& options = {})
    {
        return parseObject(
            QByteArray::fromStdString(statisticsJson(computeStatistics(*test.study, options))));
    }
    static qint64 matches(const TestStudy& test, const QString& filter)
    {
        return std::ssize(findQueries(*test.study, Filter(filter), 99, {}, {}));
    }

    /** Ana and Ben agree. Dora takes a second a task, and says the opposite. */
    static QByteArray withARandomClicker()
    {
        QByteArray lines;
        for (int i = 0; i < 12; ++i)
            lines += contest(QByteArray::number(i), "x", "y",
                             vote("Ana", i % 2 == 0) + ',' + vote("Ben", i % 2 == 0) + ',' +
                                 vote("Dora", i % 2 != 0, ", 'seconds': 1"));
        return lines;
    }

private slots:
    void aSolvedQuestionIsNotDesirableIfItLostOrWasFaulted_data()
    {
        QTest::addColumn<bool>("wins");
        QTest::addColumn<QByteArray>("faults");
        QTest::addColumn<bool>("isDesirable");
        QTest::newRow("last and needless") << false << QByteArray("'needless-question'") << false;
        QTest::newRow("last") << false << QByteArray() << false;
        QTest::newRow("first but faulted") << true << QByteArray("'irrelevant'") << false;
        QTest::newRow("first") << true << QByteArray() << true;
    }

    void aSolvedQuestionIsNotDesirableIfItLostOrWasFaulted()
    {
        QFETCH(bool, wins);
        QFETCH(QByteArray, faults);
        QFETCH(bool, isDesirable);
        const TestStudy test(
            contest("1", "x", "y",
                    vote("Ana", wins,
                         ", 'plays': {'a': {'outcome': 'solved'}, 'q': {'outcome': 'solved', 'faults': [" +
                             faults + "], 'turns': [{'reply': 'R', 'answer': 'F', 'source': 'written'}]}}")));
        const QString kto = exported(test, {ExportFormat::Kto});
        VERIFY_CONTAINS(kto, QString("Which?\"}],\"label\":") + (isDesirable ? "true" : "false"));
        VERIFY_CONTAINS(kto, QString("This.\"}],\"label\":") + (wins ? "false" : "true"));
        QCOMPARE(exported(test, {ExportFormat::Sft}).contains("Which?"), isDesirable);
    }

    void textThatNoModelWroteStaysOutUnlessThereIsNothingElse()
    {
        const TestStudy test(
            contest("1", "reference", "derived", vote("Ana", true), "'dataset': 'practice', ") +
            contest("2", "x", "y", vote("Ana", false)).replace("\"This.\"", "\"That?\""));
        QCOMPARE(exported(test, {}).count('\n'), 1);
        QCOMPARE(exported(test, {.selection = {.includeDerived = true}}).count('\n'), 2);
        VERIFY_CONTAINS(exported(test, {.filter = Filter("dataset:practice")}), "Q 1");
        VERIFY_CONTAINS(cardOf(test), "Every row holds text that no model gave");

        const Statistics all = computeStatistics(*test.study);
        QCOMPARE(all.askedWhenNeeded.value, 1.0);
        QCOMPARE(all.cases.at(Case::MissedAsk).n(), 0);
        QVERIFY(all.preference.kinds.empty());
        const Statistics practice = computeStatistics(*test.study, {.filter = Filter("dataset:practice")});
        QCOMPARE(practice.askedWhenNeeded.value, 0.5);
        VERIFY_CONTAINS(practice.notes().join(' '), "say nothing about any model");
    }

    void losingToTextThatIsLeftOutMakesNothingUndesirable()
    {
        const TestStudy test(
            contest("1", "reference", "y", vote("Ana", true, ", 'plays': {'a': {'outcome': 'solved'}}")));
        VERIFY_CONTAINS(exported(test, {ExportFormat::Kto}), "This.\"}],\"label\":true");
    }

    void aReplyLosesItsAuthorsNameUnlessTheQueryUsesIt()
    {
        const auto replying = [](const QByteArray& id) {
            return contest(
                id, "x", "y",
                vote(
                    "Ben Roth", true,
                    ", 'plays': {'q': {'outcome': 'solved', 'turns': [{'reply': 'Ben, please', 'answer': 'F', 'source': 'written'}]}}"));
        };
        const QStringList rows = exported(TestStudy(replying("1") + replying("Big Ben")),
                                          {.format = ExportFormat::Sft, .pseudonyms = true})
                                     .split('\n');
        VERIFY_CONTAINS(rows.at(0), "annotator-1, please");
        VERIFY_CONTAINS(rows.at(1), "Ben, please");
    }

    void aSummaryOfTheGoalIsADecisionNotToAskButNoResponse()
    {
        const TestStudy test;
        const auto dialogue = [&](const QString& system, const QByteArray& turn) {
            return test.folder.write(
                "user_interaction_record_" + system + ".jsonl",
                record(
                    "{'vague': true, 'actions': [{'role': 'user', 'content': 'Q'}, {'role': 'assistant', " +
                    turn + "}]}"));
        };
        importFiles(*test.study,
                    {dialogue("x", "'type': 'summary', 'content': 'The user wants tea.'"),
                     dialogue("y", "'type': 'response', 'content': 'Green?'"),
                     dialogue("z", "'type': 'response', 'content': 'Black?'"),
                     test.folder.write("tasks.jsonl",
                                       record("{'task': 'Q', 'vague': true, 'missing_details': []}"))});
        importFiles(
            *test.study,
            {test.folder.write(
                "votes.csv",
                "query,response_a,response_b,winner\nQ,The user wants tea.,Green?,a\nQ,Green?,Black?,a")},
            {.dataset = "in3"});
        QCOMPARE(exported(test, {}).count('\n'), 1);
        QVERIFY(!exported(test, {}).contains("The user"));
        QCOMPARE(computeStatistics(*test.study).askedWhenNeeded.value, 2.0 / 3);
    }

    void systemsThatNeverMetAreChartedApart()
    {
        const TestStudy test(contest("1", "a", "b", vote("Ana", true)) +
                             contest("2", "x", "y", vote("Ana", true)));
        QList<QStringList> charted;
        for (const Chart& chart : chartsOf(Section::Preference, computeStatistics(*test.study))) {
            if (chart.id.startsWith("system-wins"))
                std::ranges::transform(chart.rows, std::back_inserter(charted.emplace_back()),
                                       &Chart::Row::label);
        }
        QCOMPARE(charted, (QList<QStringList>{{"a", "b"}, {"x", "y"}}));
    }

    void aTrainingSetWaitsForADecisionOnEachFlaggedAnnotator()
    {
        const TestStudy test(withARandomClicker());
        VERIFY_CONTAINS(exported(test, {}), "Dora is flagged (Too fast)");
        VERIFY_CONTAINS(exported(test, {.filter = Filter("id:1")}), "Dora is flagged");
        QVERIFY(!QFile::exists(test.folder.path("out.jsonl")));
        QVERIFY(readTeamReport(*test.study).nextStep() == NextStep::ReviewFlags);
        QCOMPARE(exported(test, {ExportFormat::Native}).count('\n'), 12);
        QCOMPARE(exported(test, {.accepted = {"dora"}}).count('\n'), 12);

        setFlagsAccepted(*test.study, "Dora", true);
        QCOMPARE(exported(test, {}).count('\n'), 12);
        VERIFY_CONTAINS(cardOf(test), "was accepted by the lead");
        VERIFY_CONTAINS(cardOf(test), "Without the flagged annotators");

        setFlagsAccepted(*test.study, "Dora", false);
        VERIFY_CONTAINS(exported(test, {}), "Dora is flagged");
        setExcluded(*test.study, "Dora", true);
        QCOMPARE(exported(test, {}).count('\n'), 12);
    }

    void figuresShowAFlagAndTheirValueWithoutThatPerson()
    {
        const QJsonValue stats = statsOf(TestStudy(withARandomClicker()));
        QVERIFY(stats["flagged"]["Dora"]["flags"]["too_fast"].isString());
        QVERIFY(stats["agreement"]["ranking"]["alpha"]["value"].toDouble(1) < 0);
        QCOMPARE(stats["without_flagged"]["agreement"]["ranking"]["alpha"]["value"], 1);
        VERIFY_CONTAINS(stats["notes"].toVariant().toStringList().join(' '), "and 1.00 without");
    }

    void datasetsCanBeFilteredGroupedAndAreNamedUnderAlpha()
    {
        const TestStudy test(
            contest("1", "x", "y", vote("Ana", true) + ',' + vote("Ben", true), "'dataset': 'twice', ") +
            contest("2", "x", "y", vote("Ana", true), "'dataset': 'once', "));
        QCOMPARE(exported(test, {.filter = Filter("-dataset:twice")}).count('\n'), 1);
        VERIFY_CONTAINS(exported(test, {.filter = Filter("-dataset:twise")}), "The nearest is “twice”");
        VERIFY_CONTAINS(errorOf([&] { statsOf(test, {.filter = Filter("-meta.topic:food")}); }),
                        "nothing of that name");
        const QJsonValue stats = statsOf(test, {.byDataset = true});
        QCOMPARE(stats["by_dataset"].toObject().keys(), (QStringList{"once", "twice"}));
        QCOMPARE(stats["agreement"]["ranking"]["datasets"], (QJsonObject{{"twice", 1}}));
        VERIFY_CONTAINS(stats["notes"].toVariant().toStringList().join(' '), "twice (1)");
    }

    void anUnknownFilterKeyIsRefusedUnlessItIsQuoted()
    {
        VERIFY_CONTAINS(errorOf([] { return Filter("-datset:x"); }), "The nearest is “dataset:”");
        VERIFY_CONTAINS(errorOf([] { return Filter("tag: when"); }), "with no space between them");
        const TestStudy test(record("{'query': 'See note:this at 12:30 on http://host'}"));
        for (const char* filter : {"\"note:this\"", "12:30", "http://host", "Dataset:default"})
            QCOMPARE(matches(test, filter), 1);
    }

    void aQuerysTagsAreGoldOrAdjudicatedElseTheMajoritys()
    {
        const QByteArray votes =
            "{'annotator': 'a', 'tags': ['who', 'lexical']}, {'annotator': 'b', 'tags': ['who']}, {'annotator': 'c', 'tags': []}";
        const TestStudy test(
            record("{'id': 'voted', 'query': 'Q', 'judgments': [" + votes + "]}") +
            record("{'id': 'gold', 'query': 'Q', 'gold': {'tags': ['when']}, 'judgments': [" + votes + "]}") +
            record("{'id': 'decided', 'query': 'Q', 'judgments': [" + votes +
                   ", {'annotator': 'lead', 'adjudication': true, 'tags': ['where']}]}"));
        QCOMPARE(matches(test, "tag:lexical"), 0);
        QCOMPARE(matches(test, "any-tag:lexical"), 3);
        QCOMPARE(matches(test, "tag:who"), 1);
        for (const char* filter : {"id:voted tag:who", "id:gold tag:when", "id:decided tag:where"})
            QCOMPARE(matches(test, filter), 1);
    }

    void disputedMeansTheSameInFiltersAndUnderTeam()
    {
        const TestStudy test(contest("1", "x", "y",
                                     vote("Ana", true, ", 'plays': {'q': {'outcome': 'solved'}}") + ',' +
                                         vote("Ben", true, ", 'plays': {'q': {'outcome': 'failed'}}")));
        QCOMPARE(readTeamReport(*test.study).disputes.size(), 1U);
        QCOMPARE(matches(test, "case:disputed"), 1);
    }

    void progressCountsAgainstTheOverlapAndNamesTheNextStep()
    {
        const TestStudy test(numberedQueries(3));
        assignTasks(*test.study, {{"ana", "ben"}, 2});
        QVERIFY(readTeamReport(*test.study).nextStep() == NextStep::Pack);
        for (const char* name : {"ana", "ben"}) {
            TaskQueue work(test.study, name);
            playQueue(work, {.slipRate = 0});
        }
        VERIFY_CONTAINS(readTeamReport(*test.study).headline(),
                        "Labels: 12 of the 12 needed for an overlap of 2. Nothing is missing.");
        setExcluded(*test.study, "ben", true);
        VERIFY_CONTAINS(
            readTeamReport(*test.study).headline(),
            "6 of the 12 needed for an overlap of 2. Missing: 6, of which 6 are assigned to nobody. Next, assign again");
    }

    void intentsThatAnnotatorsWroteAwaitTheirSecondRound()
    {
        const TestStudy test(record("{'query': 'Q', 'candidates': ['Right.', 'Wrong.']}"));
        assignTasks(*test.study, {{"ana", "ben"}, 2});
        const std::shared_ptr<Study> pack =
            Study::open(writePack(*test.study, "ana", test.folder.path("ana")).path);
        pack->copyTo(test.folder.path("copy"));
        for (const auto& [study, name] :
             {std::pair{test.study, "ana"}, std::pair{test.study, "ben"}, std::pair{pack, "ana"}}) {
            TaskQueue work(study, name);
            playQueue(work, {.slipRate = 0}, 1);
        }
        const TeamReport report = readTeamReport(*test.study);
        QCOMPARE(report.labels.unassigned(), 2);
        QVERIFY(report.nextStep() == NextStep::Assign);

        // A pack takes its own annotator's labels, with the intents that they wrote.
        exportStudy(*pack, test.folder.path("own.jsonl"), {ExportFormat::Native});
        const ImportCounts added =
            importFiles(test.folder.path("copy"), {test.folder.path("own.jsonl")}).added;
        QCOMPARE(added.intents, 1);
        QCOMPARE(added.judgments, 1);
    }

    void toolsAreWrappedAndARowWithoutThemHasNone()
    {
        const TestStudy test(contest("1", "x", "y", vote("Ana", true),
                                     "'tools': [{'name': 'book', 'input_schema': {'type': 'object'}}], ") +
                             contest("2", "x", "y", vote("Ana", true)));
        exported(test, {});
        const QList<QJsonObject> rows = readJsonLines(test.folder.path("out.jsonl"));
        QCOMPARE(
            rows.at(0)["tools"].toString() + '\n',
            record(
                "[{'type':'function','function':{'name':'book','parameters':{'type':'object','properties':{}},'description':''}}]"));
        QCOMPARE(rows.at(1)["tools"], "null");
    }

    void aSplitWithAnEmptyPartWritesNothing()
    {
        const TestStudy test(contest("1", "x", "y", vote("Ana", true)));
        VERIFY_CONTAINS(exported(test, {.split = Split::parse("80/10/10", 1)}), "is empty");
        QVERIFY(test.folder.files().filter("out.").isEmpty());
    }

    void pseudonymsLeaveNoNameInNotesFiguresOrTheReport()
    {
        const TestStudy test(
            contest("1", "x", "y",
                    vote("Ana Roth", true, ", 'note': 'As BEN said, and roth too', 'flag': 'ask Ben'") + ',' +
                        vote("Ben", false, ", 'note': 'A banana for Ana'"),
                    "'meta': {'rater': 'Ben'}, 'bookmark': {'starred': true, 'note': 'Ben again'}, "));
        const Filter filter("annotator:Ben");
        const ReportData data = gatherReport(*test.study, {.filter = filter, .pseudonyms = true});
        QCOMPARE(data.starred.size(), 1U);
        const QString native =
            exported(test, {.format = ExportFormat::Native, .filter = filter, .pseudonyms = true});
        VERIFY_CONTAINS(native, "A banana for annotator-1");
        const QRegularExpression names(R"(\b(ana|roth|ben)\b)", QRegularExpression::CaseInsensitiveOption);
        for (const QString& text :
             {native, cardOf(test), exported(test, {.format = ExportFormat::Csv, .pseudonyms = true}),
              QString::fromStdString(statisticsJson(data.statistics)),
              toMarkdown(reportOf(data, [](const Chart&) { return Article::Figure(); }))}) {
            QVERIFY2(!text.contains(names), qPrintable(text));
            VERIFY_CONTAINS(text, "annotator");
        }
    }
};

SECONDTURN_TEST(FairFiguresTest)

} // namespace secondturn

#include "tst_fairfigures.moc"
