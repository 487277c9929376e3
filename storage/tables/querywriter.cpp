#include "storage/tables/querywriter.h"

#include "models/common/containers.h"
#include "storage/json/columns.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/annotatorstore.h"

#include <set>

namespace secondturn {

namespace {

std::optional<int> rankOf(const Ranks& ranks, Key candidate)
{
    const auto found = ranks.find(candidate);
    return found == ranks.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

Key QueryWriter::addQuery(const Query& query)
{
    return m_db.insert(
        "INSERT INTO queries (batch, dataset, id, gold_ambiguous, gold_tags, text, context, history, tools, meta) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {m_batch, query.dataset, query.id, query.gold.ambiguous, toColumn(query.gold.tags), query.text,
         query.context, nullIfEmpty(toColumn(query.history)), nullIfEmpty(query.tools.text),
         nullIfEmpty(query.meta.text)});
}

void QueryWriter::add(const KnownAnswer& known)
{
    m_db.run(
        "INSERT INTO known_answers (batch, query, intent, candidates, purpose, author, ambiguity, ruling) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        {m_batch, known.task.query, known.task.intent, toColumn(known.task.candidates), known.purpose,
         known.author, known.ambiguity, toColumn(known.ruling)});
    addRound(known.task.query, known.task.candidates);
}

void QueryWriter::add(const Task& task, qint64 annotatorRow, qint64 place)
{
    m_db.run(
        "INSERT INTO assignments (batch, annotator, query, intent, candidates, place) VALUES (?, ?, ?, ?, ?, ?)",
        {m_batch, annotatorRow, task.query, task.intent, toColumn(task.candidates), place});
    addRound(task.query, task.candidates);
}

void QueryWriter::addRound(Key query, const CandidateSet& set)
{
    if (!set.empty())
        m_db.run(
            "INSERT INTO rounds (batch, query, candidates) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET batch = excluded.batch WHERE excluded.batch < batch AND batch > (SELECT id FROM last_batch)",
            {m_batch, query, toColumn(set)});
}

void QueryWriter::setAside(Key query, const SetAside& label)
{
    m_db.run("INSERT OR IGNORE INTO set_aside (query, uuid, candidate, batch) VALUES (?, ?, ?, ?)",
             {query, toText(label.label), label.candidate, m_batch});
}

void QueryWriter::overrule(Key query, const QUuid& revision)
{
    m_db.run("REPLACE INTO overruled (query, uuid) VALUES (?, ?)", {query, toText(revision)});
}

void QueryWriter::addLabels(Key query, const Additions& additions)
{
    add(query, additions,
        additions.intents.empty() && additions.candidates.empty() && additions.followUps.empty()
            ? NewText::OfLabels
            : NewText::Any);
}

void QueryWriter::add(Key query, const Additions& additions, NewText text)
{
    for (const Intent& intent : additions.intents) {
        m_db.run(
            "INSERT INTO intents (batch, query, key, id, weight, author, goal, answers, meta) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {m_batch, query, intent.key, intent.id, intent.weight, nullIfEmpty(intent.author), intent.goal,
             toColumn(intent.answers), nullIfEmpty(intent.meta.text)});
    }
    for (const Candidate& candidate : additions.candidates) {
        m_db.run(
            "INSERT INTO candidates (batch, query, key, id, system, kind, kind_guessed, derived, tool_calls, text, origin, meta) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {m_batch, query, candidate.key, candidate.id, candidate.system, candidate.kind,
             candidate.kindGuessed, candidate.derived, nullIfEmpty(toColumn(candidate.toolCalls)),
             candidate.text, nullIfEmpty(candidate.origin.text), nullIfEmpty(candidate.meta.text)});
    }
    auto corrected = additions.correctedFollowUps;
    for (const auto& [candidate, followUp] : additions.followUps)
        addFollowUp(query, candidate, followUp,
                    followUp.model.isEmpty() &&
                        std::erase(corrected, std::pair(candidate, followUp.intent)) > 0);
    for (const Gain& gain : additions.gains)
        m_db.run("INSERT OR IGNORE INTO gains (batch, query, candidate, intent, bits) VALUES (?, ?, ?, ?, ?)",
                 {m_batch, query, gain.candidate, gain.intent, gain.bits});
    for (const auto& [name, values] : additions.scores) {
        for (const auto& [part, value] : values)
            m_db.run(
                "REPLACE INTO scores (batch, query, part, intent, name, value) VALUES (?, ?, ?, ?, ?, ?)",
                {m_batch, query, part.candidate, part.intent, name, value});
    }
    for (const CandidateSet& set : additions.rounds)
        addRound(query, set);
    for (const FirstLook& look : additions.firstLooks)
        addFirstLook(query, look);
    for (const Judgment& judgment : additions.judgments)
        addJudgment(query, judgment);
    for (KnownAnswer known : additions.knownAnswers) {
        known.task.query = query;
        add(known);
    }
    markStale(m_db, query, std::max<qint64>(m_batch, 0), text);
}

void QueryWriter::addFollowUp(Key query, Key candidate, const FollowUp& followUp, bool corrects)
{
    int turn = 0;
    for (const Exchange& exchange : followUp.turns) {
        m_db.run(
            "INSERT INTO follow_ups (batch, query, candidate, intent, turn, source, leaked, reply, answer, model, corrects, messages) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {m_batch, query, candidate, followUp.intent, ++turn, followUp.source, followUp.leaked,
             exchange.reply, exchange.answer, nullIfEmpty(followUp.model), corrects,
             nullIfEmpty(toColumn(exchange.messages))});
    }
}

void QueryWriter::addFirstLook(Key query, const FirstLook& look)
{
    if (look.revision.overruled)
        overrule(query, look.revision.uuid);
    const Tagging& tagging = look.tagging;
    const qint64 row = m_db.insert(
        "INSERT INTO first_looks (batch, query, annotator, uuid, replaces, time, after_intent, ambiguity, tags, spans, answers) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {m_batch, query, annotatorRow(m_db, look.annotator, m_batch), toText(look.revision.uuid),
         nullIfEmpty(toText(look.revision.replaces)), nullIfEmpty(toText(look.revision.time)),
         look.afterIntent, tagging.ambiguity, nullIfEmpty(tagging.tags ? toColumn(*tagging.tags) : QString()),
         toColumn(tagging.spans), nullIfEmpty(toColumn(tagging.answers))});

    std::map<Key, std::optional<int>> places;
    for (const auto& [candidate, rank] : look.ranks)
        places[candidate] = std::nullopt;
    int place = 0;
    for (const Key candidate : look.shown)
        places[candidate] = ++place;
    for (const auto& [candidate, shown] : places)
        m_db.run("INSERT INTO first_ranks (first_look, candidate, shown, rank) VALUES (?, ?, ?, ?)",
                 {row, candidate, shown, rankOf(look.ranks, candidate)});
}

void QueryWriter::addTurns(Key query, qint64 judgment, const Play& play)
{
    int number = 0;
    for (const Turn& turn : play.turns) {
        const QString messages = toColumn(turn.messages);
        // Not one of another unfinished batch, which may yet be swept away.
        const std::optional<qint64> followUp =
            messages.isEmpty()
                ? std::nullopt
                : m_db.integer(
                      "SELECT position FROM follow_ups WHERE query = ? AND candidate = ? AND messages = ? AND (batch = ? OR batch <= (SELECT id FROM last_batch))",
                      {query, play.candidate, messages, m_batch});
        m_db.run(
            "INSERT INTO turns (judgment, candidate, turn, source, model, reply, recorded_reply, answer, messages, follow_up, request) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {judgment, play.candidate, ++number, turn.source, nullIfEmpty(turn.model), turn.reply,
             nullIfEmpty(turn.recordedReply), turn.answer, nullIfEmpty(followUp ? QString() : messages),
             followUp, nullIfEmpty(turn.request.text)});
    }
}

void QueryWriter::addJudgment(Key query, const Judgment& judgment)
{
    const Revision& revision = judgment.revision;
    if (revision.overruled)
        overrule(query, revision.uuid);
    const qint64 row = m_db.insert(
        "INSERT INTO judgments (batch, query, annotator, uuid, replaces, time, intent, candidates, all_bad, adjudication, skipped, flag, note, seconds, answers, meta) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {m_batch, query, annotatorRow(m_db, judgment.annotator, m_batch), toText(revision.uuid),
         nullIfEmpty(toText(revision.replaces)), nullIfEmpty(toText(revision.time)), judgment.intent,
         toColumn(judgment.candidates()), judgment.allBad, judgment.adjudication, judgment.skipped,
         judgment.flag, judgment.note, judgment.seconds, nullIfEmpty(toColumn(judgment.answers)),
         nullIfEmpty(judgment.meta.text)});

    int place = 0;
    for (const Play& play : judgment.plays) {
        m_db.run(
            "INSERT INTO plays (judgment, candidate, shown, rank, outcome, corrected_kind, unanswerable, faults, answers) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {row, play.candidate, judgment.playsInShownOrder ? std::optional(++place) : std::nullopt,
             rankOf(judgment.ranks, play.candidate), play.outcome, play.correctedKind, play.unanswerable,
             toColumn(play.faults), nullIfEmpty(toColumn(play.answers))});
        addTurns(query, row, play);
        for (const auto& [criterion, value] : play.ratings)
            m_db.run("INSERT INTO ratings (judgment, candidate, criterion, value) VALUES (?, ?, ?, ?)",
                     {row, play.candidate, criterion, value});
    }
}

} // namespace secondturn
