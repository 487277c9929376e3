#include "storage/import/partcounter.h"

#include "models/study/limits.h"

namespace secondturn {

void PartCounter::add(const LabelledQuery& record)
{
    const Query& query = record.query;
    const size_t name = qHashMulti(0, query.dataset, query.id);
    const auto count = [&](QueryPart part, size_t identity) {
        const size_t place = static_cast<size_t>(part);
        if (const size_t hash = qHashMulti(name, place, identity); !m_seen.contains(hash)) {
            m_seen.insert(hash);
            requireWithinLimit(part, ++m_counts[name].at(place), query);
        }
    };
    for (const Intent& intent : query.intents)
        count(QueryPart::Intents, qHash(intent.id));
    for (const Candidate& candidate : query.candidates) {
        count(QueryPart::Candidates, qHash(candidate.id));
        for (const FollowUp& followUp : candidate.followUps) {
            const Intent* intent = query.intent(followUp.intent);
            const Exchange& first = followUp.turns.front();
            count(QueryPart::FollowUps,
                  qHashMulti(0, candidate.id, intent ? intent->id : QString(), first.reply, first.answer));
        }
    }
    for (size_t i = 0; i < record.judgments.size(); ++i) // a vote that names nobody counts each time
        count(QueryPart::Judgments, static_cast<size_t>(m_seen.size()));
}

} // namespace secondturn
