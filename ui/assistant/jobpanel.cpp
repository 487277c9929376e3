#include "ui/assistant/jobpanel.h"

#include "models/common/language.h"
#include "storage/assistant/access.h"
#include "storage/assistant/jobsummary.h"
#include "storage/assistant/prompts.h"
#include "storage/files/outputfile.h"
#include "storage/tables/annotatorstore.h"
#include "ui/assistant/approval.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/filterbox.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/savedfilters.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QProgressBar>
#include <QSpinBox>

namespace secondturn {

JobPanel::JobPanel(SetupDocument& document)
    : m_document(document)
    , m_form(makeFormLayout())
    , m_choices(widgetOf(m_form))
    , m_work(new QComboBox)
    , m_endpoint(new QComboBox)
    , m_strategy(new QComboBox)
    , m_name(new QLineEdit)
    , m_number(makeSpinBox(Tr::tr("How many"), 2, 9, 3))
    , m_filter(new FilterBox)
    , m_concurrency(makeSpinBox(Tr::tr("Requests at a time"), 1, mostConcurrency, 4))
    , m_about(makeParagraph({}, TextRole::Caption))
    , m_status(makeParagraph())
    , m_progress(new QProgressBar)
    , m_start(makePrimaryButton(Tr::tr("Start"), "startJob"))
    , m_cancel(makeButton(Tr::tr("Cancel"), "cancelJob"))
    , m_log(makeReadOnlyText("jobLog", Tr::tr("How the last job went")))
{
    makeForm();
    m_status->setObjectName("jobStatus");
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(Tr::tr("Progress"));
    m_log->hide();
    hold(column({makeLabel(Tr::tr("Batch jobs"), TextRole::Heading),
                 m_choices,
                 m_about,
                 row({{m_status, 1}, m_start, m_cancel}),
                 m_progress,
                 {m_log, 100},
                 Stretch()},
                10));
    setRunning(false);
    m_ticker.setInterval(std::chrono::milliseconds(300));

    for (QComboBox* box : {m_work, m_endpoint, m_strategy})
        connect(box, &QComboBox::currentIndexChanged, this, &JobPanel::count);
    connect(m_name, &QLineEdit::textChanged, this, &JobPanel::count);
    connect(m_number, &QSpinBox::valueChanged, this, &JobPanel::count);
    connect(m_filter, &FilterBox::settled, this, &JobPanel::count);
    connect(m_filter, &QLineEdit::textEdited, m_start,
            [this] { m_start->setEnabled(false); }); // the count is of the old filter
    connect(m_start, &QPushButton::clicked, this, &JobPanel::start);
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_job.cancel(); });
    connect(&m_job, &BackgroundJob::progressed, m_progress, &QProgressBar::setValue);
    connect(&m_ticker, &QTimer::timeout, this,
            [this] { m_status->setText(m_client ? describe(m_client->spending()) : QString()); });
    connect(&document, &SetupDocument::loaded, this, &JobPanel::showEndpoints);
}

void JobPanel::makeForm()
{
    m_work->setObjectName("work");
    m_work->addItems({Tr::tr("Write a candidate for each query"),
                      Tr::tr("Propose intents where there are none"),
                      Tr::tr("Sample answers, to order the queue"), Tr::tr("Simulate the user"),
                      Tr::tr("Judge by the gold answers"), Tr::tr("Judge by a model")});
    m_strategy->setObjectName("strategy");
    m_strategy->setAccessibleName(Tr::tr("Strategy"));
    for (const QString& id : strategyIds())
        m_strategy->addItem(id, id);
    m_strategy->setCurrentText("clarify");
    for (QComboBox* box : {m_endpoint, m_strategy})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QPushButton* open = makeButton(Tr::tr("Open…"), "openStrategy");
    QPushButton* copy = makeButton(Tr::tr("Copy to Edit…"), "copyStrategy");
    connect(open, &QPushButton::clicked, this, &JobPanel::chooseStrategyFile);
    connect(copy, &QPushButton::clicked, this, &JobPanel::saveStrategyCopy);
    m_strategyRow = widgetOf(column({m_strategy, row({open, copy, Stretch()})}, 6));
    m_name->setObjectName("jobName");

    m_form->addRow(Tr::tr("Job"), m_work);
    m_form->addRow(Tr::tr("Endpoint"), m_endpoint);
    m_form->addRow(Tr::tr("Strategy"), m_strategyRow);
    m_form->addRow(Tr::tr("Stored as"), m_name);
    m_form->addRow(Tr::tr("How many"), m_number);
    m_form->addRow(Tr::tr("Queries"),
                   new FlowLayout({{m_filter, 1}, new SavedFilters(m_document.study(), m_filter)}));
    m_form->addRow(Tr::tr("Requests at a time"), m_concurrency);
}

void JobPanel::showEvent(QShowEvent* /*event*/)
{
    count();
}

void JobPanel::showEndpoints()
{
    const QSignalBlocker quiet(m_endpoint);
    const int current = m_endpoint->currentIndex();
    m_endpoint->clear();
    for (const Endpoint& each : m_document.setup().endpoints)
        m_endpoint->addItem(each.title());
    m_endpoint->setCurrentIndex(std::min(std::max(current, 0), m_endpoint->count() - 1));
    count();
}

void JobPanel::chooseStrategyFile()
{
    if (const QString path = askFileToOpen(this, Tr::tr("Open a Strategy"), Tr::tr("Strategies (*.json)"));
        !path.isEmpty()) {
        m_strategy->addItem(QFileInfo(path).fileName(), path);
        m_strategy->setCurrentIndex(m_strategy->count() - 1);
    }
}

void JobPanel::saveStrategyCopy()
{
    const QString id =
        strategyIds().contains(m_strategy->currentText()) ? m_strategy->currentText() : "clarify";
    const QString path = askFileToSave(this, Tr::tr("Save a Copy of the Strategy"), "my-" + id + ".json");
    if (path.isEmpty())
        return;
    showingErrors(this, [&] {
        OutputFile file(path);
        file.write(strategyText(id).toStdString());
        file.commit();
        m_strategy->addItem(QFileInfo(path).fileName(), path);
        m_strategy->setCurrentIndex(m_strategy->count() - 1);
    });
}

JobPanel::Work JobPanel::work() const
{
    return static_cast<Work>(m_work->currentIndex());
}

std::optional<Endpoint> JobPanel::endpoint() const
{
    const int index = m_endpoint->currentIndex();
    return index < 0 || work() == Work::JudgeByGold ? std::nullopt
                                                    : std::optional(m_document.setup().endpoints.at(index));
}

QString JobPanel::defaultName() const
{
    const QString model = endpoint().value_or(Endpoint()).model;
    return work() == Work::JudgeByGold    ? goldJudgeName
           : work() == Work::JudgeByModel ? model
                                          : model + '-' + m_strategy->currentText().remove(".json");
}

ModelJob JobPanel::job() const
{
    if (work() != Work::JudgeByGold && !endpoint())
        throw Error(Tr::tr("This job needs an endpoint. Add one first."));
    const QString name = m_name->text().trimmed().isEmpty() ? defaultName() : m_name->text().trimmed();
    switch (work()) {
    case Work::Candidates:
        return generateJob(loadStrategy(m_strategy->currentData().toString()), name, *endpoint());
    case Work::Intents: return intentsJob(rolePrompts(), m_number->value());
    case Work::Samples: return samplesJob(rolePrompts(), m_number->value());
    case Work::Simulate: return simulateJob(rolePrompts(), {.instructions = endpoint()->instructions});
    default: break;
    }
    requireKind(*m_document.study(), {name, AnnotatorKind::Model});
    return work() == Work::JudgeByGold ? goldJudgeJob(name) : modelJudgeJob(rolePrompts(), name);
}

void JobPanel::count()
{
    if (m_running || !isVisible())
        return;
    m_form->setRowVisible(m_endpoint, work() != Work::JudgeByGold);
    m_form->setRowVisible(m_concurrency, work() != Work::JudgeByGold);
    m_form->setRowVisible(m_strategyRow, work() == Work::Candidates);
    m_form->setRowVisible(m_name, work() == Work::Candidates || work() >= Work::JudgeByGold);
    m_form->setRowVisible(m_number, work() == Work::Intents || work() == Work::Samples);
    m_name->setPlaceholderText(endpoint() || work() == Work::JudgeByGold ? defaultName() : QString());
    m_start->setEnabled(false);
    const auto fail = [this](const std::exception_ptr& failure) { m_status->setText(messageOf(failure)); };
    try {
        m_about->hide();
        if (work() == Work::Candidates)
            showText(m_about, translatedPreset(loadStrategy(m_strategy->currentData().toString()).about));
        m_counted = job();
        m_job.start(
            [study = m_document.study(), counted = m_counted,
             filter = Filter(m_filter->text())](const JobControl& control) {
                return planJob(*study, counted, filter, std::numeric_limits<qint64>::max(), control);
            },
            [this](const JobPlan& plan) {
                m_plan = plan;
                m_plan.name = m_work->currentText();
                m_status->setText(describe(plan));
                m_start->setEnabled(plan.items > 0);
            },
            fail);
        m_status->setText(Tr::tr("Counting…"));
    } catch (const Error&) {
        m_job.abandon();
        fail(std::current_exception());
    }
}

void JobPanel::start()
{
    const std::optional<Endpoint> chosen = endpoint();
    // Again, since a strategy's file may have been edited after the count.
    if (!showingErrors(this, [this] { m_counted = job(); }) || (chosen && !askToApprove(this, {*chosen})))
        return;
    setRunning(true);
    if (!chosen)
        return run(nullptr);
    withKey(
        chosen->address, this,
        [this, chosen](const QString& key) { run(std::make_shared<ChatClient>(*chosen, key)); },
        [this](const ChatError& error) { showEnding({messageOf(error)}); });
}

void JobPanel::showEnding(const QStringList& lines)
{
    m_log->setPlainText(lines.join('\n'));
    m_log->show();
    setRunning(false);
    count();
    emit finished();
}

void JobPanel::run(const std::shared_ptr<ChatClient>& client)
{
    m_client = client;
    m_job.start(
        [study = m_document.study(), counted = m_counted, plan = m_plan, client,
         concurrency = m_concurrency->value()](const JobControl& control) {
            return runJob(*study, counted, plan, client.get(), concurrency, control);
        },
        [this](const JobReport& report) { showEnding(describe(report)); },
        [this](const std::exception_ptr& failure) { showEnding({messageOf(failure)}); });
}

void JobPanel::stopSendingTo(const QString& address)
{
    if (m_client && m_client->endpoint().address == address)
        m_job.cancel();
}

void JobPanel::setRunning(bool running)
{
    m_running = running;
    m_client.reset();
    m_choices->setEnabled(!running);
    m_start->setHidden(running);
    m_cancel->setHidden(!running);
    m_progress->setHidden(!running);
    m_progress->setValue(0);
    running ? m_ticker.start() : m_ticker.stop();
}

} // namespace secondturn
