#include "storage/analysis/selectedqueries.h"

#include "storage/search/shortlist.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/queryloader.h"

namespace secondturn {

SelectedQueries::SelectedQueries(Connection& db, Filter filter, StudySetup setup, bool hidesNames)
    : m_db(db)
    , m_filter(std::move(filter))
    , m_setup(std::move(setup))
    , m_pseudonyms(hidesNames ? Pseudonyms(db) : Pseudonyms())
{
}

void SelectedQueries::forEachChunk(const JobControl& control, const Visit& visit,
                                   const std::vector<FlaggedAnnotator>& leftOut)
{
    Filter::Scope read = shortlistFor(m_db, m_filter, m_setup);
    FlagTally* flags = m_flags ? nullptr : &m_flags.emplace();
    if (flags &&
        read) { // a flag rests on all of someone's work, so every judged query is read the first time
        const std::vector<Key> judged = m_db.integers(
            "SELECT DISTINCT query FROM judgments WHERE batch <= (SELECT id FROM last_batch) ORDER BY 1");
        std::vector<Key> both;
        std::ranges::set_union(*read, judged, std::back_inserter(both));
        read = std::make_shared<const std::vector<Key>>(std::move(both));
    }
    const auto select = [&](QueryLoader::Chunk& chunk) {
        for (size_t i = 0; flags && i < chunk.size(); ++i)
            flags->add(chunk[i]);
        std::erase_if(chunk,
                      [this](const LabelledQuery& labelled) { return !m_filter.matches(labelled, m_setup); });
        for (LabelledQuery& labelled : chunk) {
            m_pseudonyms.applyTo(labelled);
            if (!leftOut.empty())
                leaveOut(leftOut, labelled);
        }
        visit(chunk);
    };
    QueryLoader(m_db).forEachChunk(control, select, read.get());
}

std::vector<FlaggedAnnotator> SelectedQueries::flagged(const Labellers& labellers) const
{
    return flaggedAsShown(m_db, m_flags->result(), m_pseudonyms, labellers);
}

std::vector<FlaggedAnnotator> flaggedAsShown(Connection& db, std::vector<FlaggedAnnotator> found,
                                             const Pseudonyms& pseudonyms, const Labellers& labellers)
{
    const AcceptedFlags accepted = readAcceptedFlags(db);
    for (FlaggedAnnotator& each : found) {
        each.noteAcceptance(accepted);
        each.realName = std::exchange(each.name, pseudonyms.of(each.name));
        for (auto& [flag, evidence] : each.flags)
            evidence = pseudonyms.inNote(evidence);
    }
    std::erase_if(found,
                  [&](const FlaggedAnnotator& each) { return !labellers.counted.contains(each.name); });
    return found;
}

} // namespace secondturn
