#include "models/team/conflicts.h"

#include "models/common/containers.h"
#include "models/study/revisions.h"

namespace secondturn {

namespace {

template <typename Label, typename SameChain>
void addConflicts(Key query, const std::vector<Label>& labels, const std::vector<const Label*>& current,
                  Conflict::Of kind, SameChain sameChain, std::vector<Conflict>& conflicts)
{
    if (labels.size() == current.size())
        return;
    for (const Label* head : current) {
        Conflict conflict{query, head->annotator.name, kind, {head->revision.uuid}};
        for (const Label& label : labels) {
            const bool isReplaced = std::ranges::any_of(
                labels, [&](const Label& later) { return later.revision.replaces == label.revision.uuid; });
            if (&label != head && !isReplaced && !label.revision.overruled && sameChain(label, *head))
                conflict.revisions.push_back(label.revision.uuid);
        }
        if (conflict.revisions.size() > 1)
            conflicts.push_back(std::move(conflict));
    }
}

} // namespace

std::vector<Conflict> conflictsOf(const LabelledQuery& labelled)
{
    std::vector<Conflict> conflicts;
    const Key query = labelled.query.key;
    addConflicts(query, labelled.firstLooks, currentFirstLooks(labelled), Conflict::Of::FirstLook,
                 bySameAnnotator, conflicts);
    addConflicts(query, labelled.judgments, currentJudgments(labelled), Conflict::Of::Judgment,
                 revisesSameTask, conflicts);
    return conflicts;
}

std::vector<QUuid> overruledBy(const LabelledQuery& labelled, const Conflict& conflict, const QUuid& kept)
{
    std::map<QUuid, QUuid> parents;
    for (const FirstLook& look : labelled.firstLooks)
        parents[look.revision.uuid] = look.revision.replaces;
    for (const Judgment& judgment : labelled.judgments)
        parents[judgment.revision.uuid] = judgment.revision.replaces;
    std::set<QUuid> seen{QUuid()};
    for (QUuid uuid = kept; seen.insert(uuid).second;)
        uuid = parents[uuid];
    std::vector<QUuid> overruled;
    for (QUuid uuid : conflict.revisions) {
        for (; seen.insert(uuid).second; uuid = parents[uuid])
            overruled.push_back(uuid);
    }
    return overruled;
}

} // namespace secondturn
