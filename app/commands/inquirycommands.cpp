#include "app/commands/charttext.h"
#include "app/commands/scopeoptions.h"
#include "models/charts/inquirycharts.h"
#include "models/common/containers.h"
#include "models/inquiry/planning.h"
#include "storage/analysis/comparatorfile.h"
#include "storage/analysis/inquiryjson.h"
#include "storage/analysis/statisticsjson.h"
#include "storage/analysis/studystatistics.h"
#include "storage/analysis/tablefiles.h"
#include "storage/import/scorefile.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** The study, and the part of it that the options choose. */
struct Scoped {
    explicit Scoped(const Invocation& invocation, Study::Access access = Study::Access::Read)
        : options(readScope(invocation))
        , study(invocation.study(access))
        , control(invocation.console.progress(Tr::tr("Computing")))
    {
        options.counted = readCounted(invocation, *study);
    }

    StatisticsOptions options;
    std::shared_ptr<Study> study;
    JobControl control;
};

void answerWithFindings(const Invocation& invocation, const Findings& findings, Json json,
                        const QStringList& more)
{
    const std::vector<Chart> charts = chartsOf(findings);
    saveTablesIfAsked(invocation, charts);
    const QStringList sentences = sentencesOf(findings);
    json["summary"] = toJson(sentences.join(' '));
    json["notes"] = toJson(findings.notes);
    QStringList lines = sentences + findings.notes + linesOf(charts);
    for (const Chart& chart : charts) {
        if (!chart.hasValues())
            lines << QString() << Tr::tr("Not shown: %1 %2").arg(chart.title, chart.needs);
    }
    invocation.answerWith(json, lines + more);
}

QStringList worstLines(const QString& title, const auto& queries)
{
    constexpr size_t mostListed = 10;
    QStringList ids;
    for (size_t i = 0; i < std::min(queries.size(), mostListed); ++i)
        ids << queries[i].id;
    return ids.isEmpty() ? QStringList() : QStringList{QString(), title.arg(ids.join(' '))};
}

void runCompare(const Invocation& invocation)
{
    const QString output = invocation.value("output");
    const std::optional<TableFormat> table = fromId<TableFormat>(QFileInfo(output).suffix().toLower());
    const bool isGate = invocation.isSet("fail-if-worse");
    if (isGate && invocation.list("fail-if-worse").isEmpty())
        throw UsageError(Tr::tr("--%1 is missing.").arg("fail-if-worse MEASURE"));
    const Scoped scoped(invocation);
    scoped.study->refuseAsOutput(output);
    Inquiry inquiry;
    inquiry.systems = {invocation.arguments()[1], invocation.arguments()[2]};
    const Findings findings =
        output.isEmpty() || table
            ? inquire(*scoped.study, inquiry, scoped.options, scoped.control)
            : writeComparatorFile(*scoped.study, inquiry, scoped.options, output, scoped.control);
    const SystemComparison& comparison = *findings.comparison;
    QStringList objections{isGate ? comparison.objectionToGaps() : QString()};
    for (const QString& measure : invocation.list("fail-if-worse"))
        objections << blamingUsage([&] { return comparison.objection(measure, findings.setup); });
    objections.removeAll(QString());
    if (table)
        saveTable(chartsOf(findings).front(), *table, output);
    Json json = toJson(comparison);
    if (isGate)
        json["passed"] = objections.isEmpty();
    answerWithFindings(invocation, findings, json,
                       worstLines(Tr::tr("The worst regressions: %1"), comparison.regressions));
    if (!objections.isEmpty())
        throw ReportedFailure(objections.join('\n'));
}

void runScores(const Invocation& invocation)
{
    const QString name = invocation.required("name");
    const ScoresAdded added =
        importScores(*invocation.study(Study::Access::Write), invocation.arguments()[1], name,
                     invocation.value("dataset"), invocation.console.progress(Tr::tr("Importing")));
    invocation.answerWith({{"name", toJson(name)},
                           {"candidates", added.candidates},
                           {"queries", added.queries},
                           {"dialogues", added.dialogues},
                           {"replaced", added.replaced}},
                          added.describe(name));
}

void runAudit(const Invocation& invocation)
{
    if (invocation.isSet("judge") + invocation.isSet("scores") + invocation.isSet("all-scores") != 1)
        throw UsageError(Tr::tr("Give one of --judge, --scores and --all-scores."));
    const size_t served = invocation.integer("serve-first", 0, 0);
    if (served > 0 && !invocation.isSet("scores"))
        throw UsageError(Tr::tr("--serve-first goes with --scores."));
    const Inquiry inquiry{{},
                          invocation.values("judge").mid(0, 1),
                          invocation.number("epsilon", 0, 1, usualEpsilon),
                          invocation.values("scores").mid(0, 1),
                          invocation.isSet("all-scores")};
    const Scoped scoped(invocation, served > 0 ? Study::Access::Write : Study::Access::Read);
    const Findings findings = inquire(*scoped.study, inquiry, scoped.options, scoped.control);
    if (!findings.judges.empty())
        return answerWithFindings(invocation, findings, toJson(findings.judges.front()), {});
    if (findings.standings)
        return answerWithFindings(invocation, findings, toJson(*findings.standings), {});

    const ScoreAudit& audit = findings.scores.front();
    QStringList more = worstLines(Tr::tr("Its worst mistakes: %1"), audit.mistakes);
    QueryKeys worst;
    for (size_t i = 0; i < std::min(served, audit.mistakes.size()); ++i)
        worst.push_back(audit.mistakes[i].query);
    if (!worst.empty()) {
        serveFirst(*scoped.study, worst, scoped.control);
        more << (Tr::tr("Queries that are now at the front of the queue: %L1.").arg(worst.size()) + ' ' +
                 limitsOfServingFirst(*scoped.study))
                    .trimmed();
    }
    answerWithFindings(invocation, findings, toJson(audit), more);
}

void planToTellApart(const Invocation& invocation, const Scoped& scoped)
{
    Inquiry inquiry;
    inquiry.systems = readSystemPair(invocation, "systems");
    const Findings findings = inquire(*scoped.study, inquiry, scoped.options, scoped.control);
    const SystemComparison& comparison = *findings.comparison;
    const SystemComparison::Row row = blamingUsage([&] {
        return comparison.rowFor(invocation.isSet("measure") ? invocation.value("measure") : Metric().id());
    });
    if (!row.metric.restsOnLabels())
        throw UsageError(
            Tr::tr("“%1” does not depend on labels, so more of them wouldn't narrow its interval.")
                .arg(row.metric.id()));
    const Forecast forecast = forecastToTellApart(row.difference, comparison.effort);
    Json json = toJson(forecast);
    json["difference"] = toJson(row.difference);
    invocation.answerWith(
        json, {Tr::tr("%1: %2").arg(row.metric.label(findings.setup),
                                    describeEstimate(row.difference, row.metric.scale() == Scale::Rate
                                                                         ? Scale::Points
                                                                         : Scale::Signed)),
               forecast.sentence()});
}

void runPlan(const Invocation& invocation)
{
    if (invocation.isSet("systems") == invocation.isSet("width"))
        throw UsageError(Tr::tr("Give one of --width and --systems."));
    const double width = invocation.number("width", 0.001, 1, 1);
    const Scoped scoped(invocation);
    if (invocation.isSet("systems"))
        return planToTellApart(invocation, scoped);

    const Statistics statistics = computeStatistics(*scoped.study, scoped.options, scoped.control);
    Json figures = Json::object();
    QStringList ids;
    QStringList lines;
    for (const auto& [id, title, scale, estimate] : figuresToPlan(statistics)) {
        ids << id;
        if (invocation.isSet("measure") && !('.' + id).endsWith('.' + invocation.value("measure")))
            continue;
        const Forecast forecast = forecastForWidth(estimate, width, statistics.counts.effort);
        (figures[id.toStdString()] = toJson(forecast))["estimate"] = toJson(estimate);
        lines << Tr::tr("%1: %2").arg(id, describeEstimate(estimate, scale)) << "  " + forecast.sentence();
    }
    if (ids.isEmpty())
        throw Error(Tr::tr("No figure has an interval yet. Have a few dozen tasks labelled first."));
    if (lines.isEmpty())
        throw UsageError(Tr::tr("There is no measure “%1”. The measures are: %2")
                             .arg(invocation.value("measure"), ids.join(", ")));
    invocation.answerWith({{"width", width}, {"figures", figures}}, lines);
}

} // namespace

std::vector<Command> inquiryCommands()
{
    using Options = QList<QCommandLineOption>;
    return {
        {"compare", "STUDY A B",
         Tr::tr("Compare system B with the baseline A, on the queries that they share."),
         "pilot.secondturn base tuned --fail-if-worse f1",
         scopeOptions() +
             Options{
                 {"fail-if-worse",
                  Tr::tr(
                      "Exit with code 1 if B is worse on one of these measures (p < 0.05), or if the measure is undefined."),
                  "LIST"},
                 {{"o", "output"},
                  Tr::tr(
                      "Write the JSON of LLM Comparator. A name that ends in .csv, .md or .tex gets the table of differences in rates instead."),
                  "FILE"},
                 tablesOption()},
         runCompare},
        {"scores",
         "STUDY FILE",
         Tr::tr("Add a model's scores, from rows of id, candidate and score."),
         "pilot.secondturn scores.jsonl --name reward",
         {{"name", Tr::tr("What the scores are called in filters and audits."), "NAME"},
          {"dataset", Tr::tr("The dataset, where several have the same id."), "NAME"}},
         runScores},
        {"audit", "STUDY",
         Tr::tr("Check a model judge, or a reward model's scores, against people's labels."),
         "pilot.secondturn --scores reward",
         Options{
             {"judge", Tr::tr("The annotator to test."), "NAME"},
             epsilonOption(),
             {"scores", Tr::tr("The scores to audit."), "NAME"},
             {"all-scores", Tr::tr("Compare every score with the final rankings and the first impressions.")},
             {"serve-first", Tr::tr("Put this many of the scores' worst mistakes at the front of the queue."),
              "N"},
             tablesOption()} +
             scopeOptions(),
         runAudit},
        {"plan", "STUDY",
         Tr::tr(
             "Say how many more labels and hours it takes to narrow an interval, or to tell two systems apart."),
         "pilot.secondturn --width 0.1",
         Options{
             {"width",
              Tr::tr("The wanted width of the 95% interval, from end to end. 0.1 is ten percentage points."),
              "W"},
             {"systems", Tr::tr("The two systems to tell apart."), "A,B"},
             {"measure", Tr::tr("Only this figure. With --systems it is win_rate by default."), "MEASURE"}} +
             scopeOptions(),
         runPlan}};
}

} // namespace secondturn
