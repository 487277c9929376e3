#pragma once

#include "models/protocol/taskviewstate.h"
#include "ui/text/textview.h"
#include "ui/widgets/dialogs.h"

class QLabel;

namespace secondturn {

class Chip;
class Transcript;

/** A conversation beside its optional labels: faults, a corrected kind, and ratings. Every one has a key. */
class DetailsDialog : public FormDialog
{
public:
    DetailsDialog(QWidget* parent, const TaskViewState& task, TextStyle style);

    action::SetDetails chosen() const { return {m_card, m_kind, m_faults, m_ratings}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct RatingRow {
        QString criterion;
        QLabel* pointer;
        std::vector<Chip*> chips;
    };

    Chip* keyedChip(const QString& text, QChar key, const QString& name, const std::function<void()>& change);
    QLayout* makeSubject(const TaskViewState& task, TextStyle style);
    QLayout* makeRatings(const std::vector<Criterion>& rubric);
    void rate(size_t line, int value);
    void refresh();

    size_t m_card;
    Kind m_kind;
    QStringList m_faults;
    std::map<QString, int> m_ratings;
    std::map<int, Chip*> m_chipByKey;
    std::vector<std::pair<QString, Chip*>> m_faultChips;
    std::vector<Chip*> m_kindChips;
    std::vector<RatingRow> m_ratingRows;
    size_t m_nextRating = 0;
    Transcript* m_transcript;
    QWidget* m_ratingSection;
    QLabel* m_replayWarning;
    bool m_askedBefore;
};

} // namespace secondturn
