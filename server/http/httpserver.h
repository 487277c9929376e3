#pragma once

#include <QString>
#include <functional>
#include <memory>
#include <string>

namespace secondturn {

struct WebRequest {
    std::string method;
    std::string target;
    std::string authorization;
    std::string languages;
    std::string body;
};

struct WebResponse {
    unsigned status = 200;
    std::string body;
    std::string type = "application/json";
};

struct Listening {
    QString host = QStringLiteral("127.0.0.1");
    quint16 port = 0;    // 0 picks a free one
    QString certificate; // with these two it speaks TLS
    QString key;
};

/** Takes requests on a thread of its own, within the limits of server/limits.h. */
class HttpServer
{
public:
    /** Call it once, from any thread, while the server exists. */
    using Respond = std::function<void(WebResponse)>;
    /** Runs on the server's thread, so it must not wait. */
    using Handler = std::function<void(WebRequest, Respond)>;

    /** Throws Error if it can't listen there, or can't read the certificate. */
    HttpServer(const Listening& listening, Handler handler);
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    quint16 port() const;
    /** The handler is not called again once this returns. */
    void stop();

private:
    class Listener;
    std::unique_ptr<Listener> m_listener;
};

} // namespace secondturn
