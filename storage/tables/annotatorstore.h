#pragma once

#include "models/team/flagged.h"
#include "storage/study/study.h"

namespace secondturn {

struct AnnotatorActivity {
    Annotator annotator;
    qint64 tasks = 0;
    double seconds = 0;
};

std::vector<Annotator> readAnnotators(Connection& db);
std::vector<Annotator> readAnnotators(const Study& study);
std::vector<AnnotatorActivity> readAnnotatorActivity(const Study& study, const JobControl& control = {});

AcceptedFlags readAcceptedFlags(Connection& db);
/** Replaces the flags of an annotator that the lead has accepted. */
void writeAcceptedFlags(Connection& db, const QString& name, const std::set<QualityFlag>& flags);

/** The spelling that the study has for a name, whatever its case and spacing, or the pseudonym of a
 * participant's id; the name itself if it is new.
 */
QString knownSpelling(Connection& db, const QString& name);

/** Throws RecordError if the name belongs to an annotator of another kind. */
std::optional<qint64> findAnnotatorRow(Connection& db, const Annotator& annotator);
/** The same, adding the annotator under `batch` if they are new. */
qint64 annotatorRow(Connection& db, const Annotator& annotator, qint64 batch);

/** Throws Error if the name belongs to an annotator of another kind. */
void requireKind(const Study& study, const Annotator& annotator);

/** Adds a person, unless they are there already. Throws Error if the name is empty or not a person's. */
Annotator addPerson(Study& study, const QString& name);
Annotator addPerson(Connection& db, const QString& name);

/** Leaves the annotator's labels out of analyses and training sets, or takes them in again. */
void setExcluded(Study& study, const QString& name, bool excluded);
/** Throws Error if there is nobody of that name. */
Annotator annotatorNamed(Connection& db, const QString& typed);

} // namespace secondturn
