#pragma once

#include "models/statistics/statistics.h"
#include "storage/study/study.h"
#include "ui/widgets/backgroundjob.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace secondturn {

class Banner;
class ChartCard;
class StatTile;

/** The study's numbers, computed off the GUI thread whenever the page comes into view. */
class AnalyzePage : public QWidget
{
    Q_OBJECT

public:
    explicit AnalyzePage(std::shared_ptr<Study> study);

    /** Computes again if the page is in view. */
    void reload();
    bool isComputing() const { return m_job.isRunning(); }

signals:
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void display(const Statistics& statistics);

    std::shared_ptr<Study> m_study;
    QComboBox* m_ambiguity;
    QLabel* m_status;
    Banner* m_notes;
    StatTile* m_queries;
    StatTile* m_tasks;
    StatTile* m_judgments;
    StatTile* m_ranking;
    ChartCard* m_clarification;
    ChartCard* m_agreement;
    BackgroundJob m_job;
};

} // namespace secondturn
