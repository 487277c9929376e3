#include "storage/import/scorefile.h"

#include "models/common/containers.h"
#include "models/study/scores.h"
#include "storage/history/historystore.h"
#include "storage/import/importer.h"
#include "storage/search/search.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/batch.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/querywriter.h"
#include "storage/tables/setupstore.h"

#include <QFileInfo>

namespace secondturn {

namespace {

using ScoreSheet = std::map<Key, ScoreValues>; // by query

void readScoreRow(Connection& db, const Field& row, const QString& dataset, ScoreSheet& sheet)
{
    const Key query =
        queryNamed(db, row["dataset"].text().trimmed().isEmpty() ? dataset : row["dataset"].text().trimmed(),
                   row["id"].requiredText().trimmed());
    if (!row.has("candidate") && !row.has("candidate_id") && row.has("system"))
        row["system"].fail(Tr::tr("name the response by its id, in a column called “candidate”"));
    const QString candidate = row[row.has("candidate_id") ? "candidate_id" : "candidate"].text().trimmed();
    const std::optional<Key> part =
        candidate.isEmpty()
            ? wholeQuery
            : db.integer(
                  "SELECT key FROM candidates WHERE query = ? AND id = ? AND NOT undone AND batch <= (SELECT id FROM last_batch)",
                  {query, candidate});
    if (!part)
        row["candidate"].fail(Tr::tr("this query has no candidate with the id “%1”").arg(candidate));
    const QString intent = row[row.has("intent_id") ? "intent_id" : "intent"].text().trimmed();
    const std::optional<Key> under =
        intent.isEmpty()
            ? 0
            : db.integer(
                  "SELECT key FROM intents WHERE query = ? AND id = ? AND NOT undone AND batch <= (SELECT id FROM last_batch)",
                  {query, intent});
    if (!under)
        row["intent"].fail(Tr::tr("this query has no intent with the id “%1”").arg(intent));
    if (candidate.isEmpty() && !intent.isEmpty())
        row["candidate"].fail(Tr::tr("a row that names an intent must name a candidate too"));
    const std::optional<double> score = row["score"].number();
    if (!score || !qIsFinite(*score) || std::abs(*score) > 1e30)
        row["score"].fail(Tr::tr("it must be a number, and is missing, NaN or infinite"));
    if (!sheet[query].emplace(ScoredPart{*part, *under}, *score).second)
        row["id"].fail(Tr::tr("an earlier line has a score for the same query and candidate"));
}

ScoreSheet readScoreSheet(const Study& study, const QString& path, const QString& dataset,
                          const JobControl& control)
{
    const std::unique_ptr<RecordReader> records = openRecords(path, {}, [](const Field& row) {
        return row.hasAll({"id", "score"});
    });
    ScoreSheet sheet;
    const qint64 size = QFileInfo(path).size();
    study.read([&](Connection& db) {
        for (RecordPlace place;;) {
            control.report(records->bytesRead(), size);
            try {
                const std::optional<Document> row = records->next();
                if (!row)
                    return;
                readScoreRow(db, row->root(), dataset, sheet);
                place = {records->line(), place.number + 1};
            } catch (const RecordError& error) {
                const BadRecord bad{path,
                                    {records->line(), place.number + 1, records->line() == place.line},
                                    error.field(),
                                    messageOf(error)};
                throw Error(bad.text() + '\n' + Tr::tr("No score was added."));
            }
        }
    });
    if (sheet.empty())
        throw Error(Tr::tr("%1: %2").arg(path, Tr::tr("it holds no records")));
    return sheet;
}

/** A query's own score would hide those of its candidates from filters and from the queue. */
void requireOneLevel(const LabelledQuery& stored, const QString& name, ScoreValues values)
{
    if (stored.scores.contains(name))
        values.insert(stored.scores.at(name).begin(), stored.scores.at(name).end());
    const auto hasBoth = [&](const auto& entry) {
        return entry.first.intent != 0 && values.contains({entry.first.candidate});
    };
    if (std::ranges::any_of(values, hasBoth))
        throw Error(
            Tr::tr(
                "On the query “%2”, the score “%1” would belong both to a candidate and to its dialogues. Use another name.")
                .arg(name, stored.query.id) +
            '\n' + Tr::tr("No score was added."));
    if (values.size() > 1 && values.contains({wholeQuery}))
        throw Error(
            Tr::tr(
                "The score “%1” would belong both to the query “%2” and to its candidates. Fill in the candidate, or use another name.")
                .arg(name, stored.query.id) +
            '\n' + Tr::tr("No score was added."));
}

/** `batch` is open already, so that no undo has come between reading the keys and writing them. */
ScoresAdded storeScores(Study& study, Batch& batch, const QString& name, const ScoreSheet& sheet,
                        const QStringList& sources, const JobControl& control)
{
    constexpr int queriesPerTransaction = 200;
    ScoresAdded added;
    qint64 done = 0;
    for (auto next = sheet.begin(); next != sheet.end();) {
        control.part(0, 0.5).report(done, std::ssize(sheet));
        study.write(
            [&](Connection& db) {
                const QueryLoader loader(db, QueryLoader::Detail::NoDialogues, View::Kept);
                for (int count = 0; count < queriesPerTransaction && next != sheet.end();
                     ++count, ++next, ++done) {
                    const LabelledQuery stored = loader.load(next->first);
                    Additions additions;
                    for (const auto& [part, value] : next->second) {
                        const std::optional<double> before = storedScoreOf(stored, name, part);
                        if (before == value)
                            continue;
                        additions.scores[name][part] = value;
                        ++(part.intent != 0               ? added.dialogues
                           : part.candidate == wholeQuery ? added.queries
                                                          : added.candidates);
                        added.replaced += before.has_value();
                    }
                    requireOneLevel(stored, name, next->second);
                    if (!additions.isEmpty())
                        batch.writer(db).add(next->first, additions);
                }
            },
            Study::Durability::Crash);
    }
    batch.finish(control.part(0.5, 1), [&](Connection& db) {
        HistoryEntry entry;
        entry.sources = sources;
        entry.added.scores = added.candidates + added.queries + added.dialogues;
        added.number = recordChange(db, batch.id(), entry);
    });
    return added;
}

} // namespace

QStringList ScoresAdded::describe(const QString& name) const
{
    if (candidates + queries + dialogues == 0)
        return {Tr::tr("The study has all of these scores already.")};
    QStringList lines{dialogues > 0
                          ? Tr::tr("Stored the score “%4” for %L1 dialogues, %L2 candidates and %L3 queries.")
                                .arg(dialogues)
                                .arg(candidates)
                                .arg(queries)
                                .arg(name)
                          : Tr::tr("Stored the score “%3” for %L1 candidates and %L2 queries.")
                                .arg(candidates)
                                .arg(queries)
                                .arg(name)};
    if (replaced > 0)
        lines
            << Tr::tr(
                   "Scores that replace an earlier one: %L1. To bring the earlier ones back, undo entry %2 of the history.")
                   .arg(replaced)
                   .arg(number);
    return lines;
}

ScoresAdded importScores(Study& study, const QString& path, const QString& name, const QString& dataset,
                         const JobControl& control)
{
    requireScoreName(name);
    refusePack(study);
    const QStringList sources{QFileInfo(path).fileName()};
    Batch batch(study, sources, control);
    return storeScores(study, batch, name, readScoreSheet(study, path, dataset, control.part(0, 0.3)),
                       sources, control.part(0.3, 1));
}

ScoresAdded serveFirst(Study& study, const std::vector<Key>& queries, const JobControl& control)
{
    refusePack(study);
    Batch batch(study, {priorityScore});
    double priority = 0;
    study.read([&](Connection& db) {
        priority = static_cast<double>(
            db.integer("SELECT CAST(max(value) AS INTEGER) FROM scores WHERE name = ? AND value > 0",
                       {priorityScore})
                .value_or(0));
    });
    ScoreSheet sheet;
    for (auto query = queries.rbegin(); query != queries.rend(); query = std::next(query))
        sheet[*query][{wholeQuery}] = ++priority;
    return storeScores(study, batch, priorityScore, sheet, {priorityScore}, control);
}

QString limitsOfServingFirst(const Study& study)
{
    QStringList sentences;
    study.read([&](Connection& db) {
        if (const int overlap = readProtocol(db).overlap; overlap > 0)
            sentences << Tr::tr(
                "A task that has its %Ln label(s) is no longer given to annotators, unless you raise that number under Study ▸ Protocol.",
                nullptr, overlap);
        if (db.integer("SELECT 1 FROM assignments WHERE NOT done"))
            sentences << Tr::tr("Tasks that are assigned already keep their order.");
    });
    return sentences.join(' ');
}

} // namespace secondturn
