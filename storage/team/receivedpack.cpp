#include "storage/team/receivedpack.h"

#include "storage/json/json.h"
#include "storage/sqlite/connection.h"
#include "storage/study/check.h"
#include "storage/study/migration.h"
#include "storage/study/schema.h"
#include "storage/tables/annotatorstore.h"

#include <QFileInfo>
#include <filesystem>

namespace secondturn {

namespace {

Error damagedPack()
{
    return Error(
        Tr::tr("It is damaged, or was changed by another program. Ask for it to be handed in again."));
}

/** QFile::copy() waits for the disk, which a temporary file doesn't need. */
bool copyUnsynced(const QString& from, const QString& to)
{
    std::error_code error;
    return std::filesystem::copy_file(QFileInfo(from).filesystemFilePath(),
                                      QFileInfo(to).filesystemFilePath(), error);
}

} // namespace

ReceivedPack::ReceivedPack(const QString& path, const Study& study, const JobControl& control)
    : m_path(path)
{
    try {
        // Copying it as a plain file would drop SQLite's locks on it.
        if (DatabaseInUse::includes(path))
            throw Error(Tr::tr("It is the study itself, or another file that is open here."));
        if (!QFileInfo::exists(path))
            throw Error(Tr::tr("There is no such file."));
        open(control);
        identify(study);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        refuse(messageOf(error));
    }
    m_loader.emplace(*m_db, QueryLoader::Detail::NoFollowUps);
    m_drafts = *m_db->integer("SELECT count(*) FROM drafts");
    m_bytesPerQuery = *m_db->integer("PRAGMA page_count") * *m_db->integer("PRAGMA page_size") /
                      std::max<qint64>(m_loader->queryCount(), 1);
    for (
        Rows rows = m_db->select(
            "SELECT id, key FROM queries WHERE key IN (SELECT query FROM first_looks UNION SELECT query FROM judgments)");
        rows.next();) {
        const QString id = rows.text();
        if (std::exchange(m_labelled[id], rows.integer()) != 0)
            refuse(messageOf(damagedPack()));
    }
}

ReceivedPack::~ReceivedPack() = default;

void ReceivedPack::refuse(const QString& why) const
{
    throw Error(
        Tr::tr("%1 can't be merged. %2 Nothing was changed.")
            .arg(m_path, QString(why).replace(m_folder.filePath("pack"), QFileInfo(m_path).fileName())));
}

void ReceivedPack::open(const JobControl& control)
{
    const QString copy = m_folder.filePath("pack");
    for (const char* suffix : {"", "-wal", "-journal"}) {
        const bool isWanted = *suffix == 0 || QFileInfo(m_path + suffix).isFile();
        if (isWanted && (!QFileInfo(m_path).isFile() || !m_folder.isValid() ||
                         !copyUnsynced(m_path + suffix, copy + suffix)))
            throw Error(Tr::tr("It can't be read."));
        QFile::setPermissions(copy + suffix, QFile::ReadOwner | QFile::WriteOwner);
    }
    m_db = std::make_unique<Connection>(copy, Connection::Mode::Write);
    Connection& db = *m_db;
    db.runScript("PRAGMA cell_size_check = ON");
    requireKnownVersion(db, copy);
    db.runScript("PRAGMA mmap_size = 2000000000"); // it is read in the study's order, which to it is random
    if (!hasOwnSchema(db)) // before a migration can set off a trigger of someone's own
        throw damagedPack();
    migrate(db, schemaScripts());
    if (!hasSoundPages(db, control))
        throw damagedPack();
    db.runScript("PRAGMA cell_size_check = OFF"); // or a mapped page would be checked again at each use
    if (!fileProblems(db, control).isEmpty())
        throw damagedPack();
    db.run("BEGIN");
}

void ReceivedPack::identify(const Study& study)
{
    const Identity theirs = readIdentity(*m_db);
    if (!theirs.pack)
        throw Error(Tr::tr(
            "It is a whole study, not a pack. To combine studies, export one in the native format and import that."));
    if (theirs.study != readIdentity(study).study)
        throw Error(Tr::tr("It was made from another study."));
    if (m_db->integer(
            "SELECT 1 FROM annotators WHERE name <> ? AND id IN (SELECT annotator FROM first_looks UNION SELECT annotator FROM judgments)",
            {theirs.pack->annotator}))
        throw Error(Tr::tr("It holds labels by someone other than %1.").arg(theirs.pack->annotator));

    study.read([&](Connection& db) {
        // A study restored from a backup may not know the pack, and then goes by the name in it.
        const QString name =
            db.text("SELECT name FROM packs JOIN annotators ON id = annotator WHERE uuid = ?",
                    {toText(theirs.pack->uuid)});
        m_isOnRecord = !name.isEmpty();
        m_owner = {m_isOnRecord ? name : theirs.pack->annotator};
        if (m_owner.name.trimmed().isEmpty())
            throw damagedPack();
        if (findAnnotatorRow(db, m_owner))
            m_owner.excluded =
                db.integer("SELECT excluded FROM annotators WHERE name = ?", {m_owner.name}) == 1;
    });
}

std::optional<Key> ReceivedPack::find(const QString& packedId) const
{
    const Key key = m_labelled.value(packedId);
    return key == 0 ? std::nullopt : std::optional(key);
}

std::map<Key, LabelledQuery> ReceivedPack::load(const std::set<Key>& keys) const
{
    std::map<Key, LabelledQuery> queries;
    try {
        for (const Key key : keys)
            queries.emplace_hint(queries.end(), key, m_loader->load(key));
    } catch (const Error& error) {
        refuse(messageOf(error));
    }
    return queries;
}

void ReceivedPack::requireAllClaimed() const
{
    if (const qsizetype left = m_labelled.size() - m_claimed.size(); left > 0)
        refuse(
            Tr::tr("It holds labels on %Ln query(s) that the study lacks.", nullptr, static_cast<int>(left)));
}

} // namespace secondturn
