#pragma once

#include "models/measures/statistics.h"
#include "storage/study/study.h"

class QComboBox;
class QLayout;
class QWidget;

namespace secondturn {

class FilterBox;

/** The controls that say which queries and whose labels a page's figures rest on. The page lays them out. */
struct ScopeControls {
    ScopeControls(QWidget* page, const std::shared_ptr<Study>& study, const std::function<void()>& changed);

    /** Throws Error while the filter is mistyped. */
    StatisticsOptions options() const;

    FilterBox* filter;
    QWidget* saved;
    QComboBox* counted;
    QComboBox* ambiguity;
    // Those two with their names.
    QLayout* whose;
    QLayout* source;
};

} // namespace secondturn
