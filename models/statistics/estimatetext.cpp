#include "models/statistics/estimatetext.h"

#include "models/common/language.h"
#include "models/common/tr.h"

#include <QLocale>

#include <cmath>

namespace secondturn {

QString formatValue(double value, Scale scale)
{
    if (scale == Scale::Points) // a difference of two rates
        return (value >= 0.0005 ? "+" : "") +
               numberLocale().toString(std::abs(value) < 0.0005 ? 0.0 : value * 100, 'f', 1);
    if (scale == Scale::Rate) {
        // Rounding must not turn "seldom" into "never".
        const double gap = std::min(value, 1 - value);
        const int decimals =
            gap < 1e-9 || gap >= 0.005 ? 0 : static_cast<int>(std::ceil(-std::log10(gap * 100)));
        return Tr::tr("%1%").arg(numberLocale().toString(value * 100, 'f', decimals));
    }
    const int digits = scale == Scale::Count || std::abs(value) >= 10 ? 0 : 2;
    return numberLocale().toString(std::abs(value) < 0.005 ? 0.0 : value, 'f', digits);
}

QString formatP(double p)
{
    constexpr double least = 0.001;
    return (p < least ? "p < " : "p = ") + numberLocale().toString(std::max(p, least), 'f', p < 0.1 ? 3 : 2);
}

QString formatInterval(const Estimate& estimate, Scale scale)
{
    return estimate.interval ? Tr::tr("%1 to %2")
                                   .arg(formatValue(estimate.interval->low, scale),
                                        formatValue(estimate.interval->high, scale))
                             : QString();
}

QString describeEstimate(const Estimate& estimate, Scale scale)
{
    if (!estimate.value)
        return estimate.why.isEmpty() ? QString() : Tr::tr("undefined: %1").arg(estimate.why);
    const QString value = formatValue(*estimate.value, scale);
    const QString n =
        numberLocale().toString(estimate.n()) + (estimate.p ? ", " + formatP(*estimate.p) : QString());
    if (scale == Scale::Count && *estimate.value == static_cast<double>(estimate.n()))
        return value;
    return estimate.interval ? Tr::tr("%1 (%2), n = %3").arg(value, formatInterval(estimate, scale), n)
                             : Tr::tr("%1, n = %2").arg(value, n);
}

} // namespace secondturn
