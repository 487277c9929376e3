#pragma once

#include "models/study/vocabulary.h"

namespace secondturn {

/** Ollama reads only the first, and some hosted models take only the second. */
enum class TokenLimitField { MaxTokens, MaxCompletionTokens };
std::span<const Term> termsOf(TokenLimitField);

/** With the default limit, this stays under the 32,768 tokens that many models allow. */
constexpr int fullReasoningRoom = 31'000;

/** The parts of a request that servers differ on, as one server takes them for one model. */
struct Dialect {
    TokenLimitField tokenLimitField = TokenLimitField::MaxTokens;
    bool streams = true;
    bool sendsStreamOptions = true; // which ask for a stream's token counts
    bool sendsTemperature = true;
    bool sendsSchema = true;
    int reasoningRoom = 0; // tokens on top of the limit, since reasoning counts against it
    bool operator==(const Dialect&) const = default;
};

/** A sentence for each difference from `asked`, and for whatever bears on the answers even if it was known.
 */
QStringList describeChanges(const Dialect& asked, const Dialect& sent);

} // namespace secondturn
