#include "ui/setup/annotatorseditor.h"

#include "storage/history/rename.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/plaintable.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace secondturn {

AnnotatorsEditor::AnnotatorsEditor(SetupDocument& document)
    : m_document(document)
    , m_list(new PlainTable("annotators", Tr::tr("Annotators")))
    , m_rename(makeButton(Tr::tr("Rename…"), "renameAnnotator"))
    , m_labelAs(makeButton(Tr::tr("Label as This Person"), "labelAs"))
{

    QPushButton* addButton = makeButton(Tr::tr("Add a Person…"), "addAnnotator");
    QPushButton* assignButton = makeButton(Tr::tr("Assign Tasks…"), "assignFromStudy");
    hold(column({makeCountedSwitches(), m_list,
                 new FlowLayout({addButton, m_rename, m_labelAs, Stretch(), assignButton})},
                10));
    connect(assignButton, &QPushButton::clicked, this, &AnnotatorsEditor::assignRequested);

    connect(&document, &SetupDocument::loaded, this, &AnnotatorsEditor::reload);
    connect(addButton, &QPushButton::clicked, this, &AnnotatorsEditor::add);
    connect(m_rename, &QPushButton::clicked, this, &AnnotatorsEditor::rename);
    connect(m_labelAs, &QPushButton::clicked, this, [this] { emit labelAsRequested(chosen()->name); });
    const auto enableButtons = [this] {
        m_rename->setEnabled(chosen());
        m_labelAs->setEnabled(chosen() && chosen()->kind == AnnotatorKind::Person);
    };
    connect(m_list, &PlainTable::currentMoved, this, enableButtons);
    enableButtons();
}

QLayout* AnnotatorsEditor::makeCountedSwitches()
{
    auto* switches =
        new FlowLayout({makeLabel(Tr::tr("Whose judgments count in charts and training sets:"))}, 16);
    const QString names[] = {Tr::tr("people"), Tr::tr("models"), Tr::tr("simulated annotators")};
    for (const AnnotatorKind kind : allOf<AnnotatorKind>()) {
        auto* box = new QCheckBox(names[static_cast<size_t>(kind)]);
        box->setObjectName("counts:" + idOf(kind));
        connect(&m_document, &SetupDocument::loaded, box,
                [this, box, kind] { box->setChecked(m_document.setup().counted.kinds.contains(kind)); });
        connect(box, &QCheckBox::clicked, this, [this, kind](bool counts) {
            m_document.change([&](StudySetup& setup) {
                setup.counted.kinds.erase(kind);
                if (counts)
                    setup.counted.kinds.insert(kind);
            });
        });
        switches->addWidget(box);
    }

    return switches;
}

void AnnotatorsEditor::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void AnnotatorsEditor::reload()
{
    if (!isVisible())
        return;
    m_job.start([study = m_document.study()](
                    const JobControl& control) { return readAnnotatorActivity(*study, control); },
                [this](const std::vector<AnnotatorActivity>& activity) { display(activity); },
                [this](const std::exception_ptr& failure) { emit m_document.failed(messageOf(failure)); });
}

void AnnotatorsEditor::display(const std::vector<AnnotatorActivity>& activity)
{
    m_activity = activity;
    QList<QStringList> rows;
    for (const auto& [annotator, tasks, seconds] : activity)
        rows << QStringList{annotator.name, labelOf(annotator.kind), QLocale().toString(tasks),
                            QLocale().toString(seconds / 60, 'f', 1),
                            m_document.setup().counted.includes(annotator) ? Tr::tr("Yes") : Tr::tr("No")};
    m_list->display(
        {Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Tasks judged"), Tr::tr("Minutes on task"), Tr::tr("Counts")},
        rows);
}

const Annotator* AnnotatorsEditor::chosen() const
{
    return m_list->current() ? &m_activity[*m_list->current()].annotator : nullptr;
}

void AnnotatorsEditor::add()
{
    if (const std::optional<QString> name = askText(this, Tr::tr("Add a Person"), Tr::tr("Name")))
        showingErrors(this, [&] { addPerson(*m_document.study(), *name); });
    reload();
}

void AnnotatorsEditor::rename()
{
    const QString from = chosen()->name;
    const std::optional<QString> to =
        askText(this, Tr::tr("Rename"), Tr::tr("New name. Their labels go with them."), from);
    if (to && showingErrors(this, [&] { renameAnnotator(*m_document.study(), from, *to); }))
        emit renamed(from, *to);
    m_document.reload();
}

} // namespace secondturn
