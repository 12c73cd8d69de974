#pragma once

#include "common/net/http/responses.hpp"
#include "common/net/web/session.hpp"

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>

namespace buckshot::web {

namespace beast = boost::beast;

/// Answers one connection's HTTP requests in turn, until it ends or becomes a WebSocket.
class HttpSession final : public Session {
public:
    HttpSession(SharedState& shared, PeerId id, Socket socket, Ip peer);

    void start();
    void abort() override;

private:
    void read_request();
    void parse_input();
    void answer_request();
    /// The values of every header of the request with this name, with commas between.
    [[nodiscard]] std::string header(std::string_view name) const;
    void upgrade(Ip client);

    /// Sends an error, and ends the connection.
    void refuse(http::Status status);
    void send(const http::Response& response);
    void write_piece(std::string_view header);
    void on_written(ErrorCode error);
    void discard_input(ErrorCode error);

    SharedState& shared_;
    PeerId id_;
    Socket socket_;
    Ip peer_;

    std::array<char, 4096> block_{}; ///< Being read.
    std::string unparsed_;
    std::size_t parsed_bytes_ = 0; ///< Of this request.
    std::optional<beast::http::request_parser<beast::http::empty_body>> parser_;
    int requests_ = 0;
    bool keep_alive_ = false;
    int discards_ = 0;

    std::string server_json_; ///< A copy, as the server may be renamed during a response.
    std::string response_header_;
    std::string_view unsent_body_;
    Instant response_deadline_;
};

} // namespace buckshot::web
