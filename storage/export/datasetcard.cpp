#include "storage/export/datasetcard.h"

#include "models/report/article.h"
#include "models/statistics/estimatetext.h"
#include "storage/export/exportsummary.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace secondturn {

namespace {

QString tableRow(const QStringList& cells)
{
    return "| " + cells.join(" | ") + " |";
}

QStringList tableHead(const QStringList& titles)
{
    return {tableRow(titles), tableRow(QStringList(titles.size(), "---"))};
}

QStringList section(const QString& title, const QStringList& lines)
{
    return QStringList{"## " + title, QString()} + lines + QStringList{QString()};
}

QStringList bullets(QStringList lines)
{
    for (QString& line : lines)
        line = QString(line.size() - line.trimmed().size(), ' ') + "- " + line.trimmed();
    return lines;
}

QStringList sourceLines(const ExportSummary& summary)
{
    QStringList lines = tableHead({Tr::tr("Dataset"), Tr::tr("Queries")});
    for (const auto& [dataset, queries] : summary.queriesByDataset)
        lines << tableRow({markdownLiteral(dataset), QString::number(queries)});
    const QStringList systems(summary.systems.begin(), summary.systems.end());
    return lines
           << QString() << Tr::tr("Systems: %1.").arg(markdownLiteral(systems.join(", ")))
           << Tr::tr("The credit and the licences of these datasets stay with their authors and labellers.");
}

QStringList protocolLines(const ExportSummary& summary, const Protocol& protocol)
{
    const ExportOptions& options = summary.options;
    const Selection& selection = options.selection;
    QStringList lines{
        Tr::tr(
            "Labels made in SecondTurn follow double-turn preference labelling: the annotator plays the user, sees how each conversation ends, and only then ranks, blind and in shuffled order. Imported labels follow their own source's protocol."),
        Tr::tr("Up to %1 intents per query and %2 candidates per task.")
            .arg(protocol.intentsPerQuery)
            .arg(protocol.candidatesPerTask)};
    if (holdsPairs(options.format)) {
        lines << Tr::tr("Pairs from: %1.").arg(labelOf(selection.rule))
              << (options.branches        ? Tr::tr("Each pair is two whole conversations from one judgment.")
                  : selection.perJudgment ? Tr::tr("Each pair is one judgment's vote.")
                                          : Tr::tr("Each pair is the mean of its votes."))
              << Tr::tr("Minimum margin: %1. Weight of a vote between equal outcomes: %2.")
                     .arg(selection.minMargin)
                     .arg(selection.sameOutcomeWeight);
    }
    if (isForTraining(options.format))
        lines << Tr::tr(
                     "Minimum of annotators: %1. The played intents hold more than %2 of the planned weight.")
                     .arg(selection.minAnnotators)
                     .arg(selection.minCoverage);
    if (selection.includeAllBad)
        lines << Tr::tr("Rankings marked “all are bad” vote too.");
    QStringList sources;
    for (const AnswerSource source : selection.sources)
        sources << idOf(source);
    if (!sources.isEmpty())
        lines << Tr::tr("Only final answers from: %1.").arg(sources.join(", "));
    if (options.filter.scope())
        lines << Tr::tr("The queries were chosen in Browse.");
    if (!options.filter.expression().isEmpty())
        lines << Tr::tr("Only queries that match: %1").arg(markdownLiteral(options.filter.expression()));
    if (options.split)
        lines << Tr::tr("Split %1 by query text, with seed %2.")
                     .arg(options.split->text())
                     .arg(options.split->seed);
    return bullets(lines);
}

QStringList labellerLines(const Labellers& labellers)
{
    QStringList lines = tableHead({Tr::tr("Kind"), Tr::tr("Annotators"), Tr::tr("Names")});
    for (const AnnotatorKind kind : allOf<AnnotatorKind>()) {
        QStringList names;
        for (const auto& [name, itsKind] : labellers.counted) {
            if (itsKind == kind)
                names << name;
        }
        lines << tableRow({labelOf(kind), QString::number(names.size()), markdownLiteral(names.join(", "))});
    }
    if (labellers.counted.contains(unnamedLabeller))
        lines << QString()
              << Tr::tr("“%1” stands for labels from a file that didn't say who made them.")
                     .arg(unnamedLabeller);
    return lines;
}

QStringList agreementLines(const Agreement& agreement)
{
    QStringList lines =
        tableHead({Tr::tr("Question"), Tr::tr("Krippendorff's alpha (95% interval); n counts queries")});
    for (const QuestionAgreement& question : agreement.questions)
        lines << tableRow({markdownLiteral(question.title),
                           describeEstimate(question.coefficients.alpha, Scale::Coefficient)});
    return lines;
}

QStringList auditLines(const ExportSummary& summary)
{
    if (summary.audit.empty())
        return {Tr::tr(
            "The audit is of pairs, and this format holds none. Export the same selection as reward pairs to see it.")};
    QStringList lines{
        Tr::tr(
            "How often a side is the chosen one, among the pairs whose sides differ in that way. Far from 50%, a reward model can score well by learning this alone. The side that asks should win on ambiguous queries and lose on clear ones. Length is that of the first response."),
        QString()};
    lines << tableHead({Tr::tr("Chosen"), Tr::tr("All queries"), Tr::tr("Ambiguous"), Tr::tr("Clear")});
    for (const ShortcutRates& rates : summary.audit)
        lines << tableRow({labelOf(rates.shortcut), describeEstimate(rates.overall, Scale::Rate),
                           describeEstimate(rates.ambiguous, Scale::Rate),
                           describeEstimate(rates.clear, Scale::Rate)});
    return lines;
}

} // namespace

QString datasetCard(const ExportSummary& summary, const StudySetup& setup, const Agreement& agreement)
{
    QStringList lines{"# " + Tr::tr("Dataset card"), QString(),
                      Tr::tr("%1, exported from SecondTurn.").arg(labelOf(summary.options.format)),
                      QString()};
    for (const QString& warning : warningsOf(summary))
        lines << "> " + markdownLiteral(warning) << QString();
    lines << section(Tr::tr("Sources"), sourceLines(summary))
          << section(Tr::tr("Protocol"), protocolLines(summary, setup.protocol))
          << section(Tr::tr("Who labelled"), labellerLines(summary.labellers))
          << section(Tr::tr("Counts"), bullets(describe(summary)))
          << section(Tr::tr("Agreement"), agreementLines(agreement))
          << section(Tr::tr("Bias audit"), auditLines(summary));
    return lines.join('\n');
}

} // namespace secondturn
