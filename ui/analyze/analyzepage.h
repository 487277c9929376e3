#pragma once

#include "models/charts/catalogue.h"
#include "models/common/backgroundjob.h"
#include "storage/study/study.h"
#include "ui/analyze/scopecontrols.h"
#include "ui/widgets/unsavedwork.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace secondturn {

class Banner;
class JobStatus;
class ReportFile;
class SectionView;
class TabRow;

/** The study's numbers, computed off the GUI thread whenever the page comes into view. */
class AnalyzePage : public QWidget, public MayHoldUnsavedWork
{
    Q_OBJECT

public:
    explicit AnalyzePage(std::shared_ptr<Study> study);

    /** Computes again if the page is in view. */
    void reload();
    /** Until the last chart of the section is up. */
    bool isComputing() const;
    /** While it writes a report. */
    bool holdsUnsavedWork() const override;
    /** Those that the report compares. */
    void setComparedSystems(const std::pair<QString, QString>& systems) { m_compared = systems; }

signals:
    void markOpened(const secondturn::Chart& chart, secondturn::Mark mark,
                    const secondturn::StudySetup& setup);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /** Throws Error while the filter is mistyped. */
    StatisticsOptions options() const;
    void pick(Choice choice, const QString& option);
    void display(Statistics statistics, const StatisticsOptions& chosen);
    void showSection();
    void openMark(const Chart& chart, Mark mark);
    void saveReport();
    void drawReport(const std::shared_ptr<ReportFile>& file);
    void reportFailed(const std::exception_ptr& failure);

    std::shared_ptr<Study> m_study;
    TabRow* m_tabs;
    ScopeControls m_scope;
    QCheckBox* m_pseudonyms;
    QPushButton* m_plan;
    QPushButton* m_report;
    JobStatus* m_status;
    Banner* m_notes;
    std::vector<SectionView*> m_sections;
    std::optional<Statistics> m_statistics;
    StatisticsOptions m_shownOptions; // with the real names, unlike those in m_statistics
    ChartChoices m_choices;
    std::optional<std::pair<QString, QString>> m_compared;
    int m_runs = 0;
    BackgroundJob m_job;
    BackgroundJob m_reportJob;
};

} // namespace secondturn
