#pragma once

#include "storage/annotate/saveelsewhere.h"
#include "storage/study/study.h"
#include "ui/annotate/taskactions.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace secondturn {

class TaskPane;

/** Asks who is labelling, then shows that person's workbench. */
class AnnotatePage : public QWidget
{
    Q_OBJECT

public:
    /** `earlierWork` was done in this study since it was opened. */
    AnnotatePage(std::shared_ptr<Study> study, WorkInHand earlierWork);
    ~AnnotatePage() override;

    /** Empty until someone has said who they are. */
    QString annotator() const;
    void setAnnotator(const QString& name);
    void askWhoIsLabelling(const QString& suggestion);

    /** Whether the question who is labelling comes with a way to the lead's pages. */
    void offerLead(bool offered);

    /** Takes up a changed set-up or newly imported queries. */
    void reload();
    /** Saves what is still waiting. Returns whether everything is saved. */
    bool flush();
    bool hasProblem() const;
    WorkInHand workInHand() const;

signals:
    void annotatorChanged();
    void stateChanged();

    void leadRequested();
    void importRequested();
    void handInRequested();
    void saveElsewhereRequested();

private:
    void closeWorkbench();

    std::shared_ptr<Study> m_study;
    TaskActions m_actions;
    QLineEdit* m_name;
    QLabel* m_nameProblem;
    QWidget* m_leadOffer;
    QWidget* m_signIn;
    TaskPane* m_taskPane = nullptr;
    WorkInHand m_earlierWork; // at the workbenches before this one
};

} // namespace secondturn
