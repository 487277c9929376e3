#include "models/team/flagged.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/study/revisions.h"

namespace secondturn {

std::optional<FlaggedAnnotator> FlaggedAnnotator::of(const QString& name, const Quality& quality,
                                                     const AcceptedFlags& accepted)
{
    FlaggedAnnotator flagged{name, quality.flags()};
    flagged.noteAcceptance(accepted);
    return flagged.flags.empty() ? std::nullopt : std::optional(flagged);
}

void FlaggedAnnotator::noteAcceptance(const AcceptedFlags& accepted)
{
    isAccepted = accepted.contains(name) && std::ranges::includes(accepted.at(name), kinds());
}

std::set<QualityFlag> FlaggedAnnotator::kinds() const
{
    std::set<QualityFlag> raised;
    for (const auto& [flag, evidence] : flags)
        raised.insert(flag);
    return raised;
}

QString FlaggedAnnotator::sentence() const
{
    QStringList labels;
    for (const auto& [flag, evidence] : flags)
        labels << labelOf(flag);
    return (isAccepted ? Tr::tr("%1 is flagged (%2), and was accepted by the lead.")
                       : Tr::tr("%1 is flagged (%2)."))
        .arg(name, labels.join(", "));
}

void FlagTally::add(const LabelledQuery& labelled)
{
    if (labelled.judgments.empty())
        return;
    const std::vector<const Judgment*> current = currentJudgments(labelled);
    SmallMap<QString, std::vector<const Judgment*>> byAnnotator;
    for (const Judgment* judgment : current)
        byAnnotator[judgment->annotator.name].push_back(judgment);
    for (const auto& [name, own] : byAnnotator)
        m_work[name].add(labelled, own, name);
}

std::vector<FlaggedAnnotator> FlagTally::result() const
{
    std::vector<FlaggedAnnotator> found;
    for (const auto& [name, quality] : m_work) {
        if (const std::optional<FlaggedAnnotator> flagged = FlaggedAnnotator::of(name, quality, {}))
            found.push_back(*flagged);
    }
    return found;
}

void leaveOut(const std::vector<FlaggedAnnotator>& flagged, LabelledQuery& labelled)
{
    const auto exclude = [&](Annotator& annotator) {
        annotator.excluded = annotator.excluded || findBy(flagged, &FlaggedAnnotator::name, annotator.name);
    };
    for (FirstLook& look : labelled.firstLooks)
        exclude(look.annotator);
    for (Judgment& judgment : labelled.judgments)
        exclude(judgment.annotator);
    setAsideExcludedIntents(labelled);
}

void leaveOut(const std::vector<FlaggedAnnotator>& flagged, Counted& counted)
{
    for (const FlaggedAnnotator& each : flagged)
        counted.names.removeAll(each.name);
}

} // namespace secondturn
