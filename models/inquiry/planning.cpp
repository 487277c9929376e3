#include "models/inquiry/planning.h"

#include "models/common/tr.h"
#include "models/inquiry/metrics.h"

namespace secondturn {

std::vector<PlannedFigure> figuresToPlan(const Statistics& statistics)
{
    std::vector<PlannedFigure> figures;
    figures.reserve(statistics.preference.systems.size());
    for (const auto& [name, standing] : statistics.preference.systems)
        figures.push_back({"systems." + name + ".win_rate",
                           Tr::tr("%1: %2").arg(name, Metric().label(statistics.setup)), Scale::Rate,
                           standing.winRate.final});
    for (const auto& [name, system] : statistics.systems) {
        for (const auto& [measure, estimate] : system.measures) {
            if (Metric::of(measure).restsOnLabels())
                figures.push_back({"systems." + name + '.' + idOf(measure),
                                   Tr::tr("%1: %2").arg(name, labelOf(measure)), scaleOf(measure), estimate});
        }
    }
    for (const QuestionAgreement& each : statistics.agreement.questions)
        figures.push_back({"agreement." + each.question.path(), Tr::tr("Agreement: %1").arg(each.title),
                           Scale::Coefficient, each.coefficients.alpha});
    figures.push_back(
        {"winner_changed", Tr::tr("Winner changed"), Scale::Rate, statistics.preference.change.changed});
    std::erase_if(figures, [](const PlannedFigure& figure) { return !figure.estimate.interval; });
    return figures;
}

} // namespace secondturn
