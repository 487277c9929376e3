#include "storage/team/teamjson.h"

#include "storage/json/json.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

Json qualityJson(const Quality& quality)
{
    const auto score = [](const Score& of) { return Json{{"passed", of.passed}, {"taken", of.taken}}; };
    Json flags = Json::object();
    for (const auto& [flag, evidence] : quality.flags())
        flags[idOf(flag).toStdString()] = toJson(evidence);
    return {{"judged", quality.judged},
            {"skipped", quality.skipped},
            {"practice", score(quality.practice)},
            {"checks", score(quality.checks)},
            {"flags", flags}};
}

} // namespace

std::string summaryJson(const AssignmentSummary& summary)
{
    Json workloads = Json::object();
    for (const Workload& each : summary.workloads)
        workloads[each.annotator.toStdString()] = {
            {"finished", each.finished}, {"kept", each.kept}, {"added", each.added}, {"total", each.total()}};
    Json withdrawn = Json::object();
    for (const auto& [name, count] : summary.withdrawn)
        withdrawn[name.toStdString()] = count;
    return dump({{"tasks", summary.tasks},
                 {"overlapped", summary.overlapped},
                 {"added", summary.added()},
                 {"annotators", workloads},
                 {"withdrawn", withdrawn},
                 {"shared_by_pairs", {{"fewest", summary.fewestShared}, {"most", summary.mostShared}}},
                 {"second_intents", summary.secondIntents},
                 {"understaffed", summary.understaffed},
                 {"intents_left_out", summary.intentsLeftOut},
                 {"warnings", toJson(summary.remarks())}});
}

std::string summaryJson(const PackSummary& summary)
{
    return dump({{"file", toJson(summary.path)},
                 {"annotator", toJson(summary.annotator)},
                 {"tasks", summary.tasks},
                 {"open", summary.open},
                 {"warnings", toJson(summary.remarks())}});
}

std::string summaryJson(const HandInSummary& summary)
{
    return dump({{"file", toJson(summary.path)},
                 {"annotator", toJson(summary.annotator)},
                 {"tasks", summary.tasks},
                 {"done", summary.done}});
}

std::string summaryJson(const MergeSummary& summary)
{
    Json packs = Json::array();
    for (const PackArrivals& pack : summary.packs)
        packs.push_back({{"file", toJson(pack.path)},
                         {"annotator", toJson(pack.annotator)},
                         {"judgments", pack.judgments},
                         {"revisions", pack.revisions},
                         {"skips", pack.skips},
                         {"first_looks", pack.firstLooks},
                         {"intents", pack.intents},
                         {"known", pack.known},
                         {"set_aside", pack.setAside},
                         {"drafts", pack.drafts}});
    Json quality = Json::object();
    for (const auto& [name, work] : summary.quality)
        quality[name.toStdString()] = qualityJson(work);
    return dump({{"packs", packs},
                 {"annotators", quality},
                 {"new_conflicts", summary.newConflicts},
                 {"warnings", toJson(summary.remarks())}});
}

std::string summaryJson(const TeamReport& report, const std::vector<Payment>& payments)
{
    Json participants = Json::array();
    for (const Payment& each : payments) {

        participants.push_back({{"id", toJson(each.participant.platformId)},
                                {"annotator", toJson(each.participant.annotator)},
                                {"tasks", each.tasks},
                                {"complete", each.isComplete()},
                                {"active_minutes", each.minutes},
                                {"flags", toJson(each.flagIds())}});
    }
    Json members = Json::object();
    for (const auto& [name, member] : report.members) {
        Json& json =
            members[name.toStdString()] = {{"kind", toJson(idOf(member.annotator.kind))},
                                           {"excluded", member.annotator.excluded},
                                           {"accepted", member.flagged && member.flagged->isAccepted},
                                           {"assigned", member.assigned},
                                           {"done", member.done},
                                           {"in_packs", member.inPacks},
                                           {"not_packed", member.unpacked}};
        json.update(qualityJson(member.quality));
    }
    const auto decided = std::ranges::count(report.disputes, true, &Dispute::isDecided);
    return dump({{"tasks", report.tasks},
                 {"tasks_judged", report.tasksJudged},
                 {"tasks_unassigned", report.tasksUnassigned},
                 {"overlap", report.overlap},
                 {"labels",
                  {{"needed", report.labels.needed},
                   {"made", report.labels.made},
                   {"missing", report.labels.missing()},
                   {"unassigned", report.labels.unassigned()}}},
                 {"next_step", toJson(idOf(report.nextStep()))},
                 {"annotators", members},
                 {"participants", participants},
                 {"disputes", {{"open", std::ssize(report.disputes) - decided}, {"decided", decided}}},
                 {"conflicts", report.conflicts.size()},
                 {"known_answers", report.knownAnswers.size()}});
}

std::string summaryJson(const KnownAnswerCounts& counts)
{
    return dump({{"queries", counts.queries}, {"tasks", counts.tasks}});
}

} // namespace secondturn
