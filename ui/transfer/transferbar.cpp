#include "ui/transfer/transferbar.h"

#include "models/common/unicode.h"
#include "storage/export/exportsummary.h"
#include "storage/import/importsummary.h"
#include "ui/transfer/rewordingdialog.h"
#include "ui/transfer/winnercodeseditor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QFileInfo>
#include <QProgressBar>

namespace secondturn {

namespace {

QString namesOf(const ExportSummary& summary)
{
    QStringList names;
    for (const ExportedFile& file : summary.files)
        names << QFileInfo(file.path).fileName();
    return names.join(", ");
}

} // namespace

TransferBar::TransferBar()
    : Banner("transferBar")
    , m_progress(new QProgressBar)
    , m_cancel(makeButton(Tr::tr("Cancel"), "cancelTransfer"))
    , m_retryButton(makeButton({}, "retryImport"))
    , m_showDetails(makeButton(Tr::tr("Details"), "transferDetails"))
    , m_dismiss(makeButton(Tr::tr("Close"), "dismissTransfer"))
{
    squareCorners();
    m_goodNewsTimer.setSingleShot(true);
    m_goodNewsTimer.setInterval(std::chrono::seconds(20));
    connect(&m_goodNewsTimer, &QTimer::timeout, this, &QWidget::hide);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(220);
    m_progress->setAccessibleName(Tr::tr("Progress"));
    append(m_progress);
    for (QPushButton* button : {m_cancel, m_retryButton, m_showDetails, m_dismiss}) {
        button->setFocusPolicy(Qt::TabFocus); // a click here must not take the keyboard from the task
        append(button);
    }
    connect(&m_job, &BackgroundJob::progressed, m_progress, &QProgressBar::setValue);
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_job.cancel();
        m_cancel->hide();
        say(Tr::tr("Cancelling…"), Tone::Neutral);
    });
    connect(m_retryButton, &QPushButton::clicked, this, [this] {
        const std::function<void()> retry = m_retry; // which it may replace
        retry();
    });
    connect(m_showDetails, &QPushButton::clicked, this,
            [this] { showLines(this, Tr::tr("Details"), m_details); });
    connect(m_dismiss, &QPushButton::clicked, this, &TransferBar::stop);
}

bool TransferBar::begin(const QString& activity)
{
    if (isBusy()) {
        showError(this, Tr::tr("An import or export is still running. Let it finish, or cancel it."));
        return false;
    }
    end(activity, Tone::Accent);
    m_progress->setValue(0);
    m_progress->show();
    m_cancel->show();
    m_dismiss->hide();
    return true;
}

void TransferBar::end(const QString& message, Tone tone, const QStringList& details)
{
    m_details = details;
    m_progress->hide();
    m_cancel->hide();
    m_retryButton->hide();
    m_showDetails->setVisible(!details.isEmpty());
    m_dismiss->show();
    say(message, tone);
    tone == Tone::Good ? m_goodNewsTimer.start() : m_goodNewsTimer.stop();
}

void TransferBar::fail(const std::exception_ptr& failure)
{
    end(messageOf(failure), failureIs<Cancelled>(failure) ? Tone::Neutral : Tone::Bad);
}

void TransferBar::stop()
{
    m_job.abandon();
    m_retry = {};
    hide();
}

void TransferBar::startImport(const Target& target, const QStringList& files, const ImportOptions& options)
{
    if (!begin(files.size() == 1 ? Tr::tr("Importing %1…").arg(QFileInfo(files.front()).fileName())
                                 : Tr::tr("Importing %n file(s)…", nullptr, static_cast<int>(files.size()))))
        return;
    const auto* open = std::get_if<std::shared_ptr<Study>>(&target);
    const std::shared_ptr<Study> study = open ? *open : nullptr;
    const QString path = study ? study->path() : std::get<QString>(target);
    m_job.start(
        [=](const JobControl& control) {
            return study ? importFiles(*study, files, options, control)
                         : importFiles(path, files, options, control);
        },
        [this, path](const ImportReport& report) {
            whenNoDialogIsOpen(this, [this, path, report] {
                emit imported(path);
                QStringList sentences{headline(report)};
                if (const std::vector<WinnerCode>& codes = report.files.front().winnerCodes; !codes.empty())
                    sentences << excerpt(describeReadings(codes), 200);
                end(sentences.join(' '),
                    report.skipped.empty() && report.notices.isEmpty() ? Tone::Good : Tone::Warning,
                    describe(report));
            });
        },
        [this, target, files, options](const std::exception_ptr& failure) {
            importFailed(failure, target, files, options);
        });
}

void TransferBar::offer(const QString& text, std::function<void()> retry)
{
    m_retry = std::move(retry);
    m_retryButton->setText(text);
    m_retryButton->show();
}

void TransferBar::importFailed(const std::exception_ptr& failure, const Target& target,
                               const QStringList& files, const ImportOptions& options)
{
    try {
        std::rethrow_exception(failure);
    } catch (const BadRecordError& error) {
        const auto* study = std::get_if<std::shared_ptr<Study>>(&target);
        if (study && error.isReworded() && options.onRewording == OnRewording::Stop) {
            end(Tr::tr("Nothing was imported, because a text in the file differs from the one in the study."),
                Tone::Warning);
            return offer(Tr::tr("Compare…"), [this, target, files, options, path = (*study)->path()] {
                if (const std::optional<ImportOptions> chosen =
                        askAboutRewording(window(), path, files, options))
                    startImport(target, files, *chosen);
            });
        }
        end(Tr::tr("Nothing was imported. %1").arg(messageOf(error)), Tone::Bad);
        offer(Tr::tr("Import the Good Records"), [this, target, files, options] {
            ImportOptions skipping = options;
            skipping.skipBad = true;
            startImport(target, files, skipping);
        });
    } catch (const WinnerCodesInDoubt& doubt) { // further down than the dialog looks, or in another file
        end(Tr::tr(
                "Nothing was imported, because the codes for the winner can be read in more than one way."),
            Tone::Bad);
        offer(Tr::tr("Say What They Mean…"), [this, target, files, options, codes = doubt.codes()] {
            ImportOptions explained = options;
            if (const std::optional<WinnerCodes> answers = askWinnerCodes(window(), codes)) {
                explained.winnerCodes.insert(answers->begin(), answers->end());
                startImport(target, files, explained);
            }
        });
    } catch (const std::exception&) {
        fail(failure);
    }
}

void TransferBar::startExport(const std::shared_ptr<Study>& study, const QString& path,
                              const ExportOptions& options)
{
    const QString name = QFileInfo(path).fileName();
    if (!begin(Tr::tr("Writing %1…").arg(name)))
        return;
    m_job.start([=](const JobControl& control) { return exportStudy(*study, path, options, control); },
                [this](const ExportSummary& summary) {
                    end(Tr::tr("Wrote %Ln row(s) to %1.", nullptr, static_cast<int>(summary.rows()))
                                .arg(namesOf(summary)) +
                            ' ' + warningsOf(summary).value(0),
                        warningsOf(summary).isEmpty() ? Tone::Good : Tone::Warning,
                        describe(summary) + warningsOf(summary) + pathsWritten(summary));
                },
                [this](const std::exception_ptr& failure) { fail(failure); });
}

} // namespace secondturn
