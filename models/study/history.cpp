#include "models/study/history.h"

#include "models/common/tr.h"

namespace secondturn {

std::span<const Term> termsOf(ChangeKind)
{
    static constexpr Term terms[] = {{"import", QT_TRANSLATE_NOOP("Tr", "Import")},
                                     {"edit", QT_TRANSLATE_NOOP("Tr", "Edit")},
                                     {"job", QT_TRANSLATE_NOOP("Tr", "Model job")}};
    return terms;
}

QString describe(const ChangeCounts& counts)
{
    QStringList parts;
    const auto n = [](qint64 count) { return static_cast<int>(count); };
    if (counts.queries > 0)
        parts << Tr::tr("%Ln query(s)", nullptr, n(counts.queries));
    if (counts.intents > 0)
        parts << Tr::tr("%Ln intent(s)", nullptr, n(counts.intents));
    if (counts.candidates > 0)
        parts << Tr::tr("%Ln candidate(s)", nullptr, n(counts.candidates));
    if (counts.followUps > 0)
        parts << Tr::tr("%Ln follow-up(s)", nullptr, n(counts.followUps));
    if (counts.judgments > 0)
        parts << Tr::tr("%Ln judgment(s)", nullptr, n(counts.judgments));
    if (counts.scores > 0)
        parts << Tr::tr("%Ln score(s)", nullptr, n(counts.scores));
    if (counts.corrections > 0)
        parts << Tr::tr("%Ln corrected text(s)", nullptr, n(counts.corrections));
    return parts.isEmpty() ? Tr::tr("gold labels or other details") : parts.join(", ");
}

QString describe(const SetAsideCounts& counts)
{
    const QString judgments = Tr::tr("%Ln judgment(s)", nullptr, static_cast<int>(counts.judgments));
    const QString looks = Tr::tr("%Ln first look(s)", nullptr, static_cast<int>(counts.firstLooks));
    return counts.firstLooks == 0  ? judgments
           : counts.judgments == 0 ? looks
                                   : Tr::tr("%1 and %2").arg(judgments, looks);
}

} // namespace secondturn
