#pragma once

#include "storage/formats/format.h"

namespace secondturn {

/** ClarifyingQA (Krasheninnikov et al. 2022): a row is one intent of a query, with its reply. */
Format clarifyingQaFormat();

} // namespace secondturn
