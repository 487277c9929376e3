#pragma once

#include "models/filter/filter.h"
#include "models/team/teamreport.h"
#include "storage/study/study.h"

namespace secondturn {

// What the lead reads of the team's work, and decides about it.

/** It may read the whole study, so call it off the GUI thread. */
TeamReport readTeamReport(const Study& study, const JobControl& control = {});

/** Accepts the flags that an annotator's work raises now, or takes that back. Returns the accepted ones. */
std::set<QualityFlag> setFlagsAccepted(Study& study, const QString& annotator, bool accepted,
                                       const JobControl& control = {});

/** The same for flags that have been worked out already. */
void setShownFlagsAccepted(Study& study, const FlaggedAnnotator& flagged, bool accepted);

struct KnownAnswerCounts {
    qint64 queries = 0;
    qint64 tasks = 0;
    qint64 unexplained = 0;  // practice tasks with no note
    qint64 othersLabels = 0; // on practice queries, where they count no longer

    QStringList describe(Purpose purpose) const;
};

/** Makes an annotator's judgments the known answers of the queries that match. Throws Error if there are
 * none. */
KnownAnswerCounts setKnownAnswers(Study& study, const Filter& filter, const QString& typedAuthor,
                                  Purpose purpose, const JobControl& control = {});
/** Makes the queries that match ordinary again, and returns how many had known answers. */
qint64 removeKnownAnswers(Study& study, const Filter& filter);
void setExplanation(Study& study, const Task& task, const QString& explanation);

/** Stores the decision on a task beside the annotators' judgments. */
void adjudicate(Study& study, const Task& task, const Ruling& ruling, const QString& adjudicator);
/** Overrules the other revisions, which stay in the file. */
void settleConflict(Study& study, const Conflict& conflict, const QUuid& kept);

} // namespace secondturn
