#pragma once

namespace secondturn {

/** Runs the command that the arguments name, or else opens the window. Returns the exit code. */
int launch(int argc, char** argv);

} // namespace secondturn
