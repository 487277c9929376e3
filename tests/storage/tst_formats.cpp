#include "storage/import/importer.h"
#include "tests/support/outline.h"
#include "tests/support/samples.h"

#include <QJsonDocument>

namespace secondturn {

/** The fixtures are model-written, in the shapes of the public datasets. */
class FormatsTest : public QObject
{
    Q_OBJECT

    static QStringList samples(const QString& names)
    {
        QStringList paths;
        for (const QString& name : names.split(' '))
            paths << fixture("formats/" + name);
        return paths;
    }

private slots:
    void isKnownFromItsContent_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("outline");
        const char* preference =
            "Fix it | unknown clarify: Fix what? | unknown answer: Fixed. | imported: 1 2";
        const std::pair<const char*, const char*> cases[] = {
            {"ambignq.json",
             "Who won the regatta? [clear] | Who won in spring? = Heron | Who won in autumn? = Tern/The Tern"},
            {"cambignq.json",
             "Who won the regatta? [ambiguous] | Who won in spring? = Heron | Who won in autumn? = Tern | "
             "reference clarify: Which one: spring, or autumn? (Who won in spring?) spring > Heron (Who won in autumn?) autumn > Tern"},
            {"asqa.jsonl",
             "Who won the regatta? [ambiguous] | Who won in spring? = Heron | reference cover: Heron in spring, Tern in autumn."},
            {"zhang2024.jsonl",
             "who won the regatta [ambiguous] | In spring? = Heron | In autumn? = The Tern | "
             "reference clarify: Which season? (In autumn?) Autumn. > tern. () Winter. > None"},
            {"clamber.jsonl",
             "Where is the bank? [ambiguous lexical] | reference clarify: Of the river? | predicted answer:\n"
             "Where is the bank? [clear] | reference answer: | predicted clarify: Which bank?"},
            {"clariq.tsv",
             "Tell me about swifts [ambiguous] | The bird's nest = | The language = | "
             "crowd clarify: do you mean the bird (The bird's nest) yes >  (The language) no the \"language\" >"},
            {"clariq-dialogues.tsv",
             "Tell me about swifts | The bird = | crowd clarify: the bird (The bird) yes > its nest no > its food yes >"},
            {"qulac.json",
             "swift | The bird = | The language = | crowd clarify: the bird (The bird) yes > | crowd answer:"},
            {"falseqa.csv", "Why is snow warm? [ambiguous false-premise] | reference correct: Snow is cold."},
            {"qa2.csv", "why is snow warm [ambiguous false-premise] | reference correct: Snow is cold."},
            {"gsm-mc.jsonl",
             "Al has figs and eats 1. How many are left? [ambiguous] | Al has 3 figs and eats 1. How many are left? = 2"},
            {"gsm_MiP_thinker.json",
             "Al has figs. How many? [ambiguous] | Al has 3 figs. How many? = 3 | thinker answer: Five."},
            {"questbench.csv",
             "Al eats 1 fig. How many are left? [ambiguous] | F = 3 = 2 | "
             "reference clarify derived: What is the value of “figs at first”? (F = 3) F = 3 > 2 | "
             "distractor clarify derived: What is the value of “Al's meal”?"},
            {"IMKI.json",
             "Get the tide. [ambiguous missing-information] | Get the tide.\n\n→ Oban. = tide_for_sea({\"port\":\"Oban\"}) | "
             "reference clarify: At which port? (Get the tide.\n\n→ Oban.) Oban. > tide_for_sea({\"port\":\"Oban\"})"},
            {"user_interaction_record_asker.jsonl in3.jsonl",
             "Plan a trip. [ambiguous] | asker clarify: Where to. () Oban. > A trip to Oban."},
            {"taubench.json",
             "system: Rules. | Move my seat. | You want seat 4. = | "
             "taubench clarify: To which? (You want seat 4.) Four. > Moved. | tau-bench reward: solved"},
            {"pandalm.json",
             "Is it wet? | small answer: true | large-7b answer: | annotator1: 1 2 | annotator2: 1 1 | annotator3: 2 1"},
            {"personas.json prompts.json",
             "Suggest a dinner. | I am a vegan student. = | I am a retired butcher. ="},
            {"hh.jsonl",
             "user: Hi | assistant: Hello | Fix it | unknown clarify: Fix what? | unknown answer: Fixed. | imported: 1 2"},
            {"trl-text.jsonl", preference},
            {"trl-chat.jsonl", preference},
            {"trl-implicit.jsonl", preference},
            {"openai-dpo.jsonl", preference},
            {"sharegpt.json", preference},
            {"trl-unpaired.jsonl", "Fix it | unknown answer: Fixed. | imported: failed"},
            {"openai.jsonl",
             "system: Be brief. | Fix it | unknown clarify: Fix what? () The tap. > Turn it."},
        };
        for (const auto& [files, outline] : cases)
            QTest::newRow(files) << files << outline;
    }

    void isKnownFromItsContent()
    {
        QFETCH(QString, files);
        const TestStudy test;
        importFiles(*test.study, samples(files));
        QTEST(outlineOf(test.queries()), "outline");
        QVERIFY(!importFiles(*test.study, samples(files)).changedStudy);
        QCOMPARE(TestStudy(test.nativeExport()).nativeExport(), test.nativeExport());
    }

    void toolsAndLeftoverFieldsArrive()
    {
        const TestStudy test;
        importFiles(*test.study, samples("IMKI.json qa2.csv"));
        QCOMPARE(test.queries().at(0).query.id, "IMKI-1");
        VERIFY_CONTAINS(test.queries().at(0).query.tools.text, R"("name":"tide_for_sea")");
        QCOMPARE(test.queries().at(1).query.meta.text, R"({"questionable_assumption":"Snow is warm"})");
    }

    void datasetsKeepTheirIdsApart()
    {
        QCOMPARE(outlineAfterImport(samples("clariq.tsv qulac.json")).count('\n'), 1);
    }

    void aTopicWordedInTwoWaysIsOneQuery()
    {
        const TestStudy test(
            "topic_id\tinitial_request\tclarification_need\tfacet_id\tfacet_desc\tquestion\tanswer\n"
            "7\tTell me about swifts\t4\tF1\tThe bird\tthe bird\tyes\n"
            "7\tmore on the swift\t4\tF2\tThe language\tthe bird\tno\n");
        QCOMPARE(outlineOf(test.queries()),
                 "Tell me about swifts [ambiguous] | The bird = | The language = | "
                 "crowd clarify: the bird (The bird) yes >  (The language) no >");
        VERIFY_CONTAINS(test.queries().at(0).query.meta.text, "more on the swift");
    }

    void unevenTranscriptsLoseNothing_data()
    {
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QString>("rejected");
        QTest::addColumn<QString>("outline");
        const auto add = [](const char* name, const char* chosen, const char* rejected, const char* outline) {
            QTest::newRow(name) << chosen << rejected << outline;
        };
        add("an empty last turn", "H: Q|A: Yes.",
            "H: Q|A:", "Q | unknown answer: Yes. | unknown answer: | imported: 1 2");
        add("no last turn", "H: Q|A: Yes.", "H: Q",
            "Q | unknown answer: Yes. | unknown answer: | imported: 1 2");
        add("two in a row", "H: Q|A: Well.|A: Yes.",
            "H: Q|A: Well.|A: ", "Q | unknown answer: Well.\n\nYes. | unknown answer: Well. | imported: 1 2");
        add("an empty turn of the user's", "H: Q|A: Well.|H: |A: Yes.", "H: Q|A: Well.|H: |A: No.",
            "Q | unknown answer: Well.\n\nYes. | unknown answer: Well.\n\nNo. | imported: 1 2");
        add("they part later", "H: Q|A: Well.|H: More|A: Yes.", "H: Q|A: Well.",
            "Q | unknown answer: Well. () More > Yes. | unknown answer: Well. | imported: 1 2");
    }

    void unevenTranscriptsLoseNothing()
    {
        QFETCH(QString, chosen);
        QFETCH(QString, rejected);
        const auto transcript = [](QString turns) {
            return turns.remove('|').replace("H:", "\n\nHuman:").replace("A:", "\n\nAssistant:");
        };
        QTEST(outlineAfterImport(QJsonDocument(QJsonObject{{"chosen", transcript(chosen)},
                                                           {"rejected", transcript(rejected)}})
                                     .toJson(QJsonDocument::Compact)),
              "outline");
    }

    void personasAreKnownInFilesNamedBySplit()
    {
        const Scratch folder;
        const QByteArray prompts = "[\"Suggest a dinner.\"]";
        for (const char* name : {"personas", "prompts"})
            QDir(folder.path({})).mkdir(name);
        QCOMPARE(outlineAfterImport(QStringList{folder.write("prompts/A.json", prompts),
                                                folder.write("personas/A.json", "[\"Keeps bees.\"]"),
                                                folder.write("personas/A_NAMES.json", "[\"Ines\"]")}),
                 "Suggest a dinner. | Keeps bees. =");
        const QString described =
            folder.write("A.json", "[\"1. Ines Roth, 41, a beekeeper. 2. Eats no meat.\"]");
        VERIFY_CONTAINS(outlineAfterImport(QStringList{described, folder.write("test.json", prompts)}),
                        "Suggest a dinner. | 1. Ines Roth");
        VERIFY_CONTAINS(outlineAfterImport(QStringList{described}), "together with the file of prompts");
    }

    void personasAloneAreRefused()
    {
        VERIFY_CONTAINS(outlineAfterImport(samples("personas.json")), "together with the file of prompts");
    }
};

SECONDTURN_TEST(FormatsTest)

} // namespace secondturn

#include "tst_formats.moc"
