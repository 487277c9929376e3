#pragma once

#include "models/common/jobcontrol.h"

#include <QStringList>

namespace secondturn {

/** A command's output: results on standard output, everything else on standard error. */
class Console
{
public:
    void print(const QStringList& lines);
    void printJson(const std::string& json);
    void warn(const QStringList& lines);

    /** Shows progress if standard error is a terminal, and makes Ctrl+C a clean cancellation. */
    JobControl progress(const QString& activity);

private:
    void clearProgress();

    int m_percent = -1;
};

/** Rows as lines, in columns that a terminal shows aligned, also where characters are two cells wide. */
QStringList inColumns(const QList<QStringList>& rows);

} // namespace secondturn
