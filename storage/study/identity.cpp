#include "storage/study/identity.h"

#include "storage/json/json.h"
#include "storage/sqlite/connection.h"
#include "storage/study/schema.h"

#include <QCryptographicHash>

namespace secondturn {

namespace {

/** It also runs on older versions, before they are migrated, and must give what they gave. */
QString sealOf(Connection& db)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    std::vector<const char*> statements{"SELECT uuid, annotator FROM this_pack",
                                        "SELECT * FROM batches ORDER BY id",
                                        "SELECT key, batch, id FROM queries ORDER BY key",
                                        "SELECT * FROM intents ORDER BY position",
                                        "SELECT * FROM first_looks ORDER BY id",
                                        "SELECT * FROM first_ranks ORDER BY 1, 2",
                                        "SELECT * FROM judgments ORDER BY id",
                                        "SELECT * FROM plays ORDER BY 1, 2",
                                        "SELECT * FROM turns ORDER BY 1, 2, 3",
                                        "SELECT * FROM ratings ORDER BY 1, 2, 3"};
    if (versionOf(db) >= 2)
        statements.push_back(
            "SELECT position, messages FROM follow_ups WHERE position IN (SELECT follow_up FROM turns) ORDER BY 1");
    std::string row;
    for (const char* sql : statements) {
        for (Rows rows = db.select(sql); rows.next(); row.clear()) {
            for (int column = 0; column < rows.columnCount(); ++column) {
                const std::optional<std::string_view> value = rows.maybe(&Rows::bytes);
                row.append(value.value_or("")) += value ? '\xff' : '\xfe'; // bytes that UTF-8 never holds
            }
            hash.addData(QByteArrayView(row));
        }
    }
    return hash.result().toHex();
}

} // namespace

Identity readIdentity(Connection& db)
{
    const auto setting = [&](const char* name) {
        return db.text("SELECT value FROM settings WHERE name = ?", {name});
    };
    Identity identity{QUuid(setting("study")), setting("secret")};
    if (Rows row = db.select("SELECT uuid, annotator, seal FROM this_pack"); row.next())
        identity.pack = {QUuid(row.text()), row.text(), row.text()};
    return identity;
}

Identity readIdentity(const Study& study)
{
    Identity identity;
    study.read([&](Connection& db) { identity = readIdentity(db); });
    return identity;
}

void writeIdentity(Connection& db, const Identity& identity)
{
    db.run("REPLACE INTO settings (name, value) VALUES ('study', ?), ('secret', ?)",
           {toText(identity.study), identity.secret});
    db.run("DELETE FROM this_pack");
    if (const auto& pack = identity.pack)
        db.run("INSERT INTO this_pack (uuid, annotator, seal) VALUES (?, ?, ?)",
               {toText(pack->uuid), pack->annotator, nullIfEmpty(pack->seal)});
}

void refusePack(const Study& study)
{
    if (const std::optional<PackIdentity> pack = readIdentity(study).pack)
        throw Error(Tr::tr("%1 is a pack for %2. Do this in the study that it was made from.")
                        .arg(study.path(), pack->annotator));
}

void seal(Connection& db)
{
    db.run("UPDATE this_pack SET seal = ?", {sealOf(db)});
}

bool hasIntactSeal(Connection& db)
{
    const QString stored = db.text("SELECT seal FROM this_pack");
    return !stored.isEmpty() && stored == sealOf(db);
}

void breakSeal(Connection& db)
{
    db.run("UPDATE this_pack SET seal = NULL WHERE seal IS NOT NULL");
}

} // namespace secondturn
