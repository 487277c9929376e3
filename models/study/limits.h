#pragma once

#include "models/common/error.h"
#include "models/study/labels.h"

namespace secondturn {

/** What a query has many of. Some work grows with the square of their number, so each has a limit. */
enum class QueryPart { Candidates, Intents, FollowUps, Judgments, Tags, Ranked };

/** docs/reference/input-files.md states these. */
constexpr size_t limitOn(QueryPart part)
{
    constexpr size_t limits[] = {500, 1000, 20'000, 10'000, 200, 100};
    return limits[static_cast<size_t>(part)];
}

/** A record that takes its query past a limit. */
class OverLimit : public RecordError
{
public:
    using RecordError::RecordError;
};

/** Throws OverLimit, naming the likely cause, if `count` is too many. */
void requireWithinLimit(QueryPart part, size_t count, const Query& query);

} // namespace secondturn
