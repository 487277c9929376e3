#pragma once

#include "ui/study/setupdocument.h"

#include <QWidget>

namespace secondturn {

/** What the study's lead decides: guidelines, taxonomy, rubric, protocol and annotators. */
class StudyPage : public QWidget
{
    Q_OBJECT

public:
    explicit StudyPage(std::shared_ptr<Study> study);
    ~StudyPage() override;

    void reload() { m_document.reload(); }

signals:
    void setupChanged();
    void labelAsRequested(const QString& name);
    void annotatorRenamed(const QString& from, const QString& to);
    void importRequested();
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    SetupDocument m_document;
    QWidget* m_editors;
};

} // namespace secondturn
