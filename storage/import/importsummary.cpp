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
    QStringList sentences{Tr::tr("Nothing was new, so the study is unchanged.")};
    if (report.changedStudy) {
        sentences = {Tr::tr("Added %1, %2, %3, %4 and %5.")
                         .arg(Tr::tr("%Ln query(s)", nullptr, n(added.queries)),
                              Tr::tr("%Ln intent(s)", nullptr, n(added.intents)),
                              Tr::tr("%Ln candidate(s)", nullptr, n(added.candidates)),
                              Tr::tr("%Ln follow-up(s)", nullptr, n(added.followUps)),
                              Tr::tr("%Ln judgment(s)", nullptr, n(added.judgments)))};
    }
    if (!report.skipped.empty())
        sentences << Tr::tr("Left out %Ln bad record(s).", nullptr, n(std::ssize(report.skipped)));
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
    for (const BadRecord& bad : report.skipped)
        lines << "  " + bad.text();
    if (added.updatedQueries > 0)
        lines << Tr::tr("Added gold labels or meta to %Ln earlier query(s).", nullptr,
                        n(added.updatedQueries));
    if (added.guessedKinds > 0)
        lines << Tr::tr("The kind of %Ln candidate(s) is a guess.", nullptr, n(added.guessedKinds));
    if (!added.unevenMeta.isEmpty())
        lines << Tr::tr("These differ between the records of a query, whose meta keeps the first value: %1")
                     .arg(added.unevenMeta.join(", "));
    if (!added.tags.isEmpty())
        lines << Tr::tr("Added to the taxonomy: %1").arg(added.tags.join(", "));
    if (!added.criteria.isEmpty())
        lines << Tr::tr("Added to the rubric: %1").arg(added.criteria.join(", "));
    if (!added.questions.isEmpty())
        lines << Tr::tr("Added to the study's questions: %1").arg(added.questions.join(", "));
    return lines + report.notices;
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
    return dump({{"changed", report.changedStudy},
                 {"files", files},
                 {"added",
                  {{"queries", added.queries},
                   {"intents", added.intents},
                   {"candidates", added.candidates},
                   {"follow_ups", added.followUps},
                   {"judgments", added.judgments},
                   {"tags", toJson(added.tags)},
                   {"criteria", toJson(added.criteria)},
                   {"questions", toJson(added.questions)}}},
                 {"updated_queries", added.updatedQueries},
                 {"guessed_kinds", added.guessedKinds},
                 {"uneven_meta", toJson(added.unevenMeta)},
                 {"skipped", skipped},
                 {"notices", toJson(report.notices)}});
}

} // namespace secondturn
