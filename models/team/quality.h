#pragma once

#include "models/study/setup.h"
#include "models/team/repeatedreplies.h"

namespace secondturn {

/** Reasons to look at someone's work. None is proof. */
enum class QualityFlag { FailedChecks, TooFast, OnePosition, PastedReply };
std::span<const Term> termsOf(QualityFlag);

/** The known answer that a judgment makes; empty if it was skipped, or no annotator could be given its task.
 */
std::optional<KnownAnswer> knownAnswerFrom(const LabelledQuery& labelled, const Judgment& judgment,
                                           Purpose purpose, const Protocol& protocol);
/** Whether it puts first only what the known answer does, and has no outcome that is the opposite. */
bool passes(const LabelledQuery& labelled, const Judgment& judgment, const KnownAnswer& known);

struct Score {
    qint64 passed = 0;
    qint64 taken = 0;
};

/** How one annotator has worked. */
class Quality
{
public:
    void add(const LabelledQuery& labelled, const QString& annotator);
    /** The same, for a caller that has the query's current judgments. */
    void add(const LabelledQuery& labelled, const std::vector<const Judgment*>& current,
             const QString& annotator);
    /** Each with its evidence, as a sentence. */
    std::map<QualityFlag, QString> flags() const;
    auto fields()
    {
        return std::tie(judged, skipped, seconds, lastLabel, practice, checks, m_timed, m_rushed, m_rankings,
                        m_positions, m_replies);
    }

    qint64 judged = 0;
    qint64 skipped = 0;
    double seconds = 0;
    QDateTime lastLabel;
    Score practice; // at the first attempt
    Score checks;

private:
    struct Position {
        int wins = 0;
        double expected = 0;
        double variance = 0;
    };

    void addScores(const LabelledQuery& labelled, const std::vector<const Judgment*>& current,
                   const QString& annotator);
    void addPace(const Query& query, const Judgment& judgment);
    void addPosition(const Judgment& judgment);

    int m_timed = 0;
    int m_rushed = 0;
    int m_rankings = 0; // with one winner
    std::vector<Position> m_positions;
    RepeatedReplies m_replies;
};

} // namespace secondturn
