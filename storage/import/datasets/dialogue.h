#pragma once

#include "storage/json/field.h"

#include <span>

namespace secondturn {

using Messages = std::vector<Message>;

/** Whether it is a chat message or a list of them: as JSON, in a cell's text, or as a transcript. */
bool holdsMessages(const Field& field);
/** The messages that it holds. Any other text is one message from `role`. */
Messages messagesIn(const Field& field, const char* role);

/** False for a conversation of its own, in which nobody says what the prompt does. */
bool continuesPrompt(const Messages& response, const Messages& prompt);
/** The whole conversation of a response, which may or may not repeat the prompt. */
Messages branchOf(const Messages& prompt, Messages response);
/** Of a preference, the query is the user's last message before the responses part. */
size_t queryBeforeParting(const std::vector<Messages>& branches);
/** Of a plain dialogue it is the first, or the last of several with which the user opens. */
size_t firstQueryIn(const Messages& dialogue);
/** Gives the query the text at `position`, and what comes before that as its history. */
void setQueryFrom(Query& query, const Messages& dialogue, size_t position);

/**
 * A candidate from what followed a query: the assistant's first turn, and the rest as a follow-up under
 * `intent`.
 */
Candidate candidateFromDialogue(std::span<const Message> afterQuery, std::optional<Key> intent = {});

} // namespace secondturn
