#pragma once

#include <QString>

namespace secondturn {

/**
 * Where the answer begins in a text that may start with reasoning in <think> tags: 0 if there is none, and
 * the text's end while the reasoning goes on. A chat template may have opened the tag itself, so that only
 * its end arrives. That is told from an answer which mentions the tag by what stands around it, and
 * can only be a mention if the server has set the reasoning apart.
 */
qsizetype answerStart(const QString& text, bool reasonedApart);

/** Whether the text may yet turn out to be the opening tag. */
bool mayBecomeThinkTag(const QString& text);

} // namespace secondturn
