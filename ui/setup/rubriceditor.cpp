#include "models/common/error.h"
#include "models/common/tr.h"
#include "ui/setup/editors.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/panel.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace secondturn {

namespace {

class RubricEditor : public Panel
{
public:
    explicit RubricEditor(SetupDocument& document)
        : m_document(document)
        , m_list(new QTreeWidget)
    {
        m_list->setObjectName("rubric");
        m_list->setAccessibleName(Tr::tr("Rubric"));
        m_list->setHeaderLabels({Tr::tr("Criterion"), Tr::tr("What annotators are asked")});
        m_list->setRootIsDecorated(false);
        m_list->header()->resizeSection(0, 14 * fontMetrics().height());
        QPushButton* add = makeButton(Tr::tr("Add a Criterion…"), "addCriterion");
        hold(column(
            {makeParagraph(
                 Tr::tr(
                     "Annotators may rate each question from 1 to 5 on these. Double-click to edit. Untick one to retire it; its ratings are kept."),
                 TextRole::Muted),
             m_list, row({add, Stretch()})}));

        connect(&document, &SetupDocument::loaded, this, &RubricEditor::showRubric);
        connect(m_list, &QTreeWidget::itemChanged, this, &RubricEditor::save);
        connect(add, &QPushButton::clicked, this, [this] {
            if (const QString name =
                    askText(this, Tr::tr("Add a Criterion"), Tr::tr("Name")).value_or(QString());
                !name.isEmpty())
                m_document.change([&](StudySetup& setup) { addCriterion(setup.rubric, name); });
        });
    }

private:
    void showRubric()
    {
        const QSignalBlocker blocker(m_list);
        int index = 0;
        for (const Criterion& criterion : m_document.setup().rubric) {
            QTreeWidgetItem* item = index < m_list->topLevelItemCount() ? m_list->topLevelItem(index)
                                                                        : new QTreeWidgetItem(m_list);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setText(0, criterion.name);
            item->setText(1, criterion.question);
            item->setCheckState(0, criterion.retired ? Qt::Unchecked : Qt::Checked);
            ++index;
        }
    }

    void save(QTreeWidgetItem* item)
    {
        m_document.change([&](StudySetup& setup) {
            if (item->text(0).trimmed().isEmpty())
                throw Error(Tr::tr("A criterion needs a name."));
            Criterion& criterion = setup.rubric.at(m_list->indexOfTopLevelItem(item));
            criterion = {criterion.id, item->text(0).trimmed(), item->text(1),
                         item->checkState(0) == Qt::Unchecked};
        });
    }

    SetupDocument& m_document;
    QTreeWidget* m_list;
};

} // namespace

QWidget* makeRubricEditor(SetupDocument& document)
{
    return new RubricEditor(document);
}

} // namespace secondturn
