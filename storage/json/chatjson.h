#pragma once

#include "storage/json/field.h"

namespace secondturn {

/** Reads chat messages and tool calls in the shapes of OpenAI and TRL. */
Message readMessage(const Field& field);
std::vector<Message> readMessages(const Field& list);
std::vector<ToolCall> readToolCalls(const Field& list);
/** Text, or a list of parts that are text. */
QString readContent(const Field& field);
/** A list of function schemas, or that list as one string. */
OpaqueJson readTools(const Field& field);

/** Writes TRL's shape, in which a call's arguments are an object. */
Json toJson(const Message& message);
Json toJson(const std::vector<Message>& messages);
Json toJson(const std::vector<ToolCall>& calls);

} // namespace secondturn
