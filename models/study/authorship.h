#pragma once

#include "models/study/query.h"

namespace secondturn {

// Some datasets bring text that no model gave as a response. It serves for labelling, but would distort a
// pooled figure and teach a model to imitate it.

/** The origin of a model's summary of the user's goal, which some datasets log in place of an answer. */
inline const OpaqueJson goalSummaryOrigin{QStringLiteral(R"({"goal_summary":true})")};

/** Whether a model chose to ask or not to. The dataset's own text and derived text are no model's choice. */
bool isModelsDecision(const Candidate& candidate);
/** Whether its text is also what that model said to the user. */
bool isModelsResponse(const Query& query, const Candidate& candidate);

/** A pooled tally that counts other text only where no model's text gives it anything to count. */
template <typename Tally>
struct PreferringModels {
    Tally models;
    Tally others; // of the queries that have such text, with all of their candidates
    bool hasModels = false;
    bool hasOthers = false;

    const Tally& chosen() const { return restsOnOthers() ? others : models; }
    bool restsOnOthers() const { return hasOthers && !hasModels; }
};

} // namespace secondturn
