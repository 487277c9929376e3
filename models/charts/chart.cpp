#include "models/charts/chart.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/study/vocabulary.h"

#include <cmath>

namespace secondturn {

namespace {

Interval leastRange(Scale scale)
{
    switch (scale) {
    case Scale::Rating: return {1, ratingLevels};
    case Scale::Signed: return {-0.5, 0.5};
    case Scale::Points: return {-0.1, 0.1};
    case Scale::Count: return {0, 4};
    default: return {0, 1};
    }
}

double roundStep(double atLeast)
{
    const double power = std::pow(10, std::floor(std::log10(atLeast)));
    return power * (atLeast <= power ? 1 : atLeast <= 2 * power ? 2 : atLeast <= 5 * power ? 5 : 10);
}

} // namespace

std::span<const Term> termsOf(Choice)
{
    static constexpr Term terms[] = {
        {"question", QT_TRANSLATE_NOOP("Tr", "Question")},
        {"pair", QT_TRANSLATE_NOOP("Tr", "Annotators")},
        {"partner", QT_TRANSLATE_NOOP("Tr", "The other annotator")},
        {"measure", QT_TRANSLATE_NOOP("Tr", "Measure")},
        {"grouping", QT_TRANSLATE_NOOP("Tr", "Group by")},
    };
    return terms;
}

Picker Picker::of(Choice choice, const QStringList& options, const ChartChoices& chosen, qsizetype otherwise)
{
    const qsizetype found = chosen.contains(choice) ? options.indexOf(chosen.at(choice)) : -1;
    return {choice, options, found < 0 ? otherwise : found};
}

std::vector<Mark> Chart::marks() const
{
    std::vector<Mark> all;
    for (size_t row = 0; row < rows.size(); ++row) {
        for (size_t column = 0; column < rows[row].cells.size(); ++column) {
            if (const Estimate& cell = at({row, column}); cell.value || !cell.why.isEmpty())
                all.push_back({row, column});
        }
    }
    return all;
}

bool Chart::hasValues() const
{
    return std::ranges::any_of(marks(), [this](Mark mark) { return at(mark).n() > 0; });
}

QString Chart::nameOf(Mark mark) const
{
    return columns.size() == 1
               ? rows[mark.row].label
               : Tr::tr("%1 · %2").arg(rows[mark.row].label, columns[static_cast<qsizetype>(mark.column)]);
}

QString Chart::subtitle() const
{
    QStringList parts{measure};
    for (const Picker& picker : pickers)
        parts << picker.options.value(picker.current);
    parts.removeAll(QString());
    return parts.join(" · ");
}

std::vector<double> Chart::ticks() const
{
    Interval range = leastRange(scale);
    for (const Mark mark : marks()) {
        if (const Estimate& cell = at(mark); cell.value) {
            const Interval spread = cell.interval.value_or(Interval{*cell.value, *cell.value});
            range = {std::min(range.low, spread.low), std::max(range.high, spread.high)};
        }
    }
    const double width = range.high - range.low;
    const double step = width <= 1.25 && scale != Scale::Points ? 0.25 : roundStep(width / 4);
    std::vector<double> values;
    for (auto tick = static_cast<qint64>(std::floor(range.low / step + 1e-9));
         values.empty() || values.back() < range.high - 1e-9; ++tick)
        values.push_back(static_cast<double>(tick) * step);
    return values;
}

std::optional<std::pair<Chart, Mark>> sameMarkIn(const std::vector<Chart>& charts, const Chart& chart,
                                                 Mark mark)
{
    const Chart* again = findBy(charts, &Chart::id, chart.id);
    if (!again || again->subtitle() != chart.subtitle())
        return std::nullopt;
    std::vector<Mark> named = again->marks();
    std::erase_if(named, [&](Mark each) {
        return again->nameOf(each) != chart.nameOf(mark) || again->at(each).n() == 0;
    });
    if (contains(named, mark)) // two tags, or two periods, can have one name
        return std::pair(*again, mark);
    return named.size() == 1 ? std::optional(std::pair(*again, named.front())) : std::nullopt;
}

} // namespace secondturn
