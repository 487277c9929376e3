#pragma once

#include <QStringList>

namespace secondturn {

/** As Zhang, Knox and Choi compare answers: in lower case, with no ASCII punctuation, articles or white
 * space. */
QString comparableAnswer(const QString& answer);
bool equalsAnAnswer(const QString& text, const QStringList& goldAnswers);

} // namespace secondturn
