#include "models/statistics/chartdata.h"

namespace secondturn {

bool IntervalTable::hasValues() const
{
    return std::ranges::any_of(rows, [](const Row& row) {
        return std::ranges::any_of(row.estimates,
                                   [](const Estimate& estimate) { return estimate.value.has_value(); });
    });
}

IntervalTable agreementTable(const Statistics& statistics)
{
    IntervalTable table{
        Scale::Coefficient,
        {Tr::tr("alpha")},
        {},
        Tr::tr(
            "Agreement needs two annotators who have labelled the same queries, and not all with the same value.")};
    for (const QuestionAgreement& question : statistics.agreement)
        table.rows.push_back({question.title, {question.alpha}});
    return table;
}

IntervalTable clarificationTable(const Statistics& statistics)
{
    IntervalTable table{
        Scale::Rate,
        {Tr::tr("ambiguous"), Tr::tr("clear")},
        {},
        Tr::tr(
            "This needs candidates, and queries that a gold label or the annotators call ambiguous or clear.")};
    for (const SystemClarification& system : statistics.systems)
        table.rows.push_back({system.system, {system.asksWhenAmbiguous, system.asksWhenClear}});
    return table;
}

} // namespace secondturn
