#pragma once

#include "common/net/site.hpp"

#include <cstdint>
#include <vector>

// What the server answers to each HTTP request, apart from how requests and responses travel.

namespace buckshot::http {

/// The WebSocket's path, without its slash.
inline constexpr std::string_view websocket_name = "play";

enum class Status : std::uint16_t {
    ok = 200,
    not_modified = 304,
    bad_request = 400,
    not_found = 404,
    method_not_allowed = 405,
    content_too_large = 413,
    upgrade_required = 426,
    too_many_requests = 429,
    header_too_large = 431,
    unavailable = 503,
};

struct Request {
    std::string_view method;
    std::string_view target;
    std::string_view accept_encoding{};
    std::string_view if_none_match{};
};

struct Response {
    Status status = Status::ok;
    /// All but Content-Length and Connection.
    std::vector<std::pair<std::string_view, std::string_view>> headers{};
    std::string_view body{}; ///< For HEAD too, whose response states this length and leaves the body out.
};

/// Answers any request but a WebSocket's handshake. The response points into `site` and `server_json`.
Response respond(const Request& request, const Site& site, std::string_view server_json);

/// An error, with one line of text that explains it.
Response error_response(Status status);

} // namespace buckshot::http
