#include "models/common/tr.h"
#include "storage/tables/presets.h"
#include "ui/setup/editors.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/panel.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpressionValidator>
#include <QTreeWidget>

namespace secondturn {

namespace {

class TaxonomyEditor : public Panel
{
public:
    explicit TaxonomyEditor(SetupDocument& document)
        : m_document(document)
    {
        m_tree->setObjectName("tagTree");
        m_tree->setAccessibleName(Tr::tr("Taxonomy"));
        m_tree->setHeaderLabels({Tr::tr("Tag"), Tr::tr("Key")});
        m_tree->header()->setStretchLastSection(false);
        m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_form = widgetOf(column({makeForm(), m_identity, Stretch()}, 14));
        hold(panes({{column({m_tree, makeButtons()}), 1}, {m_form, 1}}, 20));

        connect(&document, &SetupDocument::loaded, this, &TaxonomyEditor::showTree);
        connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
            m_current = item ? item->data(0, Qt::UserRole).toString() : QString();
            showTag();
        });
    }

protected:
    void hideEvent(QHideEvent* /*event*/) override { saveTag(); }

private:
    const Taxonomy& taxonomy() const { return m_document.setup().taxonomy; }
    void changeTaxonomy(const std::function<void(Taxonomy&)>& change)
    {
        m_document.change([&](StudySetup& setup) { change(setup.taxonomy); });
    }

    QLayout* makeForm()
    {
        QFormLayout* form = makeFormLayout();
        const auto addLine = [&](const QString& label, QLineEdit* edit, const char* name) {
            edit->setObjectName(name);
            form->addRow(label, edit);
            connect(edit, &QLineEdit::editingFinished, this, &TaxonomyEditor::saveTag);
        };
        addLine(Tr::tr("Name"), m_name, "tagName");
        addLine(Tr::tr("Definition"), m_definition, "tagDefinition");
        addLine(Tr::tr("Example"), m_example, "tagExample");
        addLine(Tr::tr("Key"), m_key, "tagKey");
        m_key->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\p{L}?)"), this));
        m_key->setMaximumWidth(3 * fontMetrics().height());
        m_parent->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_retired->setObjectName("tagRetired");
        form->addRow(Tr::tr("Under"), m_parent);
        form->addRow(QString(), m_retired);

        connect(m_parent, &QComboBox::activated, this, &TaxonomyEditor::saveTag);
        connect(m_retired, &QCheckBox::clicked, this, &TaxonomyEditor::saveTag);
        return form;
    }

    QLayout* makeButtons()
    {
        const auto button = [this](const QString& text, const char* name, auto handler) {
            QPushButton* made = makeButton(text, name);
            connect(made, &QPushButton::clicked, this, handler);
            return made;
        };
        const auto mover = [this](int direction) {
            return [this, direction] {
                changeTaxonomy([&](Taxonomy& edited) { edited.move(m_current, direction); });
            };
        };
        QPushButton* presets = makeButton(Tr::tr("Add a Preset"), "addPreset");
        presets->setMenu(new QMenu(presets));
        for (const TaxonomyPreset preset : allOf<TaxonomyPreset>())
            presets->menu()->addAction(labelOf(preset), this, [this, preset] {
                changeTaxonomy([preset](Taxonomy& edited) { edited.addMissing(presetTags(preset)); });
            });
        return new FlowLayout({button(Tr::tr("Add a Tag…"), "addTag", [this] { addTag(); }), presets,
                               button(Tr::tr("Move Up"), "moveUp", mover(-1)),
                               button(Tr::tr("Move Down"), "moveDown", mover(1))});
    }

    /** Under the chosen heading, or beside the chosen tag. */
    void addTag()
    {
        const QString name = askText(this, Tr::tr("Add a Tag"), Tr::tr("Name")).value_or(QString());
        const Tag* chosen = taxonomy().find(m_current);
        const QString parent = !chosen                                     ? QString()
                               : taxonomy().childrenOf(chosen->id).empty() ? chosen->parent
                                                                           : chosen->id;
        if (!name.isEmpty())
            changeTaxonomy([&](Taxonomy& edited) { m_current = edited.addNamed(name, parent); });
    }

    void showTree()
    {
        // Items are changed in place: this may run in the middle of a click on one of them.
        const QSignalBlocker blocker(m_tree);
        if (!taxonomy().find(m_current))
            m_current = taxonomy().tags().empty() ? QString() : taxonomy().tags().front().id;
        showChildren(m_tree->invisibleRootItem(), {});
        m_tree->expandAll();
        showTag();
    }

    void showChildren(QTreeWidgetItem* parentItem, const QString& parent)
    {
        int index = 0;
        for (const Tag& tag : taxonomy().childrenOf(parent)) {
            QTreeWidgetItem* item =
                index < parentItem->childCount() ? parentItem->child(index) : new QTreeWidgetItem(parentItem);
            item->setText(0, tag.retired ? Tr::tr("%1 (retired)").arg(tag.name) : tag.name);
            item->setText(1, tag.key);
            item->setData(0, Qt::UserRole, tag.id);
            if (tag.id == m_current)
                m_tree->setCurrentItem(item);
            showChildren(item, tag.id);
            ++index;
        }
        while (parentItem->childCount() > index)
            delete parentItem->child(index);
    }

    void showTag()
    {
        const Tag* found = taxonomy().find(m_current);
        const Tag tag = found ? *found : Tag();
        m_form->setEnabled(found);
        for (const auto& [edit, text] : {std::pair{m_name, tag.name},
                                         {m_definition, tag.definition},
                                         {m_example, tag.example},
                                         {m_key, tag.key}}) {
            edit->setText(text);
            edit->setCursorPosition(0);
        }
        m_retired->setChecked(tag.retired);
        m_identity->setText(
            Tr::tr(
                "Labels and exports know this tag as “%1”. Renaming, moving or retiring it changes no label.")
                .arg(tag.id));
        m_parent->clear();
        m_parent->addItem(Tr::tr("(the top level)"), QString());
        for (const Tag& other : taxonomy().tags()) {
            if (other.id != tag.id)
                m_parent->addItem(taxonomy().pathOf(other.id), other.id);
        }
        m_parent->setCurrentIndex(std::max(0, m_parent->findData(tag.parent)));
    }

    void saveTag()
    {
        const Tag tag{m_current,
                      m_parent->currentData().toString(),
                      m_name->text().trimmed(),
                      m_definition->text(),
                      m_example->text(),
                      m_key->text().toUpper(),
                      m_retired->isChecked()};
        if (const Tag* stored = taxonomy().find(m_current); stored && *stored != tag)
            changeTaxonomy([&](Taxonomy& edited) { edited.update(tag); });
    }

    SetupDocument& m_document;
    QString m_current;
    QTreeWidget* m_tree = new QTreeWidget;
    QWidget* m_form = nullptr;
    QLineEdit* m_name = new QLineEdit;
    QLineEdit* m_definition = new QLineEdit;
    QLineEdit* m_example = new QLineEdit;
    QLineEdit* m_key = new QLineEdit;
    QComboBox* m_parent = new QComboBox;
    QCheckBox* m_retired = new QCheckBox(Tr::tr("Retired: no longer offered to annotators"));
    QLabel* m_identity = makeParagraph({}, TextRole::Caption);
};

} // namespace

QWidget* makeTaxonomyEditor(SetupDocument& document)
{
    return new TaxonomyEditor(document);
}

} // namespace secondturn
