#include "storage/browse/search.h"

#include "models/filter/attributes.h"
#include "storage/study/queryloader.h"
#include "storage/study/setupstore.h"

namespace secondturn {

SearchResult searchStudy(const Study& study, const SearchRequest& request, const JobControl& control)
{
    SearchResult result;
    std::vector<std::pair<QuerySummary::SortValue, Key>> found;
    study.read([&](Connection& db) {
        result.setup = readSetup(db);
        result.setup.counted = request.counted.value_or(result.setup.counted);
        result.setup.ambiguity = request.ambiguity;
        const QueryLoader loader(db);
        result.total = loader.queryCount();
        loader.forEach(
            control,
            [&](const LabelledQuery& labelled) {
                for (const Facet& facet : request.filter.facetsOf(labelled, result.setup))
                    ++result.facets[facet];
                if (!request.filter.matches(labelled, result.setup))
                    return;
                addMetaKeys(labelled.query, result.metaKeys);
                result.hasSamples = result.hasSamples || sampledDisagreement(labelled.query);
                result.hasGains = result.hasGains ||
                                  std::ranges::any_of(labelled.query.candidates, [](const Candidate& each) {
                                      return !each.gains.empty();
                                  });
                found.emplace_back(
                    request.order ? QuerySummary(labelled, result.setup).sortValueOf(request.order->column)
                                  : QuerySummary::SortValue(),
                    labelled.query.key);
            },
            request.filter.scope().get());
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

std::vector<QueryName> findQueries(const Study& study, const Filter& filter, size_t limit,
                                   const std::optional<Counted>& counted, const JobControl& control)
{
    std::vector<QueryName> names;
    study.read([&](Connection& db) {
        StudySetup setup = readSetup(db);
        setup.counted = counted.value_or(setup.counted);
        const QueryLoader loader(db);
        const qint64 total = loader.queryCount();
        for (std::optional<Key> key = loader.firstFrom(0); key && names.size() < limit;
             key = loader.firstFrom(*key + 1)) {
            control.report(*key, total);
            if (const LabelledQuery labelled = loader.load(*key); filter.matches(labelled, setup))
                names.push_back({labelled.query.dataset, labelled.query.id});
        }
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
                                        const StudySetup& setup)
{
    std::vector<QuerySummary> summaries;
    study.read([&](Connection& db) {
        const QueryLoader loader(db, QueryLoader::Detail::NoDialogues);
        for (const Key query : queries)
            summaries.emplace_back(loader.load(query), setup);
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
