#pragma once

#include "models/team/mergesummary.h"
#include "storage/study/study.h"

namespace secondturn {

/** What mergePacks() would do, or throw. It writes nothing. */
MergeSummary previewMerge(const Study& study, const QStringList& packs, const JobControl& control = {});
/** Adds the labels that the study lacks: those of all the packs or, if it throws, none. */
MergeSummary mergePacks(Study& study, const QStringList& packs, const JobControl& control = {});

} // namespace secondturn
