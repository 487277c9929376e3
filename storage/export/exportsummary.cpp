#include "storage/export/exportsummary.h"

#include "models/common/language.h"
#include "storage/analysis/statisticsjson.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** "gold+recorded" where the votes rest on both, and "direct" where no candidate asked. */
QString sourcesId(const std::set<AnswerSource>& sources)
{
    QStringList ids;
    for (const AnswerSource source : sources)
        ids << idOf(source);
    return ids.isEmpty() ? "direct" : ids.join('+');
}

qint64 queriesWithRows(const ExportSummary& summary)
{
    qint64 queries = 0;
    for (const auto& [dataset, count] : summary.queriesByDataset)
        queries += count;
    return queries;
}

bool isLeftOut(Fate fate)
{
    return fate != Fate::Written && fate != Fate::Undecided;
}

QStringList describeExamples(const ExportSummary& summary)
{
    const ExampleTally& examples = *summary.examples;
    const ExportFormat format = summary.options.format;
    const QString heading = holdsPairs(format) ? Tr::tr("Pairs compared: %L1, on %L2 of %L3 queries")
                            : format == ExportFormat::Kto
                                ? Tr::tr("Candidates with an outcome: %L1, on %L2 of %L3 queries")
                            : summary.options.selection.rule == PairRule::Score
                                ? Tr::tr("Dialogues with a score: %L1, on %L2 of %L3 queries")
                                : Tr::tr("Solved plays: %L1, on %L2 of %L3 queries");
    const QString undecided = holdsPairs(format)            ? Tr::tr("ties: %L1")
                              : format == ExportFormat::Kto ? Tr::tr("neither good nor bad: %L1")
                                                            : Tr::tr("lucky guesses: %L1");

    QStringList lines{heading.arg(examples.considered()).arg(examples.queriesLabelled).arg(summary.queries),
                      "  " + Tr::tr("in the set: %L1").arg(examples.count(Fate::Written))};
    for (const auto& [sources, count] : examples.writtenBySources)
        lines << "    " +
                     (sources.empty() ? Tr::tr("with no second turn: %L1").arg(count)
                      : sources == std::set{AnswerSource::None}
                          ? Tr::tr("with no final answer: %L1").arg(count)
                          : Tr::tr("with final answers from “%2”: %L1").arg(count).arg(sourcesId(sources)));
    if (holdsPairs(format) || summary.options.selection.restsOnRankings())
        lines << "  " + undecided.arg(examples.count(Fate::Undecided));
    lines << "  " + Tr::tr("left out: %L1").arg(examples.leftOut());
    for (const auto& [fate, count] : examples.fates) {
        if (isLeftOut(fate))
            lines << "    " + Tr::tr("%2: %L1").arg(count).arg(labelOf(fate));
    }
    if (examples.skippedJudgments > 0)
        lines << Tr::tr("Skipped tasks, which give nothing: %L1").arg(examples.skippedJudgments);
    return lines;
}

void putExamples(Json& json, const ExportSummary& summary)
{
    const ExampleTally& examples = *summary.examples;
    json["compared"] = examples.considered();
    json["ties"] = examples.count(Fate::Undecided);
    for (const Fate fate : allOf<Fate>()) {
        if (isLeftOut(fate))
            json["left_out"][idOf(fate).toStdString()] = examples.count(fate);
    }
    json["by_source"] = Json::object();
    for (const auto& [sources, count] : examples.writtenBySources)
        json["by_source"][sourcesId(sources).toStdString()] = count;
    json["queries"].update({{"compared", examples.queriesLabelled},
                            {"written", examples.queriesWritten},
                            {"clear", examples.clearQueriesWritten}});
    json["skipped_judgments"] = examples.skippedJudgments;
    for (const ShortcutRates& rates : summary.audit)
        json["bias"][idOf(rates.shortcut).toStdString()] = {{"all", toJson(rates.overall)},
                                                            {"ambiguous", toJson(rates.ambiguous)},
                                                            {"clear", toJson(rates.clear)}};
}

} // namespace

QStringList describe(const ExportSummary& summary)
{
    QStringList lines = summary.examples ? describeExamples(summary)
                                         : QStringList{Tr::tr("Rows: %L1, from %L2 queries and %L3 judgments")
                                                           .arg(summary.rows())
                                                           .arg(queriesWithRows(summary))
                                                           .arg(summary.judgments)};
    for (const ExportedFile& file : summary.files) {
        if (file.part)
            lines << Tr::tr("Rows in %2: %L1").arg(file.rows).arg(labelOf(*file.part));
    }
    return lines;
}

QStringList pathsWritten(const ExportSummary& summary)
{
    QStringList paths;
    for (const ExportedFile& file : summary.files)
        paths << file.path;
    return paths + summary.sideFiles;
}

QStringList obstaclesTo(const ExportSummary& summary)
{
    QStringList obstacles;
    if (!isForTraining(summary.options.format) || summary.rows() == 0)
        return obstacles;
    for (FlaggedAnnotator each : summary.flagged) {
        if (each.isAccepted)
            continue;
        each.name = each.realName; // only the lead reads this
        QStringList sentences{each.sentence()};
        for (const auto& [flag, evidence] : each.flags)
            sentences << evidence;
        obstacles << sentences.join(' ');
    }
    if (!obstacles.isEmpty())
        obstacles << Tr::tr(
            "First exclude or accept each flagged annotator, under Team ▸ Quality or with “secondturn exclude STUDY --annotator NAME” or “secondturn accept STUDY --annotator NAME”. To accept someone for this export alone, add --accept NAME.");
    for (const ExportedFile& file : summary.files) {
        if (file.part && file.rows == 0)
            obstacles
                << Tr::tr(
                       "The split “%1” is empty, and trainers refuse an empty file. Give it a larger share, or try another seed.")
                       .arg(labelOf(*file.part));
    }
    return obstacles;
}

QStringList warningsOf(const ExportSummary& summary)
{
    QStringList warnings = summary.examples ? summary.examples->warnings() : QStringList();
    for (const FlaggedAnnotator& each : summary.flagged) {
        if (each.isAccepted || !isForTraining(summary.options.format))
            warnings << each.sentence();
    }
    const Selection& selection = summary.options.selection;
    if (selection.rule == PairRule::Score)
        warnings
            << (holdsPairs(summary.options.format)
                    ? Tr::tr("The pairs are ordered by the score “%1”, not by anyone's labels.")
                    : Tr::tr(
                          "The dialogues were chosen by the score “%1”, not by anyone's labels. A task's best dialogue may still be bad."))
                   .arg(selection.score);
    else if (selection.rule == PairRule::Contrast)
        warnings
            << (summary.examples->considered() == 0
                    ? Tr::tr(
                          "These queries have no rewrites for this attribute. Make some with “secondturn generate --contrast %1”.")
                          .arg(idOf(selection.attribute))
                    : Tr::tr(
                          "The rewrites are model-written. A pair with 0 votes was checked only by a model, not by an annotator."));
    else if (summary.judgments == 0 && summary.queries > 0 && summary.rows() == 0)
        warnings
            << (summary.labellers.leftOut.empty()
                    ? Tr::tr(
                          "These queries have no judgments yet. Label some, or import a table with a “winner” column.")
                    : Tr::tr(
                          "None of these judgments count. Choose whose judgments count under Study ▸ Annotators, or with --annotators."));
    else if (summary.examples && summary.examples->considered() == 0 && summary.queries > 0)
        warnings << Tr::tr(
            "None of the labels is of the kind that this set needs: a ranking of two or more candidates, a first impression, or an outcome.");
    for (const QString& path : summary.staleFiles)
        warnings
            << Tr::tr(
                   "%1 is left from an earlier split, and its rows may now be in the other files. Don't use it with them.")
                   .arg(path);
    warnings << summary.labellers.caveat() << translatedPreset(summary.notice);
    warnings.removeAll(QString());
    return warnings;
}

std::string summaryJson(const ExportSummary& summary)
{
    Json json{{"format", toJson(idOf(summary.options.format))},
              {"written", summary.rows()},
              {"files", toJson(pathsWritten(summary))},
              {"judgments", summary.judgments},
              {"queries", {{"total", summary.queries}}}};
    for (const ExportedFile& file : summary.files) {
        if (file.part) { // a dataset for the Hub has a file of each shape
            Json& rows = json["splits"][idOf(*file.part).toStdString()];
            rows = (rows.is_null() ? 0 : rows.get<qint64>()) + file.rows;
        }
    }
    if (summary.examples)
        putExamples(json, summary);
    json["flagged"] = toJson(summary.flagged);
    json["warnings"] = toJson(warningsOf(summary));
    return dump(json);
}

} // namespace secondturn
