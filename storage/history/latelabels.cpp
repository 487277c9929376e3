#include "storage/history/latelabels.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/study/tombstones.h"
#include "storage/history/corrections.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/querywriter.h"

namespace secondturn {

namespace {

/** The batch that brought a part and has been undone; empty if the part stands. */
std::optional<qint64> undoneBatchOf(Connection& db, const LabelledQuery& stored, Key part)
{
    if (part == wholeQuery ? !stored.tombstones.isUndone : !contains(stored.tombstones.undoneParts, part))
        return std::nullopt;
    return db.integer(
        "SELECT batch FROM queries WHERE key = ?1 AND ?2 = 0 UNION ALL SELECT batch FROM intents WHERE query = ?1 AND key = ?2 UNION ALL SELECT batch FROM candidates WHERE query = ?1 AND key = ?2",
        {stored.query.key, part});
}

} // namespace

LateLabels::LateLabels(Connection& db, const LabelledQuery& stored, const Query& seen, Additions& added)
    : m_query(stored.query.key)
{
    if (added.firstLooks.empty() && added.judgments.empty())
        return;
    std::vector<Key> parts{wholeQuery};
    std::ranges::transform(seen.candidates, std::back_inserter(parts), &Candidate::key);
    for (const Intent& intent : seen.intents) {
        if (stored.query.intent(intent.key) || !intent.id.startsWith(writtenIntentPrefix))
            parts.push_back(intent.key);
    }
    for (const Key part : parts) {
        std::optional<std::vector<qint64>> causes =
            hasSameWording(seen, stored.query, part)
                ? std::vector<qint64>()
                : correctionsSince(wordingOf(seen, part), stored.query, part, readRewordings(db, m_query));
        if (!causes)
            throw Error(Tr::tr("On the query “%1”: %2")
                            .arg(excerpt(stored.query.id),
                                 Tr::tr("its labels were made on text that differs from the study's.")));
        if (const std::optional<qint64> undone = undoneBatchOf(db, stored, part))
            causes->push_back(*undone);
        for (const qint64 batch : *causes) {
            for (const SetAside& label : labelsOn(part, added.firstLooks, added.judgments))
                m_labels.emplace_back(batch, label);
        }
    }
    for (FirstLook& look : added.firstLooks)
        look.tagging.spans = movedSpans(look.tagging.spans, seen.text, stored.query.text);
    for (const Judgment& judgment : added.judgments)
        m_judgments += findBy(m_labels, &std::pair<qint64, SetAside>::second,
                              SetAside{judgment.revision.uuid}) != nullptr;
}

void LateLabels::store(Connection& db) const
{
    for (const auto& [batch, label] : m_labels)
        QueryWriter(db, batch).setAside(m_query, label);
}

void LateLabels::addTo(Tombstones& tombstones) const
{
    for (const auto& [batch, label] : m_labels)
        tombstones.setAside.push_back(label);
}

} // namespace secondturn
