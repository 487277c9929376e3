#pragma once

#include "models/study/countedlabels.h"

namespace secondturn {

/** A task on which counted annotators gave opposite orders, outcomes or answers. */
struct Dispute {
    Task task;
    double severity = 0; // the share of the comparisons between two annotators that are opposite
    int annotators = 0;
    bool isDecided = false;
};

std::vector<Dispute> disputesOf(const CountedLabels& labels, const StudyQuestions& questions);

/** One of the study's questions, as it was asked of a task or of one of its candidates. */
struct AskedOf {
    StudyQuestion question;
    std::optional<Key> candidate;

    std::optional<Answer> answerIn(const Ruling& ruling) const;
};

/** The choices and scales on which these opinions differ. */
std::vector<AskedOf> contestedQuestions(const std::vector<Ruling>& opinions, const CandidateSet& candidates,
                                        const StudyQuestions& questions);
bool isWorse(const Dispute& a, const Dispute& b);

/** The annotators' judgments of a task, in an order that says nothing of who made them. */
std::vector<const Judgment*> opinionsOn(const CountedLabels& labels, const Task& task);
/** The adjudication in force, or null. */
const Judgment* decisionOn(const CountedLabels& labels, const Task& task);

/**
 * The adjudication that stores `ruling`. It takes its dialogues from the opinion that is closest to it.
 * Throws Error if something is missing from the ruling.
 */
Judgment adjudicationOf(const LabelledQuery& labelled, const Counted& counted, const Task& task,
                        const Ruling& ruling, const Annotator& adjudicator);
/** What the ruling still lacks; empty if nothing. It needs no outcomes, or no places, where no opinion has
 * any. */
QString missingFromRuling(const Ruling& ruling, const Task& task, const std::vector<Ruling>& opinions);

} // namespace secondturn
