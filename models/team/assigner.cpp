#include "models/team/assigner.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/filter/attributes.h"
#include "models/protocol/querystate.h"
#include "models/protocol/standing.h"
#include "models/protocol/taskplan.h"
#include "models/study/revisions.h"
#include "models/study/writtenresponses.h"

namespace secondturn {

bool isFinished(const LabelledQuery& labelled, const Assignment& assignment)
{
    return standingOf(labelled, assignment.annotator, assignment.task) != TaskStanding::Open;
}

qint64 AssignmentSummary::added() const
{
    qint64 sum = 0;
    for (const Workload& workload : workloads)
        sum += workload.added;
    return sum;
}

QStringList AssignmentSummary::remarks() const
{
    const auto n = [](qint64 count) { return static_cast<int>(count); };
    QStringList lines;
    for (const auto& [name, count] : withdrawn)
        lines
            << Tr::tr(
                   "%1 is not in the team, and gives up %Ln unfinished task(s). Their finished work is kept.",
                   nullptr, n(count))
                   .arg(name);
    if (withdrawnFromPacks > 0)
        lines << Tr::tr(
            "A pack holds %Ln of those task(s). If its owner has more to hand in, merge that first.", nullptr,
            n(withdrawnFromPacks));
    if (secondIntents > 0)
        lines << Tr::tr(
            "In %Ln new task(s) someone plays a second intent of the same query, since everyone else has seen that query too.",
            nullptr, n(secondIntents));
    for (const Workload& workload : workloads) {
        if (workload.total() == 0)
            lines
                << Tr::tr(
                       "There is no open task to give to %1. Tasks already assigned to others stay with them.")
                       .arg(workload.annotator);
    }
    if (surplus > 0)
        lines << Tr::tr("%Ln earlier assignment(s) will add more labels than this overlap needs.", nullptr,
                        n(surplus));
    if (understaffed > 0)
        lines << Tr::tr("There are too few annotators left to give %Ln task(s) the full overlap.", nullptr,
                        n(understaffed));
    if (intentsLeftOut > 0)
        lines << Tr::tr("The limit on intents per query leaves out %Ln low-weight intent(s).", nullptr,
                        n(intentsLeftOut));
    if (withoutIntent > 0)
        lines << Tr::tr(
            "In %Ln task(s) each annotator will write an intent of their own. Assign again after merging, for others to play those too.",
            nullptr, n(withoutIntent));
    return lines;
}

Assigner::Assigner(StudySetup setup, AssignmentRequest request)
    : m_setup(std::move(setup))
    , m_request(std::move(request))
    , m_random(m_setup.protocol.seed)
{
    const auto size = static_cast<int>(m_request.team.size());
    if (size == 0)
        throw Error(Tr::tr("Name at least one annotator."));
    if (m_request.overlap > size)
        throw Error(Tr::tr("A team of %1 can't give a task %2 labels. Lower the overlap, or add annotators.")
                        .arg(size)
                        .arg(m_request.overlap));
    m_setup.protocol.intentsPerQuery = m_request.intents.value_or(m_setup.protocol.intentsPerQuery);
    m_shared.assign(size, std::vector<qint64>(size));
    for (const QString& name : m_request.team)
        m_summary.workloads.push_back({name});
}

bool Assigner::Staffing::hasMet(size_t member) const
{
    return contains(holders, member) || contains(skippers, member);
}

void Assigner::hold(Staffing& staffing, size_t member)
{
    for (const size_t other : staffing.holders) {
        ++m_shared[member][other];
        ++m_shared[other][member];
    }
    staffing.holders.push_back(member);
}

void Assigner::countLabels(const LabelledQuery& labelled, Staffing& staffing)
{
    for (const Judgment* judgment : currentJudgments(labelled)) {
        if (!settles(*judgment, staffing.task))
            continue;
        const qsizetype member = m_request.team.indexOf(judgment->annotator.name);
        const Annotator& maker = judgment->annotator;
        staffing.labels += !judgment->skipped && maker.kind == AnnotatorKind::Person && !maker.excluded;
        if (member >= 0 && judgment->skipped) {
            staffing.skippers.push_back(member);
        } else if (member >= 0) {
            hold(staffing, member);
            ++m_summary.workloads[member].finished;
        }
    }
    for (const QString& writer : writersOf(labelled, staffing.task)) {
        if (const qsizetype member = m_request.team.indexOf(writer); member >= 0)
            staffing.skippers.push_back(member);
    }
}

void Assigner::add(const LabelledQuery& labelled, const std::vector<Assignment>& assignments)
{
    const Query& query = labelled.query;
    const Protocol& protocol = m_setup.protocol;
    QueryStaffing& entry = m_queries.emplace_back();
    entry.lot = lotOf(query, protocol);
    entry.urgency = labelled.isPractice() ? 0
                                          : 1 + delayOf(labelled, protocol) +
                                                (hasPriority(labelled) ? 0 : qint64(lastDelay) + 1);

    const auto staffingOf = [&](const Task& task) -> Staffing& {
        if (Staffing* known = findBy(entry.tasks, &Staffing::task, task))
            return *known;
        Staffing& added = entry.tasks.emplace_back(Staffing{task});
        countLabels(labelled, added);
        return added;
    };
    for (const Task& task : plannedTasks(labelled, protocol))
        staffingOf(task).isPlanned = !labelled.isPractice();
    for (const KnownAnswer& known : labelled.knownAnswers)
        staffingOf(known.task).purpose = known.purpose;
    for (const Assignment& assignment : assignments) {
        if (isFinished(labelled, assignment)) {
            if (assignment.task.intent)
                staffingOf(assignment.task);
        } else if (const qsizetype member = m_request.team.indexOf(assignment.annotator); member >= 0) {
            Staffing& staffing = staffingOf(assignment.task);
            hold(staffing, member);
            ++staffing.labels;
            ++staffing.kept;
            ++m_summary.workloads[member].kept;
        } else {
            ++m_summary.withdrawn[assignment.annotator];
            m_summary.withdrawnFromPacks += assignment.packed;
        }
    }
    m_summary.tasks += std::ranges::count(entry.tasks, true, &Staffing::isPlanned);
    if (protocol.rolePlay && !labelled.isPractice() && !entry.tasks.front().task.candidates.empty())
        m_summary.intentsLeftOut += std::max<qint64>(0, std::ssize(query.intents) - protocol.intentsPerQuery);
}

/** Whole queries, those that overlap already first, so that a second run adds as little as it can. */
void Assigner::chooseOverlapped()
{
    std::vector<std::tuple<bool, quint64, size_t>> order;
    for (size_t i = 0; i < m_queries.size(); ++i) {
        const bool isSingle = std::ranges::none_of(
            m_queries[i].tasks, [](const Staffing& each) { return each.isPlanned && each.labels > 1; });
        order.emplace_back(isSingle, m_queries[i].lot, i);
    }
    std::ranges::sort(order);
    const qint64 wanted =
        m_request.overlap > 1 ? qRound64(m_request.share * static_cast<double>(m_summary.tasks)) : 0;
    for (auto next = order.begin(); next != order.end() && m_summary.overlapped < wanted; ++next) {
        QueryStaffing& query = m_queries[std::get<2>(*next)];
        query.overlap = m_request.overlap;
        m_summary.overlapped += std::ranges::count(query.tasks, true, &Staffing::isPlanned);
    }
}

int Assigner::otherIntents(const QueryStaffing& query, const Staffing& staffing, size_t member)
{
    return static_cast<int>(std::ranges::count_if(query.tasks, [&](const Staffing& other) {
        return other.task.intent != staffing.task.intent && other.hasMet(member);
    }));
}

std::optional<size_t> Assigner::bestMember(const QueryStaffing& query, const Staffing& staffing)
{
    std::optional<size_t> best;
    std::tuple<int, qint64, qint64, quint64> lowest;
    for (size_t member = 0; member < m_shared.size(); ++member) {
        if (staffing.hasMet(member))
            continue;
        qint64 shared = 0;
        for (const size_t other : staffing.holders)
            shared += m_shared[member][other];
        const std::tuple cost{otherIntents(query, staffing, member), m_summary.workloads[member].total(),
                              shared, m_random.next()};
        if (!best || cost < lowest) {
            best = member;
            lowest = cost;
        }
    }
    return best;
}

/** By lot, so that any first part of someone's work is a fair sample, and a check may come anywhere. */
qint64 Assigner::placeOf(const QueryStaffing& query) const
{
    return query.urgency == 0 ? query.tasks.front().task.query
                              : query.urgency << 36U | static_cast<qint64>(query.lot >> 28U);
}

void Assigner::staff(QueryStaffing& query, const Give& give)
{
    const auto giveTo = [&](Staffing& staffing, size_t member) {
        m_summary.secondIntents += staffing.isPlanned && otherIntents(query, staffing, member) > 0;
        hold(staffing, member);
        ++staffing.labels;
        ++m_summary.workloads[member].added;
        give(staffing.task, member, placeOf(query));
    };
    // Everyone gets all of the practice, and one check of each query that has any.
    for (size_t member = 0; member < m_shared.size(); ++member) {
        Staffing* check = nullptr;
        bool hasCheck = false;
        for (Staffing& staffing : query.tasks) {
            if (staffing.purpose == Purpose::Practice && !staffing.hasMet(member))
                giveTo(staffing, member);
            if (staffing.purpose != Purpose::Check)
                continue;
            hasCheck = hasCheck || staffing.hasMet(member);
            const auto cost = [&](const Staffing& each) {
                return std::pair(otherIntents(query, each, member), each.labels);
            };
            if (!check || cost(staffing) < cost(*check))
                check = &staffing;
        }
        if (check && !hasCheck)
            giveTo(*check, member);
    }
    for (Staffing& staffing : query.tasks) {
        m_summary.withoutIntent += m_setup.protocol.rolePlay && staffing.isPlanned && !staffing.task.intent &&
                                   !staffing.task.candidates.empty();
        m_summary.surplus +=
            staffing.purpose ? 0 : std::clamp(staffing.labels - query.overlap, 0, staffing.kept);
        while (staffing.isPlanned && staffing.labels < query.overlap) {
            const std::optional<size_t> member = bestMember(query, staffing);
            m_summary.understaffed += !member;
            if (!member)
                break;
            giveTo(staffing, *member);
        }
    }
}

AssignmentSummary Assigner::assign(const Give& give, const JobControl& control)
{
    chooseOverlapped();
    // Queries that leave no choice go first, so that the others can even out the loads.
    const auto free = std::ranges::stable_partition(m_queries, [](const QueryStaffing& query) {
        return std::ranges::any_of(query.tasks, [](const Staffing& each) {
            return each.purpose || !each.holders.empty() || !each.skippers.empty();
        });
    });
    std::ranges::stable_partition(free, [](const QueryStaffing& query) { return query.overlap > 1; });
    qint64 done = 0;
    for (QueryStaffing& query : m_queries) {
        control.report(done++, std::ssize(m_queries));
        staff(query, give);
    }
    std::vector<qint64> shared;
    for (size_t a = 1; a < m_shared.size(); ++a)
        shared.insert(shared.end(), m_shared[a].begin(), m_shared[a].begin() + static_cast<qsizetype>(a));
    if (!shared.empty()) {
        m_summary.fewestShared = std::ranges::min(shared);
        m_summary.mostShared = std::ranges::max(shared);
    }
    return m_summary;
}

} // namespace secondturn
