#pragma once

#include "models/common/backgroundjob.h"

#include <QDialog>

namespace secondturn {

/** Progress and Cancel for a job that the user waits for. A short job never shows it. */
class WaitDialog : public QDialog
{
public:
    WaitDialog(QWidget* parent, const QString& activity);

    /** Runs `work` on another thread. Gives nothing if it was cancelled, or failed, which is shown. */
    template <typename Work>
    auto await(Work work)
    {
        std::optional<std::invoke_result_t<Work, const JobControl&>> result;
        m_job.start(
            work,
            [&](const auto& value) {
                result = value;
                accept();
            },
            [this](const std::exception_ptr& failure) {
                m_failure = failure;
                accept();
            });
        waitForJob();
        return result;
    }

    void reject() override { m_job.cancel(); }

private:
    void waitForJob();

    BackgroundJob m_job;
    std::exception_ptr m_failure;
};

} // namespace secondturn
