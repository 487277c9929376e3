#include "ui/window/safeguard.h"

#include "storage/study/identity.h"
#include "ui/widgets/controls.h"

namespace secondturn {

using namespace std::chrono_literals;

Safeguard::Safeguard(std::shared_ptr<Study> study, bool isJustOpened)
    : Banner("safeguard")
    , m_study(std::move(study))
    , m_notice(m_study->folderNotice())
    , m_saveElsewhere(makeButton(Tr::tr("Save Elsewhere…"), "saveElsewhere"))
    , m_dismiss(makeButton(Tr::tr("Close"), "dismissNotice"))
    , m_backup(m_study, isJustOpened ? 500ms : 5min, [this](const QString& why) { noteFailedBackup(why); })
{
    for (QPushButton* button : {m_saveElsewhere, m_dismiss}) {
        button->setFocusPolicy(Qt::TabFocus);
        append(button);
    }
    connect(m_saveElsewhere, &QPushButton::clicked, this, &Safeguard::saveElsewhereRequested);
    connect(m_dismiss, &QPushButton::clicked, this, [this] {
        m_notice.clear();
        refresh();
    });
    connect(&m_watchTimer, &QTimer::timeout, this, &Safeguard::watch);
    m_watchTimer.start(1s);
    if (const std::optional<PackIdentity> pack = readIdentity(*m_study).pack; pack && !pack->seal.isEmpty())
        m_notice = Tr::tr(
            "This is a copy that was handed in. To go on labelling, open the pack that it was made from.");
    QTimer::singleShot(0, this, &Safeguard::refresh); // once it has a parent, or it would show as a window
}

void Safeguard::setQuiet(bool quiet)
{
    if (std::exchange(m_isQuiet, quiet) != quiet)
        refresh();
}

void Safeguard::watch()
{
    QString problem;
    try {
        m_study->requireWritable();
    } catch (const Error& error) {
        problem = messageOf(error);
    }
    if (std::exchange(m_problem, problem) == problem)
        return;
    refresh();
    emit problemChanged();
}

void Safeguard::noteFailedBackup(const QString& why)
{
    watch();
    if (!hasProblem())
        m_notice = why;
    refresh();
}

void Safeguard::refresh()
{
    m_saveElsewhere->setVisible(hasProblem());
    m_dismiss->setHidden(hasProblem());
    if (hasProblem())
        say(m_isQuiet ? QString() : Tr::tr("Nothing can be saved here. %1").arg(m_problem), Tone::Bad);
    else
        say(m_notice, Tone::Warning);
}

} // namespace secondturn
