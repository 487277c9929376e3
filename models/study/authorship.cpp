#include "models/study/authorship.h"
#include "models/study/writtenresponses.h"

namespace secondturn {

bool isModelsDecision(const Candidate& candidate)
{
    const QString& system = candidate.system;
    return !candidate.derived && system != u"reference" && system != u"crowd" && system != u"derived" &&
           !isWrittenResponse(candidate);
}

bool isModelsResponse(const Query& query, const Candidate& candidate)
{
    // Studies of format version 1 hold IN3's summaries with no origin, as its only stated answers.
    const bool isSummary =
        candidate.origin == goalSummaryOrigin || (query.dataset == u"in3" && candidate.kind == Kind::Answer &&
                                                  !candidate.kindGuessed && candidate.origin.text.isEmpty());
    return isModelsDecision(candidate) && !isSummary;
}

} // namespace secondturn
