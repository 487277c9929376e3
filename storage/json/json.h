#pragma once

#include "models/study/labels.h"

#include <nlohmann/json_fwd.hpp>

namespace secondturn {

/** Declared only: a file that builds or takes apart JSON includes <nlohmann/json.hpp> itself. */
using Json = nlohmann::ordered_json;

constexpr int maxNesting = 200;

/** Compact JSON text. */
std::string dump(const Json& value);
QString dumpText(const Json& value);

Json toJson(const QString& text);
Json toJson(const QStringList& texts);
Json toJson(const OpaqueJson& opaque);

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
