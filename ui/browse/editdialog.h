#pragma once

#include "models/study/labels.h"
#include "models/study/taxonomy.h"
#include "storage/study/study.h"
#include "ui/widgets/formdialog.h"

class QLabel;
class QRadioButton;

namespace secondturn {

/** Corrects a query's texts and its gold label. It saves as it is accepted, and stays open if that fails. */
class EditDialog : public FormDialog
{
public:
    EditDialog(QWidget* parent, std::shared_ptr<Study> study, LabelledQuery shown, const Taxonomy& taxonomy);

    void accept() override;

private:
    QWidget* makeText(const QString& name, const QString& title, QString& text);
    QLayout* makeGold(const Taxonomy& taxonomy);
    void showAffected();

    std::shared_ptr<Study> m_study;
    LabelledQuery m_shown;
    Query m_edited;
    QLabel* m_affected;
    QRadioButton* m_keep;
    QRadioButton* m_reopen;
    QWidget* m_choice;
    QLabel* m_problem;
};

} // namespace secondturn
