#pragma once

#include "models/common/jobcontrol.h"
#include "models/common/random.h"
#include "models/study/setup.h"

namespace secondturn {

/** A task that one annotator is to do. */
struct Assignment {
    Task task;
    QString annotator;
    bool packed = false;
    qint64 id = 0;
};

/** Whether it has left the annotator's queue. standingOf() tells a label from a skip. */
bool isFinished(const LabelledQuery& labelled, const Assignment& assignment);

struct AssignmentRequest {
    QStringList team;
    int overlap = 1;
    double share = 1;           // of the tasks that get the overlap; the others get one label
    std::optional<int> intents; // per query, by weight, in place of the protocol's
};

struct Workload {
    QString annotator;
    qint64 finished = 0; // labelled; a skip is no work done
    qint64 kept = 0;     // open, and assigned before
    qint64 added = 0;

    qint64 total() const { return finished + kept + added; }
};

struct AssignmentSummary {
    std::vector<Workload> workloads;
    std::map<QString, qint64> withdrawn; // the open tasks of those who have left the team
    qint64 withdrawnFromPacks = 0;
    qint64 tasks = 0;
    qint64 overlapped = 0;
    qint64 surplus = 0;        // open assignments that the overlap doesn't need
    qint64 understaffed = 0;   // tasks that too many of the team have skipped
    qint64 secondIntents = 0;  // new tasks for someone who has another intent of the query
    qint64 intentsLeftOut = 0; // by the limit on intents per query
    qint64 withoutIntent = 0;  // tasks whose annotators will each write one
    qint64 fewestShared = 0;   // tasks in common, over all pairs of the team
    qint64 mostShared = 0;

    qint64 added() const;
    /** What the lead should know before going ahead. */
    QStringList remarks() const;
};

/** Works out which tasks lack annotators, and who gets them. The same study always gives the same plan. */
class Assigner
{
public:
    /** Tasks are served in the order of `place`, which hides checks among the others. */
    using Give = std::function<void(const Task& task, size_t member, qint64 place)>;

    /** Throws Error if the request can't be met. */
    Assigner(StudySetup setup, AssignmentRequest request);

    void add(const LabelledQuery& labelled, const std::vector<Assignment>& assignments);
    /** Call it once, after the last add(). */
    AssignmentSummary assign(const Give& give, const JobControl& control = {});

private:
    struct Staffing {
        Task task;
        bool isPlanned = false;
        std::optional<Purpose> purpose;
        int labels = 0;             // made, or in the team's hands
        int kept = 0;               // of those, the ones that are still open
        SmallList<size_t> holders;  // those of the team who have it or have labelled it
        SmallList<size_t> skippers; // and the writers of its candidates

        bool hasMet(size_t member) const;
    };
    struct QueryStaffing {
        std::vector<Staffing> tasks;
        quint64 lot = 0;
        qint64 urgency = 0; // lowest first; 0 for practice
        int overlap = 1;
    };

    void countLabels(const LabelledQuery& labelled, Staffing& staffing);
    void hold(Staffing& staffing, size_t member);
    void chooseOverlapped();
    qint64 placeOf(const QueryStaffing& query) const;
    void staff(QueryStaffing& query, const Give& give);
    std::optional<size_t> bestMember(const QueryStaffing& query, const Staffing& staffing);
    static int otherIntents(const QueryStaffing& query, const Staffing& staffing, size_t member);

    StudySetup m_setup;
    AssignmentRequest m_request;
    AssignmentSummary m_summary;
    std::vector<QueryStaffing> m_queries;
    std::vector<std::vector<qint64>> m_shared;
    SeededRandom m_random;
};

} // namespace secondturn
