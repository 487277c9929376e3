#include "ui/setup/studypage.h"

#include "storage/study/setupfile.h"
#include "ui/assistant/modelseditor.h"
#include "ui/setup/annotatorseditor.h"
#include "ui/setup/editors.h"
#include "ui/setup/historyeditor.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/tabrow.h"

#include <QStackedWidget>

namespace secondturn {

StudyPage::StudyPage(std::shared_ptr<Study> study)
    : m_document(std::move(study))
{
    auto* tabs = new TabRow;
    // Making all of them at once would hold the window up.
    const auto addTab = [&](const QString& title, const char* name, auto make) {
        tabs->addTab(title, name, [this, make] {
            QWidget* editor = make(m_document);
            editor->ensurePolished(); // or its lists would measure their rows without the theme
            reload();
            return editor;
        });
    };
    tabs->addTab(Tr::tr("Guidelines"), "guidelinesTab", makeGuidelinesEditor(m_document));
    addTab(Tr::tr("Taxonomy"), "taxonomyTab", makeTaxonomyEditor);
    addTab(Tr::tr("Rubric"), "rubricTab", makeRubricEditor);
    addTab(Tr::tr("Questions"), "questionsTab", makeQuestionsEditor);
    addTab(Tr::tr("Protocol"), "protocolTab", makeProtocolEditor);
    addTab(Tr::tr("Annotators"), "annotatorsTab", [this](SetupDocument& document) {
        auto* annotators = new AnnotatorsEditor(document);
        connect(annotators, &AnnotatorsEditor::labelAsRequested, this, &StudyPage::labelAsRequested);
        connect(annotators, &AnnotatorsEditor::renamed, this, &StudyPage::annotatorRenamed);
        connect(annotators, &AnnotatorsEditor::assignRequested, this, &StudyPage::assignRequested);
        return annotators;
    });
    addTab(Tr::tr("Models"), "modelsTab", [this](SetupDocument& document) {
        connect(m_models = new ModelsEditor(document), &ModelsEditor::dataChanged, this,
                &StudyPage::dataChanged);
        return m_models;
    });
    addTab(Tr::tr("History"), "historyTab", [this](SetupDocument& document) {
        auto* history = new HistoryEditor(document);
        connect(history, &HistoryEditor::dataChanged, this, &StudyPage::dataChanged);
        return history;
    });
    m_editors = tabs->pages();

    auto* problem = new Banner("setupProblem");
    QPushButton* importButton = makeButton(Tr::tr("Import…"), "importFromStudy");
    QPushButton* exportButton = makeButton(Tr::tr("Export…"), "exportFromStudy");
    setLayout(column({new FlowLayout({tabs, Stretch(), importButton, exportButton}, 10),
                      problem,
                      {m_editors, 1},
                      makeFooter()},
                     10));

    connect(&m_document, &SetupDocument::failed, problem,
            [problem](const QString& why) { problem->say(Tr::tr("Not saved: %1").arg(why), Tone::Bad); });
    connect(&m_document, &SetupDocument::saved, problem, &QWidget::hide);
    connect(&m_document, &SetupDocument::saved, this, &StudyPage::setupChanged);
    connect(importButton, &QPushButton::clicked, this, &StudyPage::importRequested);
    connect(exportButton, &QPushButton::clicked, this, &StudyPage::exportRequested);
}

QLayout* StudyPage::makeFooter()
{
    auto* load = new Chip(Tr::tr("Load a Set-up…"), {}, Chip::Look::Hint);
    auto* save = new Chip(Tr::tr("Save the Set-up…"), {}, Chip::Look::Hint);
    load->setObjectName("loadSetup");
    save->setObjectName("saveSetup");
    connect(load, &Chip::clicked, this, [this] {
        const QString path =
            askFileToOpen(this, Tr::tr("Load a Set-up"), Tr::tr("Set-ups (*.json);;All files (*)"));
        if (const QString retired = path.isEmpty() ? QString() : m_document.applyFile(path);
            !retired.isEmpty())
            showLines(this, Tr::tr("Load a Set-up"), {retired});
    });
    connect(save, &Chip::clicked, this, [this] {
        if (const QString path = askFileToSave(this, Tr::tr("Save the Set-up"), "setup.json");
            !path.isEmpty())
            showingErrors(this, [&] { saveSetupFile(*m_document.study(), path); });
    });
    return new FlowLayout(
        {makeLabel(Tr::tr("Changes are saved as you make them"), TextRole::Caption), Stretch(), load, save});
}

StudyPage::~StudyPage()
{
    m_editors->hide(); // the editors save as they are hidden, which needs the document
    delete m_editors;
}

bool StudyPage::isRunningAJob() const
{
    return m_models && m_models->isBusy();
}

void StudyPage::showEvent(QShowEvent* /*event*/)
{
    reload();
}

} // namespace secondturn
