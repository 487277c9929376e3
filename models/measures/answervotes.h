#pragma once

#include "models/study/countedlabels.h"

namespace secondturn {

/**
 * The counted answers to a question on one query, or on one of its candidates. Under an intent whose answer
 * was adjudicated, that answer stands alone.
 */
struct AnswerVotes {
    /** `candidate` is null unless the question is about candidates. */
    AnswerVotes(const CountedLabels& labels, const StudyQuestion& question, const Candidate* candidate);

    struct Vote {
        const Judgment* judgment; // null for an answer about the query
        QStringList values;
    };
    std::vector<Vote> votes;

    qsizetype countOf(const QString& value) const;
    /** Within each intent, then across the intents by weight. There must be a vote. */
    double shareOf(const QString& value, const CountedLabels& labels, const Protocol& protocol) const;
};

} // namespace secondturn
