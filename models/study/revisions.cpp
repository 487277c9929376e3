#include "models/study/revisions.h"

#include <algorithm>

namespace secondturn {

namespace {

/** The current one of each chain, in the order of `labels`. */
template <typename Label, typename SameChain>
std::vector<const Label*> chainHeads(const std::vector<Label>& labels, SameChain sameChain,
                                     bool (*wanted)(const Label&))
{
    std::vector<QUuid> replaced;
    for (const Label& label : labels) {
        if (wanted(label) && !label.revision.replaces.isNull())
            replaced.push_back(label.revision.replaces);
    }
    const auto isReplaced = [&](const Label* label) {
        return std::ranges::count(replaced, label->revision.uuid) > 0;
    };

    // Everyone in a crowd labels its checks, and numbers are quicker to tell apart than names.
    constexpr size_t fewLabels = 8;
    std::vector<const Label*> heads;
    std::vector<size_t> hashes; // of the heads' annotators
    heads.reserve(labels.size());
    for (const Label& label : labels) {
        if (!wanted(label) || label.revision.overruled)
            continue;
        auto head = heads.begin();
        if (labels.size() > fewLabels) {
            const size_t hash = qHash(label.annotator.name);
            hashes.resize(heads.size());
            head += std::ranges::find(hashes, hash) - hashes.begin();
            hashes.push_back(hash); // it stays if the label begins a chain
        }
        head = std::find_if(head, heads.end(), [&](const Label* other) { return sameChain(*other, label); });
        if (head == heads.end())
            heads.push_back(&label);
        else if (!isReplaced(&label) && (isReplaced(*head) || isLater(label.revision, (*head)->revision)))
            *head = &label;
    }
    // A revision may move to another chain, as when a skipped task gets a written intent.
    std::erase_if(heads, isReplaced);
    std::ranges::sort(heads);
    return heads;
}

/** Those with no time keep the order of their file, before the others. */
template <typename Label>
void sortLabels(std::vector<Label>& labels)
{
    const auto isEarlier = [](const Label& a, const Label& b) {
        if (!a.revision.time.isValid() || !b.revision.time.isValid())
            return b.revision.time.isValid();
        if (a.revision.time == b.revision.time && a.annotator.name != b.annotator.name)
            return a.annotator.name < b.annotator.name;
        return isLater(b.revision, a.revision);
    };
    if (!std::ranges::is_sorted(labels, isEarlier))
        std::ranges::stable_sort(labels, isEarlier);
}

} // namespace

void sortByTime(LabelledQuery& labelled)
{
    sortLabels(labelled.firstLooks);
    sortLabels(labelled.judgments);
    const auto whenWritten = [](const Intent& intent) {
        return intent.id.startsWith(writtenIntentPrefix) ? intent.id : QString();
    };
    if (!std::ranges::is_sorted(labelled.query.intents, {}, whenWritten))
        std::ranges::stable_sort(labelled.query.intents, {}, whenWritten);
}

void setAsideExcludedIntents(LabelledQuery& labelled)
{
    for (Intent& intent : labelled.query.intents) {
        bool isByExcluded = false;
        bool isPlayed = false;
        for (const Judgment& judgment : labelled.judgments) {
            isByExcluded |= judgment.annotator.excluded && judgment.annotator.name == intent.author;
            isPlayed |= !judgment.annotator.excluded && !judgment.skipped && judgment.intent == intent.key;
        }
        intent.setAside = isByExcluded && !isPlayed;
    }
}

bool bySameAnnotator(const FirstLook& a, const FirstLook& b)
{
    return a.annotator.name == b.annotator.name;
}

bool isLater(const Revision& a, const Revision& b)
{
    if (a.time.isValid() != b.time.isValid())
        return a.time.isValid();
    return a.time != b.time ? a.time > b.time : a.uuid.toRfc4122() > b.uuid.toRfc4122();
}

bool revisesSameTask(const Judgment& a, const Judgment& b)
{
    return a.intent == b.intent && a.annotator.name == b.annotator.name && a.adjudication == b.adjudication &&
           a.plays.size() == b.plays.size() &&
           std::ranges::all_of(a.plays, [&](const Play& play) { return b.play(play.candidate) != nullptr; });
}

std::vector<const Judgment*> currentJudgments(const LabelledQuery& labelled)
{
    return chainHeads<Judgment>(labelled.judgments, revisesSameTask, [](const Judgment&) { return true; });
}

std::vector<const FirstLook*> currentFirstLooks(const LabelledQuery& labelled)
{
    return chainHeads<FirstLook>(labelled.firstLooks, bySameAnnotator, [](const FirstLook&) { return true; });
}

std::vector<const FirstLook*> blindFirstLooks(const LabelledQuery& labelled)
{
    return chainHeads<FirstLook>(labelled.firstLooks, bySameAnnotator,
                                 [](const FirstLook& look) { return !look.afterIntent; });
}

const Judgment* currentJudgment(const LabelledQuery& labelled, const QString& annotator, const Task& task)
{
    for (const Judgment* judgment : currentJudgments(labelled)) {
        if (judgment->annotator.name == annotator && !judgment->adjudication && judgment->isOn(task))
            return judgment;
    }
    return nullptr;
}

} // namespace secondturn
