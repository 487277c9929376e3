#pragma once

#include "models/assistant/chat.h"

#include <functional>

namespace secondturn {

/** A prompt's length in tokens, as the server reports it; 0 where it reports none. */
struct PromptCount {
    qint64 tokens = 0;
    qint64 cached = 0; // most servers count these among `tokens`, but not all

    qint64 total() const { return cached > tokens ? tokens + cached : tokens; }
};

/**
 * Finds out whether a model saw the whole of a prompt, since some servers drop its start without a word.
 * We have no tokenizer, so an estimate only raises the question. The server settles it: it counts the prompt
 * again with the first user message made longer, and if the count stays the same, that message was not read.
 */
class PromptCheck
{
public:
    /** Sends a request only to have its prompt counted. Throws ChatError. */
    using Counter = std::function<PromptCount(const ChatRequest&)>;

    /** Whether wasCut() would have to send anything. */
    bool isInDoubt(const ChatRequest& request, PromptCount reported) const;
    bool wasCut(const ChatRequest& request, PromptCount reported, const Counter& count);

private:
    /** Empty if the server refuses so long a prompt. */
    static std::optional<PromptCount> countPadded(const ChatRequest& request, qint64 words,
                                                  const Counter& count);

    qint64 m_knownToFit = 2048; // no server's default context is smaller
    bool m_countsAreReal = false;
    bool m_isPointless = false; // the server refuses what is too long, or its counts mean nothing
};

} // namespace secondturn
