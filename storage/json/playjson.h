#pragma once

#include "storage/json/field.h"

namespace secondturn {

/** A play in the native format, which drafts use too. Only what is set is written. */
Json toJson(const Play& play);
/** Without its answers, which only the study's questions can tell how to read. */
Play readPlay(const Field& field, Key candidate);

/** Sets `key` unless the value is empty or false. */
void putIfSet(Json& object, const char* key, const QString& text);
void putIfSet(Json& object, const char* key, bool flag);
void putIfSet(Json& object, const char* key, const OpaqueJson& json);
void putIfSet(Json& object, const char* key, const Answers& answers);

/** The reply and the assistant's side of a turn, in a follow-up or a play. */
Exchange readExchange(const Field& turn);

} // namespace secondturn
