#pragma once

#include "models/assistant/chat.h"
#include "models/assistant/dialect.h"

namespace secondturn {

/** The model, its parameters and the prompt, in the chat API's form. `maxTokens` is for the answer alone. */
OpaqueJson requestBody(const ChatRequest& request, const Dialect& dialect, int maxTokens);

} // namespace secondturn
