#pragma once

#include "models/study/setup.h"

namespace secondturn {

/** The follow-up that was recorded with this candidate for a user who had `intent`, or null. */
const FollowUp* followUpFor(const Query& query, const Candidate& candidate, std::optional<Key> intent);

// The line under an answer says where it came from. So that it says nothing of the system, a source serves
// a candidate only if it can serve every question of the task.

/** The model that continues this candidate; null unless the task is live. */
const Endpoint* liveEndpointFor(const Query& query, const Task& task, const Candidate& candidate,
                                const StudySetup& setup);

/** The recorded results of the candidate's own calls, with what it said next. A play begins with this turn.
 */
std::optional<Turn> recordedOpening(const Query& query, const Task& task, const Candidate& candidate);
/** How many turns a play has at most when it isn't live; at least one. */
size_t repliesTaken(const Query& query, const Task& task, const Candidate& candidate,
                    const Protocol& protocol);

/** The turn that `reply` makes after `earlierTurns`: a recorded answer, else the gold one, else none. */
Turn answerReply(const Query& query, const Task& task, const Candidate& candidate, const Protocol& protocol,
                 size_t earlierTurns, const QString& reply);

/** Whether `text` holds one of `answers` as whole words, whatever the case and punctuation. */
bool containsAnswer(const QString& text, const QStringList& answers);

} // namespace secondturn
