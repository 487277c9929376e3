#include "tests/support/scriptedserver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace secondturn {

QString ScriptedServer::Request::prompt() const
{
    QStringList texts;
    for (const auto& message : body["messages"].toArray())
        texts << message[u"content"].toString();
    return texts.join('\n');
}

ScriptedServer::ScriptedServer(Script script)
    : m_script(std::move(script))
    , m_server(new QTcpServer)
{
    m_server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
    QObject::connect(m_server, &QTcpServer::newConnection, m_server, [this] {
        QTcpSocket* socket = m_server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(socket); });
        QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    });
    m_thread.start();
    QMetaObject::invokeMethod(
        m_server,
        [this] {
            m_server->listen(QHostAddress::LocalHost);
            m_address = QString("http://127.0.0.1:%1/v1").arg(m_server->serverPort());
        },
        Qt::BlockingQueuedConnection);
}

ScriptedServer::ScriptedServer(const QList<Response>& responses)
    : ScriptedServer([left = responses](const Request&) mutable {
        return left.size() > 1 ? left.takeFirst() : left.front();
    })
{
}

ScriptedServer::~ScriptedServer()
{
    m_thread.quit();
    m_thread.wait();
}

QList<ScriptedServer::Request> ScriptedServer::requests() const
{
    const std::lock_guard lock(m_mutex);
    return m_requests;
}

void ScriptedServer::setScript(Script script)
{
    const std::lock_guard lock(m_mutex);
    m_script = std::move(script);
}

void ScriptedServer::serve(QTcpSocket* socket)
{
    const QByteArray received = socket->peek(socket->bytesAvailable());
    const qsizetype headEnd = received.indexOf("\r\n\r\n");
    const QRegularExpression length("content-length: (\\d+)", QRegularExpression::CaseInsensitiveOption);
    if (headEnd < 0 ||
        received.size() < headEnd + 4 + length.match(received.left(headEnd)).captured(1).toInt())
        return;
    socket->readAll();
    const std::lock_guard lock(m_mutex);
    m_requests << Request{received.left(headEnd),
                          QJsonDocument::fromJson(received.mid(headEnd + 4)).object()};
    Response response = m_script(m_requests.back());
    if (response.status == 0)
        return socket->disconnectFromHost();
    socket->write("HTTP/1.1 " + QByteArray::number(response.status) + " X\r\nConnection: close\r\n" +
                  response.headers + "\r\n");
    auto* pace = new QTimer(socket);
    QObject::connect(pace, &QTimer::timeout, socket, [socket, response]() mutable {
        if (!response.parts.isEmpty())
            socket->write(response.parts.takeFirst());
        else if (response.end == Response::End::KeepAlive)
            socket->write(": still here\n\n");
        else if (response.end == Response::End::Close)
            socket->disconnectFromHost();
    });
    pace->start(3);
}

QByteArray ScriptedServer::event(QByteArray json)
{
    return "data: " + json.replace('\'', '"') + "\n\n";
}

QByteArray ScriptedServer::delta(const QString& text)
{
    const QJsonObject choice{{"delta", QJsonObject{{"content", text}}}};
    return "data: " +
           QJsonDocument(QJsonObject{{"choices", QJsonArray{choice}}}).toJson(QJsonDocument::Compact) +
           "\n\n";
}

QByteArray ScriptedServer::ending(const QByteArray& reason)
{
    return event("{'choices': [{'delta': {}, 'finish_reason': '" + reason + "'}]}") +
           event("{'choices': [], 'usage': {'prompt_tokens': 10, 'completion_tokens': 2}}") + event("[DONE]");
}

ScriptedServer::Response ScriptedServer::saying(const QString& text)
{
    return {{delta(text) + ending()}};
}

ScriptedServer::Response ScriptedServer::answering(const Request& request, const QString& text,
                                                   const QByteArray& usage, const QByteArray& reason)
{
    const bool streams = request.body["stream"].toBool();
    const QJsonObject choice{{streams ? "delta" : "message", QJsonObject{{"content", text}}},
                             {"finish_reason", QString(reason)}};
    QJsonObject json{{"choices", QJsonArray{choice}}};
    const QJsonDocument counts = QJsonDocument::fromJson(QByteArray(usage).replace('\'', '"'));
    if (counts.isObject() && (!streams || request.body.contains("stream_options")))
        json["usage"] = counts.object();
    const QByteArray body = QJsonDocument(json).toJson(QJsonDocument::Compact);
    return streams ? Response{{"data: " + body + "\n\n" + event("[DONE]")}}
                   : Response{{body}, 200, "Content-Type: application/json\r\n"};
}

ScriptedServer::Response ScriptedServer::failing(int status, const QByteArray& body,
                                                 const QByteArray& headers)
{
    return {{QByteArray(body).replace('\'', '"')}, status, headers};
}

} // namespace secondturn
