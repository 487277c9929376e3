#include "models/statistics/forecast.h"

#include "models/common/language.h"
#include "models/common/tr.h"

#include <cmath>

namespace secondturn {

namespace {

Forecast noForecast(const QString& why)
{
    Forecast forecast;
    forecast.why = why;
    return forecast;
}

} // namespace

QString Forecast::sentence() const
{
    if (!why.isEmpty())
        return Tr::tr("There is no forecast: %1.").arg(why);
    if (labels == 0)
        return Tr::tr("No more labels are needed.");
    QStringList sentences{
        Tr::tr("It takes about %L1 more labels, on %L2 more queries.").arg(labels).arg(queries)};
    sentences << (hours ? Tr::tr("At the pace so far, that is %1 hours of labelling.")
                              .arg(numberLocale().toString(*hours, 'f', *hours < 10 ? 1 : 0))
                        : Tr::tr("No label has a recorded time, so the hours can't be estimated."));
    if (queries > queriesLeft)
        sentences << Tr::tr(
                         "More queries must be imported, since the study has too few unlabelled ones (%L1).")
                         .arg(queriesLeft);
    if (takesDifferenceAsReal)
        sentences << Tr::tr(
            "This assumes that the difference is as large as it looks now, but there may be no real difference.");
    return sentences.join(' ');
}

Forecast forecastForWidth(const Estimate& estimate, double width, const Effort& effort)
{
    constexpr qint64 fewestQueries = 10;
    constexpr double mostGrowth = 10'000;
    if (!estimate.value)
        return noForecast(estimate.why);
    if (effort.judgments == 0)
        return noForecast(Tr::tr("nothing has been labelled yet"));
    if (!estimate.interval || estimate.n() < fewestQueries)
        return noForecast(Tr::tr("it needs an interval from ten queries or more"));
    const double growth =
        std::max(0.0, std::pow((estimate.interval->high - estimate.interval->low) / width, 2) - 1);
    if (growth > mostGrowth)
        return noForecast(Tr::tr("it would take over ten thousand times the labels so far"));
    const auto more = [growth](qint64 now) {
        return static_cast<qint64>(std::ceil(growth * static_cast<double>(now) - 1e-9));
    };
    Forecast forecast{more(effort.labelledQueries),
                      more(effort.judgments),
                      {},
                      effort.queries - effort.labelledQueries,
                      false,
                      {}};
    if (effort.timedJudgments > 0)
        forecast.hours = static_cast<double>(forecast.labels) * effort.seconds /
                         static_cast<double>(effort.timedJudgments) / 3600;
    return forecast;
}

Forecast forecastToTellApart(const Estimate& difference, const Effort& effort)
{
    constexpr double powerQuantile = 0.8416212335729143;
    if (difference.value && std::abs(*difference.value) < 1e-9)
        return noForecast(Tr::tr("the two are level so far"));
    if (difference.p && *difference.p < 0.05)
        return {};
    Forecast forecast = forecastForWidth(difference,
                                         2 * normalQuantile * std::abs(difference.value.value_or(0)) /
                                             (normalQuantile + powerQuantile),
                                         effort);
    forecast.takesDifferenceAsReal = true;
    return forecast;
}

} // namespace secondturn
