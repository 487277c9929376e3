#pragma once

#include "ui/setup/setupdocument.h"

#include <QWidget>

namespace secondturn {

class ModelsEditor;

/** What the study's lead decides: guidelines, taxonomy, rubric, questions, protocol, annotators and models.
 */
class StudyPage : public QWidget
{
    Q_OBJECT

public:
    explicit StudyPage(std::shared_ptr<Study> study);
    ~StudyPage() override;

    void reload() { m_document.reload(); }

    bool isRunningAJob() const;

signals:
    void dataChanged();
    void setupChanged();
    void labelAsRequested(const QString& name);
    void annotatorRenamed(const QString& from, const QString& to);
    void assignRequested();
    void importRequested();
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeFooter();

    SetupDocument m_document;
    QWidget* m_editors;
    ModelsEditor* m_models = nullptr; // until its tab is chosen
};

} // namespace secondturn
