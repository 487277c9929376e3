#pragma once

#include "models/study/join.h"
#include "storage/search/studyindex.h"

namespace secondturn {

class Connection;

/** Appends rows under one batch, within the caller's transaction. Batch 0 and those below are visible at
 * once. */
class QueryWriter
{
public:
    QueryWriter(Connection& db, qint64 batch)
        : m_db(db)
        , m_batch(batch)
    {
    }

    /** Adds the query without its intents and candidates, and returns its key. */
    Key addQuery(const Query& query);
    /** Marks the query as stale in the index, too. */
    void add(Key query, const Additions& additions, NewText text = NewText::Any);
    /** The same, where the query itself is not changed along with them. */
    void addLabels(Key query, const Additions& additions);
    void add(const KnownAnswer& known);
    void add(const Task& task, qint64 annotatorRow, qint64 place);
    void setAside(Key query, const SetAside& label);
    void overrule(Key query, const QUuid& revision);

private:
    void addRound(Key query, const CandidateSet& set);
    void addFollowUp(Key query, Key candidate, const FollowUp& followUp, bool corrects);
    void addTurns(Key query, qint64 judgment, const Play& play);
    void addFirstLook(Key query, const FirstLook& look);
    void addJudgment(Key query, const Judgment& judgment);

    Connection& m_db;
    qint64 m_batch;
};

} // namespace secondturn
