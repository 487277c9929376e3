#pragma once

#include "models/team/assigner.h"
#include "models/team/conflicts.h"
#include "models/team/disputes.h"
#include "models/team/flagged.h"
#include "models/team/labelcoverage.h"

namespace secondturn {

struct MemberProgress {
    Annotator annotator;
    qint64 assigned = 0;
    qint64 done = 0;    // a skipped task is neither done nor open
    qint64 inPacks = 0; // open, and in a pack
    qint64 unpacked = 0;
    Quality quality;
    std::optional<FlaggedAnnotator> flagged;

    auto fields()
    {
        return std::tie(assigned, done, inPacks, unpacked);
    } // the rest comes when the report is finished
};

enum class NextStep {
    Import,
    ReviewFlags,
    Label,
    Assign,
    Pack,
    Merge,
    SettleConflicts,
    DecideDisputes,
    Export
};
std::span<const Term> termsOf(NextStep);

/** Who has done what and how well, and what waits for the lead. */
struct TeamReport {
    explicit TeamReport(StudySetup study = {}, const std::vector<Annotator>& annotators = {});

    void add(const LabelledQuery& labelled, const std::vector<Assignment>& assignments);
    /** Works out the flags and the coverage. */
    void finish(const AssignmentRequest& lastAssignment, const AcceptedFlags& accepted);
    NextStep nextStep() const;
    QString headline() const;
    /** Copies of an empty report can take a block of queries each, and be merged before it is finished. */
    auto fields()
    {
        return std::tie(members, tasks, tasksJudged, tasksUnassigned, disputes, conflicts, knownAnswers,
                        queryTexts, m_coverage, m_flags);
    }

    StudySetup setup;
    std::map<QString, MemberProgress> members;
    qint64 tasks = 0;
    qint64 tasksJudged = 0;     // by at least one counted annotator
    qint64 tasksUnassigned = 0; // and not judged
    int overlap = 1;
    LabelCoverage labels;
    Found<Dispute> disputes; // the worst first, once it has been read
    Found<Conflict> conflicts;
    Found<KnownAnswer> knownAnswers;
    std::map<Key, QString> queryTexts; // the start of those that the three lists name

private:
    /** The sum over the members who count. */
    MemberProgress countedWork() const;

    QHash<QString, Annotator> m_annotators;
    LabelCoverageTally m_coverage;
    FlagTally m_flags;
};

} // namespace secondturn
