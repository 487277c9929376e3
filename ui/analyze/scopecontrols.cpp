#include "ui/analyze/scopecontrols.h"

#include "models/common/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/filterbox.h"
#include "ui/widgets/savedfilters.h"

namespace secondturn {

ScopeControls::ScopeControls(QWidget* page, const std::shared_ptr<Study>& study,
                             const std::function<void()>& changed)
    : filter(new FilterBox)
    , saved(new SavedFilters(study, filter))
    , counted(new QComboBox)
    , ambiguity(makeTermBox<AmbiguitySource>("ambiguitySource"))
    , whose(labelled(Tr::tr("Whose labels"), counted))
    , source(labelled(Tr::tr("Ambiguous according to"), ambiguity))
{
    counted->setObjectName("counted");
    counted->addItems(
        {Tr::tr("As the study says"), Tr::tr("People"), Tr::tr("Models"), Tr::tr("Simulated annotators")});
    QObject::connect(filter, &FilterBox::settled, page, changed);
    for (const QComboBox* box : {counted, ambiguity})
        QObject::connect(box, &QComboBox::currentIndexChanged, page, changed);
}

StatisticsOptions ScopeControls::options() const
{
    StatisticsOptions chosen;
    chosen.filter = Filter(filter->text());
    chosen.ambiguity = static_cast<AmbiguitySource>(ambiguity->currentIndex());
    if (const int index = counted->currentIndex(); index > 0)
        chosen.counted = Counted{{static_cast<AnnotatorKind>(index - 1)}, {}};
    return chosen;
}

} // namespace secondturn
