#include "storage/import/importbatch.h"

#include "models/common/containers.h"
#include "storage/formats/building.h"
#include "storage/json/columns.h"
#include "storage/sqlite/connection.h"
#include "storage/study/annotatorstore.h"
#include "storage/study/presets.h"
#include "storage/study/queryloader.h"
#include "storage/study/querywriter.h"
#include "storage/study/setupstore.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace secondturn {

namespace {

constexpr const char* dropUpdates = "DELETE FROM query_updates; DELETE FROM kind_updates";

QString importLockPath(const Study& study)
{
    return QFileInfo(study.path()).canonicalFilePath() + "-import.lock";
}

bool tryLockImports(QLockFile& lock)
{
    lock.setStaleLockTime(0); // a lock is stale when its process is gone, never by age
    return lock.tryLock();
}

bool hasUnfinishedBatch(const Study& study)
{
    bool found = false;
    study.read([&](Connection& db) {
        found = db.integer("SELECT id FROM batches WHERE finished IS NULL").has_value();
    });
    return found;
}

/** Deletes in slices from the end of each table, children first, so that labelling can go on meanwhile. */
void sweep(Study& study)
{
    if (!hasUnfinishedBatch(study))
        return;
    constexpr qint64 rowsPerSlice = 2000;
    study.write([](Connection& db) { db.runScript(dropUpdates); }, Study::Durability::Crash);
    for (const char* table : {"judgments", "first_looks", "rounds", "follow_ups", "gains", "candidates",
                              "intents", "queries", "annotators"}) {
        qint64 last = 0;
        study.read([&](Connection& db) { last = db.lastRowOf(table); });
        for (; last > 0; last -= rowsPerSlice) {
            const QString sql =
                QString(
                    "DELETE FROM %1 WHERE rowid > %2 AND rowid <= %3 AND batch > (SELECT id FROM last_batch)")
                    .arg(table)
                    .arg(last - rowsPerSlice)
                    .arg(last);
            study.write([&](Connection& db) { db.runScript(sql); }, Study::Durability::Crash);
        }
    }
    for (bool shrinking = true; shrinking;) {
        study.write(
            [&](Connection& db) {
                const std::optional<qint64> before = db.integer("PRAGMA freelist_count");
                db.runScript("PRAGMA incremental_vacuum(1000)");
                shrinking = db.integer("PRAGMA freelist_count") < before;
            },
            Study::Durability::Crash);
    }
    study.write([](Connection& db) { db.run("DELETE FROM batches WHERE finished IS NULL"); });
}

void requireSameKinds(Connection& db, const Additions& additions)
{
    for (const FirstLook& look : additions.firstLooks)
        findAnnotatorRow(db, look.annotator);
    for (const Judgment& judgment : additions.judgments)
        findAnnotatorRow(db, judgment.annotator);
}

/** What another system's row says otherwise, such as its score, goes under that system's name. */
OpaqueJson withRunsOwnMeta(const Query& stored, const Query& incoming)
{
    const bool isAnotherRun = incoming.candidates.size() == 1 && !stored.candidates.empty() &&
                              incoming.candidates.front().system != stored.candidates.front().system;
    return isAnotherRun ? withClashesUnder(incoming.candidates.front().system, stored.meta, incoming.meta)
                        : incoming.meta;
}

/** The stored query, with what this batch has added to its gold labels and meta. */
LabelledQuery loadWithUpdates(Connection& db, const QueryLoader& loader, Key key)
{
    LabelledQuery stored = loader.load(key);
    if (Rows update =
            db.select("SELECT gold_ambiguous, gold_tags, meta FROM query_updates WHERE query = ?", {key});
        update.next()) {
        stored.query.gold = {update.maybe(&Rows::boolean), textsFromColumn(update.text())};
        stored.query.meta = {update.text()};
    }
    return stored;
}

} // namespace

ImportBatch::ImportBatch(Study& study, QStringList fileNames)
    : m_study(study)
    , m_lock(importLockPath(study))
    , m_fileNames(std::move(fileNames))
{
    if (!tryLockImports(m_lock))
        throw Error(
            Tr::tr("Another import into %1 is running. Try again when it has finished.").arg(study.path()));
    sweep(study);
    study.read([this](Connection& db) { m_id = *db.integer("SELECT id + 1 FROM last_batch"); });
}

ImportBatch::~ImportBatch()
{
    try {
        if (m_unfinished)
            sweep(m_study);
    } catch (const std::exception& error) {
        qWarning("%s", error.what()); // the rows stay invisible until the next sweep
    }
}

/** Called before the first write, so that an import which adds nothing leaves the file untouched. */
void ImportBatch::begin(Connection& db)
{
    if (!std::exchange(m_unfinished, true))
        db.run("INSERT INTO batches VALUES (?, ?, NULL)", {m_id, toColumn(m_fileNames)});
}

void ImportBatch::add(Connection& db, LabelledQuery incoming, bool ambiguousWins)
{
    completeIdentity(incoming.query);
    const Query query = incoming.query;
    const Bookmark bookmark = incoming.bookmark;
    const QueryLoader loader(db, QueryLoader::Detail::Everything, m_id);
    std::optional<Key> key = loader.find(query.dataset, query.id);
    const LabelledQuery stored = key ? loadWithUpdates(db, loader, *key) : LabelledQuery();
    if (key)
        requireSameQuery(stored.query, query);
    const Gold gold = joinGold(stored.query.gold, query.gold, ambiguousWins);
    const OpaqueJson meta =
        mergeObjects(stored.query.meta, withRunsOwnMeta(stored.query, query), &m_counts.unevenMeta);
    const bool updated = key && (gold != stored.query.gold || meta != stored.query.meta);
    const Additions additions = join(stored, std::move(incoming));
    requireSameKinds(db, additions);
    if (key && !updated && additions.isEmpty())
        return;

    begin(db);
    QueryWriter writer(db, m_id);
    if (updated)
        db.run("REPLACE INTO query_updates VALUES (?, ?, ?, ?)",
               {*key, gold.ambiguous, toColumn(gold.tags), nullIfEmpty(meta.text)});
    if (!key) {
        key = writer.addQuery(query);
        if (bookmark != Bookmark())
            db.run("INSERT INTO bookmarks VALUES (?, ?, ?)", {*key, bookmark.starred, bookmark.note});
        ++m_counts.queries;
    }
    writer.add(*key, additions);

    m_firstChangedQuery = std::min(*key, m_firstChangedQuery.value_or(*key));
    m_counts.intents += std::ssize(additions.intents);
    m_counts.candidates += std::ssize(additions.candidates);
    m_counts.guessedKinds += std::ranges::count(additions.candidates, true, &Candidate::kindGuessed);
    m_counts.followUps += std::ssize(additions.followUps);
    m_counts.judgments += std::ssize(additions.judgments);
    m_counts.replacedJudgments += std::ranges::count_if(
        additions.judgments, [](const Judgment& added) { return !added.revision.replaces.isNull(); });
    noteVocabulary(gold, additions);
}

void ImportBatch::noteVocabulary(const Gold& gold, const Additions& additions)
{
    static const QRegularExpression noise(R"(\s|\.$)", QRegularExpression::UseUnicodePropertiesOption);
    for (const Candidate& candidate : additions.candidates) {
        const QString plain =
            candidate.system.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(noise);
        const QString& first = m_systemsByPlainName.try_emplace(plain, candidate.system).first->second;
        if (first != candidate.system && !m_counts.lookalikeSystems.contains(candidate.system))
            m_counts.lookalikeSystems << first << candidate.system;
    }
    m_tags.insert(gold.tags.begin(), gold.tags.end());
    for (const FirstLook& look : additions.firstLooks) {
        if (look.tagging.tags)
            m_tags.insert(look.tagging.tags->begin(), look.tagging.tags->end());
    }
    for (const Judgment& judgment : additions.judgments) {
        for (const Play& play : judgment.plays) {
            for (const auto& [criterion, value] : play.ratings)
                m_criteria.insert(criterion);
        }
    }
}

void ImportBatch::extendSetup(Connection& db)
{
    StudySetup setup = readSetup(db);
    const std::vector<Tag> toolUse = presetTags(TaxonomyPreset::ToolUse);
    const Taxonomy before = setup.taxonomy;
    for (const QString& id : m_tags) {
        if (before.find(id))
            continue;
        setup.taxonomy.addMissing(findBy(toolUse, &Tag::id, id) ? toolUse
                                                                : std::vector<Tag>{{.id = id, .name = id}});
        m_counts.tags << id;
    }
    for (const QString& id : m_criteria) {
        if (findBy(setup.rubric, &Criterion::id, id))
            continue;
        setup.rubric.push_back({.id = id, .name = id});
        m_counts.criteria << id;
    }
    writeSetup(db, setup);
}

ImportCounts ImportBatch::finish()
{
    if (!m_unfinished)
        return m_counts;
    m_study.write([this](Connection& db) {
        extendSetup(db);
        m_counts.updatedQueries = *db.integer(
            "SELECT count(*) FROM query_updates CROSS JOIN queries ON key = query WHERE batch < ?", {m_id});
        db.run(
            "UPDATE queries SET (gold_ambiguous, gold_tags, meta) = (SELECT gold_ambiguous, gold_tags, meta FROM query_updates WHERE query = key) "
            "WHERE key IN (SELECT query FROM query_updates)");
        db.run(
            "UPDATE candidates AS c SET kind_guessed = 0, kind = (SELECT kind FROM kind_updates u WHERE u.query = c.query AND u.candidate = c.key) "
            "WHERE (query, key) IN (SELECT query, candidate FROM kind_updates)");
        db.runScript(dropUpdates);
        db.run("UPDATE annotators SET queue_from = min(queue_from, ?)", {m_firstChangedQuery});
        db.run("UPDATE batches SET finished = ? WHERE id = ?",
               {toText(QDateTime::currentDateTimeUtc()), m_id});
    });
    m_unfinished = false;
    return m_counts;
}

bool sweepDeadImport(Study& study)
{
    QLockFile lock(importLockPath(study));
    if (!hasUnfinishedBatch(study) || !tryLockImports(lock))
        return false;
    sweep(study);
    return true;
}

} // namespace secondturn
