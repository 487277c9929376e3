#include "storage/tables/scorestore.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/study/scores.h"
#include "storage/sqlite/connection.h"

namespace secondturn {

namespace {

QStringList importedScoreNames(Connection& db)
{
    return db.texts(
        "SELECT DISTINCT name FROM scores WHERE batch <= (SELECT id FROM last_batch) AND name NOT GLOB 'contrast.*' ORDER BY name");
}

} // namespace

QStringList readScoreNames(Connection& db)
{
    QStringList names = importedScoreNames(db);
    if (db.integer("SELECT 1 FROM gains"))
        names << gainScore;
    if (db.integer("SELECT 1 FROM queries WHERE instr(meta, '\"sampled\"')"))
        names << disagreementScore;
    return names;
}

QStringList readScoreNames(const Study& study)
{
    QStringList names;
    study.read([&](Connection& db) { names = readScoreNames(db); });
    return names;
}

void requireKnownScore(Connection& db, const QString& name)
{
    if (importedScoreNames(db).contains(name))
        return;
    const QStringList names = readScoreNames(db);
    if (names.contains(name))
        return;
    const QString none = Tr::tr("The study has no score called “%1”.").arg(name);
    throw Error(names.isEmpty() ? none : none + ' ' + Tr::tr("It has: %1").arg(names.join(", ")));
}

void requireOneMethod(const Study& study, const MeasureOptions& options, const QString& model)
{
    const QString name = options.scoreName();
    QStringList methods;
    study.read([&](Connection& db) {
        methods = db.texts(
            "SELECT DISTINCT sources ->> 0 FROM history h WHERE kind = 'job' AND EXISTS (SELECT 1 FROM scores WHERE name IN (?1, ?1 || '.a1', ?1 || '.success') AND batch = h.batch)",
            {name});
    });
    // Weighing a judge's stored parts again asks no model, and goes with any.
    const QString own = options.method(model);
    const QString unjudged = options.method({});
    const bool reweighs = options.measure == QuestionMeasure::MultiTurnReward;
    for (const QString& other : methods) {
        if (other != own &&
            !(reweighs && (other == unjudged || (model.isEmpty() && other.startsWith(own + ' ')))))
            throw Error(
                Tr::tr(
                    "The score “%1” was made by “%2”, and scores made in different ways must not be mixed. Store the new scores under another name with --as, or undo the earlier job.")
                    .arg(name, other));
    }
}

std::vector<Attribute> readRewrittenAttributes(const Study& study)
{
    std::vector<Attribute> attributes;
    study.read([&](Connection& db) {
        const QStringList ids = db.texts(
            "SELECT DISTINCT origin ->> 'contrast' FROM candidates WHERE derived AND NOT undone AND NOT withdrawn AND origin ->> 'contrast' IS NOT NULL");
        std::ranges::copy_if(allOf<Attribute>(), std::back_inserter(attributes),
                             [&](Attribute each) { return ids.contains(idOf(each)); });
    });
    return attributes;
}

} // namespace secondturn
