#pragma once

#include "models/charts/catalogue.h"

#include <QWidget>

class QGridLayout;

namespace secondturn {

class ChartCard;

/** One section's charts, two abreast. */
class SectionView : public QWidget
{
    Q_OBJECT

public:
    explicit SectionView(Section section);

    void display(const Statistics& statistics, const ChartChoices& choices);

signals:
    void markOpened(const secondturn::Chart& chart, secondturn::Mark mark);
    void picked(secondturn::Choice choice, const QString& option);

private:
    void arrange();

    Section m_section;
    QLayout* m_tiles;
    QGridLayout* m_grid;
    std::vector<ChartCard*> m_cards;
};

} // namespace secondturn
