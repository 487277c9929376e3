#pragma once

#include "models/assistant/chat.h"

#include <chrono>

namespace secondturn {

/** An error that the server sent, with an HTTP status or inside a successful response. */
class ServerRefusal : public ChatError
{
public:
    ServerRefusal(ChatFault fault, const QString& detail)
        : ChatError(fault, detail)
    {
    }

    bool mayPass = false;                          // so that it is worth trying again
    std::optional<std::chrono::milliseconds> wait; // that the server asks for
};

/**
 * Reads the status and the error's codes, and never its wording. With status 200 the error's own code stands
 * for the status.
 */
ServerRefusal refusalOf(int status, const QByteArray& body);

/** The server's own words in an error's body, which may be JSON or plain text. */
QString serverMessage(const QByteArray& body);

} // namespace secondturn
