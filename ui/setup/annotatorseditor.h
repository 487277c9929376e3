#pragma once

#include "models/common/backgroundjob.h"
#include "storage/tables/annotatorstore.h"
#include "ui/setup/setupdocument.h"
#include "ui/widgets/panel.h"

class QPushButton;

namespace secondturn {

class PlainTable;

/** Who has labelled how much, and whose judgments count. */
class AnnotatorsEditor : public Panel
{
    Q_OBJECT

public:
    explicit AnnotatorsEditor(SetupDocument& document);

signals:
    void assignRequested();
    void labelAsRequested(const QString& name);
    void renamed(const QString& from, const QString& to);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeCountedSwitches();
    void reload();
    void display(const std::vector<AnnotatorActivity>& activity);
    const Annotator* chosen() const;
    void add();
    void rename();

    SetupDocument& m_document;
    std::vector<AnnotatorActivity> m_activity;
    PlainTable* m_list;
    QPushButton* m_rename;
    QPushButton* m_labelAs;
    BackgroundJob m_job;
};

} // namespace secondturn
