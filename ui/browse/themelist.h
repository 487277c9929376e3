#pragma once

#include "models/themes/textspace.h"

#include <QWidget>

namespace secondturn {

class PlainTable;

/** The themes, or the groups of near duplicates, among some queries. It is hidden until there are any. */
class ThemeList : public QWidget
{
    Q_OBJECT

public:
    ThemeList();

    void display(const QString& title, std::vector<Theme> themes);

signals:
    void chosen(const QString& title, const std::vector<secondturn::Key>& queries);
    void closed();

private:
    void chooseCurrent();

    PlainTable* m_table;
    std::vector<Theme> m_themes;
};

} // namespace secondturn
