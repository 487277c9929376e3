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

/** How many replies the candidate takes when it isn't live; at least one. */
size_t repliesTaken(const Query& query, const Task& task, const Candidate& candidate,
                    const Protocol& protocol);

/** The turn that `reply` makes after `earlierTurns`: a recorded answer, else the gold one, else none. */
Turn answerReply(const Query& query, const Task& task, const Candidate& candidate, const Protocol& protocol,
                 size_t earlierTurns, const QString& reply);

/** Whether `text` holds one of `answers` as whole words, whatever the case and punctuation. */
bool containsAnswer(const QString& text, const QStringList& answers);

} // namespace secondturn
