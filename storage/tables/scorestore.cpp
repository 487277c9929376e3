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
        "SELECT DISTINCT name FROM scores WHERE batch <= (SELECT id FROM last_batch) ORDER BY name");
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
