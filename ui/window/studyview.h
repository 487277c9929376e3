#pragma once

#include "models/filter/filter.h"
#include "storage/study/study.h"
#include "ui/widgets/backgroundjob.h"

#include <QWidget>

class QActionGroup;
class QStackedWidget;

namespace secondturn {

class AnalyzePage;
class AnnotatePage;
class BrowsePage;
class Sidebar;
class StudyPage;

/** An open study: its pages, and what each must hear of the others. */
class StudyView : public QWidget
{
    Q_OBJECT

public:
    /** With no `annotator` it takes the one remembered for this study, or asks. */
    StudyView(const std::shared_ptr<Study>& study, const QString& annotator);
    ~StudyView() override;

    const std::shared_ptr<Study>& study() const { return m_study; }
    QList<QAction*> taskActions() const;
    QList<QAction*> pageActions() const { return actions(); }

    /** After an import. */
    void reload();
    /** Returns whether everything is saved. */
    bool flush();
    bool isRunningAJob() const;
    void changeAnnotator();

signals:
    void importRequested();
    void exportRequested(const secondturn::Filter& filter = {});

private:
    QAction* addPage(QWidget* page, const QString& title, const char* name);
    void showState();

    std::shared_ptr<Study> m_study;
    Sidebar* m_sidebar;
    QStackedWidget* m_pages;
    QActionGroup* m_pageGroup;
    AnnotatePage* m_annotate;
    BrowsePage* m_browse;
    AnalyzePage* m_analyze;
    StudyPage* m_setup;
    QAction* m_showAnnotate;
    BackgroundJob m_sweep;
};

} // namespace secondturn
