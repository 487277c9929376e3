#pragma once

#include "models/study/questions.h"

#include <QWidget>

namespace secondturn {

class Chip;
class ReplyBox;

/** One question, with its options or its box. Whoever owns the answer shows it here. */
class AnswerRow : public QWidget
{
    Q_OBJECT

public:
    /** `letter` is that of the card which it is about, if any. */
    explicit AnswerRow(const StudyQuestion& question, const QString& letter = {});

    /** The keys of a question that isn't active fade. */
    void display(const std::optional<Answer>& answer, bool isActive);
    /** Null for a question that is answered by choosing. */
    QWidget* editor() const;

signals:
    void chosen(size_t level);
    void typed(const QString& text);
    void boxClicked();
    void sent();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    StudyQuestion m_question;
    std::vector<Chip*> m_chips;
    ReplyBox* m_box = nullptr;
    bool m_isActive = false;
};

} // namespace secondturn
