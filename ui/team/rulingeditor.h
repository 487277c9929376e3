#pragma once

#include "models/team/disputes.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace secondturn {

class AnswerRow;
class Scroller;

/** An outcome and a place for each candidate of a task, which goes by its letter. */
class RulingEditor : public QWidget
{
    Q_OBJECT

public:
    RulingEditor();

    /** The questions on which the lead may also rule. Call it before display(). */
    void offer(const std::vector<AskedOf>& questions, const CandidateSet& candidates);
    void display(const CandidateSet& candidates, const Ruling& ruling);
    Ruling ruling() const;

signals:
    void edited();

private:
    struct Line {
        QWidget* holder;
        QComboBox* outcome;
        QComboBox* place;
    };

    void addLine();
    void showAnswers();

    QLayout* m_flow;
    std::vector<Line> m_lines;
    CandidateSet m_candidates;
    QCheckBox* m_allBad;
    QLineEdit* m_note;
    QLayout* m_questionLines;
    Scroller* m_questionArea;
    std::vector<std::pair<AskedOf, AnswerRow*>> m_questions;
    Ruling m_answered; // only its answers are used
};

} // namespace secondturn
