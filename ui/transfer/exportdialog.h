#pragma once

#include "models/common/backgroundjob.h"
#include "storage/export/exporter.h"
#include "ui/widgets/dialogs.h"

#include <QTimer>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace secondturn {

/** Chooses what to export, with the counts and the first rows that the choice gives. */
class ExportDialog : public FormDialog
{
public:
    ExportDialog(QWidget* parent, std::shared_ptr<Study> study, const Filter& filter = {});

    /** Throws Error while the filter or the split is mistyped. */
    ExportOptions options() const;

    void accept() override;

private:
    void changed();
    QLayout* makeForm();
    QCheckBox* makeSwitch(const QString& text, const QString& name);
    QDoubleSpinBox* makeNumber(const char* name, double lowest, double highest, double step, double value);
    QLineEdit* makeLine(const char* name, const QString& placeholder);
    PairRule rule() const;
    void enableWhatApplies();
    void count();

    std::shared_ptr<Study> m_study;
    Filter::Scope m_scope;
    QTimer m_recount;
    QComboBox* m_format;
    QLineEdit* m_filter;
    QComboBox* m_rule;
    QCheckBox* m_perJudgment;
    QCheckBox* m_branches;
    QCheckBox* m_allBad;
    QCheckBox* m_derived;
    QDoubleSpinBox* m_minAnnotators;
    QDoubleSpinBox* m_minMargin;
    QDoubleSpinBox* m_minCoverage;
    std::vector<QCheckBox*> m_sources;
    QLineEdit* m_split;
    QDoubleSpinBox* m_seed;
    QCheckBox* m_pseudonyms;
    QCheckBox* m_card;
    QLabel* m_summary;
    QLabel* m_warnings;
    QPlainTextEdit* m_preview;
    BackgroundJob m_job;
};

} // namespace secondturn
