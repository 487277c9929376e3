#include "storage/team/review.h"

#include "models/common/containers.h"
#include "models/study/revisions.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/querywriter.h"
#include "storage/tables/setupstore.h"
#include "storage/team/assign.h"

namespace secondturn {

namespace {

std::vector<Key> queriesJudgedBy(Connection& db, const Annotator& annotator)
{
    return db.integers(
        "SELECT DISTINCT query FROM judgments WHERE annotator = ? AND batch <= (SELECT id FROM last_batch) ORDER BY 1",
        {findAnnotatorRow(db, annotator)});
}

void replaceKnownAnswers(Connection& db, Key query, const std::vector<KnownAnswer>& answers)
{
    db.run("DELETE FROM known_answers WHERE query = ?", {query});
    for (const KnownAnswer& known : answers)
        QueryWriter(db, 0).add(known);
    if (!answers.empty() && answers.front().purpose == Purpose::Practice) {
        // What was assigned of it before now comes first, or has no answer to show and goes.
        db.run("UPDATE assignments SET place = query WHERE query = ?", {query});
        db.run(
            "DELETE FROM assignments AS a WHERE query = ? AND NOT done AND NOT EXISTS (SELECT 1 FROM known_answers k WHERE k.query = a.query AND k.intent IS a.intent AND k.candidates = a.candidates)",
            {query});
    }
    markStale(db, query);
    indexState(db, query);
}

} // namespace

std::set<QualityFlag> setFlagsAccepted(Study& study, const QString& annotator, bool accepted,
                                       const JobControl& control)
{
    QString name;
    Quality quality;
    study.read([&](Connection& db) {
        const Annotator known = annotatorNamed(db, annotator);
        name = known.name;
        const std::vector<Key> judged = queriesJudgedBy(db, known);
        if (accepted)
            QueryLoader(db).forEach(
                control, [&](const LabelledQuery& labelled) { quality.add(labelled, name); }, &judged);
    });
    const FlaggedAnnotator flagged{name, quality.flags()};
    setShownFlagsAccepted(study, flagged, accepted);
    return flagged.kinds();
}

void setShownFlagsAccepted(Study& study, const FlaggedAnnotator& flagged, bool accepted)
{
    study.write([&](Connection& db) {
        writeAcceptedFlags(db, flagged.name, accepted ? flagged.kinds() : std::set<QualityFlag>());
    });
}

QStringList KnownAnswerCounts::describe(Purpose purpose) const
{
    const auto n = [](qint64 count) { return static_cast<int>(count); };
    QStringList lines{purpose == Purpose::Practice
                          ? Tr::tr("The practice round gains %Ln task(s).", nullptr, n(tasks))
                          : Tr::tr("Hidden checks gain %Ln task(s).", nullptr, n(tasks)),
                      Tr::tr("The new tasks are handed out the next time you assign.")};
    if (unexplained > 0)
        lines << Tr::tr("There is no explanation yet for %Ln task(s).", nullptr, n(unexplained));
    if (othersLabels > 0)
        lines << Tr::tr(
            "Practice never counts, so analyses now leave out %Ln judgment(s) that others made on these queries.",
            nullptr, n(othersLabels));
    return lines;
}

KnownAnswerCounts setKnownAnswers(Study& study, const Filter& filter, const QString& typedAuthor,
                                  Purpose purpose, const JobControl& control)
{
    constexpr size_t mostQueries = 1000;
    refusePack(study);
    const Protocol protocol = readSetup(study).protocol;
    KnownAnswerCounts counts;
    std::map<Key, std::vector<KnownAnswer>> answers;
    QString author;
    study.read([&](Connection& db) {
        author = knownSpelling(db, typedAuthor);
        const StudySetup setup = readSetup(db);
        const std::vector<Key> judged = queriesJudgedBy(db, annotatorNamed(db, author));
        QueryLoader(db).forEach(
            control,
            [&](const LabelledQuery& labelled) {
                if (purpose == Purpose::Check && labelled.isPractice()) // annotators may have seen its answer
                    return;
                qint64 others = 0;
                for (const Judgment* judgment : filter.matches(labelled, setup)
                                                    ? currentJudgments(labelled)
                                                    : std::vector<const Judgment*>()) {
                    others += judgment->annotator.name != author && !labelled.isPractice();
                    const std::optional<KnownAnswer> known =
                        judgment->annotator.name == author
                            ? knownAnswerFrom(labelled, *judgment, purpose, protocol)
                            : std::nullopt;
                    if (!known)
                        continue;
                    std::vector<KnownAnswer>& ofQuery = answers[labelled.query.key];
                    std::erase_if(ofQuery, [&](const KnownAnswer& earlier) {
                        return earlier.task == known->task;
                    }); // they adjudicated it too
                    ofQuery.push_back(*known);
                }
                counts.othersLabels +=
                    purpose == Purpose::Practice && answers.contains(labelled.query.key) ? others : 0;
            },
            &judged);
    });
    if (answers.empty())
        throw Error(
            Tr::tr(
                "%1 has judged no task of the queries that match. Label them first: those labels become the answers.")
                .arg(author));
    if (answers.size() > mostQueries)
        throw Error(
            Tr::tr(
                "The filter matches %L1 queries, and every annotator would get all of them. Narrow the filter.")
                .arg(answers.size()));
    study.write([&](Connection& db) {
        for (const auto& [query, ofQuery] : answers) {
            replaceKnownAnswers(db, query, ofQuery);
            ++counts.queries;
            counts.tasks += std::ssize(ofQuery);
            counts.unexplained += std::ranges::count_if(ofQuery, [](const KnownAnswer& known) {
                return known.purpose == Purpose::Practice && known.ruling.note.isEmpty();
            });
        }
    });
    return counts;
}

qint64 removeKnownAnswers(Study& study, const Filter& filter)
{
    refusePack(study);
    qint64 removed = 0;
    study.write([&](Connection& db) {
        const StudySetup setup = readSetup(db);
        for (const Key query : db.integers("SELECT DISTINCT query FROM known_answers")) {
            if (!filter.matches(QueryLoader(db).load(query), setup))
                continue;
            replaceKnownAnswers(db, query, {});
            ++removed;
        }
    });
    return removed;
}

void setExplanation(Study& study, const Task& task, const QString& explanation)
{
    study.write([&](Connection& db) {
        std::vector<KnownAnswer> answers = QueryLoader(db).load(task.query).knownAnswers;
        if (KnownAnswer* known = findBy(answers, &KnownAnswer::task, task))
            known->ruling.note = explanation;
        replaceKnownAnswers(db, task.query, answers);
    });
}

void adjudicate(Study& study, const Task& task, const Ruling& ruling, const QString& adjudicator)
{
    refusePack(study);
    const QString name = addPerson(study, adjudicator).name;
    study.write([&](Connection& db) {
        const Annotator person = annotatorNamed(db, name);
        const Counted counted = readSetup(db).counted;
        if (!counted.includes(person))
            throw Error(
                Tr::tr("The study doesn't count the judgments of %1, so this decision would change nothing.")
                    .arg(name));
        QueryWriter(db, 0).add(task.query, {.judgments = {adjudicationOf(QueryLoader(db).load(task.query),
                                                                         counted, task, ruling, person)}});
    });
}

void settleConflict(Study& study, const Conflict& conflict, const QUuid& kept)
{
    study.write([&](Connection& db) {
        const LabelledQuery labelled = QueryLoader(db).load(conflict.query);
        if (!contains(conflictsOf(labelled), conflict))
            throw Error(Tr::tr("This conflict has changed since it was shown. Look at it again."));
        for (const QUuid& revision : overruledBy(labelled, conflict, kept))
            QueryWriter(db, 0).overrule(conflict.query, revision);
        markStale(db, conflict.query);
    });
}

} // namespace secondturn
