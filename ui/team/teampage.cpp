#include "ui/team/teampage.h"

#include "storage/team/review.h"
#include "ui/share/following.h"
#include "ui/share/sharetab.h"
#include "ui/team/assigndialog.h"
#include "ui/team/packdialogs.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/jobstatus.h"
#include "ui/widgets/tabrow.h"

#include <QStackedWidget>

namespace secondturn {

TeamPage::TeamPage(std::shared_ptr<Study> study)
    : m_document(std::move(study))
    , m_tabs(new TabRow)
    , m_share(new ShareTab(m_document))
    , m_status(new JobStatus)
    , m_pack(makeButton(Tr::tr("Make Packs…"), "makePacks"))
    , m_news(new Banner("news"))
{
    m_tabs->addTab(Tr::tr("Progress"), "progressTab", makeProgressTab(m_document));
    m_tabs->addTab(Tr::tr("Share"), "shareTab", m_share);
    m_tabs->addTab(Tr::tr("Quality"), "qualityTab", makeQualityTab(m_document));
    const int followingTabs = m_tabs->pages()->count(); // on the others the lead edits, and nothing may shift
    m_tabs->addTab(Tr::tr("Practice and checks"), "knownTab", makeKnownAnswersTab(m_document));
    m_tabs->addTab(Tr::tr("Disputes"), "disputesTab", makeDisputesTab(m_document));
    m_tabs->addTab(Tr::tr("Conflicts"), "conflictsTab", makeConflictsTab(m_document));
    QPushButton* assignButton = makeButton(Tr::tr("Assign…"), "assign");
    QPushButton* mergeButton = makeButton(Tr::tr("Merge Packs…"), "mergePacks");

    m_pack->setEnabled(false);
    setLayout(column({new FlowLayout({m_tabs, Stretch(), assignButton, m_pack, mergeButton}, 8),
                      m_news,
                      {m_tabs->pages(), 1},
                      m_status},
                     8));

    connect(m_tabs->pages(), &QStackedWidget::currentChanged, this, [this] {
        m_news->hide();
        m_tabs->pages()->currentWidget()->setFocus();
    });
    connect(&m_document, &TeamDocument::loaded, this, &TeamPage::showCounts);
    connect(&m_document, &TeamDocument::changed, this, &TeamPage::dataChanged);
    connect(&m_document, &TeamDocument::said, this,
            [this](const QString& news) { m_news->say(news, Tone::Good); });
    connect(assignButton, &QPushButton::clicked, this, &TeamPage::assign);
    connect(m_pack, &QPushButton::clicked, this, [this] {
        askAndPack(this, *m_document.study, m_document.report);
        m_news->hide();
        reload();
    });
    connect(mergeButton, &QPushButton::clicked, this, [this] {
        merge(askFilesToOpen(this, Tr::tr("Merge Packs"),
                             Tr::tr("Studies (*%1);;All files (*)").arg(studySuffix)));
    });
    m_status->follow(m_job, Tr::tr("Computing… %1%"));
    followLabels(this, m_document.study, [this, followingTabs] {
        const bool isFree = !m_job.isRunning() && m_tabs->pages()->currentIndex() < followingTabs;
        if (isFree)
            reload();
        return isFree;
    });
}

bool TeamPage::isSharing() const
{
    return m_share->isSharing();
}

void TeamPage::showEvent(QShowEvent* /*event*/)
{
    m_news->hide();
    reload();
}

void TeamPage::reload()
{
    if (!isVisible())
        return;
    m_job.start(
        [study = m_document.study](const JobControl& control) { return readTeamReport(*study, control); },
        [this](TeamReport report) {
            m_status->setText({});
            m_document.report = std::move(report);
            emit m_document.loaded();
        },
        [this](const std::exception_ptr& failure) {
            m_status->setText({});
            m_news->say(messageOf(failure), Tone::Bad);
        });
}

void TeamPage::showCounts()
{
    const TeamReport& report = m_document.report;
    m_tabs->setCount("qualityTab", std::ranges::count_if(report.members, [](const auto& entry) {
                         return !entry.second.annotator.excluded && !entry.second.quality.flags().empty();
                     }));
    m_tabs->setCount("disputesTab", std::ranges::count(report.disputes, false, &Dispute::isDecided));
    m_tabs->setCount("conflictsTab", std::ssize(report.conflicts));
    m_pack->setEnabled(
        std::ranges::any_of(report.members, [](const auto& entry) { return entry.second.assigned > 0; }));
}

void TeamPage::assign()
{
    if (!askAndAssign(this, m_document.study))
        return;
    emit dataChanged();
    m_news->say(
        Tr::tr(
            "Assigned. People who label in this file get their tasks at once. For the others, make packs."),
        Tone::Good);
}

void TeamPage::merge(const QStringList& packs)
{
    if (const QString news = askAndMerge(this, *m_document.study, packs); !news.isEmpty()) {
        emit dataChanged();
        m_news->say(news, Tone::Good);
    }
}

} // namespace secondturn
