#pragma once

#include "models/study/setup.h"

namespace secondturn {

// After ALFA (Li et al. 2025): a question is rewritten to be better and worse on one attribute.

enum class Attribute { Clarity, Focus, Answerability, Accuracy, Relevance, AvoidingBias };
/** The ids are also those of the study's questions that ask people about them. */
std::span<const Term> termsOf(Attribute);
/** What a question that has the attribute is like, for a prompt. */
QString definitionOf(Attribute attribute);

enum class Checker { Judge, People };
std::span<const Term> termsOf(Checker);

/** What makes a candidate a rewrite. Its origin holds this. */
struct Rewrite {
    Attribute attribute = Attribute::Clarity;
    bool isBetter = true;
    QString original; // the id of the candidate that was rewritten
    Checker checker = Checker::Judge;
};

std::optional<Rewrite> rewriteOf(const Candidate& candidate);
Candidate rewrittenCandidate(const Candidate& original, const Rewrite& rewrite, const QString& text,
                             const QString& model);
/** Whether annotators may be shown it. A rewrite that a judge checks is only for export. */
bool isForPeople(const Candidate& candidate);

/** A question between its two rewrites. */
struct Contrast {
    Attribute attribute = Attribute::Clarity;
    std::array<const Candidate*, 3> bestFirst{};

    const Candidate& original() const { return *bestFirst[1]; }
};

std::vector<Contrast> contrastsOf(const Query& query);

/** The name of the score that holds a judge's order of the three. */
QString contrastScore(Attribute attribute);
bool isJudged(const LabelledQuery& labelled, const Contrast& contrast);

} // namespace secondturn
