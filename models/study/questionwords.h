#pragma once

#include <QString>

namespace secondturn {

// The wording by which a sentence is told to be a question, in many languages. Case doesn't matter.

/** It asks, though it has no question mark: a request for details, or a question by its grammar. */
bool asksWithoutAMark(const QString& sentence);
/** "Anything else?" and other questions that only round an answer off. */
bool isCourtesy(const QString& question);
/** "Could you be more specific?" and the like, which would fit any query. */
bool isGenericQuestion(const QString& question);
bool beginsWithRefusal(const QString& text);

} // namespace secondturn
