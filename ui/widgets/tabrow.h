#pragma once

#include <QWidget>

class QStackedWidget;

namespace secondturn {

/** Chips that choose among the pages of a stack. */
class TabRow : public QWidget
{
    Q_OBJECT

public:
    TabRow();

    void addTab(const QString& title, const char* name, QWidget* page);
    /** Its page is made when it is first chosen. */
    void addTab(const QString& title, const char* name, const std::function<QWidget*()>& makePage);
    /** Shows how many things wait under a tab, unless none do. */
    void setCount(const char* name, qint64 count);
    /** The caller puts this into its layout. */
    QStackedWidget* pages() const { return m_pages; }

private:
    QStackedWidget* m_pages;
};

} // namespace secondturn
