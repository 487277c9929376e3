#pragma once

#include <string>
#include <vector>

namespace secondturn {

/**
 * Whether a row's lines would each be a row of a table `width` cells wide, had its quotation marks been taken
 * for text. A mark at the start of one cell and an inch sign at the end of another are valid CSV, and swallow
 * all between. `quotesProperly` says that earlier rows show a writer that knows how to quote.
 */
bool seemsToSwallowRows(const std::vector<std::string>& cells, char delimiter, size_t width,
                        bool quotesProperly);

} // namespace secondturn
