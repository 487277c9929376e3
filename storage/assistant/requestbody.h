#pragma once

#include "models/assistant/chat.h"
#include "models/assistant/dialect.h"

#include <QJsonObject>

namespace secondturn {

/** The model, its parameters and the prompt, in the chat API's form. `maxTokens` is for the answer alone. */
QJsonObject requestBody(const ChatRequest& request, const Dialect& dialect, int maxTokens);

} // namespace secondturn
