#include "storage/annotate/taskqueue.h"
#include "storage/json/columns.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

// The part of TaskQueue that borrows tasks.

bool TaskQueue::usesLeases(Connection& db) const
{
    return !hasAssignments(db) && (m_venue.isBrowser || readProtocol(db).overlap > 0);
}

bool TaskQueue::usesLeases() const
{
    bool lends = false;
    m_study->read([&](Connection& db) { lends = usesLeases(db); });
    return lends;
}

std::optional<Task> TaskQueue::claim()
{
    std::variant<Task, QueueEnd> claimed;
    m_study->write(
        [&](Connection& db) { claimed = Leasing(db, m_annotator, m_row, m_venue.leaseTime).claim(); },
        Study::Durability::Crash);
    if (const Task* task = std::get_if<Task>(&claimed))
        return *task;
    m_end = std::get<QueueEnd>(claimed);
    return std::nullopt;
}

bool TaskQueue::renew(const Task& task)
{
    // In a browser an assigned task has a lease too, which shows the lead who is at work.
    if (!m_venue.isBrowser && !usesLeases())
        return true;
    if (!stands(task))
        return false;
    bool isHeld = false;
    m_study->write(
        [&](Connection& db) {
            const bool isBegun =
                hasAssignments(db) ||
                db.integer(
                    "SELECT 1 FROM drafts WHERE annotator = ? AND query = ? AND intent IS ? AND candidates = ?",
                    {m_row, task.query, task.intent, toColumn(task.candidates)});
            isHeld = Leasing(db, m_annotator, m_row, m_venue.leaseTime).hold(task, isBegun);
        },
        Study::Durability::Crash);
    return isHeld;
}

TaskProgress TaskQueue::lentProgress() const
{
    TaskProgress progress;
    m_study->read([&](Connection& db) { progress = Leasing::progressOf(db, m_row); });
    return progress;
}

void TaskQueue::release()
{
    if (usesLeases())
        m_study->write(
            [this](Connection& db) {
                db.run("UPDATE leases SET expires = ? WHERE annotator = ?",
                       {QDateTime::currentMSecsSinceEpoch() - 1, m_row});
            },
            Study::Durability::Crash);
}

} // namespace secondturn
