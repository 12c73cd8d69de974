#pragma once

#include "common/net/stream_queue.hpp"
#include "common/net/web/session.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace buckshot::web {

namespace beast = boost::beast;

/// One player's WebSocket.
///
/// TCP never drops what it has been given, and the kernel would take seconds' worth of snapshots from us
/// while the link is slow. So packets are handed over only when the kernel has sent all that it had. Until
/// then they wait in a StreamQueue, where a newer snapshot replaces an older one.
class WebSocketSession final : public Session {
public:
    WebSocketSession(SharedState& shared, PeerId id, Socket socket, Ip client);

    /// Answers the handshake's request.
    void start(const beast::http::request<beast::http::empty_body>& request);
    /// Sends the packets of one flush.
    void send(std::vector<StreamQueue::Packet> packets);
    /// Reads again, if it had stopped because its share of the inbox was full.
    void resume_reading();
    /// Sends what is queued and then closes, unless that takes longer than `timeout`.
    void close(Duration timeout);
    void abort() override;

private:
    void on_accepted(ErrorCode error);
    void read();
    void on_read(ErrorCode error);
    /// Returns whether the inbox has room for more.
    bool report(NetEvent::Kind kind, Channel channel = Channel::reliable, ByteView bytes = {});

    void write_queue();
    void on_writable(ErrorCode error);
    void write_next(ErrorCode error);
    void on_closed(ErrorCode error);

    SharedState& shared_;
    PeerId id_;
    Ip client_;
    beast::websocket::stream<Socket, false> stream_; ///< `false` leaves out permessage-deflate.
    bool connected_ = false;                         ///< From the `connected` event until the `closed` one.
    std::optional<Instant> close_deadline_;

    beast::flat_buffer input_;
    bool reading_paused_ = false;
    TokenBucket control_frames_{10, 50};

    StreamQueue queue_;
    bool writing_ = true;                        ///< Or waiting to. The handshake is the first write.
    std::vector<StreamQueue::Packet> unwritten_; ///< Taken from the queue. The next to write is last.
    Bytes message_;                              ///< Being written.
};

} // namespace buckshot::web
