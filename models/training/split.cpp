#include "models/training/split.h"

#include "models/common/error.h"
#include "models/common/random.h"
#include "models/common/tr.h"

#include <QRegularExpression>

namespace secondturn {

std::span<const Term> termsOf(SplitPart)
{
    static constexpr Term terms[] = {
        {"train", QT_TRANSLATE_NOOP("Tr", "train")},
        {"validation", QT_TRANSLATE_NOOP("Tr", "validation")},
        {"test", QT_TRANSLATE_NOOP("Tr", "test")},
    };
    return terms;
}

Split Split::parse(const QString& text, int seed)
{
    static const QRegularExpression shape(
        R"(^\s*(\d*\.?\d+)\s*[/,:]\s*(?:(\d*\.?\d+)\s*[/,:]\s*)?(\d*\.?\d+)\s*$)");
    const QRegularExpressionMatch match = shape.match(text);
    const Split split{
        {match.captured(1).toDouble(), match.captured(2).toDouble(), match.captured(3).toDouble()}, seed};
    if (split.share(SplitPart::Train) <= 0)
        throw Error(
            Tr::tr(
                "A split is written as 80/10/10 (train, validation, test) or 90/10 (train, test), not “%1”.")
                .arg(text));
    return split;
}

QString Split::text() const
{
    return QString("%1/%2/%3").arg(shares[0]).arg(shares[1]).arg(shares[2]);
}

SplitPart Split::partOf(const QString& queryText) const
{
    const QString words = queryText.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified();
    const double lot = SeededRandom(stableHash({QString::number(seed), words})).uniform() *
                       (shares[0] + shares[1] + shares[2]);
    return lot < shares[0]               ? SplitPart::Train
           : lot < shares[0] + shares[1] ? SplitPart::Validation
                                         : SplitPart::Test;
}

} // namespace secondturn
