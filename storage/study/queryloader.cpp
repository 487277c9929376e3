#include "storage/study/queryloader.h"

#include "models/common/containers.h"
#include "models/study/join.h"
#include "models/study/revisions.h"
#include "storage/json/columns.h"
#include "storage/sqlite/connection.h"

namespace secondturn {

namespace {

Revision readRevision(Rows& rows)
{
    return {QUuid(rows.text()), QUuid(rows.text()), timeFromText(rows.text())};
}

/** Rows that foreign keys tie together can still be parted by someone's own SQL. */
template <typename T>
T& present(T* found)
{
    if (!found)
        throw Error(
            Tr::tr("The study is damaged: a label or follow-up refers to a candidate that isn't there."));
    return *found;
}

} // namespace

QueryLoader::QueryLoader(Connection& db, Detail detail, std::optional<qint64> pendingBatch)
    : m_db(db)
    , m_detail(detail)
    , m_lastBatch(pendingBatch ? *pendingBatch : *db.integer("SELECT id FROM last_batch"))
    , m_hasVerdicts(
          db.integer("SELECT 1 FROM known_answers UNION ALL SELECT 1 FROM overruled LIMIT 1").has_value())
{
}

qint64 QueryLoader::queryCount() const
{
    // Keys are consecutive and an unfinished batch holds the last ones, so nothing needs counting.
    return m_db.integer("SELECT key FROM queries WHERE batch <= ? ORDER BY key DESC LIMIT 1", {m_lastBatch})
        .value_or(0);
}

std::optional<Key> QueryLoader::firstFrom(Key key) const
{
    return m_db.integer("SELECT iif(batch <= ?, key, NULL) FROM queries WHERE key >= ? ORDER BY key LIMIT 1",
                        {m_lastBatch, key});
}

std::optional<Key> QueryLoader::find(const QString& dataset, const QString& id) const
{
    return m_db.integer("SELECT key FROM queries WHERE dataset = ? AND id = ? AND batch <= ?",
                        {dataset, id, m_lastBatch});
}

LabelledQuery QueryLoader::load(Key key) const
{
    Rows row = m_db.select(
        "SELECT dataset, id, text, context, history, tools, meta, gold_ambiguous, gold_tags, starred, note "
        "FROM queries LEFT JOIN bookmarks ON query = key WHERE key = ?",
        {key});
    if (!row.next())
        throw Error(Tr::tr("The study is damaged: a query is missing."));
    LabelledQuery labelled{{key,
                            row.text(),
                            row.text(),
                            row.text(),
                            row.text(),
                            messagesFromColumn(row.text()),
                            {row.text()},
                            {row.text()},
                            {row.maybe(&Rows::boolean), textsFromColumn(row.text())}}};
    labelled.bookmark = {row.boolean(), row.text()};

    for (
        Rows rows = m_db.select(
            "SELECT key, id, goal, answers, weight, author FROM intents WHERE query = ? AND batch <= ? ORDER BY position",
            {key, m_lastBatch});
        rows.next();)
        labelled.query.intents.push_back({rows.integer(), rows.text(), rows.text(),
                                          textsFromColumn(rows.text()), rows.real(), rows.text()});
    loadCandidates(labelled.query);
    for (Rows rows =
             m_db.select("SELECT candidates FROM rounds WHERE query = ? AND batch <= ? ORDER BY position",
                         {key, m_lastBatch});
         rows.next();)
        labelled.frozenSets.push_back(keysFromColumn(rows.text()));
    loadFirstLooks(labelled);
    loadJudgments(labelled);
    if (m_hasVerdicts)
        loadVerdicts(labelled);
    sortByTime(labelled);
    return labelled;
}

void QueryLoader::loadVerdicts(LabelledQuery& labelled) const
{
    const Key key = labelled.query.key;
    for (
        Rows rows = m_db.select(
            "SELECT intent, candidates, purpose, author, ambiguity, ruling FROM known_answers WHERE query = ? ORDER BY position",
            {key});
        rows.next();)
        labelled.knownAnswers.push_back({{key, rows.maybe(&Rows::integer), keysFromColumn(rows.text())},
                                         rows.term<Purpose>(),
                                         rows.text(),
                                         rows.maybe(&Rows::smallInteger),
                                         rulingFromColumn(rows.text())});
    for (Rows rows = m_db.select("SELECT uuid FROM overruled WHERE query = ?", {key}); rows.next();) {
        const QUuid uuid(rows.text());
        for (FirstLook& look : labelled.firstLooks)
            look.revision.overruled |= look.revision.uuid == uuid;
        for (Judgment& judgment : labelled.judgments)
            judgment.revision.overruled |= judgment.revision.uuid == uuid;
    }
}

std::vector<Assignment> QueryLoader::assignmentsOf(Key query) const
{
    std::vector<Assignment> assignments;
    for (
        Rows rows = m_db.select(
            "SELECT intent, candidates, name, packed, s.id FROM assignments s JOIN annotators a ON a.id = annotator WHERE query = ? AND s.batch <= ? ORDER BY s.id",
            {query, m_lastBatch});
        rows.next();)
        assignments.push_back({{query, rows.maybe(&Rows::integer), keysFromColumn(rows.text())},
                               rows.text(),
                               rows.boolean(),
                               rows.integer()});
    return assignments;
}

void QueryLoader::loadCandidates(Query& query) const
{
    for (Rows rows = m_db.select(
             "SELECT key, id, system, kind, kind_guessed, derived, text, tool_calls, origin FROM candidates "
             "WHERE query = ? AND batch <= ? ORDER BY position",
             {query.key, m_lastBatch});
         rows.next();)
        query.candidates.push_back({rows.integer(),
                                    rows.text(),
                                    rows.text(),
                                    rows.term<Kind>(),
                                    rows.boolean(),
                                    rows.boolean(),
                                    rows.text(),
                                    toolCallsFromColumn(rows.text()),
                                    {},
                                    {rows.text()}});
    for (Rows rows = m_db.select("SELECT candidate, intent, bits FROM gains WHERE query = ? AND batch <= ?",
                                 {query.key, m_lastBatch});
         rows.next();) {
        const Gain gain{rows.integer(), rows.integer(), rows.real()};
        present(findBy(query.candidates, &Candidate::key, gain.candidate)).gains[gain.intent] = gain.bits;
    }
    if (m_detail == Detail::NoDialogues)
        return;

    Rows rows =
        m_db.select("SELECT candidate, turn, intent, source, leaked, model, reply, answer FROM follow_ups "
                    "WHERE query = ? AND batch <= ? ORDER BY position",
                    {query.key, m_lastBatch});
    while (rows.next()) {
        std::vector<FollowUp>& followUps =
            present(findBy(query.candidates, &Candidate::key, rows.integer())).followUps;
        const bool isFirstTurn = rows.integer() == 1;
        const FollowUp followUp{
            rows.maybe(&Rows::integer), {}, rows.term<AnswerSource>(), rows.boolean(), rows.text()};
        if (isFirstTurn || followUps.empty())
            followUps.push_back(followUp);
        followUps.back().turns.push_back({rows.text(), rows.text()});
    }
}

void QueryLoader::loadFirstLooks(LabelledQuery& labelled) const
{
    Rows rows = m_db.select(
        "SELECT f.id, uuid, replaces, time, name, kind, excluded, after_intent, ambiguity, tags, spans FROM first_looks f "
        "JOIN annotators a ON a.id = annotator WHERE query = ? AND f.batch <= ? ORDER BY f.id",
        {labelled.query.key, m_lastBatch});
    while (rows.next()) {
        const qint64 row = rows.integer();
        FirstLook look{.revision = readRevision(rows),
                       .annotator = {rows.text(), rows.term<AnnotatorKind>(), rows.boolean()},
                       .afterIntent = rows.boolean()};
        look.tagging.ambiguity = rows.maybe(&Rows::smallInteger);
        if (const std::optional<QString> tags = rows.maybe(&Rows::text))
            look.tagging.tags = textsFromColumn(*tags);
        look.tagging.spans = spansFromColumn(rows.text());

        for (Rows ranks = m_db.select(
                 "SELECT candidate, shown, rank FROM first_ranks WHERE first_look = ? ORDER BY shown", {row});
             ranks.next();) {
            const Key candidate = present(labelled.query.candidate(ranks.integer())).key;
            if (ranks.maybe(&Rows::integer))
                look.shown.push_back(candidate);
            if (const std::optional<int> rank = ranks.maybe(&Rows::smallInteger))
                look.ranks[candidate] = *rank;
        }
        labelled.firstLooks.push_back(std::move(look));
    }
}

void QueryLoader::loadJudgments(LabelledQuery& labelled) const
{
    Rows rows = m_db.select(
        "SELECT j.id, uuid, replaces, time, name, kind, excluded, intent, all_bad, adjudication, skipped, flag, note, seconds FROM judgments j "
        "JOIN annotators a ON a.id = annotator WHERE query = ? AND j.batch <= ? ORDER BY j.id",
        {labelled.query.key, m_lastBatch});
    while (rows.next()) {
        const qint64 row = rows.integer();
        Judgment judgment{.revision = readRevision(rows),
                          .annotator = {rows.text(), rows.term<AnnotatorKind>(), rows.boolean()},
                          .intent = rows.maybe(&Rows::integer),
                          .allBad = rows.boolean(),
                          .adjudication = rows.boolean(),
                          .skipped = rows.maybe(&Rows::text),
                          .flag = rows.maybe(&Rows::text),
                          .note = rows.text(),
                          .seconds = rows.maybe(&Rows::real)};
        loadPlays(row, judgment);
        for (const Play& play : judgment.plays)
            present(labelled.query.candidate(play.candidate));
        labelled.judgments.push_back(std::move(judgment));
    }
}

void QueryLoader::loadPlays(qint64 row, Judgment& judgment) const
{
    for (Rows rows = m_db.select(
             "SELECT candidate, outcome, corrected_kind, unanswerable, faults, shown, rank FROM plays "
             "WHERE judgment = ? ORDER BY shown, candidate",
             {row});
         rows.next();) {
        judgment.plays.push_back({rows.integer(), rows.maybe(&Rows::term<Outcome>),
                                  rows.maybe(&Rows::term<Kind>), rows.boolean(),
                                  textsFromColumn(rows.text())});
        judgment.playsInShownOrder = rows.maybe(&Rows::integer).has_value();
        if (const std::optional<int> rank = rows.maybe(&Rows::smallInteger))
            judgment.ranks[judgment.plays.back().candidate] = *rank;
    }

    const auto playOf = [&](Rows& rows) -> Play& {
        return present(findBy(judgment.plays, &Play::candidate, rows.integer()));
    };
    for (Rows rows = m_db.select("SELECT candidate, criterion, value FROM ratings WHERE judgment = ?", {row});
         rows.next();) {
        Play& play = playOf(rows);
        const QString criterion = rows.text();
        play.ratings[criterion] = rows.smallInteger();
    }
    if (m_detail == Detail::NoDialogues)
        return;
    for (
        Rows rows = m_db.select(
            "SELECT candidate, reply, answer, source, recorded_reply, model, tool_calls, request FROM turns WHERE judgment = ? ORDER BY candidate, turn",
            {row});
        rows.next();) {
        Play& play = playOf(rows);
        play.turns.push_back({rows.text(),
                              rows.text(),
                              rows.term<AnswerSource>(),
                              rows.text(),
                              rows.text(),
                              toolCallsFromColumn(rows.text()),
                              {rows.text()}});
    }
}

void QueryLoader::forEach(const JobControl& control, const std::function<void(LabelledQuery)>& visit,
                          const std::vector<Key>* only) const
{
    const qint64 total = queryCount();
    if (only) {
        for (const Key key : *only) {
            control.report(key, total);
            visit(load(key));
        }
        return;
    }
    for (std::optional<Key> key = firstFrom(0); key; key = firstFrom(*key + 1)) {
        control.report(*key, total);
        visit(load(*key));
    }
}

} // namespace secondturn
