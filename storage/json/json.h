#pragma once

#include "models/study/labels.h"

namespace secondturn {

/** The keys of both objects. Where both have one, `kept` wins, and `clashes` gains the key if they differ. */
OpaqueJson mergeObjects(const OpaqueJson& kept, const OpaqueJson& added, QStringList* clashes = nullptr);

/** `added`, with the members that `kept` has otherwise moved into an object called `name`. */
OpaqueJson withClashesUnder(const QString& name, const OpaqueJson& kept, const OpaqueJson& added);

/** Canonical text, which sorts as the value does. Null and invalid values give an empty string. */
QString toText(const QUuid& uuid);
QString toText(const QDateTime& time);
/** Reads ISO 8601; a time with no zone is UTC. */
QDateTime timeFromText(const QString& text);

/** The same, and quick for what toText() writes. */
QDateTime timeFromUtf8(std::string_view text);

} // namespace secondturn
