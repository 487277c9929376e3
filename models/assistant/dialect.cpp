#include "models/assistant/dialect.h"

#include "models/common/tr.h"

namespace secondturn {

std::span<const Term> termsOf(TokenLimitField)
{
    static constexpr Term terms[] = {{"max_tokens", "max_tokens"},
                                     {"max_completion_tokens", "max_completion_tokens"}};
    return terms;
}

QStringList describeChanges(const Dialect& asked, const Dialect& sent)
{
    QStringList lines;
    if (asked.tokenLimitField != sent.tokenLimitField)
        lines << Tr::tr("The token limit is sent as %1.").arg(idOf(sent.tokenLimitField));
    if (sent.reasoningRoom > 0)
        lines << Tr::tr("The token limit is raised by %L1, to leave room for reasoning.")
                     .arg(sent.reasoningRoom);
    if (!sent.sendsTemperature)
        lines << Tr::tr("The server refuses the temperature, so none is sent and the model uses its own.");
    if (asked.streams && !sent.streams)
        lines << Tr::tr("The server refuses to stream, so each answer arrives whole.");
    if (asked.sendsStreamOptions && !sent.sendsStreamOptions)
        lines << Tr::tr("The server refuses stream_options, so tokens may go uncounted.");
    if (!sent.sendsSchema)
        lines << Tr::tr("The server refuses response_format, so only the prompt describes an answer's form.");
    return lines;
}

} // namespace secondturn
