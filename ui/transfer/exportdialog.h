#pragma once

#include "storage/export/exporter.h"
#include "ui/widgets/backgroundjob.h"
#include "ui/widgets/dialogs.h"

class QComboBox;
class QLabel;

namespace secondturn {

/** Chooses what to export, and counts what that would write before anything is. */
class ExportDialog : public FormDialog
{
public:
    ExportDialog(QWidget* parent, std::shared_ptr<Study> study);

    ExportOptions options() const;

private:
    void count();

    std::shared_ptr<Study> m_study;
    QComboBox* m_format;
    QComboBox* m_rule;
    QLabel* m_summary;
    QLabel* m_warnings;
    BackgroundJob m_job;
};

} // namespace secondturn
