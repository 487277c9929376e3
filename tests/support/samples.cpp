#include "tests/support/samples.h"

#include "storage/export/exporter.h"
#include "storage/import/importer.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

LabelledQuery paintQuery()
{
    Query query{.key = 1,
                .dataset = "test",
                .id = "paint",
                .text = "Which paint should I buy?",
                .gold = {true, {"what"}}};
    query.intents = {{wallIntent, "wall", "A bedroom wall", {"emulsion"}},
                     {fenceIntent, "fence", "A garden fence", {"wood stain"}}};
    query.candidates = {
        {.key = guessCandidate, .id = "guess", .system = "base", .kind = Kind::Answer, .text = "Emulsion."},
        {.key = askCandidate,
         .id = "ask",
         .system = "tuned",
         .kind = Kind::Clarify,
         .text = "What are you painting?",
         .followUps = {{wallIntent, {{"A wall.", "Emulsion."}}},
                       {fenceIntent, {{"A fence.", "Wood stain."}}}}}};
    return {query};
}

Judgment judgmentBy(const QString& annotator, std::optional<Key> intent, const std::vector<Verdict>& verdicts)
{
    Judgment judgment{.revision = Revision::now(), .annotator = {annotator}, .intent = intent};
    for (const Verdict& verdict : verdicts) {
        judgment.plays.push_back({verdict.candidate, verdict.outcome});
        judgment.ranks[verdict.candidate] = verdict.rank;
    }
    return judgment;
}

TestStudy::TestStudy(const QByteArray& content)
    : study(Study::create(folder.path("test.secondturn")))
{
    changeSetup(*study, [](StudySetup& setup) {
        setup.protocol.randomOrder = false;
    }); // so that tests know which task comes
    if (!content.isEmpty())
        importFiles(*study, {folder.write("data.jsonl", content)});
}

std::vector<LabelledQuery> queriesOf(const Study& study)
{
    std::vector<LabelledQuery> all;
    study.read([&](Connection& db) {
        QueryLoader(db).forEach({}, [&](const LabelledQuery& labelled) { all.push_back(labelled); });
    });
    return all;
}

std::vector<LabelledQuery> TestStudy::queries() const
{
    return queriesOf(*study);
}

qint64 TestStudy::count(const char* sql) const
{
    qint64 result = 0;
    study->read([&](Connection& db) { result = db.integer(sql).value_or(0); });
    return result;
}

QByteArray TestStudy::nativeExport() const
{
    exportStudy(*study, folder.path("native-export.jsonl"), {ExportFormat::Native});
    return readFile(folder.path("native-export.jsonl"));
}

} // namespace secondturn
