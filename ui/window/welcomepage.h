#pragma once

#include <QWidget>

class QBoxLayout;

namespace secondturn {

/** The first screen: what this is, and the ways in. */
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    WelcomePage();

signals:
    void demoRequested();
    void newStudyRequested();
    void openRequested();
    void recentChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QBoxLayout* m_recent;
};

} // namespace secondturn
