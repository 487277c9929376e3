#include "storage/import/voices.h"

#include "models/common/random.h"
#include "storage/formats/building.h"

namespace secondturn {

bool Voices::separate(LabelledQuery& labelled, const QString& unnamed)
{
    bool renamed = false;
    Query& query = labelled.query;
    for (Judgment& judgment : labelled.judgments) {
        if (judgment.annotator.name != unnamed)
            continue;
        completeIdentity(query);
        QStringList candidates;
        for (const Play& play : judgment.plays)
            candidates << query.candidate(play.candidate)->id;
        candidates.sort();
        const QStringList task{query.dataset, query.id,
                               judgment.intent ? query.intent(judgment.intent)->id : QString()};
        if (const int vote = ++m_votesByTask[stableHash(task + candidates)]; vote > 1) {
            judgment.annotator.name += '-' + QString::number(vote);
            judgment.revision.uuid =
                derivedUuid({judgment.revision.uuid.toString(), judgment.annotator.name});
            renamed = true;
        }
    }
    return renamed;
}

} // namespace secondturn
