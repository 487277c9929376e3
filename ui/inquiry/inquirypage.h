#pragma once

#include "models/charts/chart.h"
#include "models/common/backgroundjob.h"
#include "storage/analysis/studyinquiry.h"
#include "ui/analyze/scopecontrols.h"

#include <QWidget>

namespace secondturn {

class Banner;
class JobStatus;
class SectionView;

/** What Compare and Audit share: they ask one question of the study whenever they come into view. */
class InquiryPage : public QWidget
{
    Q_OBJECT

public:
    /** Computes again if the page is in view. */
    void reload();

signals:
    void markOpened(const secondturn::Chart& chart, secondturn::Mark mark,
                    const secondturn::StudySetup& setup);
    /** To be browsed in this order. */
    void listOpened(const QString& title, const std::vector<secondturn::Key>& queries,
                    const secondturn::StudySetup& setup);

protected:
    explicit InquiryPage(std::shared_ptr<Study> study);

    /** Fills the page's choices, and returns what they ask. Throws Error if there is nothing to ask. */
    virtual Inquiry offer(const Subjects& subjects) = 0;
    /** Shows findings(), and returns what they come to. */
    virtual QStringList display() = 0;

    /** `body` holds charts(). */
    void arrange(QLayout* choices, QWidget* body);
    void showEvent(QShowEvent* event) override;
    static QComboBox* makeChoiceBox(const char* name);
    /** It keeps the choice if it can. */
    static void refill(QComboBox* box, const QStringList& items, const QString& otherwise);

    const std::shared_ptr<Study>& study() const { return m_study; }
    /** Throws Error while the filter is mistyped. */
    StatisticsOptions options() const { return m_scope.options(); }
    const Findings& findings() const { return m_findings; }
    /** To be placed among the choices. */
    JobStatus* status() const { return m_status; }
    SectionView* charts() const { return m_charts; }

private:
    void ask(const Subjects& subjects);
    void fail(const std::exception_ptr& failure);

    std::shared_ptr<Study> m_study;
    ScopeControls m_scope;
    JobStatus* m_status;
    Banner* m_summary;
    Banner* m_notes;
    SectionView* m_charts;
    QWidget* m_body = nullptr;
    Findings m_findings;
    BackgroundJob m_listing;
    BackgroundJob m_job;
};

} // namespace secondturn
