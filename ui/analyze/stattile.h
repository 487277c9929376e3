#pragma once

#include "ui/widgets/panel.h"

class QLabel;

namespace secondturn {

/** One headline number. */
class StatTile : public Panel
{
public:
    explicit StatTile(const QString& caption);

    void setValue(const QString& value, const QString& aside);

private:
    QLabel* m_value;
    QLabel* m_aside;
};

} // namespace secondturn
