#include "storage/import/importsummary.h"

#include "storage/json/json.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

int n(qint64 count)
{
    return static_cast<int>(count);
}

} // namespace

QString headline(const ImportReport& report)
{
    const ImportCounts& added = report.added;
    const bool isDry = report.isDryRun;
    QStringList sentences;
    if (!report.changedStudy)
        sentences << (isDry ? Tr::tr("Nothing is new.")
                            : Tr::tr("Nothing was new, so the study is unchanged."));
    else if (added.correctedTexts == 0 ||
             added.queries + added.intents + added.candidates + added.followUps + added.judgments > 0)
        sentences << (isDry ? Tr::tr("It would add %1, %2, %3, %4 and %5.")
                            : Tr::tr("Added %1, %2, %3, %4 and %5."))
                         .arg(Tr::tr("%Ln query(s)", nullptr, n(added.queries)),
                              Tr::tr("%Ln intent(s)", nullptr, n(added.intents)),
                              Tr::tr("%Ln candidate(s)", nullptr, n(added.candidates)),
                              Tr::tr("%Ln follow-up(s)", nullptr, n(added.followUps)),
                              Tr::tr("%Ln judgment(s)", nullptr, n(added.judgments)));
    if (added.correctedTexts > 0)
        sentences << (isDry ? Tr::tr("It would correct %Ln text(s).", nullptr, n(added.correctedTexts))
                            : Tr::tr("Corrected %Ln text(s).", nullptr, n(added.correctedTexts)));
    if (!added.setAside.isEmpty())
        sentences << (isDry ? Tr::tr("It would set aside %1 on the old text, and reopen those tasks.")
                            : Tr::tr("Set aside %1 on the old text, and reopened those tasks."))
                         .arg(describe(added.setAside));
    if (const int bad = n(std::ssize(report.skipped)); bad > 0)
        sentences << (isDry ? Tr::tr("It would refuse %Ln record(s).", nullptr, bad)
                            : Tr::tr("Left out %Ln bad record(s).", nullptr, bad));
    return sentences.join(' ');
}

QStringList describe(const ImportReport& report)
{
    const ImportCounts& added = report.added;
    QStringList lines;
    for (const ImportedFile& file : report.files) {
        lines << Tr::tr("Read %Ln record(s) from %1 (%2).", nullptr, n(file.records))
                     .arg(QFileInfo(file.path).fileName(),
                          file.columns.isEmpty() ? file.format : file.columns);
        if (!file.winnerCodes.empty())
            lines << describeReadings(file.winnerCodes);
    }
    lines << headline(report);
    for (const TextCorrection& each : added.corrections)
        lines << "  " + Tr::tr("%1: “%2” → “%3”").arg(each.query, each.before, each.after);
    for (const BadRecord& bad : report.skipped)
        lines << "  " + bad.text();
    if (added.updatedQueries > 0)
        lines << Tr::tr("The gold labels or meta of %Ln earlier query(s) change.", nullptr,
                        n(added.updatedQueries));
    if (added.knownAnswers > 0)
        lines << Tr::tr("The import includes the answers to %Ln practice or check task(s).", nullptr,
                        n(added.knownAnswers));
    if (added.guessedKinds > 0)
        lines << Tr::tr("The kind of %Ln candidate(s) is a guess.", nullptr, n(added.guessedKinds));
    if (!added.unevenMeta.isEmpty())
        lines
            << Tr::tr(
                   "Some fields differ between the records of a query. The query's meta keeps the first value, and each record's candidate, intent or judgment keeps its own. The fields are: %1")
                   .arg(added.unevenMeta.join(", "));
    if (!added.tags.isEmpty())
        lines << Tr::tr("Added to the taxonomy: %1").arg(added.tags.join(", "));
    if (!added.criteria.isEmpty())
        lines << Tr::tr("Added to the rubric: %1").arg(added.criteria.join(", "));
    if (!added.questions.isEmpty())
        lines << Tr::tr("Added to the study's questions: %1").arg(added.questions.join(", "));
    lines << report.notices;
    if (report.isDryRun)
        lines << Tr::tr("This was a dry run, so nothing was changed.");
    return lines;
}

std::string summaryJson(const ImportReport& report)
{
    const ImportCounts& added = report.added;
    Json files = Json::array();
    for (const ImportedFile& file : report.files) {
        Json codes = Json::object();
        for (const WinnerCode& each : file.winnerCodes)
            codes[each.code.toStdString()] = toJson(each.meaning ? idOf(*each.meaning) : "named");
        files.push_back({{"file", toJson(file.path)},
                         {"format", toJson(file.format)},
                         {"columns", toJson(file.columns)},
                         {"records", file.records},
                         {"winner_codes", codes}});
    }
    Json skipped = Json::array();
    for (const BadRecord& bad : report.skipped)
        skipped.push_back({{"file", toJson(bad.file)},
                           {"line", bad.place.line},
                           {"record", bad.place.number},
                           {"field", toJson(bad.field)},
                           {"problem", toJson(bad.problem)}});
    Json corrections = Json::array();
    for (const TextCorrection& each : added.corrections)
        corrections.push_back(
            {{"id", toJson(each.query)}, {"before", toJson(each.before)}, {"after", toJson(each.after)}});
    const bool changed = report.changedStudy && !report.isDryRun;
    return dump(
        {{"changed", changed},
         {"dry_run", report.isDryRun},
         {"number", changed ? Json(added.number) : Json()},
         {"files", files},
         {"added",
          {{"queries", added.queries},
           {"intents", added.intents},
           {"candidates", added.candidates},
           {"follow_ups", added.followUps},
           {"judgments", added.judgments},
           {"known_answers", added.knownAnswers},
           {"tags", toJson(added.tags)},
           {"criteria", toJson(added.criteria)},
           {"questions", toJson(added.questions)}}},
         {"corrected", added.correctedTexts},
         {"corrections", corrections},
         {"set_aside", {{"judgments", added.setAside.judgments}, {"first_looks", added.setAside.firstLooks}}},
         {"updated_queries", added.updatedQueries},
         {"guessed_kinds", added.guessedKinds},
         {"uneven_meta", toJson(added.unevenMeta)},
         {"skipped", skipped},
         {"notices", toJson(report.notices)}});
}

} // namespace secondturn
