#include "models/study/tombstones.h"

#include "models/common/containers.h"
#include "models/study/revisions.h"

namespace secondturn {

namespace {

using Hidden = std::function<bool(Key)>;

void dropRanks(Ranks& ranks, const Hidden& isHidden)
{
    for (const auto& [key, rank] : std::exchange(ranks, {})) {
        if (!isHidden(key))
            ranks[key] = rank;
    }
}

void dropCandidates(FirstLook& look, const Hidden& isHidden)
{
    dropRanks(look.ranks, isHidden);
    std::erase_if(look.shown, isHidden);
}

/** Returns whether it dropped any. */
bool dropCandidates(Judgment& judgment, const Hidden& isHidden)
{
    dropRanks(judgment.ranks, isHidden);
    return std::erase_if(judgment.plays, [&](const Play& play) { return isHidden(play.candidate); }) > 0;
}

/** What replaced a dropped label now replaces what that one did. */
template <typename Label, typename Test>
void dropLabels(std::vector<Label>& labels, Test isDropped)
{
    for (size_t i = 0; i < labels.size();) {
        if (!isDropped(labels[i])) {
            ++i;
            continue;
        }
        const Revision gone = labels[i].revision;
        labels.erase(labels.begin() + static_cast<qsizetype>(i));
        for (Label& later : labels) {
            if (later.revision.replaces == gone.uuid)
                later.revision.replaces = gone.replaces;
        }
    }
}

/** A label that was undone and imported again is there twice. */
template <typename Label>
void dropUndoneTwins(std::vector<Label>& labels)
{
    for (auto label = labels.begin(); label != labels.end();) {
        const bool hasTwin = label->revision.undone && std::ranges::any_of(labels, [&](const Label& other) {
                                 return &other != &*label && other.revision.uuid == label->revision.uuid;
                             });
        label = hasTwin ? labels.erase(label) : label + 1;
    }
}

void dropParts(Query& query, const Hidden& isHidden)
{
    std::erase_if(query.intents, [&](const Intent& intent) { return isHidden(intent.key); });
    std::erase_if(query.candidates, [&](const Candidate& candidate) { return isHidden(candidate.key); });
    for (Candidate& candidate : query.candidates) {
        std::erase_if(candidate.followUps,
                      [&](const FollowUp& each) { return each.intent && isHidden(*each.intent); });
        std::erase_if(candidate.gains, [&](const auto& gain) { return isHidden(gain.first); });
    }
}

/** A round that has shrunk to a part of another would only repeat it. */
void dropFromRounds(std::vector<CandidateSet>& rounds, const Hidden& isHidden)
{
    std::vector<CandidateSet> shrunk;
    std::vector<CandidateSet> all;
    for (CandidateSet& set : rounds) {
        if (std::erase_if(set, isHidden) > 0)
            shrunk.push_back(set);
        if (!set.empty() && !contains(all, set))
            all.push_back(set);
    }
    rounds.clear();
    for (const CandidateSet& set : all) {
        const auto holdsIt = [&](const CandidateSet& other) {
            return other != set && std::ranges::includes(other, set);
        };
        if (!contains(shrunk, set) || std::ranges::none_of(all, holdsIt))
            rounds.push_back(set);
    }
}

void dropFromJudgments(LabelledQuery& labelled, const Hidden& isHidden)
{
    std::vector<QUuid> shrunk;
    for (Judgment& judgment : labelled.judgments) {
        if (dropCandidates(judgment, isHidden))
            shrunk.push_back(judgment.revision.uuid);
    }
    // A vote between two says nothing of the one that is left.
    dropLabels(labelled.judgments, [&](const Judgment& judgment) {
        const std::vector<Play>& plays = judgment.plays;
        return contains(shrunk, judgment.revision.uuid) &&
               (plays.empty() ||
                (plays.size() == 1 && !plays.front().outcome && !judgment.playsInShownOrder));
    });
    // Two tasks may have shrunk to one. The later label counts, and the other is no conflict to settle.
    std::vector<QUuid> current;
    for (const Judgment* judgment : currentJudgments(labelled))
        current.push_back(judgment->revision.uuid);
    for (Judgment& judgment : labelled.judgments) {
        const QUuid& uuid = judgment.revision.uuid;
        const bool isReplaced = std::ranges::any_of(
            labelled.judgments, [&](const Judgment& later) { return later.revision.replaces == uuid; });
        const bool meetsShrunk = std::ranges::any_of(labelled.judgments, [&](const Judgment& other) {
            return contains(shrunk, other.revision.uuid) && revisesSameTask(other, judgment);
        });
        judgment.revision.overruled |= meetsShrunk && !isReplaced && !contains(current, uuid);
    }
}

void dropFromKnownAnswers(std::vector<KnownAnswer>& answers, const Hidden& isHidden)
{
    for (KnownAnswer& known : std::exchange(answers, {})) {
        const auto isOfHidden = [&](const auto& entry) { return isHidden(entry.first); };
        const bool hasShrunk = std::erase_if(known.task.candidates, isHidden) > 0;
        dropRanks(known.ruling.ranks, isHidden);
        std::erase_if(known.ruling.outcomes, isOfHidden);
        const bool isGone = (hasShrunk && known.task.candidates.empty()) ||
                            (known.task.intent && isHidden(*known.task.intent));
        if (!isGone && !findBy(answers, &KnownAnswer::task, known.task))
            answers.push_back(std::move(known));
    }
}

} // namespace

void applyTombstones(LabelledQuery& labelled, View view)
{
    dropUndoneTwins(labelled.firstLooks);
    dropUndoneTwins(labelled.judgments);
    if (view == View::Whole)
        return;
    const Tombstones& stones = labelled.tombstones;
    const bool isStanding = view == View::Standing;
    const auto isUndone = [&](Key part) { return contains(stones.undoneParts, part); };
    const auto isOut = [&](const Revision& revision) {
        return revision.undone || (isStanding && contains(stones.setAside, SetAside{revision.uuid}));
    };
    dropLabels(labelled.firstLooks, [&](const FirstLook& look) { return isOut(look.revision); });
    dropLabels(labelled.judgments, [&](const Judgment& judgment) {
        return isOut(judgment.revision) || (judgment.intent && isUndone(*judgment.intent)) ||
               std::ranges::any_of(judgment.plays, isUndone, &Play::candidate);
    });
    if (!stones.hidesParts() && stones.setAside.empty())
        return;

    const Hidden isHidden = [&](Key part) {
        return isUndone(part) || (isStanding && contains(stones.withdrawnCandidates, part));
    };
    dropParts(labelled.query, isHidden);
    dropFromRounds(labelled.rounds, isHidden);
    for (FirstLook& look : labelled.firstLooks) {
        dropCandidates(look, [&](Key key) {
            return isHidden(key) ||
                   (isStanding && contains(stones.setAside, SetAside{look.revision.uuid, key}));
        });
    }
    dropFromJudgments(labelled, isHidden);
    dropFromKnownAnswers(labelled.knownAnswers, isHidden);
}

std::optional<Task> standingTask(const LabelledQuery& standing, Task task)
{
    const bool hasShrunk =
        std::erase_if(task.candidates, [&](Key key) { return !standing.query.candidate(key); }) > 0;
    const bool isLeft = canShow(standing, task) && (!hasShrunk || contains(standing.rounds, task.candidates));
    return isLeft ? std::optional(std::move(task)) : std::nullopt;
}

bool canShow(const LabelledQuery& standing, const Task& task)
{
    return !standing.tombstones.hidesQuery() && (!task.intent || standing.query.intent(task.intent)) &&
           std::ranges::all_of(task.candidates,
                               [&](Key key) { return standing.query.candidate(key) != nullptr; });
}

std::vector<SetAside> labelsOn(Key part, const std::vector<FirstLook>& firstLooks,
                               const std::vector<Judgment>& judgments)
{
    std::vector<SetAside> labels;
    for (const FirstLook& look : firstLooks) {
        if (!look.revision.undone &&
            (part == wholeQuery || look.ranks.contains(part) || contains(look.shown, part)))
            labels.push_back({look.revision.uuid, part});
    }
    for (const Judgment& judgment : judgments) {
        if (!judgment.revision.undone &&
            (part == wholeQuery || judgment.intent == part || judgment.play(part)))
            labels.push_back({judgment.revision.uuid});
    }
    return labels;
}

bool isCopyOf(const FirstLook& stored, FirstLook copy, const Query& copied, const Tombstones& tombstones)
{
    FirstLook original = stored;
    // A candidate that was undone has another key once it is imported again.
    const bool hasLostSome = findBy(tombstones.setAside, &SetAside::label, stored.revision.uuid) &&
                             !tombstones.undoneParts.empty();
    for (FirstLook* look : {&original, &copy}) {
        dropCandidates(*look, [&](Key key) {
            return !copied.candidate(key) || contains(tombstones.undoneParts, key) ||
                   contains(tombstones.setAside, SetAside{stored.revision.uuid, key}) ||
                   (hasLostSome && !stored.ranks.contains(key) && !contains(stored.shown, key));
        });
        look->tagging.spans.clear();
    }
    copy.revision = stored.revision;
    copy.annotator = stored.annotator;
    return copy == original;
}

bool isCopyOf(const Judgment& stored, Judgment copy, const Query& copied)
{
    Judgment original = stored;
    dropCandidates(original, [&](Key key) { return !copied.candidate(key); });
    copy.revision = stored.revision;
    copy.annotator = stored.annotator;
    copy.meta = stored.meta;
    return copy == original;
}

} // namespace secondturn
