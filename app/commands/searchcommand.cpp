#include "app/commands/scopeoptions.h"
#include "storage/search/search.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

void runSearch(const Invocation& invocation)
{
    const QStringList arguments = invocation.arguments();
    const Filter filter = blamingUsage([&] { return Filter(arguments.mid(1).join(' ')); });
    const int limit = invocation.integer("limit", 0, std::numeric_limits<int>::max());
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Read);
    QStringList ids;
    QStringList datasets;
    const std::optional<Counted> counted = readCounted(invocation, *study);
    const JobControl control = invocation.console.progress(Tr::tr("Searching"));
    for (const QueryName& name : findQueries(*study, filter, limit, counted, control)) {
        ids << name.id;
        datasets << name.dataset;
    }
    if (const QString advice = ids.isEmpty() ? adviceOnNoMatch(*study, filter, counted, control) : QString();
        !advice.isEmpty())
        invocation.console.warn({advice});
    const Json json{{"ids", toJson(ids)}, {"datasets", toJson(datasets)}};
    invocation.answerWith(json, ids);
}

} // namespace

Command searchCommand()
{
    return {"search",
            "STUDY EXPR...",
            Tr::tr("Print the ids of the queries that match a filter, one a line."),
            "pilot.secondturn \"system:base case:wrong-guess\" --limit 20",
            {{"limit", Tr::tr("Stop after this many."), "N"}, countedOption()},
            runSearch};
}

} // namespace secondturn
