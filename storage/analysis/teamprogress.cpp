#include "storage/analysis/blocktally.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/setupstore.h"
#include "storage/team/assign.h"
#include "storage/team/review.h"

namespace secondturn {

TeamReport readTeamReport(const Study& study, const JobControl& control)
{
    TeamReport report;
    AcceptedFlags accepted;
    study.read([&](Connection& db) {
        accepted = readAcceptedFlags(db);
        const TeamReport blank(readSetup(db), readAnnotators(db));
        const auto add = [](TeamReport& block, const QueryLoader& loader, const LabelledQuery& labelled) {
            block.add(labelled, loader.assignmentsOf(labelled));
        };
        BlockReader reader(study, db, QStringList{"team"}, BlockReader::Depends::OnAssignmentsToo);
        report = remembered(reader, blank, [&](TeamReport& sum) {
            reader.read(blocksOf(blank, sum, {}, add), control);
            std::ranges::stable_sort(sum.disputes, isWorse);
        });
    });
    AssignmentRequest goal = readLastAssignment(study);
    if (const int overlap = report.setup.protocol.overlap; overlap > 0)
        std::tie(goal.overlap, goal.share) = std::pair(overlap, 1);
    report.finish(goal, accepted);
    return report;
}

} // namespace secondturn
