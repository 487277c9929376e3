#include "storage/analysis/studystatistics.h"

#include "storage/json/json.h"
#include "storage/study/queryloader.h"
#include "storage/study/setupstore.h"

#include <nlohmann/json.hpp>

namespace secondturn {

Json toJson(const Estimate& estimate)
{
    if (!estimate.value)
        return {{"value", nullptr}, {"why", toJson(estimate.why)}};
    const std::optional<Interval>& interval = estimate.interval;
    return {{"value", *estimate.value},
            {"low", interval ? Json(interval->low) : Json()},
            {"high", interval ? Json(interval->high) : Json()},
            {"n", estimate.n}};
}

namespace {

Json annotatorsJson(const std::map<QString, AnnotatorKind>& annotators)
{
    Json json = Json::object();
    for (const auto& [name, kind] : annotators)
        json[name.toStdString()] = toJson(idOf(kind));
    return json;
}

} // namespace

Statistics computeStatistics(const Study& study, const StatisticsOptions& options, const JobControl& control)
{
    std::optional<StatisticsTally> tally;
    study.read([&](Connection& db) {
        tally.emplace(readSetup(db), options);
        QueryLoader(db, QueryLoader::Detail::NoDialogues)
            .forEach(control, [&](const LabelledQuery& labelled) { tally->add(labelled); });
    });
    return tally->result(control);
}

std::string statisticsJson(const Statistics& statistics)
{
    const StudyCounts& counts = statistics.counts;
    Json agreement = Json::object();
    for (const QuestionAgreement& row : statistics.agreement) {
        Json& question = agreement[idOf(row.question).toStdString()];
        (row.question == Question::Rating ? question[row.criterion.toStdString()] : question)["alpha"] =
            toJson(row.alpha);
    }
    Json systems = Json::object();
    for (const SystemClarification& system : statistics.systems) {
        const Detection& detection = system.detection;
        systems[system.system.toStdString()] = {{"asks", toJson(system.asks)},
                                                {"asks_when_ambiguous", toJson(system.asksWhenAmbiguous)},
                                                {"asks_when_clear", toJson(system.asksWhenClear)},
                                                {"detection",
                                                 {{"tp", detection.truePositives},
                                                  {"fp", detection.falsePositives},
                                                  {"fn", detection.falseNegatives},
                                                  {"tn", detection.trueNegatives}}}};
    }
    return dump({{"counts",
                  {{"queries", counts.queries},
                   {"intents", counts.intents},
                   {"candidates", counts.candidates},
                   {"annotators", counts.annotators},
                   {"judgments", counts.judgments},
                   {"counted_judgments", counts.countedJudgments},
                   {"skipped", counts.skipped},
                   {"tasks", counts.tasks},
                   {"tasks_judged", counts.tasksJudged},
                   {"guessed_kinds", counts.guessedKinds}}},
                 {"counted", annotatorsJson(statistics.labellers.counted)},
                 {"not_counted", annotatorsJson(statistics.labellers.leftOut)},
                 {"notes", toJson(statistics.notes())},
                 {"agreement", agreement},
                 {"systems", systems}});
}

} // namespace secondturn
