#pragma once

#include "models/protocol/tasksession.h"
#include "ui/widgets/dialogs.h"

class QLabel;

namespace secondturn {

class Chip;

/** A play's optional labels: faults, a corrected kind, and ratings of a question. Every one has a key. */
class DetailsDialog : public FormDialog
{
public:
    DetailsDialog(QWidget* parent, const TaskSession& session, size_t card);

    void applyTo(TaskSession& session) const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct RatingRow {
        QString criterion;
        QLabel* pointer;
        std::vector<Chip*> chips;
    };

    Chip* keyedChip(const QString& text, QChar key, const QString& name, const std::function<void()>& change);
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
    QWidget* m_ratingSection;
    QLabel* m_replayWarning;
    bool m_askedBefore;
};

} // namespace secondturn
