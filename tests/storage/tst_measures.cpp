#include "models/protocol/taskplan.h"
#include "models/scoring/replies.h"
#include "models/study/scores.h"
#include "storage/analysis/studyinquiry.h"
#include "storage/assistant/jobrunner.h"
#include "storage/assistant/prompts.h"
#include "storage/export/exporter.h"
#include "storage/import/scorefile.h"
#include "storage/tables/setupstore.h"
#include "tests/support/changes.h"
#include "tests/support/design.h"
#include "tests/support/scriptedserver.h"

#include <QProcess>

namespace secondturn {

class MeasuresTest : public QObject
{
    Q_OBJECT

    using Server = ScriptedServer;
    using enum QuestionMeasure;

    /** Weights of 2, 1 and 1. The first question parts all three, and the second only the heaviest. */
    static QByteArray paint()
    {
        return requoted(
            "{'id': 'q', 'query': 'Which paint?', 'intents': [{'id': 'wall', 'goal': 'A wall. It is damp.', 'weight': 2}, {'id': 'fence', 'goal': 'A fence'}, {'id': 'door', 'goal': 'A door'}], "
            "'candidates': [{'id': 'guess', 'system': 'base', 'text': 'Emulsion.'}, "
            "{'id': 'open', 'system': 'tuned', 'text': 'For what?', 'follow_ups': [{'intent': 'wall', 'reply': 'A wall', 'answer': 'Emulsion.'}, {'intent': 'fence', 'reply': 'A fence', 'answer': 'Stain.'}, {'intent': 'door', 'reply': 'A door', 'answer': 'Gloss.'}]}, "
            "{'id': 'closed', 'system': 'other', 'text': 'Is it a fence?', 'follow_ups': [{'intent': 'wall', 'reply': 'No.', 'answer': 'Emulsion.'}, {'intent': 'fence', 'reply': 'Yes, a fence please', 'answer': 'Stain it.'}, {'intent': 'door', 'reply': 'no thanks', 'answer': 'Emulsion.'}]}]}");
    }

    static QByteArray
    weather(const QByteArray& calls = "[{'name': 'forecast', 'arguments': {'city': 'Oslo', 'days': 1}}]")
    {
        return requoted(
            "{'id': 'q', 'query': 'The weather?', 'tools': [{'name': 'forecast'}], 'intents': [{'id': 'i', 'goal': 'Oslo', 'meta': "
            "{'expected_question': 'Which city?', 'expected_reply': 'In Oslo', 'expected_calls': " +
            calls +
            "}}], "
            "'candidates': [{'id': 'c', 'system': 'agent', 'text': 'In which units?'}]}");
    }

    static Server::Response form(const QByteArray& json) { return Server::saying(requoted(json)); }

    static Server::Response calling(const QByteArray& arguments)
    {
        return {
            {Server::event(
                 "{'choices': [{'delta': {'tool_calls': [{'index': 0, 'id': '1', 'function': {'name': 'forecast', 'arguments': '" +
                 arguments + "'}}]}}]}"),
             Server::ending("tool_calls")}};
    }

    static MeasureOptions optionsFor(QuestionMeasure measure, bool hasModel)
    {
        MeasureOptions options;
        options.measure = measure;
        options.hasModel = hasModel;
        return options;
    }

    static JobReport run(const TestStudy& test, const ModelJob& job, const Server* server = nullptr)
    {
        std::optional<ChatClient> client;
        if (server)
            client.emplace(Endpoint{.address = server->address(), .model = "m"}, QString());
        const JobPlan plan = planJob(*test.study, job, {}, 1000);
        JobReport report = runJob(*test.study, job, plan, client ? &*client : nullptr, 1);
        if (report.spending.requests > plan.requests)
            report.done = -1;
        return report;
    }

    static JobReport measure(const TestStudy& test, QuestionMeasure which, const Server* server = nullptr)
    {
        return run(test, measureJob(rolePrompts(), optionsFor(which, server != nullptr)), server);
    }

    /** Of each candidate of the first query. */
    static QString scores(const TestStudy& test, const QString& name)
    {
        const LabelledQuery labelled = test.queries().at(0);
        QStringList all;
        for (const Candidate& candidate : labelled.query.candidates) {
            const std::optional<double> score = scoreOf(labelled, name, candidate.key);
            all << (score ? QString::number(*score, 'g', 6) : "-");
        }
        return all.join(' ');
    }

    static QString toolScores(const TestStudy& test)
    {
        QStringList all;
        for (const char* part : {"a1", "a2", "a3", "redundant", "steps"})
            all << scores(test, "tool-evaluator." + QString(part));
        return all.join(' ');
    }

    static QJsonObject command(const TestStudy& test, const QString& name, const QString& options,
                               const QStringList& environment = {})
    {
        QProcess program;
        program.setEnvironment(QProcess::systemEnvironment()
                               << environment << "XDG_CONFIG_HOME=" + test.folder.path("config"));
        program.setWorkingDirectory(test.folder.path({}));
        program.start(SECONDTURN_PROGRAM,
                      QStringList{name, test.study->path(), "--json"} + QProcess::splitCommand(options));
        program.waitForFinished(-1);
        return parseObject(program.readAllStandardOutput());
    }

    /** It rewrites, and as a judge puts the better first and the original last. */
    static Server::Response rewriting(const Server::Request& request)
    {
        const QString prompt = request.prompt();
        if (prompt.contains("Rewrite the"))
            return form(prompt.contains("clearly better") ? "{'question': 'For which surface?'}"
                                                          : "{'question': 'Eh?'}");
        return form(prompt.contains("A: Eh?") ? "{'place_A': 2, 'place_B': 3, 'place_C': 1}"
                                              : "{'place_A': 1, 'place_B': 3, 'place_C': 2}");
    }

    static QString contrastPairs(const TestStudy& test)
    {
        ExportOptions options;
        options.selection.rule = PairRule::Contrast;
        QStringList pairs;
        if (exportEachAttribute(*test.study, test.folder.path("p.jsonl"), options).at(0).rows() == 0)
            return "none";
        for (const QJsonObject& row : readJsonLines(test.folder.path("p.clarity.jsonl")))
            pairs << row["chosen_system"].toString() + '>' + row["rejected_system"].toString() + ' ' +
                         QString::number(row["votes"].toInt());
        return pairs.join(", ");
    }

private slots:
    void theFormulasGiveTheReferenceValues()
    {
        QCOMPARE(uotReward(0.5), 1);
        QVERIFY(std::abs(uotReward(0.25) - 0.360568) < 5e-7 && std::abs(uotReward(0.1) - 0.156332) < 5e-7);
        QVERIFY(uotReward(0) == 0 && uotReward(1) == 0);
        QCOMPARE(entropyOfGroups({2, 1, 1, 0}), 1.5);
        QCOMPARE(multiTurnReward({}, 1, 0.75, 300), 1.6);
    }

    void repliesAreAlikeOnlyIfTheySayTheSame_data()
    {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        QTest::addColumn<bool>("alike");
        QTest::newRow("yes") << "Yes."
                             << "yes I'd like to know about Paris" << true;
        QTest::newRow("unsure") << "I don’t know"
                                << "not sure, sorry" << true;
        QTest::newRow("no idea") << "No idea"
                                 << "No" << false;
        QTest::newRow("filler") << "No, I want the Rome one"
                                << "no, Rome please" << true;
        QTest::newRow("options") << "Paris"
                                 << "London" << false;
        QTest::newRow("no, not that") << "No, I want maps"
                                      << "No, I don't want maps" << false;
        QTest::newRow("order") << "Paris to London"
                               << "London to Paris" << false;
        QTest::newRow("negation") << "I do want a map"
                                  << "I don't want a map" << false;
        QTest::newRow("only filler") << "This one"
                                     << "That one" << false;
        QTest::newRow("another language") << "巴黎"
                                          << "伦敦" << false;
    }

    void repliesAreAlikeOnlyIfTheySayTheSame()
    {
        QFETCH(const QString, one);
        QFETCH(const QString, other);
        QFETCH(const bool, alike);
        QCOMPARE(gistOf(one, "Do you mean Paris?") == gistOf(other, "Do you mean Paris?"), alike);
    }

    void recordedRepliesNeedNoServer()
    {
        QVERIFY(gistOf("Yes, Paris", "Paris or London?") != gistOf("Yes, London", "Paris or London?"));
        const TestStudy test(paint());
        QCOMPARE(measure(test, ExpectedGain).done, 3);
        QCOMPARE(scores(test, "expected-gain"), "0 1.5 0.811278"); // of 1/2, 1/4, 1/4, and of 3/4, 1/4
        QCOMPARE(measure(test, ExpectedGain).items, 0);
        QCOMPARE(measure(test, Uot).waiting, 1);
        QCOMPARE(scores(test, "uot"), "0 - 0.360568");
        QCOMPARE(command(test, "search", "score.expected-gain>1")["ids"].toArray().size(), 1);
    }

    void aModelGivesMissingRepliesAndGroupsThem()
    {
        const TestStudy test(requoted(
            "{'query': 'Q', 'intents': ['wall', 'fence', 'door', 'gate'], 'candidates': ['Where?']}"));
        QCOMPARE(measure(test, ExpectedGain).waiting, 1);
        const Server server([](const Server::Request& request) {
            const QString prompt = request.prompt();
            const bool isWall = prompt.contains("wall");
            if (prompt.contains("can_answer"))
                return form(isWall                    ? "{'can_answer': 'yes', 'reply': 'Inside'}"
                            : prompt.contains("door") ? "{'can_answer': 'yes', 'reply': 'In the hall'}"
                                                      : "{'can_answer': 'yes', 'reply': 'Outside'}");
            return form(prompt.contains("groups") ? "{'reply_1': 1, 'reply_2': 2, 'reply_3': 1}"
                        : isWall                  ? "{'answer': 'yes'}"
                                                  : "{'answer': 'no'}");
        });
        QCOMPARE(measure(test, ExpectedGain, &server).spending.requests, 5);
        measure(test, Uot, &server);
        QCOMPARE(scores(test, "expected-gain.judged") + ' ' + scores(test, "uot.judged") + ' ' +
                     scores(test, "uot"),
                 "1 0.360568 -");
    }

    void theRewardIsWeighedAgainWithoutAModel()
    {
        const TestStudy test(paint());
        const Server server([](const Server::Request& request) {
            return form(request.prompt().contains("User: A ") ? "{'outcome': 'solved', 'interactivity': 4}"
                        : request.prompt().contains("wanted: A wall")
                            ? "{'outcome': 'partly', 'interactivity': 1}"
                            : "{'outcome': 'failed', 'interactivity': 1}");
        });
        QCOMPARE(measure(test, MultiTurnReward, &server).done, 9);
        // The open question's dialogues have 18, 15 and 15 bytes, which are 5, 4 and 4 tokens.
        QCOMPARE(scores(test, "multi-turn-reward.tokens"), "3 4.5 6");
        QCOMPARE(scores(test, "multi-turn-reward"), "0.2485 1.74775 0.247");
        QCOMPARE(TestStudy(test.nativeExport()).nativeExport(), test.nativeExport());

        MeasureOptions options = optionsFor(MultiTurnReward, false);
        options.weights = {2, 0, 0};
        QCOMPARE(run(test, measureJob(rolePrompts(), options)).done, 9);
        QCOMPARE(scores(test, "multi-turn-reward.2-0-0"), "0.5 2 0.5");
        QCOMPARE(scores(test, "multi-turn-reward"), "0.2485 1.74775 0.247");
    }

    void twoMethodsNeverShareAName()
    {
        const TestStudy test(paint());
        const Server server({form("{'outcome': 'solved', 'interactivity': 4}")});
        const QString reward = "--name multi-turn-reward --system base --url " + server.address();
        QCOMPARE(command(test, "measure", reward + " --model one")["done"], 3);
        VERIFY_CONTAINS(command(test, "measure", reward + " --model two")["error"].toString(), "--as");
        VERIFY_CONTAINS(
            command(test, "measure", "--name uot --as multi-turn-reward.success")["error"].toString(),
            "--as");
        QCOMPARE(command(test, "measure", "--name multi-turn-reward --weights 1,0,0")["done"], 3);
        QCOMPARE(command(test, "measure", reward + " --model two --as second")["done"], 3);
    }

    void aScoreLapsesWithItsDialogue()
    {
        const TestStudy test(
            requoted("{'query': 'Q', 'intents': ['wall', 'fence'], 'candidates': ['Where?']}"));
        const Server server(
            {form("{'can_answer': 'yes', 'reply': 'Here', 'outcome': 'solved', 'interactivity': 5}")});
        const auto both = [&] {
            return scores(test, "multi-turn-reward.success") + ' ' + scores(test, "expected-gain");
        };
        for (int round = 0; round < 2; ++round) {
            run(test, simulateJob(rolePrompts(), {.estimatesGain = false}), &server);
            QCOMPARE(both(), "- -");
            measure(test, MultiTurnReward, &server);
            measure(test, ExpectedGain);
            QCOMPARE(both(), "1 0");
            QVERIFY(!command(test, "undo", "--force --import " + QString::number(2 + 3 * round))
                         .contains("error"));
            QCOMPARE(both(), "- -");
        }
    }

    void aScoreLapsesWithItsTextAndCanBeMeasuredAgain()
    {
        const TestStudy test(paint());
        measure(test, ExpectedGain);
        test.folder.write("new.jsonl", paint().replace("For what?", "For which room?"));
        QVERIFY(!command(test, "import", "new.jsonl --update").contains("error"));
        QCOMPARE(scores(test, "expected-gain"), "0 - 0.811278");
        QCOMPARE(measure(test, ExpectedGain).done, 1);
        QCOMPARE(scores(test, "expected-gain"), "0 1.5 0.811278");
    }

    void preferencesAreAskedForOrVolunteered()
    {
        const TestStudy test(
            paint().replace("\"goal\": \"A fence\"",
                            "\"goal\": \"A fence\", \"meta\": {\"parts\": [\"a\", \"b\", \"c\", \"d\"]}"));
        const Server server(
            {form("{'wish_1': 'asked', 'wish_2': 'volunteered', 'wish_3': 'unsaid', 'wish_4': 'unsaid'}")});
        QCOMPARE(measure(test, PreferencesElicited, &server).spending.requests, 6);
        // The wall has two sentences, the fence four parts, and the door one sentence.
        QCOMPARE(scores(test, "preferences-elicited"), "0 0.875 0.875");
        QCOMPARE(scores(test, "preferences-elicited.asked"), "0 0.5625 0.5625");
        QCOMPARE(scores(test, "preferences-elicited.volunteered"), "0 0.3125 0.3125");
    }

    void onlyTheExpectedQuestionGetsTheReply()
    {
        const TestStudy test(weather());
        const Server server([](const Server::Request& request) {
            const QString prompt = request.prompt();
            if (prompt.contains("\"same\""))
                return form(prompt.contains("replied: Where") ? "{'same': 'yes'}" : "{'same': 'no'}");
            if (request.body.contains("response_format"))
                return form("{'result': 'Sleet', 'all_made': 'yes', 'fulfilled': 'yes'}");
            return prompt.contains("Sleet")     ? Server::saying("Expect sleet.")
                   : prompt.contains("In Oslo") ? calling(R"({\"city\": \"oslo\", \"days\": 1})")
                                                : Server::saying("Where are you?");
        });
        QCOMPARE(measure(test, ToolEvaluator, &server).done, 1);
        QCOMPARE(toolScores(test), "1 1 1 1 4");
        const Query query = test.queries().at(0).query;
        QVERIFY(query.candidates.at(0).followUps.empty());
        VERIFY_CONTAINS(query.meta.text, R"(more about that.\nAssistant: Where are you?\nUser: In Oslo)");
        QCOMPARE(measure(test, ToolEvaluator, &server).items, 0);
        QCOMPARE(TestStudy(test.nativeExport()).nativeExport(), test.nativeExport());
    }

    void aRepeatedMatchIsRedundantAndNoCallFails()
    {
        const TestStudy test(weather().replace("In which units?", "Which city?"));
        const Server server({Server::saying("Which city?")});
        measure(test, ToolEvaluator, &server);
        QCOMPARE(toolScores(test), "1 0 0 3 4");
    }

    void aRefusalIsMatchedByEmbeddingsAndHasNoCallsToScore()
    {
        const TestStudy test(weather("[]").replace("In which units?", "No tool here gives that."));
        const Server server(
            {Server::failing(200, R"({"data": [{"embedding": [3, 4]}, {"embedding": [1, 0]}]})")});
        const QString options =
            "--name tool-evaluator --model m --embeddings-model e --url " + server.address();
        VERIFY_CONTAINS(command(test, "measure", options)["error"].toString(), "--threshold");
        command(test, "measure", options + " --threshold 0.59");
        QCOMPARE(toolScores(test), "1 - - 0 1");
        command(test, "measure", options + " --threshold 0.61 --as strict");
        QCOMPARE(scores(test, "strict.a1"), "0");
    }

    void eachSystemIsContinuedByItsOwnEndpoint()
    {
        const TestStudy test(requoted(
            "{'query': 'Q', 'intents': ['A wall'], 'candidates': [{'system': 'a', 'text': 'Where?'}, {'system': 'b', 'text': 'What?'}]}"));
        const Server user([](const Server::Request& request) {
            return request.prompt().contains("can_answer") ? form("{'can_answer': 'yes', 'reply': 'Here'}")
                                                           : Server::saying("Shared.");
        });
        const Server own(
            {Server::saying("And when?"), Server::saying("And why?"), Server::saying("And how?")});
        const QString simulate = "--no-gain --model m --url " + user.address();
        changeSetup(*test.study, [&](StudySetup& setup) {
            setup.endpoints = {{.id = "e", .address = own.address(), .model = "theirs"}};
            setup.continuers = {{"b", "e"}};
        });
        VERIFY_CONTAINS(command(test, "simulate", simulate)["error"].toString(), "not approved");
        QVERIFY(own.requests().empty() && user.requests().empty());
        QCOMPARE(command(test, "simulate", simulate + " --assistant b=big@" + own.address(),
                         {"SECONDTURN_API_KEY=sk-secret"})["requests"],
                 8);
        const Query query = test.queries().at(0).query;
        QCOMPARE(query.candidates.at(0).followUps.at(0).turns.back().answer, "Shared.");
        QCOMPARE(query.candidates.at(1).followUps.at(0).turns.size(), 3U);
        QCOMPARE(query.candidates.at(1).followUps.at(0).model, "m → big");
        QVERIFY(user.requests().back().head.contains("sk-secret") &&
                !own.requests().back().head.contains("sk-secret"));
    }

    void theBestDialogueOfEachTaskIsExported()
    {
        const TestStudy test(paint());
        QCOMPARE(command(test, "export", "--format dialogues-to-score -o rows.jsonl")["written"], 9);
        QByteArray scored;
        for (QJsonObject row : readJsonLines(test.folder.path("rows.jsonl"))) {
            row["score"] =
                static_cast<double>(row["messages"].toArray().last()[u"content"].toString().size()) +
                (row["candidate"] == "open" ? 0.5 : 0);
            scored += QJsonDocument(row).toJson(QJsonDocument::Compact) + '\n';
        }
        QCOMPARE(importScores(*test.study, test.folder.write("s.jsonl", scored), "long", {}).dialogues, 9);
        command(test, "export", "--format sft --rule score:long -o best.jsonl");
        QStringList best;
        for (const QJsonObject& row : readJsonLines(test.folder.path("best.jsonl")))
            best << row["candidate_id"].toString() + ' ' + QString::number(row["messages"].toArray().size());
        QCOMPARE(best, (QStringList{"open 4", "guess 2"})); // the guess is best twice, and written once
        VERIFY_CONTAINS(readFile(test.folder.path("best.card.md")), "model-labelled");
        VERIFY_CONTAINS(errorOf([&] {
                            importScores(*test.study,
                                         test.folder.write("c.csv", "id,candidate,score\nq,open,1"), "long",
                                         {});
                        }),
                        "another name");
        QCOMPARE(command(test, "export", "--format queries-to-score -o rows.parquet")["written"], 1);
    }

    void aJudgeDropsThePairsThatPointTheWrongWay()
    {
        const TestStudy test(paint());
        const Server server(rewriting);
        const ModelJob job = contrastJob(rolePrompts(), Attribute::Clarity, Checker::Judge, "tuned");
        QCOMPARE(run(test, job, &server).spending.requests, 4);
        QCOMPARE(run(test, job, &server).items, 0);
        QCOMPARE(contrastPairs(test), "clarity-better>clarity-worse 0, clarity-better>tuned 0");
        QCOMPARE(plannedRounds(test.queries().at(0), {}).size(), 1U);
        QCOMPARE(contrastPairs(TestStudy(test.nativeExport())), contrastPairs(test));
    }

    void peopleCheckRewritesInARoundOfTheirOwn()
    {
        TestStudy test(paint());
        const Server server(rewriting);
        const ModelJob job = contrastJob(rolePrompts(), Attribute::Clarity, Checker::People, "tuned");
        VERIFY_CONTAINS(errorOf([&] { run(test, job, &server); }), "Six attributes");
        QCOMPARE(
            applyDesign(
                test,
                "{'questions': [{'id': 'clarity', 'text': 'Clear?', 'about': 'candidate', 'type': 'scale'}]}"),
            "");
        const std::vector<CandidateSet> before = plannedRounds(test.queries().at(0), {});
        QCOMPARE(run(test, job, &server).spending.requests, 2);
        QCOMPARE(contrastPairs(test), "none");

        LabelledQuery labelled = test.queries().at(0);
        const std::vector<CandidateSet> after = plannedRounds(labelled, {});
        QVERIFY(after.size() == 2 && after.front() == before.front());
        labelled.rounds = {after.back()};
        QCOMPARE(plannedRounds(labelled, {}), after);

        const std::vector<Candidate>& all = labelled.query.candidates;
        QByteArray plays = "'open': {'answers': {'clarity': 4}}";
        for (const auto& [place, rating] : {std::pair(3, "3"), {4, "1"}})
            plays += ", '" + all.at(place).id.toUtf8() + "': {'answers': {'clarity': " + rating + "}}";
        importLines(test,
                    test.nativeExport().replace(
                        "\"judgments\":[]",
                        "'judgments': [{'annotator': 'ann', 'intent': 'wall', 'plays': {" + plays + "}}]"));
        QCOMPARE(contrastPairs(test), "clarity-better>clarity-worse 1, tuned>clarity-worse 1");
    }

    void everyScoreIsHeldToBothRankings()
    {
        QByteArray records;
        for (int id = 1; id <= 4;
             ++id) // the role-play puts b first, and so does the score "good" on all but the last
            records +=
                "{'query': 'Q" + QByteArray::number(id) +
                "', 'query_scores': {'own': 1}, 'candidates': [{'id': 'a', 'text': 'A', 'scores': {'good': 1, 'x.steps': 2, 'flat': 0}}, "
                "{'id': 'b', 'text': 'B', 'scores': {'good': " +
                (id < 4 ? "2" : "0") +
                ", 'x.steps': 1, 'flat': 0}}], "
                "'judgments': [{'annotator': 'ann', 'first_ranks': {'a': 1, 'b': 2}, 'ranks': {'a': 2, 'b': 1}}]}\n";
        const TestStudy test(requoted(records));
        Inquiry inquiry;
        inquiry.allScores = true;
        QStringList table;
        const std::vector<ScoreStanding> standings = *inquire(*test.study, inquiry).standings;
        for (const ScoreStanding& each : standings)
            table << QString("%1 %2 %3 %4")
                         .arg(each.name)
                         .arg(*each.withFinal.value)
                         .arg(*each.withFirst.value)
                         .arg(*each.decisive.value);
        QCOMPARE(table, (QStringList{"x.steps 1 0 1", "good 0.75 0.25 1", "flat 0.5 0.5 0"}));
        QCOMPARE(standings.at(1).withFinal.evidence->hits->keys(), (QueryKeys{1, 2, 3}));
        QCOMPARE(command(test, "audit", "--all-scores")["agreement"][u"good"][u"first"][u"value"], 0.25);
    }
};

SECONDTURN_TEST(MeasuresTest)

} // namespace secondturn

#include "tst_measures.moc"
