#include "storage/analysis/studyinquiry.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/analysis/selectedqueries.h"
#include "storage/search/knownnames.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/scorestore.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

namespace {

QStringList judgesIn(Connection& db)
{
    return db.texts(
        "SELECT name FROM annotators a WHERE kind = 'model' AND NOT undone AND batch <= (SELECT id FROM last_batch) ORDER BY name");
}

void requireSubjects(Connection& db, const Inquiry& inquiry)
{
    if (inquiry.systems) {
        requireKnownSystem(db, inquiry.systems->first);
        requireKnownSystem(db, inquiry.systems->second);
        if (inquiry.systems->first == inquiry.systems->second)
            throw Error(Tr::tr("Choose two different systems."));
    }
    for (const QString& judge : inquiry.judges) {
        if (db.integer("SELECT 1 FROM annotators WHERE name = ?", {judge}))
            continue;
        const QStringList known = judgesIn(db);
        throw Error(Tr::tr("This study has no annotator called “%1”.").arg(judge) +
                    (known.isEmpty() ? QString() : ' ' + Tr::tr("Its judges are: %1").arg(known.join(", "))));
    }
    for (const QString& score : inquiry.scores)
        requireKnownScore(db, score);
}

} // namespace

Subjects readSubjects(const Study& study, const JobControl& control)
{
    Subjects subjects{readSystems(study, control), {}, {}, {}};
    study.read([&](Connection& db) {
        subjects.judges = judgesIn(db);
        subjects.scores = readScoreNames(db);
        Rows pair = db.select(R"(
            WITH first AS MATERIALIZED (SELECT DISTINCT query, system, derived OR system = 'dataset' AS derived FROM (
                SELECT * FROM candidates WHERE NOT undone AND NOT withdrawn AND batch <= (SELECT id FROM last_batch) LIMIT 20000))
            SELECT a.system, b.system FROM first a JOIN first b ON a.query = b.query AND a.system < b.system
            GROUP BY 1, 2 ORDER BY min(a.derived + b.derived), count(*) DESC, 1, 2 LIMIT 1)");
        if (pair.next())
            subjects.likeliestPair = {pair.text(), pair.text()};
    });
    return subjects;
}

Findings inquire(Connection& db, const Inquiry& inquiry, const StatisticsOptions& options,
                 const JobControl& control, const std::function<void(const CountedLabels&)>& alsoVisit)
{
    StudySetup setup = StatisticsTally(readSetup(db), options).setup();
    requireKnownNames(db, options.filter, setup);
    requireSubjects(db, inquiry);
    SelectedQueries queries(db, options.filter, setup, options.pseudonyms);
    setup.counted = queries.pseudonyms().appliedTo(setup.counted);
    Inquiry shown = inquiry;
    for (QString& judge : shown.judges)
        judge = queries.pseudonyms().of(judge);
    InquiryTally tally(setup, shown);
    queries.forEachChunk(control.part(0, 0.9), [&](const std::vector<LabelledQuery>& chunk) {
        for (const LabelledQuery& labelled : chunk) {
            tally.add(labelled);
            if (alsoVisit)
                alsoVisit(CountedLabels(labelled, setup.counted));
        }
    });
    Findings findings = tally.result(control);
    constexpr size_t mostNamed = 5;
    const std::vector<FlaggedAnnotator> flagged = queries.flagged(findings.labellers);
    for (size_t i = 0; i < std::min(flagged.size(), mostNamed); ++i)
        findings.notes << flagged[i].sentence();
    if (!flagged.empty())
        findings.notes << Tr::tr("Their labels count here.");
    return findings;
}

Findings inquire(const Study& study, const Inquiry& inquiry, const StatisticsOptions& options,
                 const JobControl& control, const std::function<void(const CountedLabels&)>& alsoVisit)
{
    Findings findings;
    study.read([&](Connection& db) { findings = inquire(db, inquiry, options, control, alsoVisit); });
    return findings;
}

} // namespace secondturn
