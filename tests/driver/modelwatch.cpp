#include "tests/driver/modelwatch.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QEvent>

namespace secondturn {

namespace {

class ModelWatch : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto* view =
            event->type() == QEvent::Show ? qobject_cast<QAbstractItemView*>(watched) : nullptr;
        QAbstractItemModel* model = view ? view->model() : nullptr;
        // Qt's own are left out: the tester would have a file dialog's model read the whole disk.
        if (model && !isQts(*model) && !model->findChild<QAbstractItemModelTester*>())
            new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::QtTest,
                                         model);
        return false;
    }

private:
    static bool isQts(const QAbstractItemModel& model)
    {
        return !QByteArray(typeid(model).name()).contains("secondturn");
    }
};

} // namespace

void watchItemModels(QObject& application)
{
    application.installEventFilter(new ModelWatch(&application));
}

} // namespace secondturn
