#pragma once

#include "models/study/setup.h"
#include "storage/study/study.h"

namespace secondturn {

/** A study's design as one indented JSON document, for version control. docs/guides/questions.md describes
 * it. */
std::string setupDocument(const Study& study);

void saveSetupFile(const Study& study, const QString& path);

/**
 * Applies the keys that the file has, and returns a sentence on what that retired, if anything. Throws Error,
 * which names the key at fault, and then changes nothing.
 */
QString applySetupFile(Study& study, const QString& path);

} // namespace secondturn
