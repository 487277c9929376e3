#include "storage/import/metaplaces.h"

#include "models/common/jsonview.h"
#include "models/study/meta.h"

#include <nlohmann/json.hpp>

namespace secondturn {

void MetaPlaces::survey(const LabelledQuery& record)
{
    const Query& query = record.query;
    for (const auto& [key, member] : JsonView(query.meta).members()) {
        const size_t value = std::hash<Json>()(member.value());
        unsigned& uneven = m_unevenIn[key];
        const auto note = [&, &name = key](Place place, const QString& id) {
            const size_t owner = qHashMulti(place, name, query.dataset, query.id, id);
            if (!(uneven & place) && m_firstValues.value(owner, value) != value)
                uneven |= place;
            if (!(uneven & place))
                m_firstValues[owner] = value;
        };
        note(OnQuery, {});
        if (query.candidates.size() == 1)
            note(OnCandidate, query.candidates.front().id + '@' + query.candidates.front().system);
        else if (!query.candidates.empty())
            uneven |= OnCandidate;
        if (query.intents.size() == 1)
            note(OnIntent, query.intents.front().id);
        else
            uneven |= OnIntent;
    }
}

void MetaPlaces::distribute(LabelledQuery& record, const QStringList& clashing) const
{
    if (clashing.isEmpty() && m_unevenIn.isEmpty())
        return;
    Query& query = record.query;
    std::map<Place, QStringList> keys;
    for (const auto& [key, member] : JsonView(query.meta).members()) {
        const unsigned uneven = m_unevenIn.value(key);
        if (!(uneven & OnQuery) && !clashing.contains(key))
            continue;
        const bool fitsCandidate = !(uneven & OnCandidate) && query.candidates.size() == 1;
        const bool fitsIntent = !(uneven & OnIntent) && query.intents.size() == 1 &&
                                ((uneven & OnQuery) || record.judgments.empty());
        if (!fitsCandidate && fitsIntent)
            keys[OnIntent] << key;
        else if (!fitsCandidate && !record.judgments.empty())
            keys[OnJudgment] << key;
        else if (fitsCandidate || query.candidates.size() > 1)
            keys[OnCandidate] << key;
    }
    const auto give = [&](auto& parts, Place place) {
        for (auto& part : parts)
            part.meta = mergeObjects(part.meta, onlyMembers(query.meta, keys[place]));
    };
    give(query.candidates, OnCandidate);
    // A candidate with no value of its own goes by the query's, so an empty cell must say so.
    for (auto key = m_unevenIn.begin(); key != m_unevenIn.end() && query.candidates.size() == 1; ++key) {
        if ((*key & OnQuery) && !(*key & OnCandidate))
            query.candidates.front().meta = withMember(query.candidates.front().meta, key.key(), {});
    }
    give(query.intents, OnIntent);
    give(record.judgments, OnJudgment);
}

} // namespace secondturn
