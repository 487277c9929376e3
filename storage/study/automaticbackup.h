#pragma once

#include "models/common/backgroundjob.h"
#include "storage/study/study.h"

#include <QTimer>

namespace secondturn {

/** Backs a study up in the background every 15 minutes, for as long as it lives. */
class AutomaticBackup
{
public:
    /** `failed` is given a sentence that says why no backup was made. */
    AutomaticBackup(std::shared_ptr<Study> study, std::chrono::milliseconds firstAfter,
                    std::function<void(const QString&)> failed);

private:
    void backUp();

    std::shared_ptr<Study> m_study;
    std::function<void(const QString&)> m_failed;
    QTimer m_timer;
    BackgroundJob m_job;
};

} // namespace secondturn
