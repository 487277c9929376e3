#pragma once

#include "models/assistant/chat.h"
#include "models/assistant/endpoint.h"

#include <QJsonObject>

namespace secondturn {

/** The model, its parameters and the prompt, in the chat API's form. */
QJsonObject requestBody(const Endpoint& endpoint, const ChatRequest& request);

} // namespace secondturn
