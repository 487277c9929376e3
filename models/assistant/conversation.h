#pragma once

#include "models/assistant/chat.h"
#include "models/study/labels.h"
#include "models/study/sides.h"

namespace secondturn {

/** The query's prompt, with `instructions` at the start of its system message. */
std::vector<Message> instructedPrompt(const Query& query, const QString& instructions);

/**
 * Asks for what follows the last turn's reply, or its last tool result. It holds the dialogue and nothing
 * else: no intent, gold answer or meta.
 */
ChatRequest continuation(const Query& query, const Candidate& candidate, std::span<const Turn> turns,
                         const QString& instructions);

/** Whether the answer is a further question. */
bool asksAgain(const Turn& turn);

/** Messages as lines of text, for a model that reads a dialogue and takes no part in it. */
QString transcriptOf(const std::vector<Message>& messages);
/** The prompt, the candidate and these turns. */
QString wholeTranscriptOf(const Query& query, const Candidate& candidate, std::span<const Turn> turns = {});

} // namespace secondturn
