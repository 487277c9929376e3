#include "server/studyserver.h"

#include "models/common/tr.h"
#include "server/api/desk.h"
#include "storage/study/identity.h"

#include <QNetworkInterface>
#include <QUrl>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace secondturn {

namespace {

QHostAddress reachableAddress(const QHostAddress& listening)
{
    if (listening != QHostAddress::AnyIPv4 && listening != QHostAddress::AnyIPv6)
        return listening;
    for (const QHostAddress& own : QNetworkInterface::allAddresses()) {
        if (own.protocol() == QAbstractSocket::IPv4Protocol && !own.isLoopback() && !own.isLinkLocal())
            return own;
    }
    return QHostAddress::LocalHost;
}

/** Many systems allow only 1,024 unless asked. */
void allowMoreOpenFiles()
{
#ifdef Q_OS_UNIX
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 2 * mostConnections));
        setrlimit(RLIMIT_NOFILE, &files);
    }
#endif
}

} // namespace

StudyServer::StudyServer(const std::shared_ptr<Study>& study, ServeOptions options)
{
    refusePack(*study);
    Listening& listening = options.listening;
    const QHostAddress host(listening.host == "localhost" ? "127.0.0.1" : listening.host);
    const bool hasTls = !listening.certificate.isEmpty();
    if (host.isNull())
        throw Error(
            Tr::tr(
                "“%1” is not an IP address. Use 127.0.0.1 for this computer alone, or 0.0.0.0 for all of its networks.")
                .arg(listening.host));
    if (!host.isLoopback() && !hasTls && !options.allowsPlainHttp)
        throw Error(Tr::tr(
            "Plain HTTP would carry links and labels over the network unencrypted. Give --cert and --key, serve on 127.0.0.1 behind a proxy or a tunnel, or add --plain-http on a network that you trust."));
    listening.host = host.toString();
    allowMoreOpenFiles();

    // Requests wait in the inbox until its thread runs, and the desk is made first.
    m_inbox.moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::started, &m_inbox, [this, study, options] {
        m_desk = std::make_unique<Desk>(study, Venue{true, options.leaseTime}, options.liveRequestsPerHour,
                                        options.warn);
    });
    QObject::connect(
        &m_thread, &QThread::finished, &m_inbox, [this] { m_desk.reset(); }, Qt::DirectConnection);
    m_http = std::make_unique<HttpServer>(listening, [this](WebRequest request, HttpServer::Respond respond) {
        if (std::optional<WebResponse> response = Desk::answerWithoutStudy(request))
            return respond(std::move(*response));
        QMetaObject::invokeMethod(&m_inbox,
                                  [this, request = std::move(request), respond = std::move(respond)] {
                                      respond(m_desk->answer(request));
                                  });
    });
    m_thread.start();

    QUrl url(hasTls ? "https://host/" : "http://host/");
    url.setHost(reachableAddress(host).toString());
    url.setPort(m_http->port());
    m_url = url.toString();
}

StudyServer::~StudyServer()
{
    m_http->stop();
    QMetaObject::invokeMethod(&m_inbox, [this] { m_thread.quit(); }); // after the requests that are waiting
    m_thread.wait();
}

} // namespace secondturn
