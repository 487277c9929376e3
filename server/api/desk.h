#pragma once

#include "models/common/backgroundjob.h"
#include "server/api/throttle.h"
#include "server/api/workplace.h"
#include "server/http/httpserver.h"

#include <QTimer>

namespace secondturn {

/** Answers annotators' requests, one at a time. It knows nothing of the lead's pages. */
class Desk : public QObject
{
public:
    using Warn = std::function<void(const QString&)>;

    /** `warn` is told what the lead should know, on this object's thread. */
    Desk(std::shared_ptr<Study> study, Venue venue, int liveRequestsPerHour, Warn warn);

    /** The page, its words, and refusals that need no look at the study. No annotator waits for these. */
    static std::optional<WebResponse> answerWithoutStudy(const WebRequest& request);
    WebResponse answer(const WebRequest& request);

private:
    struct Visitor {
        Throttle throttle;
        std::unique_ptr<Workplace> workplace;
    };

    WebResponse route(const WebRequest& request);
    WebResponse serve(const WebRequest& request, const QUrl& url, const LinkHolder& holder);
    WebResponse welcome(const WebRequest& request, const QUrl& url, const OpenLink& link);
    void tidy();
    void warnOnce(const QString& problem);

    std::shared_ptr<Study> m_study;
    Venue m_venue;
    int m_liveRequestsPerHour;
    Warn m_warn;
    QString m_lastWarning;
    std::map<qint64, Visitor> m_visitors; // by the annotator's row
    std::map<qint64, Throttle> m_openLinks;
    Throttle m_strangers;
    QTimer m_tidyTimer;
    BackgroundJob m_indexing;
};

} // namespace secondturn
