#include "storage/tables/rangereader.h"

#include "models/common/containers.h"
#include "models/study/revisions.h"
#include "models/study/wording.h"
#include "storage/json/columns.h"
#include "storage/json/json.h"
#include "storage/sqlite/connection.h"

namespace secondturn {

namespace {

/** Rows that foreign keys tie together can still be parted by someone's own SQL. */
template <typename T>
T& present(T* found)
{
    if (!found)
        throw Damaged(
            Tr::tr("The study is damaged: a row refers to a query, intent or candidate that isn't there."));
    return *found;
}

QUuid uuidFrom(std::string_view text)
{
    return text.empty() ? QUuid() : QUuid::fromString(QLatin1String(text.data(), std::ssize(text)));
}

/** Puts the rows of each query in the order of their numbers, which costs less here than in SQL. */
template <typename T>
class Sorter
{
public:
    explicit Sorter(size_t queries)
        : m_numbers(queries)
    {
    }

    T& insert(size_t query, std::vector<T>& items, qint64 number, T item)
    {
        SmallList<qint64>& numbers = m_numbers[query];
        const auto place = std::ranges::upper_bound(numbers, number) - numbers.begin();
        numbers.insert(numbers.begin() + place, number);
        items.reserve(4);
        return *items.insert(items.begin() + place, std::move(item));
    }

    T* find(size_t query, std::vector<T>& items, qint64 number) const
    {
        const auto place = std::ranges::lower_bound(m_numbers[query], number);
        return place == m_numbers[query].end() || *place != number ? nullptr
                                                                   : &items[place - m_numbers[query].begin()];
    }

private:
    std::vector<SmallList<qint64>> m_numbers;
};

/** Every statement's first column is the query's key. */
class RangeReader
{
public:
    RangeReader(Connection& db, const QueryRange& range, std::map<qint64, Annotator>& annotators)
        : m_db(db)
        , m_range(range)
        , m_annotators(annotators)
    {
        readQueries();
        readParts();
        if (range.withFollowUps)
            readFollowUps();
        readFirstLooks();
        readJudgments();
        readVerdicts();
        readScores();
        for (LabelledQuery& labelled : queries) {
            sortByTime(labelled);
            applyTombstones(labelled, range.view);
            setAsideExcludedIntents(labelled);
        }
    }

    std::vector<LabelledQuery> queries;

private:
    template <typename Read>
    void eachRow(const char* sql, Read read)
    {
        for (Rows rows = m_db.select(sql, {m_range.first, m_range.last, m_range.lastBatch}); rows.next();) {
            const auto place = static_cast<size_t>(rows.integer() - m_range.first);
            read(rows, present(place < queries.size() ? &queries[place] : nullptr), place);
        }
    }

    const Annotator& annotatorAt(qint64 row)
    {
        if (const auto known = m_annotators.find(row); known != m_annotators.end())
            return known->second;
        Rows rows = m_db.select("SELECT name, kind, excluded FROM annotators WHERE id = ?", {row});
        present(rows.next() ? &rows : nullptr);
        return m_annotators[row] = {rows.text(), rows.term<AnnotatorKind>(), rows.boolean()};
    }

    static Revision readRevision(Rows& rows)
    {
        return {uuidFrom(rows.bytes()), uuidFrom(rows.bytes()), timeFromUtf8(rows.bytes()), false,
                rows.boolean()};
    }

    void readQueries()
    {
        queries.reserve(m_range.last - m_range.first + 1);
        for (
            Rows row = m_db.select(
                "SELECT key, dataset, id, text, context, history, tools, meta, gold_ambiguous, gold_tags, withdrawn, undone FROM queries WHERE key BETWEEN ? AND ? ORDER BY key",
                {m_range.first, m_range.last});
            row.next();) {
            queries.push_back({{row.integer(),
                                row.text(),
                                row.text(),
                                row.text(),
                                row.text(),
                                messagesFromColumn(row.text()),
                                {row.text()},
                                {row.text()},
                                {row.maybe(&Rows::boolean), textsFromColumn(row.bytes())}}});
            queries.back().tombstones = {row.boolean(), row.boolean()};
        }
        present(std::ssize(queries) == m_range.last - m_range.first + 1 ? &queries : nullptr);
        eachRow("SELECT query, starred, note FROM bookmarks WHERE query BETWEEN ?1 AND ?2 AND ?3 >= 0",
                [](Rows& row, LabelledQuery& labelled, size_t) {
                    labelled.bookmark = {row.boolean(), row.text()};
                });
    }

    void readParts()
    {
        Sorter<Intent> intents(queries.size());
        eachRow(
            "SELECT query, position, key, id, goal, answers, weight, author, meta, undone FROM intents WHERE query BETWEEN ? AND ? AND batch <= ?",
            [&](Rows& row, LabelledQuery& labelled, size_t place) {
                const qint64 position = row.integer();
                Intent& intent = intents.insert(place, labelled.query.intents, position,
                                                {row.integer(), row.text(), row.text(),
                                                 textsFromColumn(row.bytes()), row.real(), row.text()});
                intent.meta = {row.text()};
                if (row.boolean())
                    labelled.tombstones.undoneParts.push_back(intent.key);
            });
        Sorter<Candidate> candidates(queries.size());
        eachRow(
            "SELECT query, position, key, id, system, kind, kind_guessed, derived, text, tool_calls, origin, meta, undone, withdrawn, former_system FROM candidates WHERE query BETWEEN ? AND ? AND batch <= ?",
            [&](Rows& row, LabelledQuery& labelled, size_t place) {
                const qint64 position = row.integer();
                Candidate& candidate = candidates.insert(place, labelled.query.candidates, position,
                                                         {row.integer(),
                                                          row.text(),
                                                          row.text(),
                                                          row.term<Kind>(),
                                                          row.boolean(),
                                                          row.boolean(),
                                                          row.text(),
                                                          toolCallsFromColumn(row.text()),
                                                          {},
                                                          {row.text()}});
                candidate.meta = {row.text()};
                if (row.boolean())
                    labelled.tombstones.undoneParts.push_back(candidate.key);
                if (row.boolean())
                    labelled.tombstones.withdrawnCandidates.push_back(candidate.key);
                if (const std::string_view former = row.bytes();
                    !former.empty() && m_range.view == View::Kept)
                    labelled.formerSystems[candidate.key] = QString::fromUtf8(former);
            });
        eachRow("SELECT query, candidate, intent, bits FROM gains WHERE query BETWEEN ? AND ? AND batch <= ?",
                [](Rows& row, LabelledQuery& labelled, size_t) {
                    Candidate& candidate =
                        present(findBy(labelled.query.candidates, &Candidate::key, row.integer()));
                    const Key intent = row.integer();
                    candidate.gains[intent] = row.real();
                });
        Sorter<CandidateSet> rounds(queries.size());
        eachRow("SELECT query, position, candidates FROM rounds WHERE query BETWEEN ? AND ? AND batch <= ?",
                [&](Rows& row, LabelledQuery& labelled, size_t place) {
                    const qint64 position = row.integer();
                    for (const Key candidate :
                         rounds.insert(place, labelled.rounds, position, keysFromColumn(row.text())))
                        present(labelled.query.candidate(candidate));
                });
    }

    void readFollowUps()
    {
        eachRow(
            "SELECT query, candidate, turn, intent, source, leaked, model, corrects, reply, answer, messages FROM follow_ups WHERE query BETWEEN ? AND ? AND batch <= ? AND NOT undone ORDER BY query, position",
            [](Rows& row, LabelledQuery& labelled, size_t) {
                std::vector<FollowUp>& followUps =
                    present(findBy(labelled.query.candidates, &Candidate::key, row.integer())).followUps;
                const bool isFirstTurn = row.integer() == 1;
                FollowUp followUp{
                    row.maybe(&Rows::integer), {}, row.term<AnswerSource>(), row.boolean(), row.text()};
                if (row.boolean() && isFirstTurn)
                    std::erase_if(followUps, [&](const FollowUp& earlier) {
                        return earlier.intent == followUp.intent && earlier.model.isEmpty();
                    });
                if (isFirstTurn || followUps.empty())
                    followUps.push_back(std::move(followUp));
                followUps.back().turns.push_back({row.text(), row.text(), messagesFromColumn(row.text())});
            });
    }

    void readFirstLooks()
    {
        Sorter<FirstLook> looks(queries.size());
        bool hasAny = false;
        eachRow(
            "SELECT query, id, uuid, replaces, time, undone, annotator, after_intent, ambiguity, tags, spans, answers, spans_in FROM first_looks WHERE query BETWEEN ? AND ? AND batch <= ?",
            [&](Rows& row, LabelledQuery& labelled, size_t place) {
                const qint64 id = row.integer();
                FirstLook look;
                look.revision = readRevision(row);
                look.annotator = annotatorAt(row.integer());
                look.afterIntent = row.boolean();
                Tagging& tagging = looks.insert(place, labelled.firstLooks, id, std::move(look)).tagging;
                tagging.ambiguity = row.maybe(&Rows::smallInteger);
                if (const std::string_view tags = row.bytes(); !tags.empty())
                    tagging.tags = textsFromColumn(tags);
                if (const std::string_view spans = row.bytes(); spans.size() > 2)
                    tagging.spans = spansFromColumn(QString::fromUtf8(spans));
                tagging.answers = answersFromColumn(row.bytes());
                if (const QString marked = row.text(); !marked.isEmpty())
                    tagging.spans = movedSpans(tagging.spans, marked, labelled.query.text);
                hasAny = true;
            });
        if (!hasAny)
            return;
        Sorter<Key> cards(0);
        qint64 lastId = 0;
        eachRow(
            "SELECT query, id, candidate, shown, rank FROM first_looks CROSS JOIN first_ranks ON first_look = id WHERE query BETWEEN ? AND ? AND ? >= 0",
            [&](Rows& row, LabelledQuery& labelled, size_t place) {
                const qint64 id = row.integer();
                FirstLook* look = looks.find(place, labelled.firstLooks, id);
                if (!look)
                    return; // of an unfinished batch
                if (std::exchange(lastId, id) != id)
                    cards = Sorter<Key>(1);
                const Key candidate = present(labelled.query.candidate(row.integer())).key;
                if (const qint64 shown = row.integer(); shown != 0)
                    cards.insert(0, look->shown, shown, candidate);
                if (const std::optional<int> rank = row.maybe(&Rows::smallInteger))
                    look->ranks[candidate] = *rank;
            });
    }

    void readJudgments()
    {
        Sorter<Judgment> judgments(queries.size());
        bool hasAny = false;
        eachRow(
            "SELECT query, id, uuid, replaces, time, undone, annotator, intent, all_bad, adjudication, skipped, flag, note, seconds, answers, meta FROM judgments WHERE query BETWEEN ? AND ? AND batch <= ?",
            [&](Rows& row, LabelledQuery& labelled, size_t place) {
                const qint64 id = row.integer();
                const Judgment& judgment = judgments.insert(place, labelled.judgments, id,
                                                            {.revision = readRevision(row),
                                                             .annotator = annotatorAt(row.integer()),
                                                             .intent = row.maybe(&Rows::integer),
                                                             .allBad = row.boolean(),
                                                             .adjudication = row.boolean(),
                                                             .skipped = row.maybe(&Rows::text),
                                                             .flag = row.maybe(&Rows::text),
                                                             .note = row.text(),
                                                             .seconds = row.maybe(&Rows::real),
                                                             .answers = answersFromColumn(row.bytes()),
                                                             .meta = {row.text()}});
                if (judgment.intent)
                    present(labelled.query.intent(judgment.intent));
                hasAny = true;
            });
        if (hasAny)
            readPlays(judgments);
    }

    void readPlays(const Sorter<Judgment>& judgments)
    {
        Sorter<Play> cards(0);
        qint64 lastId = 0;
        eachRow(
            "SELECT query, id, shown, candidate, outcome, corrected_kind, unanswerable, faults, plays.answers, rank FROM judgments CROSS JOIN plays ON judgment = id WHERE query BETWEEN ? AND ? AND ? >= 0",
            [&](Rows& row, LabelledQuery& labelled, size_t place) {
                const qint64 id = row.integer();
                Judgment* judgment = judgments.find(place, labelled.judgments, id);
                if (!judgment)
                    return;
                if (std::exchange(lastId, id) != id)
                    cards = Sorter<Play>(1);
                const qint64 shown = row.integer();
                const Play& play = cards.insert(0, judgment->plays, shown,
                                                {present(labelled.query.candidate(row.integer())).key,
                                                 row.maybe(&Rows::term<Outcome>),
                                                 row.maybe(&Rows::term<Kind>),
                                                 row.boolean(),
                                                 textsFromColumn(row.bytes()),
                                                 {},
                                                 {},
                                                 answersFromColumn(row.bytes())});
                judgment->playsInShownOrder = shown != 0;
                if (const std::optional<int> rank = row.maybe(&Rows::smallInteger))
                    judgment->ranks[play.candidate] = *rank;
            });
        const auto eachOfAPlay = [&](const char* sql, auto read) {
            eachRow(sql, [&](Rows& row, LabelledQuery& labelled, size_t place) {
                if (Judgment* judgment = judgments.find(place, labelled.judgments, row.integer()))
                    read(row, present(findBy(judgment->plays, &Play::candidate, row.integer())));
            });
        };
        eachOfAPlay(
            "SELECT query, id, candidate, criterion, value FROM judgments CROSS JOIN ratings ON judgment = id WHERE query BETWEEN ? AND ? AND ? >= 0",
            [](Rows& row, Play& play) {
                const QString criterion = row.text();
                play.ratings[criterion] = row.smallInteger();
            });
        if (!m_range.withTurns)
            return;
        // The key's order gives each play's turns in theirs.
        eachOfAPlay(
            "SELECT query, id, candidate, reply, answer, source, recorded_reply, model, coalesce(messages, (SELECT f.messages FROM follow_ups f WHERE f.position = follow_up)), request FROM judgments CROSS JOIN turns ON judgment = id WHERE query BETWEEN ? AND ? AND ? >= 0",
            [](Rows& row, Play& play) {
                play.turns.push_back({row.text(),
                                      row.text(),
                                      row.term<AnswerSource>(),
                                      row.text(),
                                      row.text(),
                                      messagesFromColumn(row.text()),
                                      {row.text()}});
            });
    }

    /** A score lapses when what it was given to is corrected, added to or undone. */
    void readScores()
    {
        eachRow(R"(
            SELECT query, name, part, max(intent, 0), value FROM scores s LEFT JOIN history own USING (batch)
            WHERE query BETWEEN ? AND ? AND batch <= ? AND NOT EXISTS (
                SELECT 1 FROM corrections c JOIN history h USING (batch)
                WHERE c.query = s.query AND h.number > own.number AND h.undone IS NULL AND s.name <> 'priority' AND (
                    c.part IN (0, s.part, s.intent) AND wording_before IS NOT NULL AND NOT keeps_labels
                    OR s.intent < 0 AND field IN ('intents.goal', 'intents.weight')))
            AND (s.intent = 0 OR NOT EXISTS (
                SELECT 1 FROM history h WHERE iif(h.undone IS NULL, h.number > own.number, h.number < own.number AND h.undone > own.time)
                    AND h.batch IN (SELECT batch FROM follow_ups f WHERE f.query = s.query AND f.candidate = s.part AND (s.intent < 0 OR f.intent = s.intent)
                        UNION ALL SELECT batch FROM intents i WHERE i.query = s.query AND s.intent < 0)))
            ORDER BY query, own.number NULLS LAST)",
                [](Rows& row, LabelledQuery& labelled, size_t) {
                    ScoreValues& values = labelled.scores[row.text()];
                    const ScoredPart part{row.integer(), row.integer()};
                    values[part] = row.real();
                });
    }

    void readVerdicts()
    {
        eachRow(
            "SELECT query, intent, candidates, purpose, author, ambiguity, ruling FROM known_answers WHERE query BETWEEN ? AND ? AND batch <= ? AND set_aside IS NULL ORDER BY query, position",
            [](Rows& row, LabelledQuery& labelled, size_t) {
                labelled.knownAnswers.push_back(
                    {{labelled.query.key, row.maybe(&Rows::integer), keysFromColumn(row.text())},
                     row.term<Purpose>(),
                     row.text(),
                     row.maybe(&Rows::smallInteger),
                     rulingFromColumn(row.text())});
            });
        eachRow("SELECT query, uuid, candidate FROM set_aside WHERE query BETWEEN ? AND ? AND batch <= ?",
                [](Rows& row, LabelledQuery& labelled, size_t) {
                    labelled.tombstones.setAside.push_back({uuidFrom(row.bytes()), row.integer()});
                });
        eachRow("SELECT query, uuid FROM overruled WHERE query BETWEEN ? AND ? AND ? >= 0",
                [](Rows& row, LabelledQuery& labelled, size_t) {
                    const QUuid uuid = uuidFrom(row.bytes());
                    for (FirstLook& look : labelled.firstLooks)
                        look.revision.overruled |= look.revision.uuid == uuid;
                    for (Judgment& judgment : labelled.judgments)
                        judgment.revision.overruled |= judgment.revision.uuid == uuid;
                });
    }

    Connection& m_db;
    const QueryRange& m_range;
    std::map<qint64, Annotator>& m_annotators;
};

} // namespace

std::vector<LabelledQuery> readRange(Connection& db, const QueryRange& range,
                                     std::map<qint64, Annotator>& annotators)
{
    return RangeReader(db, range, annotators).queries;
}

} // namespace secondturn
