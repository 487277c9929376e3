#include "storage/import/firstimpressions.h"

#include "models/common/containers.h"
#include "models/common/random.h"
#include "models/common/tr.h"
#include "models/study/revisions.h"
#include "storage/import/datasets/building.h"
#include "storage/import/importoptions.h"

namespace secondturn {

namespace {

/** A hash of the ranked candidates' ids, or 0 if there are none. */
quint64 hashOfRanked(const Query& query, const Ranks& ranks)
{
    QStringList ids;
    for (const auto& [key, rank] : ranks)
        ids << query.candidate(key)->id;
    ids.sort();
    return ids.isEmpty() ? 0 : stableHash(ids);
}

quint64 rankedBefore(const LabelledQuery& stored, const Annotator& annotator)
{
    const FirstLook* look = labelBy(currentFirstLooks(stored), annotator.name);
    return look ? hashOfRanked(stored.query, look->ranks) : 0;
}

} // namespace

std::span<const Term> termsOf(LabelsAs)
{
    static constexpr Term terms[] = {{"final", QT_TRANSLATE_NOOP("Tr", "Final rankings")},
                                     {"first", QT_TRANSLATE_NOOP("Tr", "First impressions")}};
    return terms;
}

void FirstImpressions::convert(LabelledQuery& incoming, const LabelledQuery* stored)
{
    const Query& query = incoming.query;
    if (std::ranges::any_of(incoming.firstLooks, [](const FirstLook& look) { return !look.ranks.empty(); }))
        throw RecordError(
            {},
            Tr::tr(
                "it has first impressions of its own, so its rankings can't be read as first impressions"));
    for (const Judgment& judgment : std::exchange(incoming.judgments, {})) {
        if (judgment.ranks.size() < 2 || judgment.skipped) {
            ++m_unranked;
            continue;
        }
        const quint64 now = hashOfRanked(query, judgment.ranks);
        quint64& ranked = m_ranked[stableHash({query.dataset, query.id, judgment.annotator.name})];
        m_repeated += ranked == now;
        if (ranked == 0 && stored)
            ranked = rankedBefore(*stored, judgment.annotator);
        if (ranked != 0 && ranked != now)
            throw RecordError(
                {},
                Tr::tr(
                    "“%1” has ranked other responses to this query, and can have only one first impression of it. Give each comparison an id of its own")
                    .arg(judgment.annotator.name));
        ranked = now;

        const auto isTheirs = [&](const FirstLook& look) {
            return look.annotator.name == judgment.annotator.name;
        };
        const auto tagged = std::ranges::find_if(incoming.firstLooks, isTheirs);
        FirstLook look{
            {derivedUuid({"first impression", toText(judgment.revision.uuid)}), {}, judgment.revision.time},
            judgment.annotator,
            tagged == incoming.firstLooks.end() ? Tagging() : tagged->tagging,
            judgment.ranks,
            judgment.shownOrder()};
        std::erase_if(incoming.firstLooks, isTheirs);
        incoming.firstLooks.push_back(std::move(look));
        ++m_converted;
        m_cut += !judgment.note.isEmpty() || !judgment.answers.empty() || judgment.allBad ||
                 std::ranges::any_of(judgment.plays,
                                     [](const Play& play) { return play.outcome || !play.ratings.empty(); });
    }
}

QStringList FirstImpressions::notices() const
{
    QStringList sentences{Tr::tr("Rankings that were read as first impressions: %L1.").arg(m_converted)};
    if (m_repeated > 0)
        sentences << Tr::tr("Rankings that replaced the same person's ranking of the same responses: %L1.")
                         .arg(m_repeated);
    if (m_cut > 0)
        sentences
            << Tr::tr(
                   "A first impression keeps only the ranking. Labels that lost something else, such as a note: %L1.")
                   .arg(m_cut);
    if (m_unranked > 0)
        sentences << Tr::tr("Labels that rank nothing, and were left out: %L1.").arg(m_unranked);
    return sentences;
}

} // namespace secondturn
