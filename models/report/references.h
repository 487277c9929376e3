#pragma once

#include <QStringList>

namespace secondturn {

/** The entries for these methods and datasets, as far as there are any. */
QString bibtexOf(const QStringList& subjects);

} // namespace secondturn
