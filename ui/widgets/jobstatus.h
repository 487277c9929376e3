#pragma once

#include "models/common/backgroundjob.h"

#include <QWidget>

class QLabel;

namespace secondturn {

/** A line of status that turns into a job's progress, with Cancel, once the job has taken a moment. */
class JobStatus : public QWidget
{
public:
    JobStatus();

    /** `activity` takes the percentage as %1. */
    void follow(BackgroundJob& job, const QString& activity);
    void setText(const QString& text);

private:
    QLabel* m_label;
    QWidget* m_cancel;
    std::vector<BackgroundJob*> m_jobs;
};

} // namespace secondturn
