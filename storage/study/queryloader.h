#pragma once

#include "models/common/jobcontrol.h"
#include "models/study/labels.h"
#include "models/team/assigner.h"

namespace secondturn {

class Connection;

/** Reads queries with their labels, within the caller's transaction. */
class QueryLoader
{
public:
    enum class Detail {
        Everything,
        NoDialogues, // without follow-ups and turns, which planning and most measures never read
    };

    /** Sees the finished batches, and `pendingBatch` too if it is given. */
    explicit QueryLoader(Connection& db, Detail detail = Detail::Everything,
                         std::optional<qint64> pendingBatch = {});

    qint64 queryCount() const;
    /** The first query at or after `key`. */
    std::optional<Key> firstFrom(Key key) const;
    std::optional<Key> find(const QString& dataset, const QString& id) const;
    LabelledQuery load(Key key) const;
    std::vector<Assignment> assignmentsOf(Key query) const;
    /** Visits every query, or `only` those, in the order of import, holding one at a time. */
    void forEach(const JobControl& control, const std::function<void(LabelledQuery)>& visit,
                 const std::vector<Key>* only = nullptr) const;

private:
    void loadVerdicts(LabelledQuery& labelled) const;
    void loadCandidates(Query& query) const;
    void loadFirstLooks(LabelledQuery& labelled) const;
    void loadJudgments(LabelledQuery& labelled) const;
    void loadPlays(qint64 row, Judgment& judgment) const;

    Connection& m_db;
    Detail m_detail;
    qint64 m_lastBatch;
    bool m_hasVerdicts; // known answers or settled conflicts, which most studies lack
};

} // namespace secondturn
