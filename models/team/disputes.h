#pragma once

#include "models/study/countedlabels.h"

namespace secondturn {

/** A task on which counted annotators gave opposite orders or outcomes. */
struct Dispute {
    Task task;
    double severity = 0; // the share of the comparisons between two annotators that are opposite
    int annotators = 0;
    bool isDecided = false;
};

std::vector<Dispute> disputesOf(const CountedLabels& labels);
bool isWorse(const Dispute& a, const Dispute& b);

/** The annotators' judgments of a task, in an order that says nothing of who made them. */
std::vector<const Judgment*> opinionsOn(const CountedLabels& labels, const Task& task);
/** The adjudication in force, or null. */
const Judgment* decisionOn(const CountedLabels& labels, const Task& task);

/**
 * The adjudication that stores `ruling`. It takes its dialogues from the opinion that is closest to it.
 * Throws Error if the ruling leaves a candidate without an outcome or a place.
 */
Judgment adjudicationOf(const LabelledQuery& labelled, const Counted& counted, const Task& task,
                        const Ruling& ruling, const Annotator& adjudicator);
/** What the ruling still lacks; empty if nothing. */
QString missingFromRuling(const Ruling& ruling, const Task& task);

} // namespace secondturn
