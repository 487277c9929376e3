#include "app/commands/scopeoptions.h"
#include "models/common/unicode.h"
#include "models/report/querydetail.h"
#include "storage/assistant/embedder.h"
#include "storage/export/nativewriter.h"
#include "storage/search/likeness.h"
#include "storage/search/search.h"
#include "storage/tables/setupstore.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

Json idsJson(const std::vector<QueryName>& names)
{
    Json json{{"ids", Json::array()}, {"datasets", Json::array()}};
    for (const QueryName& name : names) {
        json["ids"].push_back(toJson(name.id));
        json["datasets"].push_back(toJson(name.dataset));
    }
    return json;
}

std::optional<SortOrder> readOrder(const Invocation& invocation)
{
    const QString order = invocation.value("order");
    if (order == "worst")
        return SortOrder{QueryColumn::Failures, true, {}};
    if (order.startsWith("score:") || order.startsWith("lowest:"))
        return SortOrder{QueryColumn::Score, order.startsWith("score:"), order.section(':', 1)};
    if (invocation.isSet("order"))
        throw UsageError(
            Tr::tr("--%1 takes one of %2, not “%3”.").arg("order", "worst, score:NAME, lowest:NAME", order));
    return std::nullopt;
}

void runSearch(const Invocation& invocation)
{
    const QStringList arguments = invocation.arguments();
    SearchRequest request;
    request.filter = blamingUsage([&] { return Filter(arguments.mid(1).join(' ')); });
    request.order = readOrder(invocation);
    const size_t limit = invocation.integer("limit", 0, std::numeric_limits<int>::max());
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Read);
    request.counted = readCounted(invocation, *study);
    const JobControl control = invocation.console.progress(Tr::tr("Searching"));
    const QueryKeys sorted = request.order ? searchStudy(*study, request, control).queries : QueryKeys();
    const std::vector<QueryName> names =
        request.order ? namesOf(*study, std::span(sorted).first(std::min(limit, sorted.size())))
                      : findQueries(*study, request.filter, limit, request.counted, control);
    if (const QString advice =
            names.empty() ? adviceOnNoMatch(*study, request.filter, request.counted, control) : QString();
        !advice.isEmpty())
        invocation.console.warn({advice});
    QStringList ids;
    std::ranges::transform(names, std::back_inserter(ids), &QueryName::id);
    invocation.answerWith(idsJson(names), ids);
}

void runShow(const Invocation& invocation)
{
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Read);
    StudySetup setup = readSetup(*study);
    setup.counted = readCounted(invocation, *study).value_or(setup.counted);
    Json records = Json::array();
    Article article;
    for (const QString& argument : invocation.arguments().mid(1)) {
        const QString id = argument.trimmed();
        const LabelledQuery labelled = readQuery(*study, queryNamed(*study, invocation.value("dataset"), id));
        records.push_back(nativeRow(labelled, setup.questions));
        article.add(
            Article::Heading{2, labelled.tombstones.isWithdrawn ? Tr::tr("%1 (withdrawn)").arg(id) : id});
        article.append(detailOf(labelled, setup));
    }
    invocation.answerWith({{"queries", records}}, {toPlainText(article)});
}

void runThemes(const Invocation& invocation)
{
    const Filter filter = readFilter(invocation);
    const size_t shown = invocation.integer("limit", 1, invocation.isSet("like") ? 20 : 3);
    std::optional<Embedder> embedder;
    if (invocation.isSet("url") || invocation.isSet("model")) {
        Endpoint endpoint;
        endpoint.address = blamingUsage([&] { return checkedAddress(invocation.required("url")); });
        endpoint.model = invocation.required("model");
        embedder.emplace(endpoint, keyFor(invocation, endpoint));
    }
    if (invocation.isSet("like") && invocation.isSet("duplicates"))
        throw UsageError(Tr::tr("Give only one of --like and --duplicates."));
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Read);
    const JobControl control = invocation.console.progress(Tr::tr("Computing"));
    QueryKeys queries;
    for (const QueryName& name : findQueries(*study, filter, std::numeric_limits<size_t>::max(), {}, control))
        queries.push_back(name.key);
    const Key like = invocation.isSet("like")
                         ? queryNamed(*study, invocation.value("dataset"), invocation.value("like"))
                         : 0;
    if (like != 0 && !std::ranges::binary_search(queries, like))
        queries.push_back(like);
    const TextSpace space = readTextSpace(*study, queries, embedder ? &*embedder : nullptr, control);
    const std::vector<Theme> themes =
        like != 0
            ? std::vector<Theme>{{Tr::tr("Like %1").arg(invocation.value("like")), space.like(like, shown)}}
        : invocation.isSet("duplicates") ? space.nearDuplicates(control)
                                         : space.themes(control);

    Json groups = Json::array();
    QStringList lines;
    const StudySetup setup = readSetup(*study);
    for (const auto& [title, members] : themes) {
        groups.push_back({{"title", toJson(title)}});
        groups.back().update(idsJson(namesOf(*study, members)));
        lines << Tr::tr("%2 (%L1)").arg(members.size()).arg(title);
        for (const QuerySummary& each : readSummaries(
                 *study, std::span(members).first(std::min(members.size(), shown + (like != 0))), setup, {}))
            lines << "  " + each.id + "  " + excerpt(each.text, 100);
    }
    invocation.answerWith({{"groups", groups}},
                          lines.isEmpty() ? QStringList{Tr::tr("Nothing was found.")} : lines);
}

} // namespace

std::vector<Command> searchCommands()
{
    const QCommandLineOption dataset("dataset", Tr::tr("The dataset, where several have the same id."),
                                     "NAME");
    return {
        {"search",
         "STUDY EXPR...",
         Tr::tr("Print the ids of the queries that match a filter, one a line."),
         "pilot.secondturn \"system:base case:wrong-guess\" --order worst --limit 20",
         {{"limit", Tr::tr("Stop after this many."), "N"},
          {"order",
           Tr::tr(
               "worst: the most failures first; score:NAME: the highest first; lowest:NAME: the lowest first."),
           "ORDER"},
          countedOption()},
         runSearch},
        {"show",
         "STUDY ID...",
         Tr::tr("Print queries with their dialogues and labels."),
         "pilot.secondturn shirt-stain",
         {dataset, countedOption()},
         runShow},
        {"themes",
         "STUDY",
         Tr::tr("Group queries by theme, or find those that are alike."),
         "pilot.secondturn --filter case:missed-ask",
         {filterOption(),
          {"like", Tr::tr("List the queries that are most like this one."), "ID"},
          dataset,
          {"duplicates", Tr::tr("List the groups of near duplicates.")},
          {"limit", Tr::tr("Print this many queries from each group (by default 3, or 20 with --like)."),
           "N"},
          {"url", Tr::tr("Compare by the embeddings of this server, in place of words."), "BASE"},
          {"model", Tr::tr("The model's name on that server."), "M"}},
         runThemes}};
}

} // namespace secondturn
