#pragma once

#include "models/common/jobcontrol.h"
#include "models/study/labels.h"
#include "models/study/tombstones.h"
#include "models/team/assigner.h"

namespace secondturn {

class Connection;

/** Reads queries with their labels, within the caller's transaction. */
class QueryLoader
{
public:
    enum class Detail {
        Everything,
        NoFollowUps,
        NoDialogues, // without follow-ups and turns, which planning and most measures never read
    };
    using Chunk = std::vector<LabelledQuery>;

    /** Sees the finished batches, and `pendingBatch` too if it is given. */
    explicit QueryLoader(Connection& db, Detail detail = Detail::Everything, View view = View::Standing,
                         std::optional<qint64> pendingBatch = {});

    /** Keys run from 1 to this, with those of withdrawn and undone queries. */
    Key lastKey() const;
    /** Of those that stand. */
    qint64 queryCount() const;
    /** It finds a withdrawn query too. */
    std::optional<Key> find(const QString& dataset, const QString& id) const;
    // These give a withdrawn or undone query too, whose tombstones say so.
    LabelledQuery load(Key key) const;
    Chunk load(Key first, Key last) const;
    /** Those whose tasks still stand. */
    std::vector<Assignment> assignmentsOf(const LabelledQuery& standing) const;

    // These visit every query of the view, or `only` those, in the order of import, holding a few at a time.
    void forEach(const JobControl& control, const std::function<void(const LabelledQuery&)>& visit,
                 const std::vector<Key>* only = nullptr) const;
    /** Stops once `visit` returns false. */
    void forEachWhile(const JobControl& control, const std::function<bool(const LabelledQuery&)>& visit,
                      const std::vector<Key>* only = nullptr) const;
    /** `take` may change them. */
    void takeEach(const std::function<void(LabelledQuery&)>& take, const std::vector<Key>& only) const;
    /** `visit` runs on another thread while the next chunk is read, so it must not use the connection. */
    void forEachChunk(const JobControl& control, const std::function<void(Chunk&)>& visit,
                      const std::vector<Key>* only = nullptr) const;

private:
    void inChunks(const JobControl& control, qint64 size, const std::function<bool(Chunk)>& take,
                  const std::vector<Key>* only) const;

    Connection& m_db;
    Detail m_detail;
    View m_view;
    qint64 m_lastBatch;
    mutable std::map<qint64, Annotator> m_annotators; // by row, as they are met
};

} // namespace secondturn
