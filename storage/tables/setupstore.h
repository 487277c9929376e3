#pragma once

#include "models/common/jobcontrol.h"
#include "models/study/setup.h"
#include "storage/study/study.h"

namespace secondturn {

/** As the file has it, with the presets' texts in English. */
StudySetup readStoredSetup(Connection& db);
/** With those texts in the user's language. */
StudySetup readSetup(Connection& db);
StudySetup readSetup(const Study& study);

Protocol readProtocol(Connection& db);
/** Reads every candidate, so call it off the GUI thread. */
QStringList readSystems(const Study& study, const JobControl& control = {});

/** Tags, criteria and questions are only ever added or changed, so that no label loses what it refers to. */
void writeSetup(Connection& db, const StudySetup& shown);

/** Changes the set-up as it is on disk now, so an edit can't undo what an import has just added. */
StudySetup changeSetup(Study& study, const std::function<void(StudySetup&)>& change);

StudySetup changeSetup(Connection& db, const std::function<void(StudySetup&)>& change);

} // namespace secondturn
