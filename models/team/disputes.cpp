#include "models/team/disputes.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/protocol/ranking.h"
#include "models/study/revisions.h"

namespace secondturn {

namespace {

struct Opposition {
    int opposite = 0;
    int different = 0;
    int compared = 0;

    void add(int a, int b)
    {
        ++compared;
        different += a != b;
        opposite += a * b < 0;
    }

    void add(const Ruling& a, const Ruling& b, const CandidateSet& candidates)
    {
        for (auto x = candidates.begin(); x != candidates.end(); ++x) {
            if (a.outcomes.contains(*x) && b.outcomes.contains(*x))
                add(static_cast<int>(a.outcomes.at(*x)) - 1, static_cast<int>(b.outcomes.at(*x)) - 1);
            for (auto y = x + 1; y != candidates.end(); ++y) {
                const std::optional<int> first = compareRanks(a.ranks, *x, *y);
                const std::optional<int> second = compareRanks(b.ranks, *x, *y);
                if (first && second)
                    add(*first, *second);
            }
        }
    }
};

} // namespace

std::vector<const Judgment*> opinionsOn(const CountedLabels& labels, const Task& task)
{
    std::vector<const Judgment*> opinions = labels.judgments;
    std::erase_if(opinions, [&](const Judgment* each) { return each->adjudication || !each->isOn(task); });
    std::ranges::sort(opinions, {}, [](const Judgment* each) { return each->revision.uuid.data1; });
    return opinions;
}

const Judgment* decisionOn(const CountedLabels& labels, const Task& task)
{
    const Judgment* latest = nullptr;
    for (const Judgment* each : labels.judgments) {
        if (each->adjudication && each->isOn(task) && (!latest || isLater(each->revision, latest->revision)))
            latest = each;
    }
    return latest;
}

std::vector<Dispute> disputesOf(const CountedLabels& labels)
{
    if (labels.judgments.size() < 2)
        return {};
    std::vector<Task> seen;
    std::vector<Dispute> disputes;
    for (const Judgment* judgment : labels.judgments) {
        const Task task{labels.query.key, judgment->intent, judgment->candidates()};
        if (contains(seen, task))
            continue;
        seen.push_back(task);
        const std::vector<const Judgment*> opinions = opinionsOn(labels, task);
        std::vector<Ruling> rulings;
        for (size_t i = 0; opinions.size() > 1 && i < opinions.size(); ++i)
            rulings.push_back(opinions[i]->ruling());
        Opposition opposition;
        for (size_t a = 0; a < rulings.size(); ++a) {
            for (size_t b = 0; b < a; ++b)
                opposition.add(rulings[a], rulings[b], task.candidates);
        }
        if (opposition.opposite > 0)
            disputes.push_back({task, static_cast<double>(opposition.opposite) / opposition.compared,
                                static_cast<int>(rulings.size()), decisionOn(labels, task) != nullptr});
    }
    return disputes;
}

bool isWorse(const Dispute& a, const Dispute& b)
{
    return std::tie(a.severity, a.annotators) > std::tie(b.severity, b.annotators);
}

QString missingFromRuling(const Ruling& ruling, const Task& task)
{
    if (ruling.outcomes.size() < task.candidates.size())
        return Tr::tr("Give each candidate an outcome");
    const bool needsPlaces = task.candidates.size() > 1 && !(ruling.allBad && ruling.ranks.empty());
    return needsPlaces && withImpliedPlace(ruling.ranks, task.candidates).size() < task.candidates.size()
               ? Tr::tr("Give each candidate a place")
               : QString();
}

Judgment adjudicationOf(const LabelledQuery& labelled, const Counted& counted, const Task& task,
                        const Ruling& ruling, const Annotator& adjudicator)
{
    if (const QString missing = missingFromRuling(ruling, task); !missing.isEmpty())
        throw Error(missing);
    Judgment decision{.revision = Revision::now(),
                      .annotator = adjudicator,
                      .intent = task.intent,
                      .ranks = withoutGaps(withImpliedPlace(ruling.ranks, task.candidates)),
                      .allBad = ruling.allBad,
                      .adjudication = true,
                      .note = ruling.note};
    const std::vector<const Judgment*> opinions = opinionsOn(CountedLabels(labelled, counted), task);
    const auto closest = std::ranges::min_element(opinions, {}, [&](const Judgment* opinion) {
        Opposition opposition;
        opposition.add(decision.ruling(), opinion->ruling(), task.candidates);
        opposition.add({.outcomes = ruling.outcomes}, opinion->ruling(), task.candidates);
        return opposition.different + opposition.opposite;
    });
    for (const Key candidate : task.candidates) {
        Play play = closest == opinions.end() ? Play{candidate} : *(*closest)->play(candidate);
        play.outcome = ruling.outcomes.at(candidate);
        play.correctedKind.reset(); // these two stay the annotators' own
        play.ratings.clear();
        decision.plays.push_back(std::move(play));
    }
    for (const Judgment* earlier : currentJudgments(labelled)) {
        if (revisesSameTask(*earlier, decision))
            decision.revision.replaces = earlier->revision.uuid;
    }
    return decision;
}

} // namespace secondturn
