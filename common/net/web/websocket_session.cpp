#include "common/net/web/websocket_session.hpp"

#include "common/net/websocket_frame.hpp"

namespace buckshot::web {
namespace {

constexpr Duration websocket_handshake_timeout = 5s;
/// Drops a peer that keeps sending but reads nothing. The game drops a silent one sooner.
constexpr Duration stalled_reader_timeout = 15s;

} // namespace

WebSocketSession::WebSocketSession(SharedState& shared, PeerId id, Socket socket, Ip client)
    : Session(socket.get_executor()), shared_(shared), id_(id), client_(client), stream_(std::move(socket)) {}

void WebSocketSession::start(const beast::http::request<beast::http::empty_body>& request) {
    // From here on, the socket is writable only when the kernel has nothing left to send.
    limit_unsent_bytes(stream_.next_layer(), 1);
    ErrorCode ignored;
    std::ignore = stream_.next_layer().non_blocking(true, ignored);
    stream_.binary(true);
    stream_.auto_fragment(false);
    stream_.read_message_max(max_frame_size);
    // Beast answers pings by itself, so the game's limit on packets never sees a flood of them.
    stream_.control_callback([this](beast::websocket::frame_type, beast::string_view) {
        if (!control_frames_.take(Clock::now())) {
            abort();
        }
    });
    abort_at(Clock::now() + websocket_handshake_timeout);
    stream_.async_accept(request, then(&WebSocketSession::on_accepted));
}

void WebSocketSession::on_accepted(ErrorCode error) {
    if (error || close_deadline_ || !stream_.next_layer().is_open()) {
        abort();
        return;
    }
    clear_deadline();
    connected_ = true;
    writing_ = false;
    report(NetEvent::Kind::connected);
    read();
}

void WebSocketSession::read() {
    input_.clear();
    stream_.async_read(input_, then(&WebSocketSession::on_read));
}

void WebSocketSession::on_read(ErrorCode error) {
    const ByteView message(static_cast<const std::uint8_t*>(input_.cdata().data()), input_.size());
    const std::optional<FramedPacket> packet = unframe_packet(message);
    if (error || !connected_ || !stream_.got_binary() || !packet) {
        abort();
    } else if (report(NetEvent::Kind::received, packet->channel, packet->bytes)) {
        read();
    } else {
        reading_paused_ = true;
    }
}

void WebSocketSession::resume_reading() {
    if (std::exchange(reading_paused_, false)) {
        read();
    }
}

bool WebSocketSession::report(NetEvent::Kind kind, Channel channel, ByteView bytes) {
    return shared_.inbox.push({kind, id_, client_, channel, {bytes.begin(), bytes.end()}, Route::websocket});
}

void WebSocketSession::send(std::vector<StreamQueue::Packet> packets) {
    if (queue_.push(std::move(packets))) {
        write_queue();
    } else {
        abort();
    }
}

void WebSocketSession::close(Duration timeout) {
    close_deadline_ = std::min(Clock::now() + timeout, close_deadline_.value_or(Instant::max()));
    abort_at(*close_deadline_);
    write_queue();
}

void WebSocketSession::write_queue() {
    if (writing_) {
        return;
    }
    if (queue_.empty()) {
        if (close_deadline_) {
            writing_ = true;
            stream_.async_close(beast::websocket::close_code::normal, then(&WebSocketSession::on_closed));
        }
        return;
    }
    writing_ = true;
    abort_at(close_deadline_.value_or(Clock::now() + stalled_reader_timeout));
    // On a non-blocking socket this only asks. On a link with room, no packet then waits in the queue at all.
    ErrorCode busy;
    std::ignore = stream_.next_layer().wait(Socket::wait_write, busy);
    if (busy) {
        stream_.next_layer().async_wait(Socket::wait_write, then(&WebSocketSession::on_writable));
    } else {
        on_writable({});
    }
}

void WebSocketSession::on_writable(ErrorCode error) {
    unwritten_ = queue_.take();
    std::ranges::reverse(unwritten_);
    write_next(error);
}

void WebSocketSession::write_next(ErrorCode error) {
    if (error || !connected_) {
        abort();
    } else if (!unwritten_.empty()) {
        message_ = frame_packet(unwritten_.back().channel, unwritten_.back().bytes);
        unwritten_.pop_back();
        stream_.async_write(asio::buffer(message_), then(&WebSocketSession::write_next));
    } else {
        if (!close_deadline_) {
            clear_deadline();
        }
        writing_ = false;
        write_queue();
    }
}

void WebSocketSession::on_closed(ErrorCode /*error*/) {
    abort();
}

void WebSocketSession::abort() {
    const auto keep_alive = shared_from_this();
    ErrorCode ignored;
    std::ignore = stream_.next_layer().close(ignored);
    clear_deadline();
    if (std::exchange(connected_, false)) {
        report(NetEvent::Kind::closed);
    }
    shared_.limits.remove(id_);
    shared_.websockets.erase(id_);
}

} // namespace buckshot::web
