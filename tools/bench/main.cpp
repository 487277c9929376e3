// The benchmark's parts that need C++:
//   secondturn_bench generate COUNT FILE    seeded queries in the native format
//   secondturn_bench label STUDY FOLDER     a pack for each of the team, filled with simulated labels
//   secondturn_bench window                 an empty window, for comparison

#include "models/common/random.h"
#include "models/protocol/simulatedannotator.h"
#include "storage/files/outputfile.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/querywriter.h"
#include "storage/tables/setupstore.h"
#include "storage/team/assign.h"
#include "storage/team/pack.h"

#include <QApplication>
#include <QLabel>
#include <cmath>
#include <future>

using namespace secondturn;

namespace {

/** Made-up words, with the frequencies of real ones. */
class Prose
{
public:
    Prose()
    {
        while (m_words.size() < 50'000) {
            std::string& word = m_words.emplace_back();
            for (size_t syllables = 1 + (m_words.size() > 20) + m_random.below(3); syllables > 0; --syllables)
                word += {"bcdfghklmnprstvw"[m_random.below(16)], "aeiou"[m_random.below(5)]};
        }
        m_words[0] = "the";
        m_words[700] = "café";
        m_words[900] = "天气";
    }

    std::string quoted(size_t length, const std::string& ending = ".")
    {
        std::string text = "\"";
        while (text.size() < length)
            text += m_words[static_cast<size_t>(std::pow(50'000.0, m_random.uniform())) - 1] + ' ';
        text.pop_back();
        return text + ending + '"';
    }

private:
    SeededRandom m_random{1};
    std::vector<std::string> m_words;
};

/** Only the last few have the rare word, tag, topic and kind that the searches look for. */
std::string generatedQuery(Prose& prose, qint64 number, bool isRare)
{
    const std::string id = std::to_string(number);
    const std::string tag = isRare ? "false-premise" : std::array{"who", "when", "where", "what"}[number % 4];
    const std::string answers[] = {prose.quoted(12, ""), prose.quoted(12, "")};
    const auto ending = [&](size_t length, int intent) {
        return prose.quoted(length, ' ' + answers[intent].substr(1, answers[intent].size() - 2));
    };
    std::string line = R"({"id":"q)" + id + R"(","query":)" +
                       prose.quoted(90, isRare ? " zebrafinch?" : "?") + R"(,"meta":{"topic":"t)" +
                       (isRare ? "rare" : std::to_string(number % 20)) + R"("},"gold":{"ambiguous":)" +
                       (number % 3 == 0 ? "false" : "true") + R"(,"tags":[")" + tag + R"("]},"intents":[)";
    for (const int intent : {0, 1})
        line += R"({"id":"i)" + std::to_string(intent) + R"(","goal":)" + prose.quoted(80) +
                R"(,"answers":[)" + answers[intent] + (intent == 0 ? "]}," : "]}");
    line += R"(],"candidates":[{"id":"a","system":"base","kind":"answer","text":)" + ending(200, 0) +
            R"(},{"id":"b","system":"hedger","kind":")" + (isRare ? "refuse" : "assume") + R"(","text":)" +
            ending(200, 1) + '}';
    for (const char* start : {R"(,{"id":"c","system":"tuned","kind":"clarify","text":)",
                              R"(,{"id":"d","system":"vague","kind":"generic","text":)"}) {
        line += start + prose.quoted(70, "?") + R"(,"follow_ups":[)";
        for (const int intent : {0, 1})
            line += R"({"intent":"i)" + std::to_string(intent) + R"(","reply":)" + prose.quoted(40) +
                    R"(,"answer":)" + ending(150, intent) + (intent == 0 ? "}," : "}]}");
    }
    return line + "]}\n";
}

void generate(qint64 count, const QString& path)
{
    Prose prose;
    OutputFile file(path);
    for (qint64 number = 1; number <= count; ++number)
        file.write(generatedQuery(prose, number, number > count - 5));
    file.commit();
}

void labelPack(Study& pack, const QString& name)
{
    const StudySetup setup = readSetup(pack);
    const QDateTime start({2026, 1, 5}, {9, 0}, Qt::UTC);
    pack.write([&](Connection& db) {
        QueryLoader(db).forEach({}, [&](LabelledQuery labelled) {
            simulateLabels(labelled, setup, {name}, start.addSecs(60 * labelled.query.key));
            labelled.firstLooks.front().annotator = {name};
            for (Judgment& judgment : labelled.judgments) {
                judgment.annotator = {name};
                for (Play& play : judgment.plays) {
                    if (labelled.query.key % 10 != 0) // ratings are optional
                        play.ratings.clear();
                }
            }
            QueryWriter(db, 0).add(labelled.query.key,
                                   {.firstLooks = labelled.firstLooks, .judgments = labelled.judgments});
        });
    });
}

} // namespace

int main(int argc, char** argv)
{
    const QStringList arguments(argv + 1, argv + argc);
    if (arguments == QStringList{"window"}) {
        const QApplication application(argc, argv);
        QLabel label("empty");
        label.resize(1280, 800);
        label.show();
        return QApplication::exec();
    }
    const QCoreApplication application(argc, argv);
    if (arguments.size() == 3 && arguments[0] == "generate") {
        generate(arguments[1].toLongLong(), arguments[2]);
    } else if (arguments.size() == 3 && arguments[0] == "label") {
        const std::shared_ptr<Study> study = Study::open(arguments[1]);
        std::vector<std::future<void>> packs;
        for (const QString& name : readLastAssignment(*study).team)
            packs.push_back(std::async(std::launch::async, [&, name] {
                labelPack(*Study::open(writePack(*study, name, arguments[2] + '/' + name + studySuffix).path,
                                       Study::Access::WriteAtOnce),
                          name);
            }));
        std::ranges::for_each(packs, &std::future<void>::get);
    } else {
        return 2;
    }
    return 0;
}
