#pragma once

#include "ui/inquiry/inquirypage.h"

namespace secondturn {

class ChangesList;
class TabRow;

/** Is system B better than A, and where did it get worse? */
class ComparePage : public InquiryPage
{
    Q_OBJECT

public:
    explicit ComparePage(const std::shared_ptr<Study>& study);

signals:
    void compared(const std::pair<QString, QString>& systems);

private:
    Inquiry offer(const Subjects& subjects) override;
    QStringList display() override;
    void saveForComparator();

    QComboBox* m_a;
    QComboBox* m_b;
    TabRow* m_tabs;
    ChangesList* m_worse;
    ChangesList* m_better;
};

} // namespace secondturn
