#pragma once

#include "storage/study/automaticbackup.h"
#include "ui/widgets/banner.h"

#include <QTimer>

class QPushButton;

namespace secondturn {

/** Watches the open study's file, verifies it and backs it up. It speaks only when something is amiss. */
class Safeguard : public Banner
{
    Q_OBJECT

public:
    /** A study that has just been opened is backed up at once. */
    Safeguard(std::shared_ptr<Study> study, bool isJustOpened);

    bool hasProblem() const { return !m_problem.isEmpty(); }
    /** While a page shows the same problem. */
    void setQuiet(bool quiet);

signals:
    void problemChanged();
    void saveElsewhereRequested();

private:
    void watch();
    void noteFailedBackup(const QString& why);
    void refresh();

    std::shared_ptr<Study> m_study;
    QString m_problem;
    QString m_notice;
    bool m_isQuiet = false;
    QPushButton* m_saveElsewhere;
    QPushButton* m_dismiss;
    QTimer m_watchTimer;
    AutomaticBackup m_backup;
};

} // namespace secondturn
