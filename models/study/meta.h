#pragma once

#include "models/common/json.h"

#include <functional>

namespace secondturn {

// Meta is a JSON object, or empty.

/** The keys of both objects. Where both have one, `kept` wins. */
OpaqueJson mergeObjects(const OpaqueJson& kept, const OpaqueJson& added);
/** The same, but `added` wins. */
OpaqueJson overwritten(const OpaqueJson& kept, const OpaqueJson& added);
/** The keys that both have, with different values. */
QStringList clashingKeys(const OpaqueJson& a, const OpaqueJson& b);
/** `added`, with the members that `kept` has otherwise moved into an object called `name`. */
OpaqueJson withClashesUnder(const QString& name, const OpaqueJson& kept, const OpaqueJson& added);
OpaqueJson withMember(const OpaqueJson& object, const QString& key, const QString& text);
OpaqueJson onlyMembers(const OpaqueJson& object, const QStringList& keys);
/** Any JSON, with each text in it put through `change`. Its keys stay. */
OpaqueJson withTextsChanged(const OpaqueJson& json, const std::function<QString(const QString&)>& change);
/** Takes back the change from `before` to `after` in each member of `now` that has not changed again since.
 */
OpaqueJson withChangeUndone(const OpaqueJson& now, const OpaqueJson& before, const OpaqueJson& after);

} // namespace secondturn
