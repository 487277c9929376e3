#include "storage/search/search.h"

#include "models/filter/attributes.h"
#include "models/study/scores.h"
#include "storage/search/shortlist.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/scorestore.h"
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
    QHash<Key, double> places;
    for (const Key query : request.ranking)
        places.insert(query, static_cast<double>(places.size()));
    study.read([&](Connection& db) {
        result.setup = setupFor(db, request);
        if (request.order && request.order->column == QueryColumn::Score)
            requireKnownScore(db, request.order->score);
        const QueryLoader loader(db);
        result.total = loader.queryCount();
        const auto visit = [&](const LabelledQuery& labelled) {
            for (const Facet& facet : request.filter.facetsOf(labelled, result.setup))
                ++result.facets[facet];
            if (!request.filter.matches(labelled, result.setup))
                return;
            addMetaKeys(labelled.query, result.metaKeys);
            for (const QString& name : scoreNamesOf(labelled))
                result.scores.insert(name);
            found.emplace_back(request.order ? QuerySummary(labelled, result.setup, request.filter.system())
                                                   .sortValueOf(request.order->column, request.order->score)
                                             : QuerySummary::SortValue(places.value(labelled.query.key), {}),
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
            names.push_back({query.dataset, query.id, query.key});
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

std::optional<Key> findQueryNamed(Connection& db, const QString& dataset, const QString& id,
                                  const QString& field)
{
    const std::vector<Key> keys = db.integers(
        "SELECT key FROM queries WHERE id = ?1 AND (?2 IS NULL OR dataset = ?2) AND NOT undone AND batch <= (SELECT id FROM last_batch)",
        {id, nullIfEmpty(dataset)});
    if (keys.size() > 1)
        throw RecordError(
            field, Tr::tr("several datasets of the study have the id “%1”. Name one (--dataset)").arg(id));
    return keys.empty() ? std::nullopt : std::optional(keys.front());
}

Key queryNamed(Connection& db, const QString& dataset, const QString& id)
{
    if (const std::optional<Key> key = findQueryNamed(db, dataset, id, "id"))
        return *key;
    throw RecordError("id", Tr::tr("the study has no query with the id “%1”").arg(id));
}

Key queryNamed(const Study& study, const QString& dataset, const QString& id)
{
    Key key = 0;
    study.read([&](Connection& db) { key = queryNamed(db, dataset, id); });
    return key;
}

std::vector<QueryName> namesOf(const Study& study, std::span<const Key> queries)
{
    std::vector<QueryName> names;
    study.read([&](Connection& db) {
        for (const Key query : queries) {
            for (Rows row = db.select("SELECT dataset, id FROM queries WHERE key = ?", {query}); row.next();)
                names.push_back({row.text(), row.text(), query});
        }
    });
    return names;
}

LabelledQuery readQuery(const Study& study, Key query)
{
    LabelledQuery labelled;
    study.read([&](Connection& db) { labelled = QueryLoader(db).load(query); });
    return labelled;
}

} // namespace secondturn
