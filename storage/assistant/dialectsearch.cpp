#include "storage/assistant/dialectsearch.h"

namespace secondturn {

std::optional<Dialect> findDialect(const Dialect& wanted, bool hasSchema, const DialectTrial& takes)
{
    if (takes(wanted))
        return wanted;
    std::vector<bool Dialect::*> parts{&Dialect::sendsTemperature, &Dialect::streams};
    if (hasSchema)
        parts.push_back(&Dialect::sendsSchema);
    if (wanted.streams)
        parts.push_back(&Dialect::sendsStreamOptions);

    Dialect found = wanted;
    for (const auto part : parts)
        found.*part = false;
    if (!takes(found)) {
        found.tokenLimitField = wanted.tokenLimitField == TokenLimitField::MaxTokens
                                    ? TokenLimitField::MaxCompletionTokens
                                    : TokenLimitField::MaxTokens;
        if (!takes(found))
            return std::nullopt;
    }
    for (const auto part : parts) {
        found.*part = wanted.*part;
        const bool isSent = found.*part && (found.streams || part != &Dialect::sendsStreamOptions);
        if (isSent && !takes(found))
            found.*part = false;
    }
    return found;
}

} // namespace secondturn
