#pragma once

#include "models/inquiry/comparison.h"
#include "storage/study/study.h"

#include <QWidget>

namespace secondturn {

class ArticleView;
class PlainTable;

/** The queries that got worse, or better, with the current one's two sides beside them. */
class ChangesList : public QWidget
{
    Q_OBJECT

public:
    ChangesList(std::shared_ptr<Study> study, const char* name, const QString& title);

    void display(const std::vector<Change>& changes, const SystemComparison& comparison,
                 const StudySetup& setup);

signals:
    void browseRequested(const std::vector<secondturn::Key>& queries);

private:
    void showCurrent();

    std::shared_ptr<Study> m_study;
    StudySetup m_setup;
    QString m_a;
    QString m_b;
    std::vector<Change> m_changes;
    PlainTable* m_table;
    ArticleView* m_sides;
    QWidget* m_browse;
};

} // namespace secondturn
