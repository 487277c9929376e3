#include "storage/study/automaticbackup.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/study/backups.h"

namespace secondturn {

AutomaticBackup::AutomaticBackup(std::shared_ptr<Study> study, std::chrono::milliseconds firstAfter,
                                 std::function<void(const QString&)> failed)
    : m_study(std::move(study))
    , m_failed(std::move(failed))
{
    QObject::connect(&m_timer, &QTimer::timeout, &m_job, [this] { backUp(); });
    m_timer.start(firstAfter);
}

void AutomaticBackup::backUp()
{
    using namespace std::chrono_literals;
    m_timer.start(15min);
    m_job.start([study = m_study](const JobControl& control) { return backUpGently(*study, control); },
                [](bool) {},
                [this](const std::exception_ptr& failure) {
                    if (failureIs<Cancelled>(failure))
                        m_timer.start(1min);
                    else
                        m_failed(Tr::tr("No automatic backup was made. %1").arg(messageOf(failure)));
                });
}

} // namespace secondturn
