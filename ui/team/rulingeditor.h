#pragma once

#include "models/study/labels.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace secondturn {

/** An outcome and a place for each candidate of a task, which goes by its letter. */
class RulingEditor : public QWidget
{
    Q_OBJECT

public:
    RulingEditor();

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

    QLayout* m_flow;
    std::vector<Line> m_lines;
    CandidateSet m_candidates;
    QCheckBox* m_allBad;
    QLineEdit* m_note;
};

} // namespace secondturn
