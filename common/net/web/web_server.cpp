#include "common/net/web/web_server.hpp"

#include "common/net/http/request_fields.hpp"
#include "common/net/web/compression.hpp"
#include "common/net/web/http_session.hpp"
#include "common/net/web/websocket_session.hpp"
#include "common/platform/thread.hpp"

#include <boost/asio/post.hpp>
#include <nlohmann/json.hpp>

#include <set>

namespace buckshot::web {
namespace {

/// For a closing WebSocket's last packets to leave.
constexpr Duration close_timeout = 2s;
/// The same, as the server exits. It must do so within 2 s, of which removing port mappings may take 1.2 s.
constexpr Duration exit_timeout = 400ms;
/// After a failure to accept, such as for lack of file descriptors, which trying again at once would repeat.
constexpr Duration accept_retry_delay = 100ms;

std::string to_json(const ServerInfo& info) {
    const nlohmann::json json{{"version", info.version}, {"protocol", info.protocol}, {"name", info.name}};
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Accepts connections. Once it has started, only the web server's thread uses it.
class Listener {
public:
    Listener(asio::io_context& io, const SocketAddress& bind, SharedState& shared)
        : shared_(shared), acceptors_(open_tcp_port(io, bind)) {}

    [[nodiscard]] std::uint16_t port() const { return acceptors_.front().local_endpoint().port(); }

    void start() {
        for (Acceptor& acceptor : acceptors_) {
            accept(acceptor);
        }
    }

    void stop() {
        for (Acceptor& acceptor : acceptors_) {
            acceptor.close();
        }
    }

private:
    void accept(Acceptor& acceptor) {
        acceptor.async_accept(acceptor.get_executor(), [this, &acceptor](ErrorCode error, Socket socket) {
            if (!acceptor.is_open()) {
                return;
            }
            if (error) {
                const auto timer = std::make_shared<Timer>(acceptor.get_executor(), accept_retry_delay);
                timer->async_wait([this, &acceptor, timer](ErrorCode) { accept(acceptor); });
                return;
            }
            start_session(std::move(socket));
            accept(acceptor);
        });
    }

    void start_session(Socket socket) {
        const std::optional<Ip> peer = remote_address(socket);
        if (!peer) {
            return;
        }
        const PeerId id{++last_id_};
        const auto session = std::make_shared<HttpSession>(shared_, id, std::move(socket), *peer);
        shared_.http_sessions[id] = session;
        session->start();
        const bool is_proxy = http::is_trusted_proxy(*peer, shared_.trusted_proxies);
        if (const std::optional<PeerId> evicted = shared_.limits.add(id, is_proxy ? std::nullopt : peer)) {
            shared_.http_sessions.at(*evicted)->abort();
        }
    }

    SharedState& shared_;
    std::vector<Acceptor> acceptors_;
    std::uint32_t last_id_ = 0;
};

class WebServer final : public WebTransport {
public:
    WebServer(const Site& site, const WebSettings& settings)
        : inbox_(settings.wake),
          shared_{inbox_, site, settings.trusted_proxies, to_json(settings.info)},
          listener_(io_, settings.bind, shared_),
          port_(listener_.port()),
          info_(settings.info),
          thread_([this](const BackgroundLoop::KeepGoing& keep_going) { run(keep_going); }) {}

    /// The thread ends when the last socket has closed.
    ~WebServer() override {
        try {
            flush();
            post([this] { close_all(); });
        } catch (const std::exception&) {
            io_.stop();
        }
    }

    [[nodiscard]] std::uint16_t port() const override { return port_; }

    void set_server_name(const std::string& name) override {
        info_.name = name;
        post([this, json = to_json(info_)] { shared_.server_json = json; });
    }

    PeerId connect() override { return PeerId::none; }

    std::optional<NetEvent> poll(Instant /*now*/) override {
        if (events_.empty()) {
            take_events();
        }
        while (!events_.empty()) {
            NetEvent event = std::move(events_.front());
            events_.pop_front();
            if (event.kind == NetEvent::Kind::connected) {
                peers_.insert(event.peer);
            }
            if (event.kind == NetEvent::Kind::closed ? peers_.erase(event.peer) > 0
                                                     : peers_.contains(event.peer)) {
                return event;
            }
        }
        return std::nullopt;
    }

    void send(PeerId peer, Channel channel, ByteView bytes) override {
        if (peers_.contains(peer) && bytes.size() <= max_packet_size) {
            unflushed_[peer].push_back({channel, {bytes.begin(), bytes.end()}});
        }
    }

    void flush() override {
        if (!unflushed_.empty()) {
            post([this, flushed = std::exchange(unflushed_, {})]() mutable {
                for (auto& [peer, packets] : flushed) {
                    if (const auto websocket = find_websocket(peer)) {
                        websocket->send(std::move(packets));
                    }
                }
            });
        }
    }

    void close(PeerId peer) override {
        if (peers_.erase(peer) > 0) {
            flush();
            post([this, peer] {
                if (const auto websocket = find_websocket(peer)) {
                    websocket->close(close_timeout);
                }
            });
        }
    }

    void wait(Duration timeout) override {
        if (events_.empty()) {
            inbox_.wait(timeout);
        }
    }

private:
    /// Has the web server's thread run `work`.
    void post(std::function<void()> work) { asio::post(io_, std::move(work)); }

    void take_events() {
        Inbox::Batch batch = inbox_.take();
        events_ = std::move(batch.events);
        if (batch.had_full_share) {
            post([this] {
                for (const auto& [id, websocket] : shared_.websockets) {
                    websocket->resume_reading();
                }
            });
        }
    }

    // The next three functions run on the web server's thread.

    void run(const BackgroundLoop::KeepGoing& keep_going) {
        try {
            // Connections that come meanwhile wait in the kernel's queue.
            compress_site(shared_.site, keep_going);
            listener_.start();
            io_.run();
        } catch (const std::exception&) {
            inbox_.fail(std::current_exception());
        }
    }

    void close_all() {
        listener_.stop();
        for (const auto& [id, session] : std::exchange(shared_.http_sessions, {})) {
            session->abort();
        }
        for (const auto& [id, websocket] : std::exchange(shared_.websockets, {})) {
            websocket->close(exit_timeout);
        }
    }

    [[nodiscard]] std::shared_ptr<WebSocketSession> find_websocket(PeerId peer) const {
        const auto found = shared_.websockets.find(peer);
        return found == shared_.websockets.end() ? nullptr : found->second;
    }

    Inbox inbox_;
    asio::io_context io_{1};

    // Used by the web server's thread.
    SharedState shared_;
    Listener listener_;

    // Used by the owner's thread.
    std::uint16_t port_;
    ServerInfo info_;
    std::deque<NetEvent> events_;
    std::set<PeerId> peers_; ///< Those that have connected, and that neither end has closed.
    std::map<PeerId, std::vector<StreamQueue::Packet>> unflushed_;

    BackgroundLoop thread_; ///< Last, so that it starts after all else and is joined before.
};

} // namespace
} // namespace buckshot::web

namespace buckshot {

std::unique_ptr<WebTransport> start_web_server(const Site& site, const WebSettings& settings) {
    return std::make_unique<web::WebServer>(site, settings);
}

} // namespace buckshot
