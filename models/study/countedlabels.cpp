#include "models/study/countedlabels.h"

#include "models/study/revisions.h"

namespace secondturn {

namespace {

/** Whether a decision took its dialogues from someone who is excluded, and could have from nobody else. */
bool restsOnExcluded(const Judgment& decision, const std::vector<Judgment>& judgments)
{
    bool found = false;
    for (const Judgment& other : judgments) {
        const auto isSame = [&](const Play& play) {
            return other.play(play.candidate) && other.play(play.candidate)->turns == play.turns;
        };
        if (other.adjudication || !std::ranges::all_of(decision.plays, isSame))
            continue;
        if (!other.annotator.excluded)
            return false;
        found = true;
    }
    return found && std::ranges::any_of(decision.plays, [](const Play& play) { return !play.turns.empty(); });
}

} // namespace

CountedLabels::CountedLabels(const LabelledQuery& labelled, const Counted& counted, Labellers* labellers)
    : whole(labelled)
    , query(labelled.query)
{
    constexpr size_t largestTeam = 20;
    std::set<QString> names;
    for (size_t i = 0; !labelled.knownAnswers.empty() && i < labelled.judgments.size() && !isCrowdCheck;
         ++i) {
        names.insert(labelled.judgments[i].annotator.name);
        isCrowdCheck = names.size() > largestTeam;
    }
    if (labelled.isPractice())
        return;
    const auto counts = [&](const Annotator& annotator) {
        const bool included = counted.includes(annotator);
        if (labellers)
            (included ? labellers->counted : labellers->leftOut).try_emplace(annotator.name, annotator.kind);
        return included;
    };
    for (const FirstLook* look : blindFirstLooks(labelled)) {
        if (counts(look->annotator))
            firstLooks.push_back(look);
    }
    for (const Judgment* judgment : currentJudgments(labelled)) {
        if (!counts(judgment->annotator) ||
            (judgment->adjudication && restsOnExcluded(*judgment, labelled.judgments)))
            continue;
        for (const Play& play : judgment->plays)
            m_hasCorrectedKinds |= play.correctedKind.has_value();
        flagged = flagged || judgment->flag;
        (judgment->skipped ? skips : judgments).push_back(judgment);
    }
}

bool CountedLabels::hasJudged(const Task& task) const
{
    return std::ranges::any_of(judgments, [&](const Judgment* judgment) { return judgment->isOn(task); });
}

bool CountedLabels::hasOutcome(const Candidate& candidate, Outcome outcome) const
{
    return std::ranges::any_of(judgments, [&](const Judgment* judgment) {
        return judgment->play(candidate.key) && judgment->play(candidate.key)->outcome == outcome;
    });
}

std::optional<bool> CountedLabels::isAmbiguous(AmbiguitySource source) const
{
    if (source == AmbiguitySource::Gold || (source != AmbiguitySource::Annotators && query.gold.ambiguous))
        return query.gold.ambiguous;

    std::vector<int> levels;
    for (const FirstLook* look : firstLooks) {
        if (look->tagging.ambiguity)
            levels.push_back(*look->tagging.ambiguity);
    }
    if (levels.empty())
        return std::nullopt;
    std::ranges::sort(levels);
    const double median = (levels[(levels.size() - 1) / 2] + levels[levels.size() / 2]) / 2.0;
    return median >= lowestAmbiguousLevel;
}

Kind CountedLabels::kindOf(const Candidate& candidate) const
{
    if (!m_hasCorrectedKinds)
        return candidate.kind;
    // An annotator who played several intents has one vote: their latest correction, if they made any.
    std::map<QString, const Judgment*> voices;
    for (const Judgment* judgment : judgments) {
        const Play* play = judgment->play(candidate.key);
        if (!play || (judgment->adjudication && !play->correctedKind))
            continue;
        const Judgment*& voice = voices.try_emplace(judgment->annotator.name, judgment).first->second;
        if (play->correctedKind &&
            (!voice->play(candidate.key)->correctedKind || isLater(judgment->revision, voice->revision)))
            voice = judgment;
    }

    std::map<Kind, int> votes;
    for (const auto& [name, judgment] : voices)
        ++votes[judgment->play(candidate.key)->correctedKind.value_or(candidate.kind)];
    Kind winner = candidate.kind;
    int most = 0;
    for (const auto& [kind, count] : votes) {
        if (count >= most)
            winner = count > most ? kind : candidate.kind;
        most = std::max(most, count);
    }
    return winner;
}

} // namespace secondturn
