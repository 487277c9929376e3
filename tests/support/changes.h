#pragma once

#include "storage/import/importer.h"
#include "tests/support/samples.h"

namespace secondturn {

/** Imports JSON Lines that are written with single quotes. */
ImportReport importLines(TestStudy& test, const QByteArray& lines,
                         OnRewording onRewording = OnRewording::Stop, bool keepsLabels = false);
/** The current judgments that count. */
qint64 standingJudgments(const TestStudy& test);
/** Labels every task that is open to `name`, and returns how many there were. */
int labelAll(const std::shared_ptr<Study>& study, const QString& name);
/** The native export of a study file. */
QByteArray nativeExportAt(const QString& path, Study::Access access = Study::Access::Write);
/** An export without what version 1 left out of it. */
QByteArray withoutKnownAnswers(const QByteArray& nativeExport);
/** What `secondturn check` finds. */
QStringList problemsIn(const Study& study);

} // namespace secondturn
