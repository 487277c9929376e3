#pragma once

#include "storage/study/study.h"

#include <QPushButton>

class QLineEdit;

namespace secondturn {

/** A menu of the study's saved filters, for the line that holds the filter. */
class SavedFilters : public QPushButton
{

public:
    SavedFilters(std::shared_ptr<Study> study, QLineEdit* filter,
                 std::function<bool()> isNarrowedToAMark = {});

private:
    void fillMenu();
    void saveCurrent();

    std::shared_ptr<Study> m_study;
    QLineEdit* m_filter;
    std::function<bool()> m_isNarrowedToAMark;
};

} // namespace secondturn
