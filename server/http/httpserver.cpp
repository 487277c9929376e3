#include "server/http/httpserver.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "server/limits.h"

#include <QFile>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/ssl.hpp>

#include <list>
#include <thread>

namespace secondturn {

/** The connections that wait for a request, with the one that has waited longest first. */
struct Connections {
    std::list<std::function<void()>> closers;
    size_t count = 0;
};

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;

template <typename Stream>
class HttpConnection : public std::enable_shared_from_this<HttpConnection<Stream>>
{
public:
    HttpConnection(Stream stream, const HttpServer::Handler& handler, Connections& all)
        : m_stream(std::move(stream))
        , m_handler(handler)
        , m_all(all)
    {
        ++m_all.count;
    }

    ~HttpConnection()
    {
        setWaiting(false);
        --m_all.count;
    }
    Q_DISABLE_COPY_MOVE(HttpConnection)

    void start()
    {
        if constexpr (std::is_same_v<Stream, beast::tcp_stream>) {
            awaitRequest();
        } else {
            setWaiting(true);
            socket().expires_after(longestTransfer);
            m_stream.async_handshake(asio::ssl::stream_base::server, then(&HttpConnection::awaitRequest));
        }
    }

private:
    using Completion =
        std::function<void(beast::error_code, size_t)>; // one type, so that Beast's templates compile once

    beast::tcp_stream& socket() { return beast::get_lowest_layer(m_stream); }

    /** After an error nothing holds the connection, which closes it. */
    auto then(void (HttpConnection::*next)())
    {
        return [self = this->shared_from_this(), next](beast::error_code error, auto... /*bytes*/) {
            if (!error)
                ((*self).*next)();
        };
    }

    void setWaiting(bool isWaiting)
    {
        if (m_place)
            m_all.closers.erase(*std::exchange(m_place, std::nullopt));
        if (isWaiting)
            m_place = m_all.closers.insert(m_all.closers.end(), [this] { close(); });
    }

    void close()
    {
        socket().close();
        setWaiting(false);
    }

    void awaitRequest()
    {
        setWaiting(true);
        if (m_buffer.size() > 0)
            return readRequest();
        socket().expires_after(longestIdle);
        m_stream.async_read_some(
            m_buffer.prepare(1024),
            Completion([self = this->shared_from_this()](beast::error_code error, size_t bytes) {
                self->m_buffer.commit(bytes);
                if (!error)
                    self->readRequest();
            }));
    }

    void readRequest()
    {
        m_parser.emplace();
        m_parser->header_limit(largestHeader);
        m_parser->body_limit(largestBody);
        socket().expires_after(longestTransfer);
        // Beast 1.74 skips its check of the body's size if that arrives together with the header.
        http::async_read_header(m_stream, m_buffer, *m_parser, unlessRefused(&HttpConnection::readBody));
    }

    void readBody()
    {
        http::async_read(m_stream, m_buffer, *m_parser, unlessRefused(&HttpConnection::handle));
    }

    Completion unlessRefused(void (HttpConnection::*next)())
    {
        return [self = this->shared_from_this(), next](beast::error_code error, size_t) {
            if (!error)
                return ((*self).*next)();
            const bool isOfHttp = error.category() == make_error_code(http::error::bad_method).category();
            if (isOfHttp && error != http::error::end_of_stream && error != http::error::partial_message)
                self->send({error == http::error::body_limit     ? 413U
                            : error == http::error::header_limit ? 431U
                                                                 : 400U,
                            R"({"error":"The request is malformed or too large."})"},
                           false);
        };
    }

    void handle()
    {
        setWaiting(false);
        http::request<http::string_body> request = m_parser->release();
        m_isHead = request.method() == http::verb::head;
        // The answer may come from another thread, which must not be the one to destroy the connection.
        const auto respond = [self = this->shared_from_this(), executor = m_stream.get_executor(),
                              keepsAlive = request.keep_alive()](WebResponse response) mutable {
            asio::post(executor, [self = std::move(self), response = std::move(response),
                                  keepsAlive]() mutable { self->send(std::move(response), keepsAlive); });
        };
        m_handler({m_isHead ? "GET" : std::string(request.method_string()), std::string(request.target()),
                   std::string(request[http::field::authorization]),
                   std::string(request[http::field::accept_language]), std::move(request.body())},
                  respond);
    }

    void send(WebResponse given, bool keepsAlive)
    {
        m_response = {};
        m_response.result(given.status);
        m_response.keep_alive(keepsAlive);
        m_response.set(http::field::content_type, given.type + "; charset=utf-8");
        m_response.set(http::field::cache_control, "no-store");
        m_response.set(
            "Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'");
        m_response.set("X-Content-Type-Options", "nosniff");
        m_response.set("Referrer-Policy", "no-referrer");
        if (given.status == 401)
            m_response.set(http::field::www_authenticate, "Bearer");
        if (given.status == 429)
            m_response.set(http::field::retry_after, "1");
        m_response.content_length(given.body.size());
        m_response.body() = std::exchange(m_isHead, false) ? std::string() : std::move(given.body);
        setWaiting(true); // one that won't take its response can be closed for room, too
        socket().expires_after(longestDownload);
        http::async_write(
            m_stream, m_response,
            Completion(then(keepsAlive ? &HttpConnection::awaitRequest : &HttpConnection::finish)));
    }

    /** Closing with a request still arriving would reset the connection before the refusal is read. */
    void finish()
    {
        beast::error_code ignored;
        socket().socket().shutdown(tcp::socket::shutdown_send, ignored);
        socket().expires_after(std::chrono::seconds(2));
        discardInput();
    }

    void discardInput()
    {
        m_buffer.clear();
        socket().async_read_some(m_buffer.prepare(largestHeader),
                                 Completion(then(&HttpConnection::discardInput)));
    }

    Stream m_stream;
    const HttpServer::Handler& m_handler;
    Connections& m_all;
    std::optional<std::list<std::function<void()>>::iterator> m_place;
    beast::flat_buffer m_buffer{largestBody + largestHeader};
    std::optional<http::request_parser<http::string_body>> m_parser;
    http::response<http::string_body> m_response;
    bool m_isHead = false;
};

asio::ssl::context tlsFor(const Listening& listening)
{
    asio::ssl::context tls(asio::ssl::context::tls_server);
    SSL_CTX_set_min_proto_version(tls.native_handle(), TLS1_2_VERSION);
    try {
        tls.use_certificate_chain_file(QFile::encodeName(listening.certificate).toStdString());
        tls.use_private_key_file(QFile::encodeName(listening.key).toStdString(), asio::ssl::context::pem);
    } catch (const boost::system::system_error& error) {
        throw Error(
            Tr::tr("%1 and %2 can't be read as a certificate and its key in PEM (%3).")
                .arg(listening.certificate, listening.key, QString::fromStdString(error.code().message())));
    }
    return tls;
}

} // namespace

class HttpServer::Listener
{
public:
    Listener(const Listening& listening, Handler handler)
        : m_handler(std::move(handler))
    {
        if (!listening.certificate.isEmpty())
            m_tls.emplace(tlsFor(listening));
        try {
            const tcp::endpoint endpoint(asio::ip::make_address(listening.host.toStdString()),
                                         listening.port);
            m_acceptor = tcp::acceptor(m_io, endpoint, true);
        } catch (const boost::system::system_error& error) {
            throw Error(
                Tr::tr("The study can't be served at %1, port %2 (%3). If the port is taken, choose another.")
                    .arg(listening.host, QString::number(listening.port),
                         QString::fromStdString(error.code().message())));
        }
        port = m_acceptor.local_endpoint().port();
        accept();
        m_thread = std::thread([this] { m_io.run(); });
    }

    void stop()
    {
        m_io.stop();
        if (m_thread.joinable())
            m_thread.join();
    }

    quint16 port = 0;

private:
    /** Whoever has been silent for longest gives way, so that hoarding connections keeps nobody out. */
    void makeRoom()
    {
        if (!m_connections.closers.empty())
            std::function(m_connections.closers.front())();
    }

    void accept()
    {
        m_acceptor.async_accept([this](beast::error_code error, tcp::socket socket) {
            if (error || m_connections.count >= mostConnections)
                makeRoom();
            if (error) { // most likely the system allows no more open files
                m_pause.expires_after(std::chrono::milliseconds(1));
                return m_pause.async_wait([this](beast::error_code) { accept(); });
            }
            socket.set_option(tcp::no_delay(true), error);
            using TlsStream = beast::ssl_stream<beast::tcp_stream>;
            if (m_tls)
                std::make_shared<HttpConnection<TlsStream>>(TlsStream(std::move(socket), *m_tls), m_handler,
                                                            m_connections)
                    ->start();
            else
                std::make_shared<HttpConnection<beast::tcp_stream>>(beast::tcp_stream(std::move(socket)),
                                                                    m_handler, m_connections)
                    ->start();
            accept();
        });
    }

    // The connections die with m_io, and refer to the three before it.
    Handler m_handler;
    Connections m_connections;
    std::optional<asio::ssl::context> m_tls;
    asio::io_context m_io{1};
    tcp::acceptor m_acceptor{m_io};
    asio::steady_timer m_pause{m_io};
    std::thread m_thread;
};

HttpServer::HttpServer(const Listening& listening, Handler handler)
    : m_listener(std::make_unique<Listener>(listening, std::move(handler)))
{
}

HttpServer::~HttpServer()
{
    stop();
}

quint16 HttpServer::port() const
{
    return m_listener->port;
}

void HttpServer::stop()
{
    m_listener->stop();
}

} // namespace secondturn
