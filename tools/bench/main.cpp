// The benchmark's parts that need C++:
//   secondturn_bench generate COUNT FILE    seeded queries in the native format
//   secondturn_bench label STUDY FOLDER     a pack for each of the team, filled with simulated labels
//   secondturn_bench shape FILE CHANGE...   labelled queries, with more of something
//   secondturn_bench label-for STUDY NAME FILE   one annotator's pack, with about 100 judgments
//   secondturn_bench revise STUDY COUNT     so many new revisions, spread over the study
//   secondturn_bench window                 an empty window, for comparison

#include "models/common/utc.h"
#include "models/protocol/simulatedannotator.h"
#include "models/study/revisions.h"
#include "storage/files/outputfile.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/querywriter.h"
#include "storage/tables/setupstore.h"
#include "storage/team/assign.h"
#include "storage/team/pack.h"
#include "tools/bench/shapes.h"

#include <QApplication>
#include <QLabel>
#include <future>
#include <numeric>

using namespace secondturn;

namespace {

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

void revise(Study& study, qint64 count)
{
    study.write([&](Connection& db) {
        const QueryLoader loader(db);
        std::vector<Key> queries(loader.lastKey());
        std::iota(queries.begin(), queries.end(), 1);
        SeededRandom(db.lastRowOf("judgments")).shuffle(queries);
        const qint64 size = std::ssize(queries);
        for (qint64 place = 0; place < std::min(count, size); ++place) {
            const LabelledQuery labelled = loader.load(queries[place]);
            std::vector<Judgment> latest;
            for (const Judgment* judgment : currentJudgments(labelled))
                latest.push_back(*judgment);
            Additions added;
            for (qint64 number = place; number < count; number += size) {
                Judgment& judgment = latest.at(added.judgments.size() % latest.size());
                judgment.revision = Revision::now(judgment.revision.uuid);
                judgment.plays.front().outcome = Outcome::Partly;
                added.judgments.push_back(judgment);
            }
            QueryWriter(db, 0).addLabels(labelled.query.key, added);
        }
    });
    catchUpIndex(study);
}

void labelPack(Study& pack, const QString& name, Key lastQuery = std::numeric_limits<Key>::max())
{
    const StudySetup setup = readSetup(pack);
    const QDateTime start({2026, 1, 5}, {9, 0}, utc);
    pack.write([&](Connection& db) {
        QueryLoader(db).forEach({}, [&](LabelledQuery labelled) {
            if (labelled.query.key > lastQuery)
                return;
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
    } else if (arguments.size() >= 2 && arguments[0] == "shape") {
        generateShape(arguments[1], arguments.mid(2));
    } else if (arguments.size() == 3 && arguments[0] == "revise") {
        revise(*Study::open(arguments[1], Study::Access::WriteAtOnce), arguments[2].toLongLong());
    } else if (arguments.size() == 4 && arguments[0] == "label-for") {
        constexpr Key queriesOfAHundredJudgments = 50;
        writePack(*Study::open(arguments[1], Study::Access::WriteAtOnce), arguments[2], arguments[3]);
        labelPack(*Study::open(arguments[3], Study::Access::WriteAtOnce), arguments[2],
                  queriesOfAHundredJudgments);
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
