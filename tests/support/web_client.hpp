#pragma once

#include "common/net/websocket_frame.hpp"
#include "common/platform/files.hpp"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include <cstring>
#include <map>
#include <system_error>
#include <utility>

// A browser's side of HTTP and WebSocket, on bare sockets, so that it shares no code with the server and can
// break the rules.

namespace buckshot::test {

struct TcpOptions {
    Ip from = loopback_ip; ///< Any of 127.0.0.0/8, or ::1. The server is at 127.0.0.1, or ::1.
    int receive_buffer = 0;
};

struct HttpAnswer {
    int status = 0; ///< 0 if the connection was closed instead.
    std::map<std::string, std::string> headers{};
    std::string body{};
};

/// A TCP connection to this machine. Only a failing test reaches a timeout.
class TcpClient {
public:
    explicit TcpClient(std::uint16_t port, const TcpOptions& options = {})
        : socket_(socket(options.from.is_v4() ? AF_INET : AF_INET6, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        const int on = 1;
        setsockopt(socket_.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        if (options.receive_buffer > 0) {
            setsockopt(socket_.get(), SOL_SOCKET, SO_RCVBUF, &options.receive_buffer, sizeof(int));
        }
        const sockaddr_in from{AF_INET, 0, {htonl(options.from.v4_bits())}, {}};
        const sockaddr_in to{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
        const sockaddr_in6 to_v6{AF_INET6, htons(port), 0, in6addr_loopback, 0};
        const auto call = [this](auto function, const auto& address) {
            return function(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
        };
        if (options.from.is_v4() ? !call(::bind, from) || !call(::connect, to) : !call(::connect, to_v6)) {
            throw std::system_error(errno, std::generic_category());
        }
    }

    /// Returns false if the server has reset the connection.
    bool write(std::string_view text) const {
        return ::send(socket_.get(), text.data(), text.size(), MSG_NOSIGNAL) >= 0;
    }

    /// Appends to `input`, and returns whether anything came.
    bool read_more(std::chrono::milliseconds timeout = 30s) {
        pollfd entry{socket_.get(), POLLIN, 0};
        if (closed || ::poll(&entry, 1, static_cast<int>(timeout.count())) <= 0) {
            return false;
        }
        std::array<char, 16384> block;
        const ssize_t count = recv(socket_.get(), block.data(), block.size(), 0);
        closed = count <= 0;
        input.append(block.data(), closed ? 0 : static_cast<std::size_t>(count));
        return !closed;
    }

    /// Reads to the end, and returns whether there was one.
    bool gets_closed() {
        while (read_more()) {
        }
        return closed;
    }

    HttpAnswer read_answer(bool has_body = true) {
        while (input.find("\r\n\r\n") == std::string::npos) {
            if (!read_more()) {
                return {};
            }
        }
        HttpAnswer answer{std::stoi(take_line().substr(std::strlen("HTTP/1.1 ")))};
        for (std::string line = take_line(); !line.empty(); line = take_line()) {
            answer.headers[line.substr(0, line.find(':'))] = line.substr(line.find(':') + 2);
        }
        const auto length = answer.headers.find("Content-Length");
        const std::size_t size = has_body && length != answer.headers.end() ? std::stoul(length->second) : 0;
        while (input.size() < size && read_more()) {
        }
        answer.body = input.substr(0, size);
        input.erase(0, size);
        return answer;
    }

    /// Each of `headers` ends in CRLF.
    HttpAnswer get(const std::string& target, const std::string& headers = "") {
        write("GET " + target + " HTTP/1.1\r\nHost: forest\r\n" + headers + "\r\n");
        return read_answer();
    }

    HttpAnswer upgrade(const std::string& headers = "", const std::string& target = "/play") {
        return get(target, "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                           "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n" +
                               headers);
    }

    enum class Opcode : std::uint8_t { text = 1, binary = 2, close = 8, ping = 9 };
    struct Frame {
        Opcode opcode;
        Bytes payload;
    };

    /// Sends a WebSocket message, under a mask of zeros.
    bool write_frame(ByteView payload, Opcode opcode = Opcode::binary) const {
        const std::size_t size = payload.size();
        std::string frame{static_cast<char>(0x80U | static_cast<unsigned>(opcode)),
                          static_cast<char>(0x80U | std::min<std::size_t>(size, 126))};
        if (size >= 126) {
            frame += {static_cast<char>(size >> 8U), static_cast<char>(size)};
        }
        return write(frame.append(4, '\0').append(payload.begin(), payload.end()));
    }

    std::optional<Frame> read_frame(std::chrono::milliseconds timeout = 30s) {
        const auto byte = [this](std::size_t at) -> std::size_t {
            return at < input.size() ? static_cast<std::uint8_t>(input[at]) : 0;
        };
        do {
            const std::size_t start = byte(1) == 126 ? 4 : 2;
            const std::size_t size = byte(1) == 126 ? byte(2) << 8U | byte(3) : byte(1);
            if (input.size() >= start + size) {
                Frame frame{static_cast<Opcode>(byte(0) & 0xFU),
                            Bytes(input.data() + start, input.data() + start + size)};
                input.erase(0, start + size);
                return frame;
            }
        } while (read_more(timeout));
        return std::nullopt;
    }

    std::string input;
    bool closed = false;

private:
    std::string take_line() {
        std::string line = input.substr(0, input.find("\r\n"));
        input.erase(0, line.size() + 2);
        return line;
    }

    storage::FileDescriptor socket_;
};

/// The transport that the page has, for a native GameClient.
class WebSocketClient final : public Transport {
public:
    explicit WebSocketClient(std::uint16_t port, std::string headers = "", const TcpOptions& options = {})
        : port_(port), headers_(std::move(headers)), options_(options) {}

    PeerId connect() override {
        peer_ = PeerId{static_cast<std::uint32_t>(peer_) + 1};
        announced_ = false;
        try {
            if (tcp_.emplace(port_, options_).upgrade(headers_).status != 101) {
                tcp_.reset();
            }
        } catch (const std::system_error&) {
            tcp_.reset();
        }
        return peer_;
    }

    std::optional<NetEvent> poll(Instant /*now*/) override {
        if (!tcp_) {
            return std::nullopt;
        }
        NetEvent event{.kind = NetEvent::Kind::connected, .peer = peer_, .route = Route::websocket};
        if (!std::exchange(announced_, true)) {
            return event;
        }
        const std::optional<TcpClient::Frame> frame = tcp_->read_frame(0ms);
        if (frame && frame->opcode == TcpClient::Opcode::binary) {
            const FramedPacket packet = unframe_packet(frame->payload).value();
            event.kind = NetEvent::Kind::received;
            event.channel = packet.channel;
            event.bytes.assign(packet.bytes.begin(), packet.bytes.end());
            return event;
        }
        if (!frame && !tcp_->closed) {
            return std::nullopt;
        }
        tcp_.reset();
        event.kind = NetEvent::Kind::closed;
        return event;
    }

    void send(PeerId peer, Channel channel, ByteView bytes) override {
        if (tcp_ && peer == peer_) {
            tcp_->write_frame(frame_packet(channel, bytes));
        }
    }
    void flush() override {}
    void close(PeerId peer) override {
        if (peer == peer_) {
            tcp_.reset();
        }
    }
    void wait(Duration /*timeout*/) override {}

    [[nodiscard]] TcpClient& connection() { return tcp_.value(); }

private:
    std::uint16_t port_;
    std::string headers_;
    TcpOptions options_;
    std::optional<TcpClient> tcp_;
    PeerId peer_ = PeerId::none;
    bool announced_ = false;
};

} // namespace buckshot::test
