#pragma once

#include "models/study/labels.h"
#include "models/study/meta.h"

namespace secondturn {

/** Canonical text, which sorts as the value does. Null and invalid values give an empty string. */
QString toText(const QUuid& uuid);
QString toText(const QDateTime& time);
/** Reads ISO 8601; a time with no zone is UTC. */
QDateTime timeFromText(const QString& text);

/** The same, and quick for what toText() writes. */
QDateTime timeFromUtf8(std::string_view text);

} // namespace secondturn
