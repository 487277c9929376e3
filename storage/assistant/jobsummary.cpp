#include "storage/assistant/jobsummary.h"

#include "storage/json/json.h"

#include <nlohmann/json.hpp>

namespace secondturn {

QString describe(const JobPlan& plan)
{
    if (plan.matched == 0)
        return Tr::tr("No query matches.");
    const QString waiting =
        Tr::tr("%Ln item(s) can't be done without: %1.", nullptr, static_cast<int>(plan.waiting))
            .arg(plan.needs.join("; "));
    if (plan.items == 0 && plan.waiting > 0)
        return waiting;
    const QString work =
        plan.items == 0
            ? Tr::tr(
                  "There is nothing to do: it has been done already, or these queries have no candidates that it applies to.")
            : Tr::tr("To do: %1 on %2, with at most %3.")
                  .arg(Tr::tr("%Ln item(s)", nullptr, static_cast<int>(plan.items)),
                       Tr::tr("%Ln query(s)", nullptr, static_cast<int>(plan.queries.size())),
                       Tr::tr("%Ln request(s)", nullptr, static_cast<int>(plan.requests)));
    return plan.waiting == 0 ? work : work + ' ' + waiting;
}

QStringList describe(const Assistants& assistants)
{
    QStringList lines;
    for (const auto& [system, endpoint] : assistants.own)
        lines
            << Tr::tr("The dialogues of the system “%1” are continued by %2.").arg(system, endpoint.title());
    return lines;
}

QString describe(const Spending& spending)
{
    return Tr::tr("Requests: %L1. Tokens: %L2 in, %L3 out.")
        .arg(spending.requests)
        .arg(spending.tokens.prompt)
        .arg(spending.tokens.completion);
}

QStringList describe(const JobReport& report)
{
    QStringList lines{Tr::tr("Done: %L1 of %L2. Failed: %L3.")
                          .arg(report.done)
                          .arg(report.items)
                          .arg(report.failures.size()) +
                      ' ' + describe(report.spending)};
    if (report.abstentions + report.leaks > 0)
        lines << Tr::tr("Dialogues where the user abstained: %L1. Where a reply gives the answer away: %L2.")
                     .arg(report.abstentions)
                     .arg(report.leaks);
    if (!report.scores.empty())
        lines << Tr::tr("Stored as the scores: %1")
                     .arg(QStringList(report.scores.begin(), report.scores.end()).join(", "));
    lines << report.notices;
    if (!report.stopped.isEmpty() && !lines.contains(report.stopped))
        lines << report.stopped;
    for (const FailedItem& failure : report.failures)
        lines << "  " + Tr::tr("Query %1: %2")
                            .arg(failure.item.isEmpty() ? failure.query : failure.query + ", " + failure.item,
                                 failure.problem);
    if (!report.succeeded())
        lines << Tr::tr("What was finished is saved. Run it again to do only the rest.");
    return lines;
}

std::string summaryJson(const JobPlan& plan, const std::optional<JobReport>& report)
{
    Json json{{"queries", plan.queries.size()},
              {"items", plan.items},
              {"most_requests", plan.requests},
              {"waiting", report ? report->waiting : plan.waiting}};
    if (!report)
        return dump(json);
    json.update(
        {{"done", report->done},
         {"abstained", report->abstentions},
         {"leaked", report->leaks},
         {"scores", toJson(QStringList(report->scores.begin(), report->scores.end()))},
         {"failed", Json::array()},
         {"sent", Json::array()},
         {"notices", Json::array()},
         {"requests", report->spending.requests},
         {"tokens",
          {{"prompt", report->spending.tokens.prompt}, {"completion", report->spending.tokens.completion}}}});
    for (const FailedItem& failure : report->failures)
        json["failed"].push_back({{"query", toJson(failure.query)},
                                  {"item", toJson(failure.item)},
                                  {"problem", toJson(failure.problem)}});
    for (const auto& [model, dialect] : report->dialects)
        json["sent"].push_back({{"model", toJson(model)},
                                {"token_limit_field", toJson(idOf(dialect.tokenLimitField))},
                                {"reasoning_room", dialect.reasoningRoom},
                                {"stream", dialect.streams},
                                {"stream_options", dialect.streams && dialect.sendsStreamOptions},
                                {"temperature", dialect.sendsTemperature},
                                {"response_format", dialect.sendsSchema}});
    for (const QString& notice : report->notices)
        json["notices"].push_back(toJson(notice));
    if (!report->stopped.isEmpty())
        json["error"] = toJson(report->stopped);
    return dump(json);
}

} // namespace secondturn
