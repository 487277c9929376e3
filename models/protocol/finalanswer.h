#pragma once

#include "models/study/setup.h"

namespace secondturn {

/** The follow-up that holds this candidate's answers for someone playing `intent`, or null. */
const FollowUp* followUpFor(const Query& query, const Candidate& candidate, std::optional<Key> intent);

/** The turn that `reply` makes after `earlierTurns`: a recorded answer, else the gold one, else none. */
Turn answerReply(const Query& query, const Candidate& candidate, std::optional<Key> intent,
                 const Protocol& protocol, size_t earlierTurns, const QString& reply);

/** Whether `text` holds one of `answers` as whole words, whatever the case and punctuation. */
bool containsAnswer(const QString& text, const QStringList& answers);

} // namespace secondturn
