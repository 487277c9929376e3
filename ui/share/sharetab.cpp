#include "ui/share/sharetab.h"

#include "models/common/language.h"
#include "models/common/unicode.h"
#include "storage/team/review.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/plaintable.h"
#include "ui/widgets/waitdialog.h"

#include <QFileInfo>
#include <QLineEdit>

namespace secondturn {

ShareTab::ShareTab(TeamDocument& document)
    : m_document(document)
    , m_status(makeParagraph())
    , m_problem(makeParagraph({}, TextRole::Error))
    , m_start(makePrimaryButton({}, "startSharing"))
    , m_names(new QLineEdit)
    , m_invite(makeButton(Tr::tr("Invite"), "invite"))
    , m_people(new PlainTable("people", Tr::tr("Links"), 0))
    , m_copy(makeButton(Tr::tr("Copy a Link"), "copyLink"))
    , m_revoke(makeButton(Tr::tr("Revoke"), "revoke"))
    , m_crowd(makeButton({}, "crowdLink"))
    , m_payments(makeButton(Tr::tr("Save the Table for Paying…"), "payments"))
{
    m_status->setObjectName("sharingStatus");
    m_problem->hide();
    m_names->setObjectName("invitees");
    m_names->setPlaceholderText(Tr::tr("Names to invite, with commas"));
    m_names->setAccessibleName(m_names->placeholderText());
    hold(column({row({{m_status, 1}, m_start}, 16),
                 m_problem,
                 row({{m_names, 1}, m_invite}),
                 {m_people, 1},
                 new FlowLayout({m_copy, m_revoke, Stretch(), m_crowd, m_payments}, 8)},
                10));

    connect(m_start, &QPushButton::clicked, this, &ShareTab::startOrStop);
    connect(m_names, &QLineEdit::textChanged, this, &ShareTab::showState);
    connect(m_names, &QLineEdit::returnPressed, m_invite, &QPushButton::click);
    connect(m_invite, &QPushButton::clicked, this, [this] { makeLinks(namesIn(m_names->text())); });
    connect(m_copy, &QPushButton::clicked, this, [this] { makeLinks({chosen()->annotator}); });
    connect(m_revoke, &QPushButton::clicked, this, &ShareTab::revokeChosen);
    connect(m_crowd, &QPushButton::clicked, this, &ShareTab::openOrCloseCrowdLink);
    connect(m_payments, &QPushButton::clicked, this, &ShareTab::savePayments);
    connect(m_people, &PlainTable::currentMoved, this, &ShareTab::showState);
    connect(&document, &TeamDocument::changed, this, &ShareTab::reload);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (isVisible() && !m_job.isRunning())
            reload();
    });
    m_timer.start(std::chrono::seconds(2));
    showState();
}

ShareTab::~ShareTab()
{
    m_sharing.reset(); // while its warnings still have somewhere to go
}

void ShareTab::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void ShareTab::reload()
{
    m_job.start([study = m_document.study](const JobControl&) { return readSharingState(*study); },
                [this](SharingState state) {
                    m_state = std::move(state);
                    QList<QStringList> rows;
                    for (const LinkState& person : m_state.people)
                        rows << QStringList{person.annotator, person.hasLink ? Tr::tr("Yes") : Tr::tr("No"),
                                            person.isWorking ? Tr::tr("Working now") : QString(),
                                            numberLocale().toString(person.judgments)};
                    m_people->display(
                        {Tr::tr("Annotator"), Tr::tr("Has a link"), Tr::tr("Activity"), Tr::tr("Submitted")},
                        rows);
                },
                [this](const std::exception_ptr& failure) { showText(m_problem, messageOf(failure)); });
}

const LinkState* ShareTab::chosen() const
{
    const std::optional<size_t> line = m_people->current();
    return line && *line < m_state.people.size() ? &m_state.people[*line] : nullptr;
}

void ShareTab::showState()
{
    QStringList sentences{
        m_sharing
            ? Tr::tr("The study is shared at %1 for as long as it is open here.").arg(m_sharing->address)
            : Tr::tr("Share the study, and people can label it in their browsers, with nothing to install.")};
    if (const auto working = std::ranges::count(m_state.people, true, &LinkState::isWorking); working > 0)
        sentences << Tr::tr("Working now: %L1.").arg(working);
    if (m_state.places > 0)
        sentences << Tr::tr("Places taken: %L1 of %L2.").arg(m_state.placesTaken).arg(m_state.places);
    m_status->setText(sentences.join(' '));
    m_start->setText(m_sharing ? Tr::tr("Stop Sharing") : Tr::tr("Start Sharing…"));
    m_crowd->setText(m_state.places > 0 ? Tr::tr("Close the Crowd's Link") : Tr::tr("Link for a Crowd…"));
    m_crowd->setEnabled(m_sharing || m_state.places > 0);
    m_names->setEnabled(isSharing());
    m_invite->setEnabled(m_sharing && !namesIn(m_names->text()).isEmpty());
    m_copy->setEnabled(m_sharing && chosen());
    m_revoke->setEnabled(chosen() && chosen()->hasLink);
    m_payments->setVisible(m_state.participants > 0);
}

void ShareTab::startOrStop()
{
    const auto warn = [this](const QString& problem) {
        QMetaObject::invokeMethod(this, [this, problem] { showText(m_problem, problem); });
    };
    m_problem->hide();
    if (m_sharing)
        m_sharing.reset();
    else if (showingErrors(this, [&] { m_sharing = askAndShare(this, m_document.study, warn); }) && m_sharing)
        emit m_document.changed();
    showState();
    if (m_sharing)
        m_names->setFocus();
}

void ShareTab::makeLinks(const QStringList& names)
{
    QStringList lines;
    const bool isMade = showingErrors(this, [&] {
        for (const auto& [annotator, token] : invite(*m_document.study, names))
            lines << (names.size() > 1 ? annotator + '\t' : QString()) +
                         personalLink(m_sharing->address, token);
    });
    if (!isMade)
        return;
    m_names->clear();
    emit m_document.changed();
    showLinks(this, lines.join('\n'));
}

void ShareTab::revokeChosen()
{
    const QString name = chosen()->annotator;
    if (confirm(this, Tr::tr("All links of %1 will stop working at once. Their labels are kept.").arg(name),
                Tr::tr("Revoke")) &&
        showingErrors(this, [&] { revoke(*m_document.study, {name}); }))
        reload();
}

void ShareTab::openOrCloseCrowdLink()
{
    showingErrors(this, [&] {
        if (m_state.places > 0) {
            if (confirm(
                    this,
                    Tr::tr(
                        "The link will accept no new participants. Those who have already joined can finish."),
                    Tr::tr("Close the Crowd's Link")))
                revokeOpenLinks(*m_document.study);
        } else if (const std::optional<Crowd> crowd = askForCrowd(this)) {
            showLinks(this, openLink(m_sharing->address, inviteCrowd(*m_document.study, *crowd),
                                     crowd->idParameter));
        }
    });
    reload();
}

void ShareTab::savePayments()
{
    const Study& study = *m_document.study;
    const QString path = askFileToSave(this, Tr::tr("Save the Table for Paying"),
                                       QFileInfo(study.path()).completeBaseName() + "-payments.csv");
    const auto write = [&](const JobControl& control) {
        study.refuseAsOutput(path);
        writePayments(paymentsOf(readParticipants(study), readTeamReport(study, control)), path);
        return true;
    };
    if (!path.isEmpty() && WaitDialog(this, Tr::tr("Computing…")).await(write))
        emit m_document.said(
            Tr::tr("Saved %1. It holds the platform's ids, which are personal data.").arg(path));
}

} // namespace secondturn
