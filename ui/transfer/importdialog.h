#pragma once

#include "models/common/backgroundjob.h"
#include "storage/import/importpreview.h"
#include "ui/widgets/dialogs.h"

class QComboBox;
class QGridLayout;
class QLabel;
class QBoxLayout;

namespace secondturn {

class WinnerCodesEditor;

/** Shows how the first of some files will be read, and lets the user correct that. */
class ImportDialog : public FormDialog
{
public:
    ImportDialog(QWidget* parent, const QStringList& files);

    const ImportOptions& options() const { return m_options; }

private:
    QLayout* makeChoices();
    void ask(const InDoubt& question);
    void read();
    void display(const ImportPreview& preview);
    void showColumns(const ImportPreview& preview);
    void takeMappingFromBoxes();
    void loadSavedMapping();
    void saveShownMapping();

    QStringList m_files;
    QLayout* m_choices = nullptr;
    bool m_hasPreviewed = false;
    ImportOptions m_options;
    Mapping m_shownMapping;
    std::vector<std::pair<QString, QString>> m_shownColumns;
    QLabel* m_format;
    QGridLayout* m_columns;
    std::vector<std::pair<QString, QComboBox*>> m_boxes;
    QWidget* m_mappingPanel;
    QBoxLayout* m_queries;
    WinnerCodesEditor* m_winnerCodes;
    QLabel* m_readings;
    QLabel* m_notices;
    QLabel* m_problem;
    BackgroundJob m_job;
};

} // namespace secondturn
