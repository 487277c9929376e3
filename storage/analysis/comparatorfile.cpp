#include "storage/analysis/comparatorfile.h"

#include "models/assistant/conversation.h"
#include "models/common/json.h"
#include "models/filter/attributes.h"
#include "models/protocol/ranking.h"
#include "models/study/sides.h"
#include "models/training/examples.h"
#include "storage/files/outputfile.h"
#include "storage/tables/setupstore.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

constexpr double strongestScore = 1.5;

/** Null unless both systems have a candidate. Scores are positive for A. */
Json comparatorExample(const CountedLabels& labels, const StudySetup& setup, const QString& a,
                       const QString& b)
{
    const Query& query = labels.query;
    QStringList ofA;
    QStringList ofB;
    Json votes = Json::array();
    for (const Candidate& x : query.candidates) {
        if (x.system == a || x.system == b)
            (x.system == a ? ofA : ofB) << withCalls(x.text, x.toolCalls);
        for (const Candidate& y : query.candidates) {
            for (const Judgment* judgment :
                 x.system == a && y.system == b ? labels.judgments : std::vector<const Judgment*>()) {
                if (const std::optional<int> order = compareRanks(judgment->ranks, x.key, y.key);
                    order && !judgment->adjudication)
                    votes.push_back({{"score", *order * strongestScore},
                                     {"is_flipped", judgment->playsInShownOrder &&
                                                        judgment->play(y.key) < judgment->play(x.key)},
                                     {"rationale", toJson(judgment->note)}});
            }
        }
    }
    if (ofA.isEmpty() || ofB.isEmpty())
        return nullptr;
    const std::optional<Change> change =
        changeOn(query, observationsOf(labels, setup, a, b), observationsOf(labels, setup, b, a));
    const bool isAlone = query.history.empty() && query.context.isEmpty();
    return {{"input_text", toJson(isAlone ? query.text : transcriptOf(promptOf(query)))},
            {"tags", toJson(QStringList{query.dataset} + tagsOf(labels.whole, setup.counted))},
            {"output_text_a", toJson(ofA.join("\n\n"))},
            {"output_text_b", toJson(ofB.join("\n\n"))},
            {"score", change ? Json(0 - change->amount * strongestScore) : Json()},
            {"individual_rater_scores", votes},
            {"custom_fields",
             {{"id", toJson(query.id)}, {"basis", toJson(change ? idOf(change->basis) : "none")}}}};
}

} // namespace

Findings writeComparatorFile(const Study& study, const Inquiry& inquiry, const StatisticsOptions& options,
                             const QString& path, const JobControl& control)
{
    study.refuseAsOutput(path);
    const auto& [a, b] = inquiry.systems.value();
    const StudySetup setup = StatisticsTally(readSetup(study), options).setup();
    const Json fields =
        Json::array({{{"name", "id"}, {"type", "string"}}, {{"name", "basis"}, {"type", "category"}}});
    const Json metadata{{"source_path", toJson(QFileInfo(study.path()).fileName())},
                        {"custom_fields_schema", fields}};
    OutputFile file(path);
    file.write(R"({"metadata":)" + dump(metadata) + R"(,"models":)" +
               dump(Json::array({{{"name", toJson(a)}}, {{"name", toJson(b)}}})) + R"(,"examples":[)");
    const char* separator = "\n";
    Findings findings = inquire(study, inquiry, options, control, [&](const CountedLabels& labels) {
        if (const Json example =
                comparatorExample(labels, setup, inquiry.systems->first, inquiry.systems->second);
            !example.is_null())
            file.write(std::exchange(separator, ",\n") + dump(example));
    });
    file.write("\n]}\n");
    file.commit();
    return findings;
}

} // namespace secondturn
