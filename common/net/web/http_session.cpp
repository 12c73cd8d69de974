#include "common/net/web/http_session.hpp"

#include "common/net/http/request_fields.hpp"
#include "common/net/web/websocket_session.hpp"

#include <boost/asio/write.hpp>
#include <boost/beast/http/write.hpp>

#include <sstream>

namespace buckshot::web {
namespace {

/// Room for the cookies of other sites on the same host, which a browser sends to every port.
constexpr std::uint32_t max_request_bytes = 16 * 1024;
constexpr int max_requests_per_connection = 100;
/// For a whole request to arrive, counted from the connection's start or its last response.
constexpr Duration request_timeout = 5s;
/// A body is written in pieces of this size, each of which must leave within `piece_timeout`.
constexpr int piece_bytes = 32 * 1024;
constexpr Duration piece_timeout = 15s;
constexpr Duration response_timeout = 5min;
/// Closing a socket with unread input resets the connection, and the client may then lose the response. So
/// some input is read first, and discarded (a lingering close).
constexpr Duration linger_timeout = 1s;
constexpr int max_discards = 64;

std::string_view to_std(beast::string_view text) {
    return {text.data(), text.size()};
}

beast::string_view to_beast(std::string_view text) {
    return {text.data(), text.size()};
}

} // namespace

HttpSession::HttpSession(SharedState& shared, PeerId id, Socket socket, Ip peer)
    : Session(socket.get_executor()), shared_(shared), id_(id), socket_(std::move(socket)), peer_(peer) {}

void HttpSession::start() {
    ErrorCode ignored;
    // Nagle's algorithm would hold back each small write until the one before is acknowledged.
    std::ignore = socket_.set_option(Tcp::no_delay(true), ignored);
    limit_unsent_bytes(socket_, piece_bytes);
    read_request();
}

void HttpSession::abort() {
    const auto keep_alive = shared_from_this();
    ErrorCode ignored;
    std::ignore = socket_.close(ignored);
    clear_deadline();
    shared_.limits.remove(id_);
    shared_.http_sessions.erase(id_);
}

void HttpSession::read_request() {
    parser_.emplace();
    parser_->header_limit(max_request_bytes);
    abort_at(Clock::now() + request_timeout);
    parsed_bytes_ = 0;
    parse_input();
}

// Beast's own reader applies its limit to each read and not to their sum, so the bytes are counted here.
void HttpSession::parse_input() {
    ErrorCode error = beast::http::error::need_more;
    const std::size_t parsed = unparsed_.empty() ? 0 : parser_->put(asio::buffer(unparsed_), error);
    unparsed_.erase(0, parsed);
    parsed_bytes_ += parsed;
    if (parsed_bytes_ > max_request_bytes || error == beast::http::error::header_limit) {
        refuse(http::Status::header_too_large);
    } else if (!error) {
        answer_request();
    } else if (error != beast::http::error::need_more) {
        refuse(error == beast::http::error::body_limit ? http::Status::content_too_large
                                                       : http::Status::bad_request);
    } else {
        socket_.async_read_some(asio::buffer(block_),
                                [this, self = shared_from_this()](ErrorCode read_error, std::size_t bytes) {
                                    if (read_error || !socket_.is_open()) {
                                        abort();
                                        return;
                                    }
                                    unparsed_.append(block_.data(), bytes);
                                    parse_input();
                                });
    }
}

void HttpSession::answer_request() {
    const auto& request = parser_->get();
    const Ip client = http::client_address(peer_, header("X-Forwarded-For"), shared_.trusted_proxies);
    if (!shared_.rates.allow(client, Clock::now()) || !shared_.limits.begin_request(id_, client)) {
        refuse(http::Status::too_many_requests);
    } else if (!parser_->is_done()) {
        refuse(request.method() == beast::http::verb::get ? http::Status::content_too_large
                                                          : http::Status::method_not_allowed);
    } else if (beast::websocket::is_upgrade(request) &&
               http::requested_name(to_std(request.target())) == http::websocket_name) {
        upgrade(client);
    } else {
        keep_alive_ =
            request.version() == 11 && request.keep_alive() && ++requests_ < max_requests_per_connection;
        server_json_ = shared_.server_json;
        send(http::respond({to_std(request.method_string()), to_std(request.target()),
                            header("Accept-Encoding"), header("If-None-Match")},
                           shared_.site, server_json_));
    }
}

std::string HttpSession::header(std::string_view name) const {
    std::string values;
    for (auto [field, end] = parser_->get().equal_range(to_beast(name)); field != end; ++field) {
        values += values.empty() ? "" : ",";
        values += to_std(field->value());
    }
    return values;
}

void HttpSession::upgrade(Ip client) {
    if (!shared_.inbox.has_room_for_peer() || !shared_.limits.upgrade(id_)) {
        refuse(http::Status::unavailable);
        return;
    }
    clear_deadline();
    shared_.http_sessions.erase(id_);
    const auto websocket = std::make_shared<WebSocketSession>(shared_, id_, std::move(socket_), client);
    shared_.websockets[id_] = websocket;
    websocket->start(parser_->get());
}

void HttpSession::refuse(http::Status status) {
    keep_alive_ = false;
    send(http::error_response(status));
}

void HttpSession::send(const http::Response& response) {
    beast::http::response<beast::http::empty_body> message;
    message.result(static_cast<unsigned>(response.status));
    for (const auto& [name, value] : response.headers) {
        message.set(to_beast(name), to_beast(value));
    }
    if (response.status != http::Status::not_modified) {
        message.content_length(response.body.size());
    }
    message.keep_alive(keep_alive_);
    std::ostringstream text;
    text << message.base();
    response_header_ = text.str();
    unsent_body_ = parser_->get().method() == beast::http::verb::head ? "" : response.body;
    response_deadline_ = Clock::now() + response_timeout;
    write_piece(response_header_);
}

void HttpSession::write_piece(std::string_view header) {
    const std::string_view piece = unsent_body_.substr(0, piece_bytes);
    unsent_body_.remove_prefix(piece.size());
    abort_at(std::min(Clock::now() + piece_timeout, response_deadline_));
    asio::async_write(socket_, std::array{asio::buffer(header), asio::buffer(piece)},
                      then(&HttpSession::on_written));
}

void HttpSession::on_written(ErrorCode error) {
    if (error || !socket_.is_open()) {
        abort();
        return;
    }
    if (!unsent_body_.empty()) {
        write_piece("");
        return;
    }
    shared_.limits.end_request(id_);
    if (keep_alive_) {
        read_request();
        return;
    }
    std::ignore = socket_.shutdown(Socket::shutdown_send, error);
    abort_at(Clock::now() + linger_timeout);
    discard_input(error);
}

void HttpSession::discard_input(ErrorCode error) {
    if (error || ++discards_ > max_discards) {
        abort();
        return;
    }
    socket_.async_read_some(asio::buffer(block_), then(&HttpSession::discard_input));
}

} // namespace buckshot::web
