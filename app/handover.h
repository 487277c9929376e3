#pragma once

namespace secondturn {

/**
 * Lets `secondturn-window` take this process over, with the same arguments. Only that program links to the
 * display's libraries, so every other command runs without them. Throws Error if it can't be started.
 */
[[noreturn]] void handOverToWindowProgram();

} // namespace secondturn
