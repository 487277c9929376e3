#pragma once

#include "ui/inquiry/inquirypage.h"

namespace secondturn {

/** Can this judge, or this reward model, be trusted? */
class AuditPage : public InquiryPage
{
    Q_OBJECT

public:
    explicit AuditPage(const std::shared_ptr<Study>& study);

signals:
    void dataChanged();

private:
    Inquiry offer(const Subjects& subjects) override;
    QStringList display() override;
    void addScores();
    std::vector<Key> mistakes() const;

    QComboBox* m_subject;
    QComboBox* m_people;
    QWidget* m_forJudges;
    QWidget* m_forScores;
    QString m_added; // the scores to show next
};

} // namespace secondturn
