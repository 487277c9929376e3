#include "storage/import/importbatch.h"

#include "models/common/containers.h"
#include "models/study/limits.h"
#include "models/study/sides.h"
#include "models/study/textdifference.h"
#include "models/study/wording.h"
#include "models/study/writtenresponses.h"
#include "storage/history/corrections.h"
#include "storage/import/datasets/building.h"
#include "storage/json/columns.h"
#include "storage/json/document.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/presets.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/querywriter.h"
#include "storage/tables/questionstore.h"
#include "storage/tables/setupstore.h"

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
            {}, Tr::tr("a pack accepts only labels by %1 on the pack's own queries").arg(pack.annotator));
}

void requireSameKinds(Connection& db, const Additions& additions)
{
    for (const FirstLook& look : additions.firstLooks)
        findAnnotatorRow(db, look.annotator);
    for (const Judgment& judgment : additions.judgments)
        findAnnotatorRow(db, judgment.annotator);
}

QString shownText(const Query& query, Key part)
{
    if (const Intent* intent = query.intent(part))
        return (QStringList{intent->goal} + intent->answers).join(" → ");
    if (const Candidate* candidate = query.candidate(part))
        return withCalls(candidate->text, candidate->toolCalls);
    return (query.text + ' ' + query.context).trimmed();
}

} // namespace

ImportBatch::ImportBatch(Study& study, QStringList fileNames, const JobControl& control)
    : m_fileNames(std::move(fileNames))
    , m_batch(study, m_fileNames, control)
    , m_stored(m_batch.id())
    , m_pack(readIdentity(study).pack)
{
    study.read([this](Connection& db) {
        m_questionsBefore = m_questions = readQuestions(db);
        m_lastEarlierQuery = QueryLoader(db).lastKey();
    });
}

void ImportBatch::takeQuestions(StudyQuestions questions)
{
    if (m_pack && questions.size() > m_questions.size())
        throw Error(Tr::tr("The study has no question with the id “%1”.").arg(questions.back().id));
    m_questions = std::move(questions);
}

Reconciled ImportBatch::reconciled(const LabelledQuery& stored, LabelledQuery& incoming, JoinRules rules)
{
    const Query& query = stored.query;
    ImportContext context{rules, m_policy.onRewording, query.key <= m_lastEarlierQuery};
    context.isSettled = [&](Key part) { return m_settled.contains({query.key, part}); };
    if (m_policy.isInFiles)
        context.isInFiles = [&](const QString& text) { return m_policy.isInFiles(query, text); };
    return reconcile(stored, incoming.query, context);
}

void ImportBatch::add(Connection& db, LabelledQuery incoming, JoinRules rules, const Naming& name)
{
    const bool hasId = !incoming.query.id.isEmpty();
    completeIdentity(incoming.query);
    const std::shared_ptr<LabelledQuery> found = m_stored.find(db, incoming.query);
    if (!found && !hasId && m_policy.onRewording == OnRewording::Update && m_lastEarlierQuery > 0)
        throw RecordError(
            {},
            Tr::tr(
                "this query has no id, so --update can't tell which one it corrects. Correct it in Browse or, if it is new, import without --update"));
    static const LabelledQuery none;
    const LabelledQuery& stored = found ? *found : none;
    const QStringList clashing = clashingKeys(stored.query.meta, incoming.query.meta);
    m_policy.metaPlaces.distribute(incoming, clashing);
    const Reconciled joined = found ? reconciled(stored, incoming, rules) : Reconciled();
    if (name)
        name(incoming);
    for (Candidate& written :
         newWrittenResponses(incoming.query, incoming.firstLooks, incoming.judgments, m_questions)) {
        if (!m_pack && !stored.isPractice() && !incoming.isPractice() &&
            !findBy(stored.query.candidates, &Candidate::text, written.text))
            incoming.query.candidates.push_back(std::move(written));
    }
    const Query fresh = found ? Query() : incoming.query;
    const Query& query = found ? joined.query : fresh;
    const Bookmark bookmark = incoming.bookmark;
    if (!found || query.gold != found->query.gold)
        requireWithinLimit(QueryPart::Tags, query.gold.tags.size(), query);
    const bool isCorrected = found && query != found->query;
    Additions additions = join(stored, joined.query, std::move(incoming));
    additions.correctedFollowUps = joined.correctedFollowUps;
    requireSameKinds(db, additions);
    const bool changes = !found || isCorrected || !additions.isEmpty();
    if (m_pack && changes)
        requireOwnLabels(*m_pack, !found || isCorrected, additions);

    // From here on nothing refuses the record.
    for (const Key part : found&& query.key <= m_lastEarlierQuery ? joined.givenParts : std::vector<Key>())
        m_settled.insert({query.key, part});
    for (const QString& key : joined.unevenMeta) {
        constexpr qsizetype mostListed = 20;
        if (m_counts.unevenMeta.size() < mostListed && !m_counts.unevenMeta.contains(key))
            m_counts.unevenMeta << key;
    }
    m_counts.repeatedSetAside += additions.repeatedSetAside;
    if (!changes)
        return;

    QueryWriter writer = m_batch.writer(db);
    const Key key = found ? query.key : writer.addQuery(query);
    if (isCorrected) {
        noteCorrections(db, m_batch.id(), found->query, query, m_policy.keepsLabels);
        countCorrections(found->query, joined);
    }
    if (!found && bookmark != Bookmark())
        db.run("INSERT INTO bookmarks (query, starred, note) VALUES (?, ?, ?)",
               {key, bookmark.starred, bookmark.note});
    m_counts.queries += !found;
    m_counts.onWithdrawn += stored.tombstones.isWithdrawn;
    writer.add(key, additions);
    if (found.use_count() > 1) { // it is kept for the next record
        found->query = query;
        append(*found, additions);
    }
    count(additions);
    noteVocabulary(query.gold, additions);
}

void ImportBatch::count(const Additions& additions)
{
    m_counts.intents += std::ssize(additions.intents);
    m_counts.candidates += std::ssize(additions.candidates);
    m_counts.guessedKinds += std::ranges::count(additions.candidates, true, &Candidate::kindGuessed);
    m_counts.followUps += std::ssize(additions.followUps) - std::ssize(additions.correctedFollowUps);
    m_counts.judgments += std::ssize(additions.judgments);
    for (const auto& [name, values] : additions.scores)
        m_scores += std::ssize(values);
    m_counts.knownAnswers += std::ssize(additions.knownAnswers);
    m_counts.replacedJudgments += std::ranges::count_if(
        additions.judgments, [](const Judgment& added) { return !added.revision.replaces.isNull(); });
}

void ImportBatch::countCorrections(const Query& before, const Reconciled& after)
{
    constexpr size_t mostListed = 20;
    m_counts.correctedTexts += std::ssize(after.correctedFollowUps);
    if (m_policy.onRewording != OnRewording::Update)
        return;
    for (const Key part : rewordedParts(before, after.query)) {
        ++m_counts.correctedTexts;
        const auto [old, now] = whereTheyDiffer(shownText(before, part), shownText(after.query, part));
        if (m_counts.corrections.size() < mostListed && old != now)
            m_counts.corrections.push_back({before.id, old, now});
    }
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

Vocabulary ImportBatch::extendSetup(Connection& db)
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
        if (StudyQuestion* known = findBy(setup.questions, &StudyQuestion::id, question.id)) {
            // Another tool's file may have brought further options or points.
            if (const StudyQuestion* before = findBy(m_questionsBefore, &StudyQuestion::id, question.id);
                before && *before != question)
                std::tie(known->options, known->min, known->max) =
                    std::tie(question.options, question.min, question.max);
            continue;
        }
        setup.questions.push_back(question);
        m_counts.questions << question.id;
    }
    writeSetup(db, setup);
    Vocabulary added{{}, m_counts.criteria, m_counts.questions};
    for (const Tag& tag : setup.taxonomy.tags()) {
        if (!before.find(tag.id))
            added.tags << tag.id;
    }
    return added;
}

ImportCounts ImportBatch::finish(const JobControl& control)
{
    m_batch.finish(control, [this](Connection& db) {
        ImportCounts& counts = m_counts;
        const ChangeCounts added{counts.queries,   counts.intents,        counts.candidates, counts.followUps,
                                 counts.judgments, counts.correctedTexts, m_scores};
        counts.number =
            recordChange(db, m_batch.id(), {.sources = m_fileNames, .added = added}, extendSetup(db));
        counts.setAside = countSetAside(db, m_batch.id());
        counts.updatedQueries = *db.integer(
            "SELECT count(DISTINCT query) FROM corrections WHERE batch = ? AND query <= ? AND part = 0 AND wording_before IS NULL",
            {m_batch.id(), m_lastEarlierQuery});
        counts.onWithdrawn += db.run(
            "UPDATE candidates SET withdrawn = 1 WHERE EXISTS (SELECT 1 FROM candidates WHERE withdrawn) AND batch = ? AND system IN (SELECT system FROM candidates WHERE withdrawn AND NOT undone)",
            {m_batch.id()});
        // What it overwrote on its own queries goes when they do.
        db.run("DELETE FROM corrections WHERE batch = ? AND query > ?", {m_batch.id(), m_lastEarlierQuery});
    });
    return m_counts;
}

} // namespace secondturn
