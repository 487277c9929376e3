#include "models/statistics/estimatetext.h"

#include "models/common/tr.h"

#include <QLocale>

namespace secondturn {

QString formatValue(double value, Scale scale, int extraDigits)
{
    if (scale == Scale::Rate)
        return Tr::tr("%1%").arg(QLocale().toString(value * 100, 'f', extraDigits));
    return QLocale().toString(value, 'f', 2 + extraDigits);
}

QString formatInterval(const Estimate& estimate, Scale scale)
{
    if (!estimate.interval)
        return Tr::tr("no interval");
    return Tr::tr("%1 to %2")
        .arg(formatValue(estimate.interval->low, scale), formatValue(estimate.interval->high, scale));
}

QString describeEstimate(const Estimate& estimate, Scale scale)
{
    if (!estimate.value)
        return Tr::tr("undefined: %1").arg(estimate.why);
    return Tr::tr("%1 (%2), n = %3")
        .arg(formatValue(*estimate.value, scale), formatInterval(estimate, scale),
             QLocale().toString(estimate.n));
}

} // namespace secondturn
