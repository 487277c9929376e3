#pragma once

#include "tests/support/samples.h"

namespace secondturn {

/** JSON written with single quotes. */
QByteArray requoted(QByteArray json);

/** Applies a set-up file, written with single quotes. Returns the error, if there is one. */
QString applyDesign(const TestStudy& test, const QByteArray& json);

} // namespace secondturn
