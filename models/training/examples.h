#pragma once

#include "models/training/pairs.h"

namespace secondturn {

/** One row that a trainer might get, before it takes any file's shape. The messages follow the prompt. */
struct Example {
    Fate fate = Fate::Written;
    std::set<AnswerSource> sources;
    std::vector<Message> response; // the chosen one, of a pair
    std::vector<Message> rejected;
    double margin = 0;
    bool isGood = true;
    bool isAllByModels = true;            // every first response in it is a model's
    const Candidate* candidate = nullptr; // the chosen one, of a pair
    const Candidate* rejectedCandidate = nullptr;
    int votes = 0; // the labels that it rests on
};

/** The earlier messages and the query. The context joins the system message, of which chat templates take
 * one. */
std::vector<Message> promptOf(const Query& query);

/** A candidate's outcomes (solved 1, partly 0.5, failed 0). Their mean is its success. */
Ballot successOf(const CountedLabels& labels, const Protocol& protocol, const Selection& selection,
                 const Candidate& candidate);
constexpr double goodSuccess = 0.75;
constexpr double badSuccess = 0.5;

Example firstTurnsOf(const Pair& pair, const Query& query);
/** Both whole conversations of a pair that comes from one judgment. */
Example branchesOf(const Pair& pair, const CountedLabels& labels);
/**
 * Each candidate with an outcome, as good or bad. A good one succeeds, is mostly free of faults, and stands
 * no lower than the others in the pairs. Nothing is good that lost a pair to something bad.
 */
std::vector<Example> unpairedExamples(const CountedLabels& labels, const Protocol& protocol,
                                      const Selection& selection);
/**
 * Each conversation that ended solved, without a fault, and whose first response stands no lower than the
 * others. A response that didn't ask must be good across the intents, or it was luck.
 */
std::vector<Example> solvedDialogues(const CountedLabels& labels, const Protocol& protocol,
                                     const Selection& selection);
/** STaR-GATE's rule: under each intent, the recorded dialogue with the best score. The first wins a tie. */
std::vector<Example> bestDialogues(const CountedLabels& labels, const Selection& selection);

} // namespace secondturn
