#pragma once

#include "storage/json/field.h"

namespace secondturn {

/** A play in the native format, which drafts use too. Only what is set is written. */
Json toJson(const Play& play);
Play readPlay(const Field& field, Key candidate);

/** Sets `key` unless the value is empty or false. */
void putIfSet(Json& object, const char* key, const QString& text);
void putIfSet(Json& object, const char* key, bool flag);

} // namespace secondturn
