#include "storage/export/exportsummary.h"

#include "storage/json/json.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** "gold+recorded" where the votes rest on both, and "direct" where neither candidate asked. */
QString sourcesId(const std::set<AnswerSource>& sources)
{
    QStringList ids;
    for (const AnswerSource source : sources)
        ids << idOf(source);
    return ids.isEmpty() ? "direct" : ids.join('+');
}

bool isLeftOut(PairFate fate)
{
    return fate != PairFate::Preferred && fate != PairFate::Tie;
}

} // namespace

QStringList describe(const ExportSummary& summary)
{
    if (!summary.pairs) {
        return {Tr::tr("%Ln query(s)", nullptr, static_cast<int>(summary.rows)),
                Tr::tr("%Ln judgment(s)", nullptr, static_cast<int>(summary.judgments))};
    }
    const PairTally& pairs = *summary.pairs;
    QStringList lines{Tr::tr("Pairs compared: %L1, on %L2 of %L3 queries")
                          .arg(pairs.compared())
                          .arg(pairs.queriesCompared)
                          .arg(pairs.queries),
                      "  " + Tr::tr("written: %L1").arg(pairs.count(PairFate::Preferred))};
    for (const auto& [sources, count] : pairs.writtenBySources) {
        lines << "    " +
                     (sources.empty()
                          ? Tr::tr("with no second turn: %L1").arg(count)
                          : Tr::tr("with final answers from “%2”: %L1").arg(count).arg(sourcesId(sources)));
    }
    lines << "  " + Tr::tr("ties: %L1").arg(pairs.count(PairFate::Tie))
          << "  " + Tr::tr("left out: %L1").arg(pairs.leftOut());
    for (const auto& [fate, count] : pairs.fates) {
        if (isLeftOut(fate))
            lines << "    " + Tr::tr("%2: %L1").arg(count).arg(labelOf(fate));
    }
    if (pairs.skippedJudgments > 0)
        lines << Tr::tr("Skipped tasks, which compare nothing: %L1").arg(pairs.skippedJudgments);
    return lines;
}

QStringList warningsOf(const ExportSummary& summary)
{
    QStringList warnings = summary.pairs ? summary.pairs->warnings() : QStringList();
    warnings << summary.labellers.caveat() << summary.notice;
    warnings.removeAll(QString());
    return warnings;
}

std::string summaryJson(const ExportSummary& summary)
{
    Json json{{"format", toJson(idOf(summary.format))}, {"written", summary.rows}};
    if (const std::optional<PairTally>& pairs = summary.pairs) {
        json["compared"] = pairs->compared();
        json["ties"] = pairs->count(PairFate::Tie);
        json["left_out"] = Json::object();
        for (const PairFate fate : allOf<PairFate>()) {
            if (isLeftOut(fate))
                json["left_out"][idOf(fate).toStdString()] = pairs->count(fate);
        }
        json["by_source"] = Json::object();
        for (const auto& [sources, count] : pairs->writtenBySources)
            json["by_source"][sourcesId(sources).toStdString()] = count;
        json["queries"] = {{"total", pairs->queries},
                           {"compared", pairs->queriesCompared},
                           {"written", pairs->queriesWritten},
                           {"clear", pairs->clearQueriesWritten}};
        json["skipped_judgments"] = pairs->skippedJudgments;
    } else {
        json["judgments"] = summary.judgments;
    }
    json["warnings"] = toJson(warningsOf(summary));
    return dump(json);
}

} // namespace secondturn
