#pragma once

#include "storage/study/study.h"

#include <QStringList>

namespace secondturn {

struct CheckReport {
    QStringList problems; // the first few
    qint64 queries = 0;
    qint64 judgments = 0; // every revision, with those that are set aside or undone
};

/** SQLite's own integrity, the schema, a hand-in's seal and the study's rules. It changes nothing. */
CheckReport checkStudy(const QString& path, const JobControl& control = {});

/** SQLite's quick check, which reads every page once. */
bool hasSoundPages(Connection& db, const JobControl& control);

/** What is wrong with the file itself, before any query is read. */
QStringList fileProblems(Connection& db, const JobControl& control);

} // namespace secondturn
