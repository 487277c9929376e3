#include "models/report/methods.h"

#include "models/common/tr.h"
#include "models/protocol/querystate.h"
#include "models/report/references.h"

namespace secondturn {

namespace {

bool hasAgreement(const Statistics& statistics)
{
    return std::ranges::any_of(statistics.agreement.questions, [](const QuestionAgreement& each) {
        return each.coefficients.percent.n() > 0;
    });
}

QString whoLabelled(const Statistics& statistics)
{
    std::map<AnnotatorKind, int> counts;
    for (const auto& [name, kind] : statistics.labellers.counted)
        ++counts[kind];
    QStringList parts;
    for (const auto& [kind, count] : counts) {
        parts << (kind == AnnotatorKind::Person  ? Tr::tr("%n human annotator(s)", nullptr, count)
                  : kind == AnnotatorKind::Model ? Tr::tr("%n model(s)", nullptr, count)
                                                 : Tr::tr("%n simulated annotator(s)", nullptr, count));
    }
    return parts.join(", ");
}

QStringList protocolSentences(const Statistics& statistics)
{
    const StudyCounts& counts = statistics.counts;
    const Protocol& protocol = statistics.setup.protocol;
    if (counts.countedJudgments == 0)
        return {Tr::tr("No judgments are counted.")};
    QStringList sentences{
        Tr::tr("%L1 judgments by %2 are counted.").arg(counts.countedJudgments).arg(whoLabelled(statistics))};
    if (!protocol.rolePlay)
        return sentences
               << (protocol.showsCandidates()
                       ? Tr::tr(
                             "The study's protocol has no role-play: annotators rank the candidates as they stand, blind to the systems and in shuffled order.")
                       : Tr::tr(
                             "The study's protocol has no role-play and no ranking: annotators see only the query."));
    if (counts.playedJudgments < counts.countedJudgments)
        sentences << Tr::tr(
            "%Ln of them record no order of cards or no outcomes, and follow the protocol of their own source.",
            nullptr, static_cast<int>(counts.countedJudgments - counts.playedJudgments));
    if (counts.playedJudgments == 0)
        return sentences;
    sentences
        << (!protocol.tagging
                ? (protocol.firstImpression
                       ? Tr::tr(
                             "Under double-turn preference labelling, annotators first ranked a query's candidates as they stood.")
                       : Tr::tr(
                             "Under double-turn preference labelling, annotators first read a query and its candidates."))
            : protocol.firstImpression
                ? Tr::tr(
                      "Under double-turn preference labelling, annotators first rated and tagged a query's ambiguity and ranked its candidates as they stood.")
                : Tr::tr(
                      "Under double-turn preference labelling, annotators first rated and tagged a query's ambiguity."))
        << (protocol.ranking
                ? Tr::tr(
                      "They then played a user with a given intent, replied to each clarifying question, judged how each conversation ended, and only then ranked, blind to the systems and in shuffled order.")
                : Tr::tr(
                      "They then played a user with a given intent, replied to each clarifying question, and judged how each conversation ended, blind to the systems and in shuffled order."))
        << Tr::tr("Up to %1 intents were played for a query, with up to %2 candidates in a task.")
               .arg(protocol.intentsPerQuery)
               .arg(protocol.candidatesPerTask);
    QStringList sources;
    for (const auto& [source, count] : counts.finalAnswers)
        sources << Tr::tr("%2: %L1").arg(count).arg(labelOf(source));
    if (!sources.isEmpty())
        sentences << Tr::tr("Final answers by source: %1.").arg(sources.join("; "));
    return sentences;
}

QStringList designSentences(const Statistics& statistics, const Removals& removals)
{
    const StudyCounts& counts = statistics.counts;
    const Protocol& protocol = statistics.setup.protocol;
    QStringList sentences;
    if (counts.tasksJudged > 0)
        sentences << Tr::tr("Of %L1 tasks, %L2 were judged, and %L3 of those by two annotators or more.")
                         .arg(counts.tasks)
                         .arg(counts.tasksJudged)
                         .arg(counts.tasksShared);
    if (counts.playedJudgments > 0 && counts.tasksJudged < counts.tasks)
        sentences
            << (!orderingScore(protocol).isEmpty()
                    ? Tr::tr(
                          "The queue is ordered by the score “%1”, so the judged tasks are no random sample.")
                          .arg(orderingScore(protocol))
                : protocol.randomOrder
                    ? Tr::tr("The queue is in random order, with the seed %1.").arg(protocol.seed)
                    : Tr::tr(
                          "The queue is in the order of import, so the judged tasks are no random sample."));
    if (counts.servedFirst > 0 && counts.tasksJudged < counts.tasks)
        sentences << Tr::tr("Queries that were chosen to be served before all others: %L1.")
                         .arg(counts.servedFirst);
    if (counts.checks + counts.practiceTasks > 0)
        sentences
            << Tr::tr(
                   "Known answers served as hidden checks on %L1 tasks, and as practice, which is not counted, on %L2.")
                   .arg(counts.checks)
                   .arg(counts.practiceTasks);
    if (!statistics.labellers.leftOut.empty())
        sentences << Tr::tr("The labels of %Ln further annotator(s) or model(s) are excluded.", nullptr,
                            static_cast<int>(statistics.labellers.leftOut.size()));
    if (!statistics.flagged.empty())
        sentences << Tr::tr("The quality checks flag %Ln of the counted annotators.", nullptr,
                            static_cast<int>(statistics.flagged.size()));
    if (counts.skipped > 0)
        sentences << Tr::tr("Annotators skipped a task %Ln time(s).", nullptr,
                            static_cast<int>(counts.skipped));
    if (removals.queries + removals.candidates + removals.labels > 0)
        sentences
            << Tr::tr(
                   "In the whole study, %L1 queries and %L2 candidates were withdrawn, and %L3 labels were set aside after their text changed.")
                   .arg(removals.queries)
                   .arg(removals.candidates)
                   .arg(removals.labels);
    return sentences;
}

QStringList inquirySentences(const Findings& findings)
{
    QStringList sentences;
    if (findings.comparison)
        sentences << Tr::tr(
            "Two systems are compared on the queries that they share, by McNemar's exact test where each query gives one yes or no, and otherwise by a t-test clustered by query, without correction for the number of measures. Length is controlled by logistic regression, and slices by the Benjamini-Hochberg procedure at 5%.");
    if (!findings.judges.empty())
        sentences
            << Tr::tr(
                   "Model judges are examined with the alternative annotator test with ε = %L1, and their labels join people's by prediction-powered inference (PPI++).")
                   .arg(findings.judges.front().epsilon);
    return sentences;
}

} // namespace

QString methodsOf(const Statistics& statistics, const Findings& findings, const Removals& removals)
{
    const StudyCounts& counts = statistics.counts;
    const StatisticsOptions& options = statistics.options;
    QStringList sentences{
        Tr::tr(
            "The analysis covers %L1 queries with %L2 intents and %L3 candidate responses from %L4 systems.")
            .arg(counts.queries)
            .arg(counts.intents)
            .arg(counts.candidates)
            .arg(statistics.systems.size())};
    QStringList datasets;
    for (const auto& [dataset, queries] : counts.queriesByDataset)
        datasets << Tr::tr("%2 (%L1)").arg(queries).arg(dataset);
    if (!datasets.isEmpty())
        sentences << Tr::tr("The queries come from these datasets: %1.").arg(datasets.join(", "));
    if (!options.filter.expression().isEmpty())
        sentences << Tr::tr("They were selected by the filter “%1”.").arg(options.filter.expression());
    sentences
        << protocolSentences(statistics) << designSentences(statistics, removals)
        << (options.ambiguity == AmbiguitySource::Gold
                ? Tr::tr("A query counts as ambiguous by its gold label.")
            : options.ambiguity == AmbiguitySource::Annotators
                ? Tr::tr("A query counts as ambiguous when the annotators' median rating is 3 or more, of 4.")
                : Tr::tr(
                      "A query counts as ambiguous by its gold label or, without one, when the annotators' median rating is 3 or more, of 4."));
    if (hasAgreement(statistics))
        sentences << Tr::tr(
            "Agreement is Krippendorff's alpha: ordinal, with the MASI distance for tag sets, and over mirrored pairs for rankings, which are compared only within an intent.");
    if (hasAgreement(statistics) && !statistics.answers.empty())
        sentences << Tr::tr(
            "For the study's own questions it is ordinal for scales and ordered options, nominal for other options, and uses the MASI distance where several can be chosen.");
    sentences << Tr::tr(
        "Intervals are 95%: Wilson's where a query gives one observation, and otherwise clustered by query with the delta method; n counts queries.");
    return (sentences + inquirySentences(findings)).join(' ');
}

QString bibliographyOf(const Statistics& statistics, const Findings& findings)
{
    QStringList subjects = statistics.datasets + QStringList{"wilson"};
    const auto add = [&](bool isUsed, const QStringList& more) {
        subjects << (isUsed ? more : QStringList());
    };
    add(statistics.counts.playedJudgments > 0, {"double-turn"});
    add(hasAgreement(statistics), {"alpha"});
    add(statistics.agreement.on(Topic::Tags).units > 0, {"masi"});
    add(!statistics.preference.systems.empty(), {"bradley-terry"});
    add(statistics.preference.change.mcNemarP || findings.comparison, {"mcnemar"});
    add(findings.comparison.has_value(), {"fdr"});
    add(!findings.judges.empty(), {"alt-test", "ppi"});
    return bibtexOf(subjects);
}

} // namespace secondturn
