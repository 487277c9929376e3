#include "ui/assistant/modelseditor.h"

#include "models/common/containers.h"
#include "models/common/unicode.h"
#include "storage/assistant/access.h"
#include "storage/tables/setupstore.h"
#include "ui/assistant/approval.h"
#include "ui/assistant/endpointdialog.h"
#include "ui/assistant/jobpanel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/scroller.h"

#include <QListWidget>

namespace secondturn {

ModelsEditor::ModelsEditor(SetupDocument& document)
    : m_document(document)
    , m_list(new QListWidget)
    , m_edit(makeButton(Tr::tr("Edit…"), "editEndpoint"))
    , m_remove(makeButton(Tr::tr("Remove"), "removeEndpoint"))
    , m_approval(makeButton({}, "approval"))
    , m_continuers(column({}, 6))
    , m_jobs(new JobPanel(document))
{
    QPushButton* add = makeButton(Tr::tr("Add…"), "addEndpoint");
    m_list->setAccessibleName(Tr::tr("Endpoints"));
    m_list->setFixedHeight(7 * fontMetrics().height());
    auto* endpoints = new Panel(column(
        {makeLabel(Tr::tr("Endpoints"), TextRole::Heading),
         makeParagraph(
             Tr::tr(
                 "Any OpenAI-compatible server: llama.cpp, Ollama, vLLM or a hosted one. Nothing is contacted until you add or approve one."),
             TextRole::Caption),
         m_list, new FlowLayout({add, m_edit, m_remove, m_approval}),
         makeParagraph(Tr::tr("Who answers the annotator's reply"), TextRole::Heading), m_continuers,
         Stretch()}));
    setLayout(column({new Scroller(panes({{endpoints, 1}, {m_jobs, 1}}))}));

    connect(add, &QPushButton::clicked, this, [this] { edit({}); });
    connect(m_edit, &QPushButton::clicked, this, [this] { edit(*chosen()); });
    connect(m_list, &QListWidget::itemActivated, m_edit, &QPushButton::click);
    connect(m_remove, &QPushButton::clicked, this, &ModelsEditor::remove);
    connect(m_approval, &QPushButton::clicked, this, &ModelsEditor::toggleApproval);
    connect(m_list, &QListWidget::currentRowChanged, this, &ModelsEditor::showButtons);
    connect(&document, &SetupDocument::loaded, this, &ModelsEditor::showEndpoints);
    connect(m_jobs, &JobPanel::finished, this, &ModelsEditor::readSystemsAgain);
    connect(m_jobs, &JobPanel::finished, this, &ModelsEditor::dataChanged);
}

bool ModelsEditor::isBusy() const
{
    return m_jobs->isBusy();
}

void ModelsEditor::showEvent(QShowEvent* /*event*/)
{
    readSystemsAgain();
}

void ModelsEditor::readSystemsAgain()
{
    m_reading.start(
        [study = m_document.study()](const JobControl& control) { return readSystems(*study, control); },
        [this](const QStringList& systems) {
            m_systems = systems;
            showContinuers();
        },
        [this](const std::exception_ptr& failure) { showError(this, messageOf(failure)); });
}

std::optional<Endpoint> ModelsEditor::chosen() const
{
    const std::vector<Endpoint>& endpoints = m_document.setup().endpoints;
    const int index = m_list->currentRow();
    return index >= 0 && index < std::ssize(endpoints) ? std::optional(endpoints[index]) : std::nullopt;
}

void ModelsEditor::edit(const Endpoint& endpoint)
{
    EndpointDialog dialog(this, endpoint);
    if (dialog.exec() == QDialog::Accepted)
        m_document.change([&](StudySetup& setup) { setup.putEndpoint(dialog.endpoint()); });
    showEndpoints();
}

void ModelsEditor::remove()
{
    const Endpoint endpoint = *chosen();
    if (confirm(this, Tr::tr("Remove %1? The answers that it has given are kept.").arg(endpoint.title()),
                Tr::tr("Remove"))) {
        m_jobs->stopSendingTo(endpoint.address);
        m_document.change([&](StudySetup& setup) { setup.removeEndpoint(endpoint.id); });
    }
}

void ModelsEditor::toggleApproval()
{
    const Endpoint endpoint = *chosen();
    if (!isApproved(endpoint.address)) {
        askToApprove(this, {endpoint});
    } else if (confirm(
                   this,
                   Tr::tr(
                       "Nothing more will be sent to %1 from any study, and its saved key will be forgotten.")
                       .arg(endpoint.address),
                   Tr::tr("Withdraw"))) {
        setApproved(endpoint.address, false);
        m_jobs->stopSendingTo(endpoint.address);
        if (hasSavedKey(endpoint.address))
            saveKey(endpoint.address, {}, this, [this](const QString& problem) {
                if (!problem.isEmpty())
                    showError(this, problem);
            });
    }
    showEndpoints();
}

void ModelsEditor::showEndpoints()
{
    const int current = m_list->currentRow();
    m_list->clear();
    for (const Endpoint& endpoint : m_document.setup().endpoints)
        m_list->addItem(isApproved(endpoint.address) ? endpoint.title()
                                                     : Tr::tr("%1 (not approved)").arg(endpoint.title()));
    m_list->setCurrentRow(std::min(std::max(current, 0), m_list->count() - 1));
    showButtons();
    showContinuers();
}

void ModelsEditor::showButtons()
{
    for (QPushButton* button : {m_edit, m_remove, m_approval})
        button->setEnabled(chosen().has_value());
    m_approval->setText(chosen() && isApproved(chosen()->address) ? Tr::tr("Withdraw Approval")
                                                                  : Tr::tr("Approve…"));
}

void ModelsEditor::showContinuers()
{
    constexpr qsizetype mostSystems = 100;
    const StudySetup& setup = m_document.setup();
    clearLayout(m_continuers);
    for (const QString& system : QStringList{QString()} + m_systems.mid(0, mostSystems)) {
        const QString label = system.isEmpty() ? Tr::tr("Every system") : excerpt(system);
        auto* box = new QComboBox;
        box->setObjectName("continuer:" + system);
        box->setAccessibleName(label);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        if (!system.isEmpty())
            box->addItem(Tr::tr("As for every system"));
        box->addItem(Tr::tr("No model: recorded answers"), QStringLiteral(""));
        for (const Endpoint& endpoint : setup.endpoints)
            box->addItem(endpoint.title(), endpoint.id);
        box->setCurrentIndex(
            setup.continuers.contains(system) ? std::max(0, box->findData(setup.continuers.at(system))) : 0);
        connect(box, &QComboBox::activated, this, [this, system, box] {
            m_document.change([&, id = box->currentData()](StudySetup& changed) {
                changed.continuers.erase(system);
                if (id.isValid())
                    changed.continuers[system] = id.toString();
            });
        });
        m_continuers->addWidget(widgetOf(
            row({{makeParagraph(label, system.isEmpty() ? TextRole::Body : TextRole::Muted), 2}, {box, 3}})));
    }
}

} // namespace secondturn
