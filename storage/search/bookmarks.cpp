#include "storage/search/bookmarks.h"

#include "storage/sqlite/connection.h"
#include "storage/tables/changes.h"

namespace secondturn {

void setStarred(Study& study, std::span<const Key> queries, bool starred, const JobControl& control)
{
    study.write([&](Connection& db) {
        for (qint64 done = 0; done < std::ssize(queries); ++done) {
            control.report(done, std::ssize(queries));
            db.run(
                "INSERT INTO bookmarks (query, starred, note) VALUES (?, ?, '') ON CONFLICT DO UPDATE SET starred = excluded.starred",
                {queries[done], starred});
            stampQueries(db, queries[done], queries[done]);
        }
    });
}

void setNote(Study& study, Key query, const QString& note)
{
    study.write([&](Connection& db) {
        db.run(
            "INSERT INTO bookmarks (query, starred, note) VALUES (?, 0, ?) ON CONFLICT DO UPDATE SET note = excluded.note",
            {query, note});
        stampQueries(db, query, query);
    });
}

std::map<QString, QString> readSavedFilters(const Study& study)
{
    std::map<QString, QString> filters;
    study.read([&](Connection& db) {
        for (Rows rows = db.select("SELECT name, expression FROM saved_filters"); rows.next();) {
            const QString name = rows.text();
            filters[name] = rows.text();
        }
    });
    return filters;
}

void saveFilter(Study& study, const QString& name, const QString& expression)
{
    study.write([&](Connection& db) {
        db.run("REPLACE INTO saved_filters (name, expression) VALUES (?, ?)", {name, expression});
    });
}

void deleteSavedFilter(Study& study, const QString& name)
{
    study.write([&](Connection& db) { db.run("DELETE FROM saved_filters WHERE name = ?", {name}); });
}

} // namespace secondturn
