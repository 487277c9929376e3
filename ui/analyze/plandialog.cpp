#include "ui/analyze/plandialog.h"

#include "models/common/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/formdialog.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

namespace secondturn {

void showPlanDialog(QWidget* parent, const std::vector<PlannedFigure>& figures, Effort effort)
{
    FormDialog dialog(parent, Tr::tr("How Many More Labels?"), Tr::tr("Close"), FormDialog::Buttons::One);
    auto* figure = new QComboBox;
    figure->setObjectName("figure");
    figure->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    figure->setMinimumContentsLength(24);
    for (const PlannedFigure& each : figures)
        figure->addItem(each.title);
    auto* width = new QDoubleSpinBox;
    width->setObjectName("width");
    width->setRange(0.01, 1);
    width->setSingleStep(0.01);
    width->setValue(0.1);
    QLabel* now = makeParagraph();
    QLabel* forecast = makeParagraph(
        Tr::tr("No figure has an interval yet. Have a few dozen tasks labelled first."), TextRole::Heading);
    forecast->setObjectName("forecast");
    QFormLayout* form = makeFormLayout();
    form->addRow(Tr::tr("Figure"), figure);
    form->addRow(Tr::tr("So far"), now);
    form->addRow(Tr::tr("Width of its interval"), width);
    dialog.setContent(column(
        {form, forecast,
         makeParagraph(
             Tr::tr(
                 "The width is from end to end, and 0.10 is ten percentage points. The forecast assumes that labelling goes on as before, on new queries."),
             TextRole::Caption),
         Stretch()},
        12));
    dialog.setSizeInLines(34, 18);
    const auto update = [&] {
        if (figures.empty())
            return;
        const PlannedFigure& chosen = figures[figure->currentIndex()];
        now->setText(describeEstimate(chosen.estimate, chosen.scale));
        forecast->setText(forecastForWidth(chosen.estimate, width->value(), effort).sentence());
    };
    QObject::connect(figure, &QComboBox::currentIndexChanged, &dialog, update);
    QObject::connect(width, &QDoubleSpinBox::valueChanged, &dialog, update);
    update();
    dialog.exec();
}

} // namespace secondturn
