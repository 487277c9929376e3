#include "storage/assistant/serverrefusal.h"
#include "models/common/jsonview.h"

namespace secondturn {

namespace {

/** The error as an object, wherever in the body the server has put it. */
JsonView errorIn(const QByteArray& body)
{
    const JsonView document(body);
    JsonView json = document.isList() ? document.first() : document;
    for (const JsonView& error : {json["error"], json["choices"].first()["error"]}) {
        if (error.isObject())
            return error;
    }
    return json;
}

/** The HTTP status that the error's name stands for, or 0. */
int statusByName(const JsonView& error)
{
    static const std::map<QString, int> statuses{{"insufficient_quota", 402}, {"rate_limit_exceeded", 429},
                                                 {"rate_limit_error", 429},   {"too_many_requests", 429},
                                                 {"resource_exhausted", 429}, {"overloaded_error", 503},
                                                 {"overloaded", 503},         {"unavailable", 503}};
    for (const char* key : {"code", "type", "status", "error_type"}) {
        if (const auto found = statuses.find(error[key].text().toLower()); found != statuses.end())
            return found->second;
    }
    return 0;
}

int statusWithin(const JsonView& error)
{
    for (const char* key : {"code", "status", "status_code", "http_status_code"}) {
        if (const int status = error[key].spelling().toInt(); status >= 400 && status < 600)
            return status;
    }
    return statusByName(error);
}

ChatFault faultOfStatus(int status)
{
    switch (status) {
    case 0: return ChatFault::ServerError;
    case 401: return ChatFault::Unauthorized;
    case 402: return ChatFault::OutOfQuota;
    case 403: return ChatFault::Forbidden;
    case 404:
    case 405: return ChatFault::NotFound;
    case 429: return ChatFault::Limited;
    case 408:
    case 409:
    case 503:
    case 529: return ChatFault::Busy;
    case 501: return ChatFault::Rejected;
    default: return status >= 500 ? ChatFault::ServerError : ChatFault::Rejected;
    }
}

/** Gemini gives the wait in the body, as in "37s". */
std::optional<std::chrono::milliseconds> retryDelayIn(const JsonView& error)
{
    for (const JsonView& detail : error["details"].items()) {
        bool isNumber = false;
        const double seconds = detail["retryDelay"].text().remove('s').toDouble(&isNumber);
        if (isNumber && qIsFinite(seconds))
            return std::chrono::milliseconds(static_cast<qint64>(1000 * std::clamp(seconds, 0.0, 1e9)));
    }
    return std::nullopt;
}

} // namespace

ServerRefusal refusalOf(int status, const QByteArray& body)
{
    const JsonView error = errorIn(body);
    const int meant = statusByName(error) == 402 ? 402 : status == 200 ? statusWithin(error) : status;
    const ChatFault fault = faultOfStatus(meant);
    ServerRefusal refusal(
        fault, status == 200 ? serverMessage(body)
                             : QString("HTTP %1: %2").arg(QString::number(status), serverMessage(body)));
    refusal.mayPass = fault == ChatFault::Limited || fault == ChatFault::Busy ||
                      (fault == ChatFault::ServerError && meant != 0);
    refusal.wait = retryDelayIn(error);
    return refusal;
}

QString serverMessage(const QByteArray& body)
{
    const JsonView error = errorIn(body);
    for (const char* key : {"error", "message", "detail"}) {
        if (error[key].isText())
            return error[key].text();
    }
    return QString::fromUtf8(body);
}

} // namespace secondturn
