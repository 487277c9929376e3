#include "storage/export/datasetcard.h"

#include "models/common/containers.h"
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
    QStringList lines = tableHead({"Dataset", "Queries"});
    for (const auto& [dataset, queries] : summary.queriesByDataset)
        lines << tableRow({markdownLiteral(dataset), QString::number(queries)});
    const QStringList systems(summary.systems.begin(), summary.systems.end());
    return lines << QString() << QString("Systems: %1.").arg(markdownLiteral(systems.join(", ")))
                 << "The credit and the licences of these datasets stay with their authors and labellers.";
}

QStringList protocolLines(const ExportSummary& summary, const Protocol& protocol)
{
    const ExportOptions& options = summary.options;
    const Selection& selection = options.selection;
    const char* steps =
        !protocol.showsCandidates() ? "In this study, annotators see only the query."
        : !protocol.rolePlay
            ? "This study has no role-play: annotators rank the responses as they stand, blind and in shuffled order."
        : !protocol.ranking
            ? "In this study the annotator plays the user and says how each conversation ends, blind and in shuffled order, and does not rank."
            : "Labels made in SecondTurn follow double-turn preference labelling: the annotator plays the user, sees how each conversation ends, and only then ranks, blind and in shuffled order.";
    QStringList lines{QString(steps) + " Imported labels follow their own source's protocol.",
                      QString("Up to %1 intents per query and %2 candidates per task.")
                          .arg(protocol.intentsPerQuery)
                          .arg(protocol.candidatesPerTask)};
    if (const qint64 imported = summary.judgments - summary.playedJudgments; imported > 0)
        lines
            << QString(
                   "**%1 of the %2 judgments were not made in SecondTurn's role-play.** They were imported, given by a model or made with that step switched off, and their rankings are used as final ones.")
                   .arg(imported)
                   .arg(summary.judgments);
    if (selection.rule == PairRule::Contrast) {
        lines = QStringList{
            QString(
                "**The rewrites are model-written.** A model rewrote each question to be better and worse in one attribute (%1). A pair is kept if its check agrees. Annotators rated the pairs that have votes, and the others are model-labelled.")
                .arg(definitionOf(selection.attribute))};
    } else if (selection.rule == PairRule::Score && !holdsPairs(options.format)) {
        lines = QStringList{
            QString(
                "**The dialogues are model-labelled.** Each is the recorded or simulated dialogue with the best score “%1” for its query and intent. No annotator's label is used.")
                .arg(markdownLiteral(selection.score))};
    } else if (selection.rule == PairRule::Score) {
        lines = QStringList{
            QString(
                "**The pairs are model-labelled.** Each is ordered by the score “%1”, and its margin is the difference of the two scores. No annotator's label is used.")
                .arg(markdownLiteral(selection.score))};
    } else if (holdsPairs(options.format)) {
        lines << QString("Pairs from: %1.").arg(labelOf(selection.rule))
              << (options.branches        ? QString("Each pair is two whole conversations from one judgment.")
                  : selection.perJudgment ? QString("Each pair is one judgment's vote.")
                                          : QString("Each pair is the mean of its votes."))
              << QString("Minimum margin: %1. Weight of a vote between equal outcomes: %2.")
                     .arg(selection.minMargin)
                     .arg(selection.sameOutcomeWeight);
    }
    if (isForTraining(options.format) && selection.restsOnRankings())
        lines << QString(
                     "Minimum of annotators: %1. The played intents hold more than %2 of the planned weight.")
                     .arg(selection.minAnnotators)
                     .arg(selection.minCoverage);
    if (selection.includeAllBad)
        lines << "Rankings marked “all are bad” vote too.";
    QStringList sources;
    for (const AnswerSource source : selection.sources)
        sources << idOf(source);
    if (!sources.isEmpty())
        lines << QString("Only final answers from: %1.").arg(sources.join(", "));
    if (options.filter.scope())
        lines << "The queries were chosen in Browse.";
    if (!options.filter.expression().isEmpty())
        lines << QString("Only queries that match: %1").arg(markdownLiteral(options.filter.expression()));
    if (options.split)
        lines << QString("Split %1 by query text, with near duplicates together and seed %2.")
                     .arg(options.split->text())
                     .arg(options.split->seed);
    return bullets(lines);
}

QStringList labellerLines(const Labellers& labellers)
{
    QStringList lines = tableHead({"Kind", "Annotators", "Names"});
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
              << QString("“%1” stands for labels from a file that didn't say who made them.")
                     .arg(unnamedLabeller);
    return lines;
}

QStringList agreementLines(const Agreement& agreement, const std::optional<Agreement>& withoutFlagged)
{
    const auto alphaIn = [](const Agreement& each, const Question& question) {
        const QuestionAgreement* row = findBy(each.questions, &QuestionAgreement::question, question);
        return row ? describeEstimate(row->coefficients.alpha, Scale::Coefficient) : QString();
    };
    QStringList titles{"Question", "Krippendorff's alpha (95% interval); n counts queries",
                       "Datasets (queries)"};
    if (withoutFlagged)
        titles << "Without the flagged annotators";
    QStringList lines = tableHead(titles);
    const qsizetype head = lines.size();
    for (const QuestionAgreement& row : agreement.questions) {
        QStringList cells{markdownLiteral(row.title), alphaIn(agreement, row.question),
                          markdownLiteral(row.datasetList())};
        if (withoutFlagged)
            cells << alphaIn(*withoutFlagged, row.question);
        if (row.coefficients.percent.value)
            lines << tableRow(cells);
    }
    return lines.size() > head ? lines
                               : QStringList{"Undefined: nothing has been labelled by two annotators."};
}

QStringList auditLines(const ExportSummary& summary)
{
    if (summary.audit.empty())
        return {QString(
            "The audit is of pairs, and this format holds none. Export the same selection as reward pairs to see it.")};
    QStringList lines{
        QString(
            "How often a side is the chosen one, among the pairs whose sides differ in that way. Far from 50%, a reward model can score well by learning this alone. The side that asks should win on ambiguous queries and lose on clear ones. Length is that of the first response."),
        QString()};
    lines << tableHead({"Chosen", "All queries", "Ambiguous", "Clear"});
    for (const ShortcutRates& rates : summary.audit)
        lines << tableRow({labelOf(rates.shortcut), describeEstimate(rates.overall, Scale::Rate),
                           describeEstimate(rates.ambiguous, Scale::Rate),
                           describeEstimate(rates.clear, Scale::Rate)});
    return lines;
}

} // namespace

QString datasetCard(const ExportSummary& summary, const StudySetup& setup, const Agreement& agreement,
                    const std::optional<Agreement>& withoutFlagged)
{
    QStringList lines{"# Dataset card", QString(),
                      QString("%1, exported from SecondTurn.").arg(labelOf(summary.options.format)),
                      QString()};
    for (const QString& warning : warningsOf(summary))
        lines << "> " + markdownLiteral(warning) << QString();
    lines << section("Sources", sourceLines(summary))
          << section("Protocol", protocolLines(summary, setup.protocol))
          << section("Who labelled", labellerLines(summary.labellers))
          << section("Counts", bullets(describe(summary)))
          << section("Agreement", agreementLines(agreement, withoutFlagged))
          << section("Bias audit", auditLines(summary));
    return lines.join('\n');
}

} // namespace secondturn
