#include "models/training/examples.h"
#include "models/common/containers.h"
#include "models/protocol/recordeddialogue.h"
#include "models/study/authorship.h"
#include "models/study/scores.h"
#include "models/study/sides.h"

namespace secondturn {

namespace {

bool playAsks(const CountedLabels& labels, const Play& play)
{
    return asks(play.correctedKind.value_or(labels.kindOf(*labels.query.candidate(play.candidate))));
}

/** The reply that the answer really responded to. A gold answer responded to none. */
QString replySeenBy(const Turn& turn, const Candidate& candidate)
{
    switch (turn.source) {
    case AnswerSource::Live:
    case AnswerSource::Written: return turn.reply;
    case AnswerSource::Recorded:
        // An imported play may leave it to the follow-up to say.
        for (const FollowUp& followUp :
             turn.recordedReply.isEmpty() ? std::span(candidate.followUps) : std::span<const FollowUp>()) {
            if (contains(followUp.turns, Exchange{turn.reply, turn.answer, turn.messages}))
                return turn.reply;
        }
        return turn.recordedReply;
    default: return {};
    }
}

/** Empty unless every answer can be set after the reply that it saw. */
std::vector<Message> conversationOf(const CountedLabels& labels, const Play& play)
{
    if (play.turns.empty() && playAsks(labels, play))
        return {};
    const Candidate& candidate = *labels.query.candidate(play.candidate);
    std::vector<Turn> turns = play.turns;
    // A recorded dialogue may end on the user's goodbye.
    if (turns.size() > 1 && !turns.back().hasAnswer() && turns.back().source == AnswerSource::Recorded)
        turns.pop_back();
    for (Turn& turn : turns) {
        if (!turn.hasAnswer() || (replySeenBy(turn, candidate).isEmpty() && !continuesFirstResponse(turn)))
            return {};
        turn.reply = replySeenBy(turn, candidate);
    }
    std::vector<Message> messages = dialogueOf(candidate, turns);
    while (messages.back().role !=
           "assistant") // trainers learn nothing from a last result, and some refuse it
        messages.pop_back();
    return messages;
}

std::vector<const Judgment*> withOutcomeFor(const CountedLabels& labels, const Candidate& candidate)
{
    return voters(labels, [&](const Judgment& judgment) {
        return judgment.play(candidate.key) && judgment.play(candidate.key)->outcome;
    });
}

bool isFaulted(const Judgment& judgment, const Candidate& candidate)
{
    return judgment.allBad || !judgment.play(candidate.key)->faults.isEmpty();
}

/** The pairs that `dpo` would write. */
std::vector<Pair> writtenPairs(const CountedLabels& labels, const Protocol& protocol,
                               const Selection& selection)
{
    std::vector<Pair> pairs = pairsOf(labels, protocol, selection);
    std::erase_if(pairs, [&](const Pair& pair) {
        const bool isByModels =
            isModelsResponse(labels.query, *pair.chosen) && isModelsResponse(labels.query, *pair.rejected);
        return pair.fate != Fate::Written || !(isByModels || selection.includeDerived);
    });
    return pairs;
}

/** It is outranked until it is found to be the best. */
Example recordedExample(const CountedLabels& labels, const Candidate& candidate, const Intent& intent)
{
    Play play{.candidate = candidate.key};
    play.turns = recordedDialogue(labels.query, candidate, intent.key).value_or(std::vector<Turn>());
    Example example{.fate = Fate::Outranked,
                    .response = conversationOf(labels, play),
                    .isAllByModels = isModelsResponse(labels.query, candidate),
                    .candidate = &candidate};
    if (!play.turns.empty())
        example.sources = {AnswerSource::Recorded};
    const auto leaked = [&](const FollowUp& each) { return each.intent == intent.key && each.leaked; };
    if (example.response.empty())
        example.fate = Fate::NoDialogue;
    else if (std::ranges::any_of(candidate.followUps, leaked))
        example.fate = Fate::Leaked;
    return example;
}

/** What the rankings and the faults say of a candidate, apart from how its dialogues ended. */
struct Reception {
    Reception(const CountedLabels& labels, const Protocol& protocol, const Selection& selection,
              const std::vector<Pair>& pairs, const Candidate& candidate)
    {
        for (const Pair& pair : pairs) {
            if (pair.chosen != &candidate && pair.rejected != &candidate)
                continue;
            lead += pair.chosen == &candidate ? pair.margin : -pair.margin;
            winsAPair = winsAPair || pair.chosen == &candidate;
        }
        Ballot ballot(labels, protocol, selection);
        for (const Judgment* judgment : withOutcomeFor(labels, candidate))
            ballot.add(*judgment, isFaulted(*judgment, candidate) ? 1 : 0, {&candidate});
        faults = ballot.hasValues() ? ballot.mean() : 0;
    }

    std::optional<Fate> objection() const
    {
        return faults >= 0.5 - negligible ? std::optional(Fate::Faulted)
               : lead < -negligible       ? std::optional(Fate::Outranked)
                                          : std::nullopt;
    }
    bool isBad() const { return faults > 0.5 + negligible || (lead < -negligible && !winsAPair); }

    double lead = 0; // the sum of its pairs' margins
    bool winsAPair = false;
    double faults = 0; // the share of its plays
};

} // namespace

std::vector<Message> promptOf(const Query& query)
{
    std::vector<Message> prompt = query.history;
    if (!query.context.isEmpty() && !prompt.empty() && prompt.front().role == "system")
        prompt.front().content += "\n\n" + query.context;
    else if (!query.context.isEmpty())
        prompt.insert(prompt.begin(), {.role = "system", .content = query.context});
    prompt.push_back({.role = "user", .content = query.text});
    return prompt;
}

Ballot successOf(const CountedLabels& labels, const Protocol& protocol, const Selection& selection,
                 const Candidate& candidate)
{
    Ballot ballot(labels, protocol, selection);
    for (const Judgment* judgment : withOutcomeFor(labels, candidate)) {
        const Outcome outcome = *judgment->play(candidate.key)->outcome;
        ballot.add(*judgment,
                   outcome == Outcome::Solved   ? 1
                   : outcome == Outcome::Partly ? 0.5
                                                : 0,
                   {&candidate});
    }
    return ballot;
}

Example firstTurnsOf(const Pair& pair, const Query& query)
{
    return {.fate = pair.fate,
            .sources = pair.sources,
            .response = {firstResponseOf(*pair.chosen)},
            .rejected = {firstResponseOf(*pair.rejected)},
            .margin = pair.margin,
            .isAllByModels = isModelsResponse(query, *pair.chosen) && isModelsResponse(query, *pair.rejected),
            .candidate = pair.chosen,
            .rejectedCandidate = pair.rejected,
            .votes = pair.votes};
}

Example branchesOf(const Pair& pair, const CountedLabels& labels)
{
    Example example = firstTurnsOf(pair, labels.query);
    if (pair.fate != Fate::Written && pair.fate != Fate::SameText)
        return example;
    example.response = conversationOf(labels, *pair.judgment->play(pair.chosen->key));
    example.rejected = conversationOf(labels, *pair.judgment->play(pair.rejected->key));
    example.fate = example.response.empty() || example.rejected.empty() ? Fate::NoDialogue
                   : example.response == example.rejected               ? Fate::SameText
                                                                        : Fate::Written;
    return example;
}

std::vector<Example> unpairedExamples(const CountedLabels& labels, const Protocol& protocol,
                                      const Selection& selection)
{
    const std::vector<Pair> pairs = writtenPairs(labels, protocol, selection);
    std::vector<Example> examples;
    std::map<const Candidate*, size_t> places;
    for (const Candidate& candidate : labels.query.candidates) {
        const Ballot ballot = successOf(labels, protocol, selection, candidate);
        if (!ballot.hasValues() && !ballot.objection())
            continue;
        const double success = ballot.hasValues() ? ballot.mean() : 0;
        const Reception reception(labels, protocol, selection, pairs, candidate);
        const bool isGood = success >= goodSuccess - negligible && !reception.objection();
        const bool isBad = success <= badSuccess + negligible || reception.isBad();
        const Fate fate = !candidate.hasContent() ? Fate::NoText
                          : isGood || isBad       ? Fate::Written
                                                  : Fate::Undecided;
        places[&candidate] = examples.size();
        examples.push_back({.fate = ballot.objection().value_or(fate),
                            .sources = ballot.sources(),
                            .response = {firstResponseOf(candidate)},
                            .isGood = isGood,
                            .isAllByModels = isModelsResponse(labels.query, candidate),
                            .candidate = &candidate,
                            .votes = ballot.votes()});
    }
    for (const Pair& pair : pairs) {
        if (!places.contains(pair.chosen) || !places.contains(pair.rejected))
            continue;
        const Example& chosen = examples[places[pair.chosen]];
        Example& rejected = examples[places[pair.rejected]];
        if (chosen.fate == Fate::Written && !chosen.isGood && rejected.fate == Fate::Written &&
            rejected.isGood)
            rejected.fate = Fate::Undecided;
    }
    return examples;
}

std::vector<Example> solvedDialogues(const CountedLabels& labels, const Protocol& protocol,
                                     const Selection& selection)
{
    const std::vector<Pair> pairs = writtenPairs(labels, protocol, selection);
    std::vector<Example> examples;
    for (const Candidate& candidate : labels.query.candidates) {
        const Ballot ballot = successOf(labels, protocol, selection, candidate);
        const Reception reception(labels, protocol, selection, pairs, candidate);
        for (const Judgment* judgment : withOutcomeFor(labels, candidate)) {
            const Play& play = *judgment->play(candidate.key);
            if (play.outcome != Outcome::Solved)
                continue;
            Example example{.sources = sourcesOf(labels, *judgment, {&candidate}),
                            .response = conversationOf(labels, play),
                            .isAllByModels = isModelsResponse(labels.query, candidate),
                            .candidate = &candidate,
                            .votes = ballot.votes()};
            const auto isWrittenAlready = [&](const Example& other) {
                return other.fate == Fate::Written && other.response == example.response;
            };
            if (!selection.sources.empty() && !std::ranges::includes(selection.sources, example.sources))
                example.fate = Fate::OtherSource;
            else if (const std::optional<Fate> objection = ballot.objection())
                example.fate = *objection;
            else if (!candidate.hasContent())
                example.fate = Fate::NoText;
            else if (example.response.empty())
                example.fate = Fate::NoDialogue;
            else if (!playAsks(labels, play) && ballot.mean() < goodSuccess - negligible)
                example.fate = Fate::Undecided;
            else if (isFaulted(*judgment, candidate) || reception.objection())
                example.fate = reception.objection().value_or(Fate::Faulted);
            else if (std::ranges::any_of(examples, isWrittenAlready))
                example.fate = Fate::SameText;
            examples.push_back(std::move(example));
        }
    }
    return examples;
}

std::vector<Example> bestDialogues(const CountedLabels& labels, const Selection& selection)
{
    const Query& query = labels.query;
    std::vector<Example> examples;
    for (const Intent& intent : query.intents) {
        // Where a question was not played, a guess would win for want of a rival.
        const bool lacksARival = std::ranges::any_of(query.candidates, [&](const Candidate& each) {
            return isModelsResponse(query, each) && each.hasContent() &&
                   !recordedDialogue(query, each, intent.key);
        });
        std::optional<std::pair<double, size_t>> best; // its merit and its place
        for (const Candidate& candidate : query.candidates) {
            const std::optional<double> score =
                dialogueScoreOf(labels.whole, selection.score, {candidate.key, intent.key});
            if (!score || intent.setAside || !candidate.hasContent())
                continue;
            Example& example = examples.emplace_back(recordedExample(labels, candidate, intent));
            if (example.fate == Fate::Outranked && lacksARival && !asks(candidate.kind))
                example.fate = Fate::Unopposed;
            if (example.fate == Fate::Outranked && !example.isAllByModels && !selection.includeDerived)
                example.fate = Fate::Derived;
            const double merit = isCost(selection.score) ? -*score : *score;
            if (example.fate == Fate::Outranked && (!best || merit > best->first))
                best = {merit, examples.size() - 1};
        }
        if (!best)
            continue;
        Example& winner = examples[best->second];
        const bool isRepeated = std::ranges::any_of(examples, [&](const Example& other) {
            return other.fate == Fate::Written && other.response == winner.response;
        });
        winner.fate = isRepeated ? Fate::SameText : Fate::Written;
    }
    return examples;
}

} // namespace secondturn
