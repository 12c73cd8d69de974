#pragma once

#include "common/net/http/connection_limits.hpp"
#include "common/net/site.hpp"
#include "common/net/web/inbox.hpp"
#include "common/net/web/tcp.hpp"

namespace buckshot::web {

class HttpSession;
class WebSocketSession;

/// What all connections share. Only the web server's thread uses it, except for `inbox`.
struct SharedState {
    Inbox& inbox;
    Site site;
    std::vector<IpRange> trusted_proxies;
    std::string server_json;
    http::ConnectionLimits limits{};
    http::RequestRates rates{};
    std::map<PeerId, std::shared_ptr<HttpSession>> http_sessions{};
    std::map<PeerId, std::shared_ptr<WebSocketSession>> websockets{};
};

/// One TCP connection, which is aborted if it misses its deadline. Each operation that is in progress holds a
/// pointer to the session, which so lives until the last has finished.
class Session : public std::enable_shared_from_this<Session> {
public:
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    virtual ~Session() = default;

    /// Closes the socket at once, and removes the session from the shared state.
    virtual void abort() = 0;

protected:
    explicit Session(const Executor& executor) : timer_(executor) {}

    /// Replaces the deadline.
    void abort_at(Instant deadline) {
        timer_.expires_at(deadline);
        timer_.async_wait([self = shared_from_this()](ErrorCode error) {
            // The deadline may have been replaced after this call was queued.
            if (!error && self->timer_.expiry() <= Clock::now()) {
                self->abort();
            }
        });
    }
    void clear_deadline() { timer_.expires_at(Instant::max()); }

    /// Makes a completion handler that keeps the session alive, and calls one of its functions.
    template <typename Derived>
    auto then(void (Derived::*next)(ErrorCode)) {
        return [self = std::static_pointer_cast<Derived>(shared_from_this()),
                next](ErrorCode error, std::size_t /*bytes*/ = 0) { ((*self).*next)(error); };
    }

private:
    Timer timer_;
};

} // namespace buckshot::web
