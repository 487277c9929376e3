#include "storage/history/surgery.h"

#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/study/study.h"
#include "storage/tables/batch.h"
#include "storage/tables/changes.h"

namespace secondturn {

void operateOn(Connection& copy, const std::function<void()>& work)
{
    copy.transaction("BEGIN IMMEDIATE", [&] {
        QStringList drops;
        QStringList creations;
        for (Rows rows = copy.select("SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'");
             rows.next();) {
            drops << "DROP TRIGGER \"" + rows.text().replace('"', "\"\"") + '"';
            creations << rows.text();
        }
        copy.runScript("PRAGMA defer_foreign_keys = ON; " + drops.join(';'));
        work();
        copy.runScript(creations.join(';'));
    });
}

void deleteParts(Connection& copy, Key query, const std::vector<Key>& parts)
{
    for (const Key part : parts) {
        for (
            const char* sql :
            {"DELETE FROM plays WHERE candidate = ?2 AND judgment IN (SELECT id FROM judgments WHERE query = ?1)",
             "DELETE FROM first_ranks WHERE candidate = ?2 AND first_look IN (SELECT id FROM first_looks WHERE query = ?1)",
             "DELETE FROM follow_ups WHERE query = ?1 AND ?2 IN (intent, candidate)",
             "DELETE FROM gains WHERE query = ?1 AND ?2 IN (intent, candidate)",
             "DELETE FROM rounds WHERE query = ?1 AND ?2 IN (SELECT value FROM json_each(candidates))",
             "DELETE FROM assignments WHERE query = ?1 AND (intent = ?2 OR ?2 IN (SELECT value FROM json_each(candidates)))",
             "DELETE FROM known_answers WHERE query = ?1 AND (intent = ?2 OR ?2 IN (SELECT value FROM json_each(candidates)))",
             "DELETE FROM drafts WHERE query = ?1 AND (intent = ?2 OR ?2 IN (SELECT value FROM json_each(candidates)))",
             "DELETE FROM corrections WHERE query = ?1 AND part = ?2",
             "DELETE FROM set_aside WHERE query = ?1 AND candidate = ?2",
             "DELETE FROM scores WHERE query = ?1 AND ?2 IN (part, intent)",
             "DELETE FROM intents WHERE query = ?1 AND key = ?2",
             "DELETE FROM candidates WHERE query = ?1 AND key = ?2"})
            copy.run(sql, {query, part});
    }
}

void tidyUp(Connection& copy)
{
    stampStudy(copy);
    copy.runScript(R"(
        DELETE FROM overruled AS m WHERE NOT EXISTS (SELECT 1 FROM judgments l WHERE l.query = m.query AND l.uuid = m.uuid)
            AND NOT EXISTS (SELECT 1 FROM first_looks l WHERE l.query = m.query AND l.uuid = m.uuid);
        DELETE FROM set_aside AS m WHERE NOT EXISTS (SELECT 1 FROM judgments l WHERE l.query = m.query AND l.uuid = m.uuid)
            AND NOT EXISTS (SELECT 1 FROM first_looks l WHERE l.query = m.query AND l.uuid = m.uuid);
        UPDATE assignments SET done = 0, lapsed = 0;
        INSERT INTO words (words) VALUES ('delete-all');
        DELETE FROM query_states; DELETE FROM tasks_done; DELETE FROM stale;
        INSERT INTO stale (batch, first, last, new_text)
        SELECT 0, 1, key, 1 FROM queries WHERE batch <= (SELECT id FROM last_batch) ORDER BY key DESC LIMIT 1)");
}

void reindex(const QString& path, const JobControl& control)
{
    const std::shared_ptr<Study> study = Study::open(path);
    sweepDeadBatch(*study, control);
    catchUpIndex(*study, control);
}

} // namespace secondturn
