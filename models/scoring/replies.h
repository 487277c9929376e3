#pragma once

#include "models/scoring/scoring.h"

namespace secondturn {

// How the replies to a question divide a query's intents. The rules of words know English alone.

enum class Stance { Yes, No, Unsure, Other };

/** By the words that it begins with. An empty reply is that of a user who couldn't answer. */
Stance stanceOf(const QString& reply);
/** The same for two replies that say the same: without filler, and after a yes without the question's own
 * words. */
QString gistOf(const QString& reply, const QString& question);

struct IntentsReply {
    const Intent* intent = nullptr;
    std::optional<QString> text; // empty where none was recorded
};
using Replies = std::vector<IntentsReply>;

/** What a measure makes of one question's replies. `byWords` gives nothing for a question that it doesn't
 * apply to. */
struct ReplyMeasure {
    std::function<std::optional<double>(const Candidate&, const Replies&)> byWords;
    std::function<double(const Query&, const Candidate&, const Replies&, const Ask&)> byModel;
    std::function<int(const Replies&)> requests;
};

/** A response that doesn't ask scores 0. A query with one intent has nothing to divide, and gets no score. */
Planner replyPlanner(const MeasureOptions& options, const ReplyMeasure& measure);

} // namespace secondturn
