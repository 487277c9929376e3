#include "storage/import/importbatch.h"

#include "models/common/containers.h"
#include "storage/import/datasets/building.h"
#include "storage/json/columns.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/presets.h"
#include "storage/tables/querywriter.h"
#include "storage/tables/setupstore.h"

#include "models/study/limits.h"
#include "models/study/writtenresponses.h"
#include "storage/json/document.h"
#include "storage/tables/questionstore.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace secondturn {

namespace {

/** Anything else would never reach the lead's study. */
void requireOwnLabels(const PackIdentity& pack, bool changesQuery, const Additions& additions)
{
    const auto isOwn = [&](const auto& label) { return label.annotator.name == pack.annotator; };
    Additions others = additions;
    std::erase_if(others.intents, [&](const Intent& intent) { return intent.author == pack.annotator; });
    std::erase_if(others.firstLooks, isOwn);
    std::erase_if(others.judgments, isOwn);
    if (changesQuery || !others.isEmpty())
        throw RecordError(
            {}, Tr::tr("a pack takes nothing but labels by %1 on its own queries").arg(pack.annotator));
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

/** Gives a record that words its query otherwise the stored wording, and keeps its own in meta. */
void adoptWording(const Query& stored, Query& incoming)
{
    if (incoming.text == stored.text)
        return;
    const std::string other = std::exchange(incoming.text, stored.text).toStdString();
    incoming.meta =
        mergeObjects(incoming.meta, Document::ofCells({"other_wording"}, {other}).root().opaque());
}

} // namespace

ImportBatch::ImportBatch(Study& study, QStringList fileNames)
    : m_batch(study, std::move(fileNames))
    , m_stored(m_batch.id())
    , m_pack(readIdentity(study).pack)
{
    study.read([this](Connection& db) { m_questions = readQuestions(db); });
}

void ImportBatch::takeQuestions(StudyQuestions questions)
{
    if (m_pack && questions.size() > m_questions.size())
        throw Error(Tr::tr("The study has no question with the id “%1”.").arg(questions.back().id));
    m_questions = std::move(questions);
}

void ImportBatch::add(Connection& db, LabelledQuery incoming, JoinRules rules, const Naming& name)
{
    static const LabelledQuery none;
    completeIdentity(incoming.query);
    const std::shared_ptr<LabelledQuery> found = m_stored.find(db, incoming.query);
    const LabelledQuery& stored = found ? *found : none;
    if (found) {
        if (rules.firstWordingStands)
            adoptWording(stored.query, incoming.query);
        requireSameQuery(stored.query, incoming.query);
        recogniseCandidates(stored.query, incoming.query);
    }
    if (name)
        name(incoming);
    for (Candidate& written :
         newWrittenResponses(incoming.query, incoming.firstLooks, incoming.judgments, m_questions)) {
        if (!m_pack && !stored.isPractice() &&
            !findBy(stored.query.candidates, &Candidate::text, written.text))
            incoming.query.candidates.push_back(std::move(written));
    }
    const Query query = incoming.query;
    const Bookmark bookmark = incoming.bookmark;
    const Gold gold = joinGold(stored.query.gold, query.gold, rules.ambiguousWins);
    if (gold != stored.query.gold)
        requireWithinLimit(QueryPart::Tags, gold.tags.size(), query);
    const OpaqueJson meta =
        mergeObjects(stored.query.meta, withRunsOwnMeta(stored.query, query), &m_counts.unevenMeta);
    const bool updated = found && (gold != stored.query.gold || meta != stored.query.meta);
    const Additions additions = join(stored, std::move(incoming));
    requireSameKinds(db, additions);
    if (found && !updated && additions.isEmpty())
        return;

    if (m_pack)
        requireOwnLabels(*m_pack, !found || updated, additions);
    QueryWriter writer = m_batch.writer(db);
    const Key key = found ? stored.query.key : writer.addQuery(query);
    if (updated)
        db.run("REPLACE INTO query_updates (query, gold_ambiguous, gold_tags, meta) VALUES (?, ?, ?, ?)",
               {key, gold.ambiguous, toColumn(gold.tags), nullIfEmpty(meta.text)});
    if (!found) {
        if (bookmark != Bookmark())
            db.run("INSERT INTO bookmarks (query, starred, note) VALUES (?, ?, ?)",
                   {key, bookmark.starred, bookmark.note});
        ++m_counts.queries;
    }
    writer.add(key, additions);
    if (found.use_count() > 1) // it is kept for the next record
        append(*found, additions);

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
        if (m_systems.contains(candidate.system))
            continue;
        m_systems << candidate.system;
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
    constexpr size_t mostTags = 2000;
    if (m_tags.size() > mostTags)
        throw Error(
            Tr::tr("The files use more than the limit of %L1 different tags.").arg(mostTags) + ' ' +
            Tr::tr("The likely cause is that the wrong column is read as the tags (--map tags=COLUMN)"));
    for (const Judgment& judgment : additions.judgments) {
        for (const Play& play : judgment.plays) {
            for (const auto& [criterion, value] : play.ratings)
                m_criteria.insert(criterion);
        }
    }
}

void ImportBatch::extendSetup(Connection& db)
{
    StudySetup setup = readStoredSetup(db);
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
    for (const StudyQuestion& question : m_questions) {
        if (findBy(setup.questions, &StudyQuestion::id, question.id))
            continue;
        setup.questions.push_back(question);
        m_counts.questions << question.id;
    }
    writeSetup(db, setup);
}

ImportCounts ImportBatch::finish(const JobControl& control)
{
    m_batch.finish(control, [this](Connection& db) {
        extendSetup(db);
        m_counts.updatedQueries = *db.integer(
            "SELECT count(*) FROM query_updates CROSS JOIN queries ON key = query WHERE batch < ?",
            {m_batch.id()});
        db.run(
            "UPDATE queries SET (gold_ambiguous, gold_tags, meta) = (SELECT gold_ambiguous, gold_tags, meta FROM query_updates WHERE query = key) "
            "WHERE key IN (SELECT query FROM query_updates)");
        db.run(
            "UPDATE candidates AS c SET kind_guessed = 0, kind = (SELECT kind FROM kind_updates u WHERE u.query = c.query AND u.candidate = c.key) "
            "WHERE (query, key) IN (SELECT query, candidate FROM kind_updates)");
    });
    return m_counts;
}

} // namespace secondturn
