#pragma once

#include "app/commands/command.h"
#include "models/protocol/seat.h"

#include <variant>

namespace secondturn {

/** Sets the program's name and language, once there is an application object. */
void prepareProgram();

struct WindowRequest {
    QString study;
    QString annotator;
    Role role = Role::Annotator;
};

/** Runs the command that the arguments name and returns its exit code, or else what the window should open.
 */
std::variant<WindowRequest, ExitCode> readArguments(const QStringList& arguments);

} // namespace secondturn
