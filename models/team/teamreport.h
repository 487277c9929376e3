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
    /** Works out the flags and the coverage, and puts the worst disputes first. */
    void finish(const AssignmentRequest& lastAssignment, const AcceptedFlags& accepted);
    NextStep nextStep() const;
    QString headline() const;

    StudySetup setup;
    std::map<QString, MemberProgress> members;
    qint64 tasks = 0;
    qint64 tasksJudged = 0;     // by at least one counted annotator
    qint64 tasksUnassigned = 0; // and not judged
    int overlap = 1;
    LabelCoverage labels;
    std::vector<Dispute> disputes;
    std::vector<Conflict> conflicts;
    std::vector<KnownAnswer> knownAnswers;
    std::map<Key, QString> queryTexts; // the start of those that the three lists name

private:
    /** The sum over the members who count. */
    MemberProgress countedWork() const;

    LabelCoverageTally m_coverage;
};

} // namespace secondturn
