#include "models/study/labelrules.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"

#include <cmath>

namespace secondturn {

namespace {

template <typename Label>
void checkRevisions(const std::vector<Label>& labels, QStringList& broken)
{
    std::map<QUuid, const Label*> byUuid;
    for (const Label& label : labels) {
        if (label.revision.uuid.isNull() || !byUuid.try_emplace(label.revision.uuid, &label).second)
            broken << Tr::tr("a label has no UUID of its own.");
    }
    std::set<const Label*> sound;
    for (const Label& label : labels) {
        size_t steps = 0;
        for (const Label* later = &label; !later->revision.replaces.isNull() && !sound.contains(later);) {
            const auto earlier = byUuid.find(later->revision.replaces);
            if (earlier == byUuid.end() ||
                (earlier->second->annotator.name != label.annotator.name &&
                 !earlier->second->revision.undone && !label.revision.undone) ||
                ++steps > labels.size()) {
                broken << Tr::tr("a label replaces one that is missing, someone else's, or itself.");
                break;
            }
            later = earlier->second;
        }
        sound.insert(&label);
    }
}

} // namespace

QStringList brokenRules(const LabelledQuery& labelled)
{
    const Query& query = labelled.query;
    QStringList broken;
    checkRevisions(labelled.firstLooks, broken);
    checkRevisions(labelled.judgments, broken);
    const auto checkCandidate = [&](Key candidate) {
        if (!query.candidate(candidate))
            broken << Tr::tr("a label or round refers to a candidate that isn't there.");
    };
    const auto checkValue = [&](bool isInRange) {
        if (!isInRange)
            broken << Tr::tr("a label holds a value that is out of range.");
    };
    for (const CandidateSet& set : labelled.rounds)
        std::ranges::for_each(set, checkCandidate);
    for (const FirstLook& look : labelled.firstLooks) {
        std::ranges::for_each(look.shown, checkCandidate);
        for (const auto& [candidate, rank] : look.ranks) {
            checkCandidate(candidate);
            checkValue(rank >= 0 && rank <= worstRank);
        }
        checkValue(look.tagging.ambiguity.value_or(1) >= 1 && look.tagging.ambiguity <= ambiguityLevels);
        for (const Span& span : look.tagging.spans)
            checkValue(span.start >= 0 && span.start < span.end && span.end <= codePointCount(query.text));
    }
    for (const Judgment& judgment : labelled.judgments) {
        if (judgment.intent && !query.intent(judgment.intent))
            broken << Tr::tr("a judgment refers to an intent that isn't there.");
        checkValue(std::isfinite(judgment.seconds.value_or(0)) && judgment.seconds.value_or(0) >= 0);
        for (const auto& [candidate, rank] : judgment.ranks)
            checkValue(rank >= 0 && rank <= worstRank);
        for (const Play& play : judgment.plays) {
            checkCandidate(play.candidate);
            for (const auto& [criterion, value] : play.ratings)
                checkValue(value >= 1 && value <= ratingLevels);
        }
    }
    return broken;
}

} // namespace secondturn
