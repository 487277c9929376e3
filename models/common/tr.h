#pragma once

#include <QCoreApplication>

namespace secondturn {

/** The one translation context: every string that a user reads goes through Tr::tr(). */
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr) // lupdate falls back on the struct's name, so the two must agree
};

} // namespace secondturn
