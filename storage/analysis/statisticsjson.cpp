#include "storage/analysis/statisticsjson.h"

#include <nlohmann/json.hpp>

namespace secondturn {

Json toJson(const Estimate& estimate)
{
    if (!estimate.value)
        return {{"value", nullptr}, {"why", toJson(estimate.why)}};
    const std::optional<Interval>& interval = estimate.interval;
    Json json{{"value", *estimate.value},
              {"low", interval ? Json(interval->low) : Json()},
              {"high", interval ? Json(interval->high) : Json()},
              {"n", estimate.n()}};
    if (estimate.p)
        json["p"] = *estimate.p;
    return json;
}

namespace {

std::string keyFor(const QString& name)
{
    return name.toStdString();
}

template <typename Enum, typename = std::enable_if_t<std::is_enum_v<Enum>>>
std::string keyFor(Enum value)
{
    return idOf(value).toStdString();
}

template <typename Map, typename Convert>
Json objectOf(const Map& map, Convert convert)
{
    Json json = Json::object();
    for (const auto& [key, value] : map)
        json[keyFor(key)] = convert(value);
    return json;
}

template <typename Map>
Json estimatesJson(const Map& map)
{
    return objectOf(map, [](const Estimate& estimate) { return toJson(estimate); });
}

Json countJson(const Estimate& count)
{
    return static_cast<qint64>(*count.value);
}

Json kindJson(AnnotatorKind kind)
{
    return toJson(idOf(kind));
}

Json numberOrNull(std::optional<double> number)
{
    return number ? Json(*number) : Json();
}

Json& placeOf(const Question& question, Json& parent)
{
    Json& topic = parent[keyFor(question.topic)];
    return question.hasId() ? topic[keyFor(question.id)] : topic;
}

Json coefficientsJson(const Coefficients& found)
{
    return {{"alpha", toJson(found.alpha)},
            {"fleiss_kappa", toJson(found.fleissKappa)},
            {"gwet_ac1", toJson(found.gwetAc1)},
            {"percent", toJson(found.percent)}};
}

Json questionJson(const QuestionAgreement& row)
{
    Json json = coefficientsJson(row.coefficients);
    json["alpha_nominal"] = toJson(row.nominalAlpha);
    json["datasets"] = objectOf(row.datasets, [](qint64 queries) { return Json(queries); });
    if (row.question.takesSets()) {
        json["alpha_jaccard"] = toJson(row.jaccardAlpha);
        return json;
    }
    json.update({{"alpha_interval", toJson(row.intervalAlpha)},
                 {"units", static_cast<qint64>(row.units)},
                 {"ratings", static_cast<qint64>(row.ratings)},
                 {"over_time", Json::array()}});
    if (row.question.topic == Topic::Ambiguity)
        json["gwet_ac1_se"] = numberOrNull(row.gwetAc1StandardError);
    for (const Period& period : row.periods)
        json["over_time"].push_back({{"from", toJson(toText(period.from))},
                                     {"to", toJson(toText(period.to))},
                                     {"alpha", toJson(period.alpha)}});
    return json;
}

Json pairJson(const AnnotatorPair& pair, const Agreement& agreement)
{
    Json json{{"a", toJson(pair.a.annotator.name)},
              {"b", toJson(pair.b.annotator.name)},
              {"tags", {{"alpha", toJson(pair.tagsAlpha)}}}};
    const Estimate none = Estimate::undefined(nothingSharedReason());
    const PairCoefficients unshared{none, none, none, none, none};
    for (const QuestionAgreement& row : agreement.questions) {
        if (row.question.takesSets())
            continue;
        const PairCoefficients& found =
            pair.questions.contains(row.question) ? pair.questions.at(row.question) : unshared;
        Json confusion = Json::array();
        for (const std::vector<Estimate>& counts : found.confusion)
            std::ranges::transform(counts, std::back_inserter(confusion.emplace_back(Json::array())),
                                   countJson);
        placeOf(row.question, json) = {{"alpha", toJson(found.alpha)},
                                       {"cohen_kappa", toJson(found.cohenKappa)},
                                       {"cohen_kappa_linear", toJson(found.linearKappa)},
                                       {"cohen_kappa_quadratic", toJson(found.quadraticKappa)},
                                       {"percent", toJson(found.percent)},
                                       {"confusion", confusion}};
    }
    return json;
}

Json agreementJson(const Statistics& statistics)
{
    const Agreement& agreement = statistics.agreement;
    Json json = Json::object();
    for (const QuestionAgreement& row : agreement.questions)
        placeOf(row.question, json) = questionJson(row);
    json.emplace("ratings", Json::object());
    json.emplace("answers", Json::object());
    json.update({{"ranking_across_intents", coefficientsJson(agreement.rankingAcrossIntents)},
                 {"ranking_within_intents", coefficientsJson(agreement.rankingWithinIntents)},
                 {"per_tag", Json::object()},
                 {"pairs", Json::array()},
                 {"uncounted_pairs", Json::array()}});
    for (const TagAgreement& tag : agreement.tags)
        json["per_tag"][keyFor(tag.id)] = coefficientsJson(tag.coefficients);
    for (const AnnotatorPair& pair : statistics.pairs)
        json[pair.isCounted() ? "pairs" : "uncounted_pairs"].push_back(pairJson(pair, agreement));
    return json;
}

Json systemsJson(const Systems& systems)
{
    return objectOf(systems, [](const SystemClarification& system) {
        Json json = estimatesJson(system.measures);
        json.update({{"recall", toJson(system.measures.at(Measure::AsksWhenAmbiguous))},
                     {"detection", objectOf(system.detection, countJson)},
                     {"kinds", estimatesJson(system.kinds)},
                     {"guessed_kinds", system.guessedKinds},
                     {"ratings", estimatesJson(system.ratings)}});
        return json;
    });
}

Json standingJson(const Standing& standing)
{
    return {{"win_rate", toJson(standing.winRate.final)},
            {"first_win_rate", toJson(standing.winRate.first)},
            {"strength", toJson(standing.strength)}};
}

Json preferenceJson(const Preference& preference)
{
    const auto stages = [](const BeforeAndAfter& rates) {
        return Json{{"first", toJson(rates.first)}, {"final", toJson(rates.final)}};
    };
    const WinnerChange& change = preference.change;
    Json groups = Json::array();
    for (const QStringList& group : preference.groups)
        groups.push_back(toJson(group));
    return {{"kinds", objectOf(preference.kinds, standingJson)},
            {"winner",
             {{"changed", toJson(change.changed)},
              {"asks", stages(change.winnerAsks)},
              {"to_asking", countJson(change.toAsking)},
              {"from_asking", countJson(change.fromAsking)},
              {"otherwise", countJson(change.otherwise)},
              {"mcnemar_p", numberOrNull(change.mcNemarP)}}},
            {"groups", groups},
            {"kendall_tau_b", toJson(change.kendallTau)},
            {"position_bias", stages(preference.positionBias)},
            {"length_bias", stages(preference.lengthBias)}};
}

Json annotatorJson(const AnnotatorSummary& row)
{
    Json json{{"kind", kindJson(row.member.annotator.kind)},
              {"counted", row.member.isCounted},
              {"tasks", countJson(row.tasks)},
              {"skipped", countJson(row.skipped)},
              {"seconds", toJson(row.seconds)},
              {"first_position", toJson(row.firstPosition)},
              {"leaks", toJson(row.leaks)},
              {"agreement", Json::object()},
              {"reliability", Json::object()}};
    for (const auto& [question, estimate] : row.agreement)
        placeOf(question, json["agreement"]) = toJson(estimate);
    for (const auto& [question, estimate] : row.reliability)
        placeOf(question, json["reliability"]) = toJson(estimate);
    return json;
}

Json sharesJson(const StudyQuestion& question, const std::vector<Estimate>& shares)
{
    Json json = Json::object();
    auto share = shares.begin();
    for (const QString& value : question.values())
        json[keyFor(value)] = toJson(*share++);
    return json;
}

/** The figures, without the counts and the annotators' own. */
Json figuresJson(const Statistics& statistics)
{
    Json systems = systemsJson(statistics.systems);
    for (const auto& [name, system] : statistics.systems) {
        const std::map<QString, Standing>& standings = statistics.preference.systems;
        systems[keyFor(name)].update(
            standingJson(standings.contains(name) ? standings.at(name) : Standing::unranked()));
        systems[keyFor(name)]["answers"] = Json::object();
    }
    Json answers = Json::object();
    for (const AnswerShares& each : statistics.answers) {
        if (!each.overall.empty())
            answers[keyFor(each.question.id)] = sharesJson(each.question, each.overall);
        for (const auto& [name, shares] : each.bySystem)
            systems[keyFor(name)]["answers"][keyFor(each.question.id)] = sharesJson(each.question, shares);
    }
    return {{"asked_when_needed", toJson(statistics.askedWhenNeeded)},
            {"agreement", agreementJson(statistics)},
            {"systems", systems},
            {"answers", answers},
            {"by_tag", objectOf(statistics.byTag, systemsJson)},
            {"by_meta", objectOf(statistics.byMeta, systemsJson)},
            {"by_dataset", objectOf(statistics.byDataset, systemsJson)},
            {"preference", preferenceJson(statistics.preference)},
            {"cases", objectOf(statistics.cases, countJson)},
            {"cases_by_system", objectOf(statistics.casesBySystem,
                                         [](const auto& cases) { return objectOf(cases, countJson); })}};
}

} // namespace

Json toJson(const std::vector<FlaggedAnnotator>& flagged)
{
    Json json = Json::object();
    for (const FlaggedAnnotator& each : flagged)
        json[keyFor(each.name)] = {
            {"flags", objectOf(each.flags, [](const QString& evidence) { return toJson(evidence); })},
            {"accepted", each.isAccepted}};
    return json;
}

std::string statisticsJson(const Statistics& statistics)
{
    const StudyCounts& counts = statistics.counts;
    Json annotators = Json::object();
    for (const AnnotatorSummary& row : statistics.annotators)
        annotators[keyFor(row.member.annotator.name)] = annotatorJson(row);
    Json json{{"counts",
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
              {"counted", objectOf(statistics.labellers.counted, kindJson)},
              {"not_counted", objectOf(statistics.labellers.leftOut, kindJson)},
              {"notes", toJson(statistics.notes())},
              {"flagged", toJson(statistics.flagged)}};
    json.update(figuresJson(statistics));
    json["annotators"] = annotators;
    json["without_flagged"] = statistics.withoutFlagged ? figuresJson(*statistics.withoutFlagged) : Json();
    return dump(json);
}

} // namespace secondturn
