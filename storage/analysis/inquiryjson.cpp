#include "storage/analysis/inquiryjson.h"

#include "storage/analysis/statisticsjson.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

template <typename Queries, typename Member>
Json columnOf(const Queries& queries, Member member)
{
    Json list = Json::array();
    for (const auto& query : queries)
        list.push_back(toJson(query.*member));
    return list;
}

} // namespace

Json toJson(const SystemComparison& comparison)
{
    Json json{{"a", toJson(comparison.a)},
              {"b", toJson(comparison.b)},
              {"queries", comparison.effort.queries},
              {"win_rate", toJson(comparison.winRate)},
              {"win_rate_length_controlled", toJson(comparison.winRateLengthControlled)}};
    for (const auto& [metric, a, b, difference] : comparison.rows) {
        const std::string id = metric.id().toStdString();
        json["differences"][id] = toJson(difference);
        json["values"][id] = {{"a", toJson(a)}, {"b", toJson(b)}};
    }
    for (const char* part : {"differences", "values"})
        json[part]["recall"] = Json(json[part]["asks_when_ambiguous"]);
    json["regressions"] = columnOf(comparison.regressions, &Change::id);
    json["regression_datasets"] = columnOf(comparison.regressions, &Change::dataset);
    json["improvements"] = columnOf(comparison.improvements, &Change::id);
    json["improvement_datasets"] = columnOf(comparison.improvements, &Change::dataset);
    json["slices"] = Json::array();
    for (const auto& [filter, metric, difference] : comparison.slices)
        json["slices"].push_back({{"filter", toJson(filter)},
                                  {"queries", difference.n()},
                                  {"measure", toJson(metric.id())},
                                  {"difference", toJson(difference)},
                                  {"p", *difference.p}});
    return json;
}

Json toJson(const JudgeAudit& audit)
{
    Json json{{"judge", toJson(audit.judge)},
              {"epsilon", audit.epsilon},
              {"alt_test", Json::object()},
              {"corrected", Json::object()}};
    for (const auto& [question, title, result, evidence] : audit.verdicts) {
        json["alt_test"][question.path().toStdString()] =
            result ? Json{{"winning_rate", result->winningRate},
                          {"advantage", result->advantage},
                          {"passed", result->passed()},
                          {"people", result->people}}
                   : Json{{"winning_rate", nullptr},
                          {"advantage", nullptr},
                          {"passed", nullptr},
                          {"why", toJson(JudgeAudit::whyUntested())}};
    }
    for (const auto& [system, figures] : audit.corrected) {
        for (const auto& [metric, figure] : figures) {
            Json entry = toJson(figure.estimate);
            entry.update({{"people", toJson(figure.people)}, {"judge", toJson(figure.judge)}});
            if (figure.estimate.value)
                entry.update({{"lambda", figure.lambda}, {"labels_saved", figure.labelsSaved}});
            json["corrected"][system.toStdString()][metric.id().toStdString()] = std::move(entry);
        }
    }
    return json;
}

Json toJson(const ScoreAudit& audit)
{
    const auto tastes = [&](Estimate ScoreAudit::Taste::*whose) {
        return Json{{"prefers_asking",
                     {{"ambiguous", toJson(audit.askingWhenAmbiguous.*whose)},
                      {"clear", toJson(audit.askingWhenClear.*whose)}}},
                    {"prefers_longer", toJson(audit.longer.*whose)}};
    };
    Json json{{"scores", toJson(audit.name)},
              {"accuracy",
               {{"final", toJson(audit.finalAccuracy)},
                {"first", toJson(audit.firstAccuracy)},
                {"flipped", toJson(audit.flippedAccuracy)}}}};
    json.update(tastes(&ScoreAudit::Taste::score));
    json["labels"] = tastes(&ScoreAudit::Taste::labels);
    json["mistakes"] = columnOf(audit.mistakes, &ScoreAudit::Mistake::id);
    json["mistake_datasets"] = columnOf(audit.mistakes, &ScoreAudit::Mistake::dataset);
    return json;
}

Json toJson(const std::vector<ScoreStanding>& standings)
{
    Json scores = Json::object();
    for (const ScoreStanding& standing : standings)
        scores[standing.name.toStdString()] = {{"final", toJson(standing.withFinal)},
                                               {"first", toJson(standing.withFirst)},
                                               {"decisive", toJson(standing.decisive)}};
    return {{"agreement", scores}};
}

Json toJson(const Forecast& forecast)
{
    if (!forecast.why.isEmpty())
        return {{"labels", nullptr}, {"why", toJson(forecast.why)}};
    return {{"labels", forecast.labels},
            {"queries", forecast.queries},
            {"hours", forecast.hours ? Json(*forecast.hours) : Json()},
            {"unlabelled_queries", forecast.queriesLeft}};
}

} // namespace secondturn
