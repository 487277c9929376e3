#include "app/scopeoptions.h"
#include "models/statistics/estimatetext.h"
#include "storage/analysis/studystatistics.h"

namespace secondturn {

namespace {

QStringList statisticsText(const Statistics& statistics)
{
    constexpr int labelWidth = 24;
    const auto row = [](const QString& label, const Estimate& estimate, Scale scale) {
        return "  " + label.leftJustified(labelWidth) + ' ' + describeEstimate(estimate, scale);
    };
    const StudyCounts& counts = statistics.counts;
    QStringList lines{
        Tr::tr(
            "Queries: %L1   Intents: %L2   Candidates: %L3   Annotators: %L4   Judgments: %L5 (%L6 skipped)")
            .arg(counts.queries)
            .arg(counts.intents)
            .arg(counts.candidates)
            .arg(counts.annotators)
            .arg(counts.judgments)
            .arg(counts.skipped)};
    lines << statistics.notes() << QString()
          << Tr::tr("Krippendorff's alpha (95% interval; n counts queries)");
    for (const QuestionAgreement& question : statistics.agreement)
        lines << row(question.title, question.alpha, Scale::Coefficient);
    for (const SystemClarification& system : statistics.systems) {
        lines << QString() << Tr::tr("How often “%1” asks").arg(system.system)
              << row(Tr::tr("On all queries"), system.asks, Scale::Rate)
              << row(Tr::tr("On ambiguous queries"), system.asksWhenAmbiguous, Scale::Rate)
              << row(Tr::tr("On clear queries"), system.asksWhenClear, Scale::Rate);
    }
    return lines;
}

void runStats(const Invocation& invocation)
{
    const auto ambiguity = invocation.term("ambiguity", AmbiguitySource::GoldElseAnnotators);
    const Filter filter = readFilter(invocation);
    const std::shared_ptr<Study> study = Study::open(invocation.arguments().front(), Study::Access::Read);
    const Statistics statistics =
        computeStatistics(*study, {readCounted(invocation, *study), ambiguity, filter},
                          invocation.console.progress(Tr::tr("Computing")));
    invocation.answer(statisticsJson(statistics), statisticsText(statistics));
}

} // namespace

Command statsCommand()
{
    return {"stats",
            "STUDY",
            Tr::tr("Print agreement and clarification rates."),
            "pilot.secondturn --json",
            {{"ambiguity",
              Tr::tr("What makes a query ambiguous: gold, annotators, or auto (gold where there is one)."),
              "SOURCE"},
             filterOption(),
             countedOption()},
            runStats};
}

} // namespace secondturn
