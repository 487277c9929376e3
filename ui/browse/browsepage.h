#pragma once

#include "models/charts/chart.h"
#include "models/common/backgroundjob.h"
#include "models/report/querysummary.h"
#include "storage/study/study.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableView;

namespace secondturn {

class Banner;
class DetailPane;
class FacetList;
class FilterBox;
class JobStatus;
class MarkBanner;
class MatchActions;
class QueryTable;
class ThemeList;
class ThemeMenu;

/** The queries that match a filter or lie behind a chart's mark, and why each went as it did. */
class BrowsePage : public QWidget
{
    Q_OBJECT

public:
    explicit BrowsePage(const std::shared_ptr<Study>& study);

    /** Searches again if the page is in view. */
    void reload();
    bool isSearching() const { return m_job.isRunning(); }
    /** `setup` says whose labels the chart counted, and what it took for ambiguous. */
    void openMark(const Chart& chart, Mark mark, const StudySetup& setup);

    void openList(const QString& title, const std::vector<Key>& queries, const StudySetup& setup);
    /** Returns whether every note is saved. */
    bool flush();

signals:
    void dataChanged();
    void exportRequested(const secondturn::Filter& filter);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpTable();
    void setUpThemes();
    void setExpression(const QString& expression);
    void display(const SearchResult& result);
    void showRows(const SearchResult& result);
    void offerActions(bool offered);
    void showCurrent();
    void showSelectionSize();
    /** In the table's order. */
    std::vector<Key> selectedQueries() const;
    void toggleStar();
    void copySelection();
    void exportSelection();

    std::shared_ptr<Study> m_study;
    StudySetup m_setup;
    StudySetup m_markSetup;
    Filter m_shownFilter;
    FilterBox* m_filter;
    JobStatus* m_status;
    QPushButton* m_export;
    MatchActions* m_actions;
    Banner* m_problem;
    MarkBanner* m_mark;
    FacetList* m_facets;
    ThemeMenu* m_themeMenu;
    ThemeList* m_themes;
    QueryTable* m_queries;
    QTableView* m_table;
    DetailPane* m_detail;
    BackgroundJob m_job;
    BackgroundJob m_firstRows;
};

} // namespace secondturn
