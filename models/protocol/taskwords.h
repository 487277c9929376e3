#pragma once

#include "models/study/labels.h"

namespace secondturn {

// Small things that the window and the browser must word or divide alike.

/** The digits that choose one of a question's values; empty if none do. */
QString keyOfLevel(const StudyQuestion& question, size_t level);
/** Which of the question's values the last of these digits choose. */
std::optional<size_t> levelOfDigits(const StudyQuestion& question, const QString& typed);
/** `letter` is that of the card which it is about, if any. */
QString headingOf(const StudyQuestion& question, const QString& letter);
/** Such as "any that apply · optional". */
QString asideOf(const StudyQuestion& question);
QString invitationOf(const StudyQuestion& question);

/** The reasons on offer for a skip or a flag. They are stored in English, so that a team's can be counted. */
QStringList presetReasons();
/** The English of a preset reason that was chosen in the annotator's language; any other stays as it is. */
QString storedReason(const QString& shown);

/** The caption of a message whose side doesn't say who wrote it; empty for the user's and the assistant's. */
QString captionOf(const Message& message);

/** The words that can be marked, as pairs of UTF-16 offsets. */
std::vector<std::pair<qsizetype, qsizetype>> markableWords(const QString& text);

} // namespace secondturn
