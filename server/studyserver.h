#pragma once

#include "server/http/httpserver.h"
#include "storage/annotate/leasing.h"
#include "storage/study/study.h"

#include <QThread>

namespace secondturn {

class Desk;

constexpr quint16 defaultPort = 8321;
constexpr int defaultLiveRequestsPerHour = 200;

struct ServeOptions {
    Listening listening;
    bool allowsPlainHttp = false; // beyond this computer
    std::chrono::milliseconds leaseTime = defaultLeaseTime;
    int liveRequestsPerHour = defaultLiveRequestsPerHour; // for each annotator
    /** Told what the lead should know, on another thread. */
    std::function<void(const QString&)> warn = [](const QString&) {};
};

/** Serves a study to annotators' browsers for as long as it lives. */
class StudyServer
{
public:
    /** Throws Error for a pack, for an address that can't be used, and for plain HTTP that wasn't allowed. */
    StudyServer(const std::shared_ptr<Study>& study, ServeOptions options);
    ~StudyServer();
    Q_DISABLE_COPY_MOVE(StudyServer)

    /** Where it listens everywhere, this has the computer's address on its network. */
    const QString& url() const { return m_url; }

private:
    QThread m_thread;
    QObject m_inbox; // in that thread
    std::unique_ptr<Desk> m_desk;
    std::unique_ptr<HttpServer> m_http;
    QString m_url;
};

} // namespace secondturn
