#include "storage/annotate/feedback.h"

#include "models/common/containers.h"
#include "models/report/sidebyside.h"
#include "models/study/revisions.h"
#include "storage/search/search.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

std::optional<Article> readFeedback(const Study& study, const Task& task, const QString& annotator)
{
    const LabelledQuery labelled = readQuery(study, task.query);
    const KnownAnswer* known = findBy(labelled.knownAnswers, &KnownAnswer::task, task);
    const Judgment* attempt = currentJudgment(labelled, annotator, task);
    if (!known || known->purpose != Purpose::Practice || !attempt || attempt->skipped)
        return std::nullopt;
    return feedbackArticle(labelled, readSetup(study), *attempt, *known);
}

} // namespace secondturn
