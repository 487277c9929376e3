#pragma once

#include "models/team/crowd.h"
#include "server/studyserver.h"

class QWidget;

namespace secondturn {

struct Sharing {
    std::unique_ptr<StudyServer> server;
    QString address; // what links begin with
};

/** Asks how to share the study, and starts the server. Empty if the lead cancels. */
std::optional<Sharing> askAndShare(QWidget* parent, const std::shared_ptr<Study>& study,
                                   const std::function<void(const QString&)>& warn);

/** Asks for the terms of an open link. */
std::optional<Crowd> askForCrowd(QWidget* parent);

/** Shows text that can't be shown again, and puts it on the clipboard. */
void showLinks(QWidget* parent, const QString& links);

} // namespace secondturn
