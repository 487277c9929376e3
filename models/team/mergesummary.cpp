#include "models/team/mergesummary.h"

#include "models/common/tr.h"

namespace secondturn {

void PackArrivals::add(const LabelledQuery& packed, const Additions& added)
{
    judgments += std::ssize(added.judgments);
    known += std::ssize(packed.judgments) - std::ssize(added.judgments);
    firstLooks += std::ssize(added.firstLooks);
    intents += std::ssize(added.intents);
    for (const Judgment& judgment : added.judgments) {
        revisions += !judgment.revision.replaces.isNull();
        skips += judgment.skipped.has_value();
    }
}

qint64 MergeSummary::labels() const
{
    qint64 sum = 0;
    for (const PackArrivals& pack : packs)
        sum += pack.judgments + pack.firstLooks;
    return sum;
}

QStringList MergeSummary::remarks() const
{
    QStringList lines;
    for (const PackArrivals& pack : packs) {
        if (pack.setAside > 0)
            lines
                << Tr::tr(
                       "%1 made %Ln judgment(s) on text that has been corrected or undone since. They are kept, but don't count.",
                       nullptr, static_cast<int>(pack.setAside))
                       .arg(pack.annotator);
        if (!pack.isOnRecord)
            lines
                << Tr::tr(
                       "This copy of the study has no record of making %1, so its labels are stored under the name in the pack: %2.")
                       .arg(pack.path, pack.annotator);
    }
    if (newConflicts > 0)
        lines << Tr::tr(
            "Someone made %Ln label(s) twice, in two files. Both versions are kept, and the later one counts until you settle the conflict under Team, Conflicts.",
            nullptr, static_cast<int>(newConflicts));
    for (const auto& [name, work] : quality) {
        for (const auto& [flag, evidence] : work.flags())
            lines << Tr::tr("%1: %2").arg(name, evidence);
    }
    return lines;
}

} // namespace secondturn
