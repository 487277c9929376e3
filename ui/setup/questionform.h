#pragma once

#include "models/study/questions.h"
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace secondturn {

/** The fields of one question. Only those that bear on its type are shown. */
class QuestionForm : public QWidget
{
    Q_OBJECT

public:
    QuestionForm();

    void display(const StudyQuestion& question);
    /** As it is typed, which may not be sound yet. */
    StudyQuestion question() const;

signals:
    void edited();

private:
    void noteEdit();
    void showFieldsOfType();

    StudyQuestion m_shown;
    bool m_isFilling = false;
    QLineEdit* m_text;
    QComboBox* m_about;
    QComboBox* m_type;
    QPlainTextEdit* m_options;
    QCheckBox* m_ordered;
    QSpinBox* m_min;
    QSpinBox* m_max;
    QLineEdit* m_minLabel;
    QLineEdit* m_maxLabel;
    QCheckBox* m_onlyAsking;
    QCheckBox* m_required;
    QWidget* m_optionsPart;
    QWidget* m_scalePart;
};

} // namespace secondturn
