#pragma once

#include <QJsonObject>
#include <QThread>

#include <functional>
#include <mutex>

class QTcpServer;
class QTcpSocket;

namespace secondturn {

/** An HTTP server on loopback, on its own thread, that answers as a test tells it to. */
class ScriptedServer
{
public:
    struct Request {
        QByteArray head;
        QJsonObject body;

        /** The text of all its messages. */
        QString prompt() const;
    };
    struct Response {
        QByteArrayList parts; // sent a moment apart
        int status = 200;     // 0 closes the connection without a response
        QByteArray headers = "Content-Type: text/event-stream\r\n";
        enum class End { Close, Hang, KeepAlive } end = End::Close;
    };
    using Script = std::function<Response(const Request&)>;

    explicit ScriptedServer(Script script);
    /** Answers in this order, and repeats the last. */
    explicit ScriptedServer(const QList<Response>& responses);
    ~ScriptedServer();
    Q_DISABLE_COPY_MOVE(ScriptedServer)

    QString address() const { return m_address; }
    QList<Request> requests() const;
    void setScript(Script script);

    /** JSON may be written with single quotes, which spares the escapes. */
    static QByteArray event(QByteArray json);
    static QByteArray delta(const QString& text);
    static QByteArray ending(const QByteArray& reason = "stop");
    static Response saying(const QString& text);
    /** Streamed or whole, as the request asks. `usage` is JSON. */
    static Response answering(const Request& request, const QString& text, const QByteArray& usage = "null",
                              const QByteArray& reason = "stop");
    static Response failing(int status, const QByteArray& body, const QByteArray& headers = {});

private:
    void serve(QTcpSocket* socket);

    mutable std::mutex m_mutex;
    Script m_script;
    QList<Request> m_requests;
    QThread m_thread;
    QTcpServer* m_server;
    QString m_address;
};

} // namespace secondturn
