#pragma once

#include "models/common/jobcontrol.h"

#include <QUrl>

#include <chrono>
#include <optional>

namespace secondturn {

struct HttpRequest {
    QUrl url;
    QString key;
    QByteArray body; // empty to GET
    std::chrono::milliseconds silence;
    std::chrono::milliseconds deadline; // keep-alives would put off the other limit for ever
    std::function<void()>
        onSent; // for each time, since Qt sends it again after a redirect or a dropped connection
};

struct HttpResponse {
    int status = 0;
    std::optional<std::chrono::milliseconds> retryAfter;
    QByteArray body; // unless it was a stream of events
};

/**
 * Blocks until the response has ended, or `onEvents` returns false. That gets the bytes of a successful
 * stream as they come. Throws ChatError where there is no response, and Cancelled.
 */
HttpResponse exchange(const HttpRequest& request, const JobControl& control,
                      const std::function<bool(const QByteArray&)>& onEvents = {});

} // namespace secondturn
