#pragma once

#include "models/protocol/taskprogress.h"
#include "models/team/demand.h"
#include "storage/tables/queryloader.h"

#include <chrono>
#include <variant>

namespace secondturn {

constexpr std::chrono::seconds defaultLeaseTime{300};

/** Lends tasks to an annotator who has no assignment, within the caller's write transaction. */
class Leasing
{
public:
    Leasing(Connection& db, const Annotator& annotator, qint64 row, std::chrono::milliseconds leaseTime);

    /** Takes the next task, or says why there is none. */
    std::variant<Task, QueueEnd> claim();
    /** Takes or renews this task. Unless `isBegun`, it gives it up if others have filled it meanwhile, and
     * returns false. */
    bool hold(const Task& task, bool isBegun);

    /** Without practice. It has a total only for a participant. */
    static TaskProgress progressOf(Connection& db, qint64 row);

private:
    /** Whose leases keep a task from this annotator. */
    enum class Regard { AlsoAbandoned, Live, Nobody };

    std::variant<Task, QueueEnd> choose();
    std::optional<Offer> offerOn(Key query, Regard regard) const;
    qint64 horizonOf(Regard regard) const;
    std::optional<Task> practice() const;
    bool hasPassedPractice(double share) const;
    std::optional<Task> dueCheck(qint64 due) const;
    bool isBeyondTheOthers(Key query) const;
    std::optional<Task> bestOf(const char* proposals, Regard regard) const;
    PairBalance balance() const;

    Connection& m_db;
    QueryLoader m_loader;
    const Annotator& m_annotator;
    qint64 m_row;
    Protocol m_protocol;
    qint64 m_now;
    qint64 m_expires;
};

} // namespace secondturn
