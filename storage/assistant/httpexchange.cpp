#include "storage/assistant/httpexchange.h"

#include "models/assistant/chat.h"
#include "storage/assistant/apikey.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace secondturn {

namespace {

using std::chrono::milliseconds;

std::optional<milliseconds> retryAfterOf(const QNetworkReply& reply)
{
    const auto inMilliseconds = [](double amount) {
        return milliseconds(static_cast<qint64>(std::clamp(amount, 0.0, 1e12)));
    };
    for (const auto& [header, unit] : {std::pair{"retry-after-ms", 1}, std::pair{"Retry-After", 1000}}) {
        bool isNumber = false;
        if (const double amount = reply.rawHeader(header).toDouble(&isNumber); isNumber && qIsFinite(amount))
            return inMilliseconds(amount * unit);
    }
    const QDateTime date = QDateTime::fromString(
        QString::fromLatin1(reply.rawHeader("Retry-After")).replace("GMT", "+0000"), Qt::RFC2822Date);
    return date.isValid() ? std::optional(inMilliseconds(
                                static_cast<double>(QDateTime::currentDateTimeUtc().msecsTo(date))))
                          : std::nullopt;
}

QNetworkRequest networkRequest(const HttpRequest& request)
{
    QNetworkRequest made(request.url);
    // By default Qt would carry the key along to wherever a redirect points.
    made.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::SameOriginRedirectPolicy);
    made.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    if (!request.key.isEmpty())
        made.setRawHeader("Authorization", "Bearer " + request.key.simplified().toUtf8());
    return made;
}

} // namespace

HttpResponse exchange(const HttpRequest& request, const JobControl& control,
                      const std::function<bool(const QByteArray&)>& onEvents)
{
    constexpr qint64 mostBytes = 64 << 20;
    QNetworkAccessManager network;
    if (isOnThisComputer(request.url)) // a proxy would take the key over the network
        network.setProxy(QNetworkProxy::NoProxy);
    const std::unique_ptr<QNetworkReply> reply(request.body.isEmpty()
                                                   ? network.get(networkRequest(request))
                                                   : network.post(networkRequest(request), request.body));
    QEventLoop loop;
    QTimer watch;
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&watch, &QTimer::timeout, &loop, &QEventLoop::quit);
    watch.start(20);
    bool wasSent = false;
    const auto noteSent = [&] {
        wasSent = true;
        request.onSent();
    };
    QObject::connect(reply.get(), &QNetworkReply::requestSent, &loop, noteSent);
    // Another thread sends it, so cancelling at once would leave it unknown whether it went.
    const QDeadlineTimer timeToSend(milliseconds(200));

    HttpResponse response;
    const QDeadlineTimer deadline(request.deadline);
    QDeadlineTimer silence(request.silence);
    for (qint64 received = 0; !reply->isFinished();) {
        loop.exec();
        response.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (!wasSent && response.status != 0) // it was refused before it had all gone out
            noteSent();
        if (wasSent || timeToSend.hasExpired())
            control.throwIfCancelled();
        const QByteArray bytes = reply->isOpen() ? reply->readAll() : QByteArray();
        if (!bytes.isEmpty())
            silence.setRemainingTime(request.silence);
        if (silence.hasExpired() || deadline.hasExpired())
            throw ChatError(ChatFault::Stalled);
        received += bytes.size();
        if (received > mostBytes)
            throw ChatError(ChatFault::TooLong);
        if (!onEvents || response.status != 200 || !reply->rawHeader("Content-Type").contains("event-stream"))
            response.body += bytes;
        else if (!bytes.isEmpty() && !onEvents(bytes))
            return response;
    }
    if (reply->error() == QNetworkReply::InsecureRedirectError || response.status / 100 == 3)
        throw ChatError(ChatFault::Redirected, QUrl(QString::fromUtf8(reply->rawHeader("Location")))
                                                   .toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery));
    if (response.status == 0)
        throw ChatError(reply->error() == QNetworkReply::RemoteHostClosedError ? ChatFault::CutOff
                                                                               : ChatFault::Unreachable,
                        reply->errorString());
    response.retryAfter = retryAfterOf(*reply);
    return response;
}

} // namespace secondturn
