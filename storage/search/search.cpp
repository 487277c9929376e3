#include "storage/search/search.h"

#include "models/filter/attributes.h"
#include "storage/search/shortlist.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

namespace {

StudySetup setupFor(Connection& db, const SearchRequest& request)
{
    StudySetup setup = readSetup(db);
    setup.counted = request.counted.value_or(setup.counted);
    setup.ambiguity = request.ambiguity;
    return setup;
}

/** The index is slow for what is common, and that is found sooner among the study's first queries. */
void visitFirst(Connection& db, const Filter& filter, const StudySetup& setup, size_t limit,
                const JobControl& control, const std::function<void(const Query&)>& visit)
{
    constexpr Key triedFirst = 64;
    const QueryLoader loader(db);
    Key reached = 0;
    const auto test = [&](const LabelledQuery& labelled) {
        if (limit > 0 && labelled.query.key > reached && filter.matches(labelled, setup)) {
            visit(labelled.query);
            --limit;
        }
        reached = std::max(reached, labelled.query.key);
        return limit > 0;
    };
    loader.forEachWhile(
        {}, [&](const LabelledQuery& labelled) { return test(labelled) && reached < triedFirst; });
    if (limit > 0)
        loader.forEachWhile(control, test, shortlistFor(db, filter, setup).get());
}

} // namespace

SearchResult searchStudy(const Study& study, const SearchRequest& request, const JobControl& control)
{
    SearchResult result;
    std::vector<std::pair<QuerySummary::SortValue, Key>> found;
    study.read([&](Connection& db) {
        result.setup = setupFor(db, request);
        const QueryLoader loader(db);
        result.total = loader.queryCount();
        const auto visit = [&](const LabelledQuery& labelled) {
            for (const Facet& facet : request.filter.facetsOf(labelled, result.setup))
                ++result.facets[facet];
            if (!request.filter.matches(labelled, result.setup))
                return;
            addMetaKeys(labelled.query, result.metaKeys);
            result.hasSamples = result.hasSamples || sampledDisagreement(labelled.query);
            result.hasGains = result.hasGains ||
                              std::ranges::any_of(labelled.query.candidates,
                                                  [](const Candidate& each) { return !each.gains.empty(); });
            found.emplace_back(request.order ? QuerySummary(labelled, result.setup, request.filter.system())
                                                   .sortValueOf(request.order->column)
                                             : QuerySummary::SortValue(),
                               labelled.query.key);
        };
        loader.forEachChunk(
            control, [&](const QueryLoader::Chunk& chunk) { std::ranges::for_each(chunk, visit); },
            shortlistFor(db, request.filter, result.setup).get());
    });
    const bool descending = request.order && request.order->descending;
    std::ranges::stable_sort(found, [descending](const auto& a, const auto& b) {
        return descending ? b.first < a.first : a.first < b.first;
    });
    for (const auto& [value, query] : found)
        result.queries.push_back(query);
    if (found.empty())
        result.advice = adviceOnNoMatch(study, request.filter, request.counted, control);
    return result;
}

SearchResult findFirst(const Study& study, const SearchRequest& request, size_t limit,
                       const JobControl& control)
{
    SearchResult result;
    study.read([&](Connection& db) {
        result.setup = setupFor(db, request);
        visitFirst(db, request.filter, result.setup, limit, control,
                   [&](const Query& query) { result.queries.push_back(query.key); });
    });
    return result;
}

std::vector<QueryName> findQueries(const Study& study, const Filter& filter, size_t limit,
                                   const std::optional<Counted>& counted, const JobControl& control)
{
    std::vector<QueryName> names;
    study.read([&](Connection& db) {
        visitFirst(db, filter, setupFor(db, {.counted = counted}), limit, control, [&](const Query& query) {
            names.push_back({query.dataset, query.id});
        });
    });
    return names;
}

QString adviceOnNoMatch(const Study& study, const Filter& filter, const std::optional<Counted>& counted,
                        const JobControl& control)
{
    QStringList unmatched = termsIn(filter.expression());
    unmatched.removeIf([&](const QString& term) {
        return !term.contains(':') || !findQueries(study, Filter(term), 1, counted, control).empty();
    });
    return unmatched.isEmpty() ? QString()
                               : Tr::tr("Nothing in the whole study matches: %1").arg(unmatched.join(' '));
}

std::vector<QuerySummary> readSummaries(const Study& study, std::span<const Key> queries,
                                        const StudySetup& setup, const QString& system)
{
    std::vector<QuerySummary> summaries;
    study.read([&](Connection& db) {
        const QueryLoader loader(db, QueryLoader::Detail::NoDialogues);
        for (const Key query : queries)
            summaries.emplace_back(loader.load(query), setup, system);
    });
    return summaries;
}

LabelledQuery readQuery(const Study& study, Key query)
{
    LabelledQuery labelled;
    study.read([&](Connection& db) { labelled = QueryLoader(db).load(query); });
    return labelled;
}

} // namespace secondturn
