#include "ui/assistant/jobpanel.h"

#include "models/common/containers.h"
#include "storage/assistant/access.h"
#include "storage/assistant/jobsummary.h"
#include "ui/assistant/approval.h"
#include "ui/assistant/jobform.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QProgressBar>

namespace secondturn {

JobPanel::JobPanel(SetupDocument& document)
    : m_document(document)
    , m_choices(new JobForm(document))
    , m_about(makeParagraph({}, TextRole::Caption))
    , m_status(makeParagraph())
    , m_progress(new QProgressBar)
    , m_start(makePrimaryButton(Tr::tr("Start"), "startJob"))
    , m_cancel(makeButton(Tr::tr("Cancel"), "cancelJob"))
    , m_log(makeReadOnlyText("jobLog", Tr::tr("How the last job went")))
{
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

    connect(m_choices, &JobForm::changed, this, &JobPanel::count);
    connect(m_choices, &JobForm::editing, m_start,
            [this] { m_start->setEnabled(false); }); // the count is of the old filter
    connect(m_start, &QPushButton::clicked, this, &JobPanel::start);
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_job.cancel(); });
    connect(&m_job, &BackgroundJob::progressed, m_progress, &QProgressBar::setValue);
    connect(&m_ticker, &QTimer::timeout, this,
            [this] { m_status->setText(m_client ? describe(spendingOf(*m_client, m_own)) : QString()); });
}

void JobPanel::showEvent(QShowEvent* /*event*/)
{
    count();
}

void JobPanel::count()
{
    if (m_running || !isVisible())
        return;
    m_start->setEnabled(false);
    const auto fail = [this](const std::exception_ptr& failure) { m_status->setText(messageOf(failure)); };
    try {
        m_about->hide();
        showText(m_about, m_choices->about());
        m_counted = m_choices->job();
        m_job.start(
            [study = m_document.study(), counted = m_counted,
             filter = Filter(m_choices->filter())](const JobControl& control) {
                return planJob(*study, counted, filter, std::numeric_limits<qint64>::max(), control);
            },
            [this](const JobPlan& plan) {
                m_plan = plan;
                m_plan.name = m_choices->title();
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
    std::map<QString, Endpoint> wanted = m_choices->assistants().own;
    if (const std::optional<Endpoint> chosen = m_choices->endpoint())
        wanted[{}] = *chosen;
    std::vector<Endpoint> endpoints;
    for (const auto& [system, endpoint] : wanted) {
        if (!contains(endpoints, endpoint))
            endpoints.push_back(endpoint);
    }
    // Again, since a strategy's file may have been edited after the count.
    if (!showingErrors(this, [this] { m_counted = m_choices->job(); }) || !askToApprove(this, endpoints))
        return;
    setRunning(true);
    connectThenRun(wanted);
}

void JobPanel::connectThenRun(std::map<QString, Endpoint> wanted)
{
    if (wanted.empty())
        return run();
    const std::pair<QString, Endpoint> next = *wanted.begin();
    wanted.erase(next.first);
    withKey(
        next.second.address, this,
        [this, next, wanted](const QString& key) {
            (next.first.isEmpty() ? m_client : m_own[next.first]) =
                std::make_shared<ChatClient>(next.second, key);
            connectThenRun(wanted);
        },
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

void JobPanel::run()
{
    m_job.start(
        [study = m_document.study(), counted = m_counted, plan = m_plan, client = m_client, own = m_own,
         concurrency = m_choices->concurrency()](const JobControl& control) {
            return runJob(*study, counted, plan, client.get(), concurrency, control, own);
        },
        [this](const JobReport& report) { showEnding(describe(report)); },
        [this](const std::exception_ptr& failure) { showEnding({messageOf(failure)}); });
}

void JobPanel::stopSendingTo(const QString& address)
{
    const auto sendsThere = [&](const auto& own) { return own.second->endpoint().address == address; };
    if ((m_client && m_client->endpoint().address == address) || std::ranges::any_of(m_own, sendsThere))
        m_job.cancel();
}

void JobPanel::setRunning(bool running)
{
    m_running = running;
    m_client.reset();
    m_own.clear();
    m_choices->setEnabled(!running);
    m_start->setHidden(running);
    m_cancel->setHidden(!running);
    m_progress->setHidden(!running);
    m_progress->setValue(0);
    running ? m_ticker.start() : m_ticker.stop();
}

} // namespace secondturn
