#include "storage/history/withdrawal.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "storage/history/rename.h"
#include "storage/search/knownnames.h"
#include "storage/search/shortlist.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

namespace {

std::vector<WithdrawnQuery> withdrawnQueries(Connection& db)
{
    std::vector<WithdrawnQuery> queries;
    for (
        Rows rows = db.select(
            "SELECT key, id, substr(text, 1, 200) FROM queries WHERE (undone OR withdrawn) AND NOT undone ORDER BY key");
        rows.next();)
        queries.push_back({rows.integer(), rows.text(), excerpt(rows.text())});
    return queries;
}

} // namespace

qint64 setQueriesWithdrawn(Study& study, std::vector<Key> queries, bool withdrawn, const JobControl& control)
{
    refusePack(study);
    std::ranges::sort(queries);
    study.write([&](Connection& db) {
        std::erase_if(queries, [&](Key query) {
            control.throwIfCancelled();
            return !db.run(
                "UPDATE queries SET withdrawn = ?1 WHERE key = ?2 AND withdrawn <> ?1 AND NOT undone",
                {withdrawn, query});
        });
        markChanged(db, queries);
    });
    tryCatchingUp(study, control);
    return std::ssize(queries);
}

qint64 setQueriesWithdrawn(Study& study, const Filter& filter, bool withdrawn, const JobControl& control)
{
    std::vector<Key> matches;
    study.read([&](Connection& db) {
        const StudySetup setup = readSetup(db);
        requireKnownNames(db, filter, setup);
        filter.requireKnownAnswers(setup.questions);
        const auto test = [&](const LabelledQuery& labelled) {
            control.throwIfCancelled();
            if (filter.matches(labelled, setup))
                matches.push_back(labelled.query.key);
        };
        const QueryLoader loader(db);
        if (withdrawn)
            return loader.forEach(control.part(0, 0.5), test, shortlistFor(db, filter, setup).get());
        for (const WithdrawnQuery& query : withdrawnQueries(db))
            test(loader.load(query.key));
    });
    if (matches.empty())
        throw Error(withdrawn ? Tr::tr("No query matches the filter, so nothing was withdrawn.")
                              : Tr::tr("No withdrawn query matches the filter, so nothing was restored."));
    return setQueriesWithdrawn(study, matches, withdrawn, control.part(0.5, 1));
}

qint64 setSystemWithdrawn(Study& study, const QString& system, bool withdrawn, const JobControl& control)
{
    refusePack(study);
    std::vector<Key> queries;
    study.write([&](Connection& db) {
        queries = db.integers(
            "UPDATE candidates SET withdrawn = ?1 WHERE system = ?2 AND withdrawn <> ?1 AND NOT undone AND batch <= (SELECT id FROM last_batch) RETURNING query",
            {withdrawn, systemNamed(db, system)});
        std::ranges::sort(queries);
        markChanged(db, queries);
    });
    tryCatchingUp(study, control);
    return std::ssize(queries);
}

Withdrawn readWithdrawn(const Study& study)
{
    Withdrawn withdrawn;
    study.read([&](Connection& db) {
        withdrawn.queries = withdrawnQueries(db);
        for (Rows rows = db.select(
                 "SELECT system, count(*) FROM candidates WHERE withdrawn AND NOT undone GROUP BY system");
             rows.next();) {
            const QString system = rows.text();
            withdrawn.candidatesBySystem[system] = rows.integer();
        }
    });
    return withdrawn;
}

} // namespace secondturn
