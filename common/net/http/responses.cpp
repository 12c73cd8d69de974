#include "common/net/http/responses.hpp"

#include "common/net/http/request_fields.hpp"

namespace buckshot::http {
namespace {

std::string_view explanation_of(Status status) {
    switch (status) {
    case Status::not_found: return "This server has only the game's own files.\n";
    case Status::method_not_allowed: return "Only GET and HEAD are allowed.\n";
    case Status::content_too_large: return "A request may not have a body.\n";
    case Status::upgrade_required:
        return "This is the game's WebSocket. A proxy must pass on the Upgrade and Connection headers.\n";
    case Status::too_many_requests: return "There are too many requests. Try again in a moment.\n";
    case Status::header_too_large: return "The request is too large.\n";
    case Status::unavailable: return "The server has too many connections. Try again in a moment.\n";
    default: return "That is not an HTTP request.\n";
    }
}

Response uncached_response(Status status, std::string_view content_type, std::string_view body) {
    return {status,
            {{"Content-Type", content_type},
             {"Cache-Control", "no-store"},
             {"X-Content-Type-Options", "nosniff"}},
            body};
}

Response file_response(const Request& request, const SiteFile& file) {
    // "no-cache" lets a browser keep the file, but has it ask each time whether its copy is still current.
    Response response{.headers = {{"ETag", file.etag},
                                  {"Cache-Control", "no-cache"},
                                  {"Vary", "Accept-Encoding"},
                                  {"X-Content-Type-Options", "nosniff"}}};
    if (matches_etag(request.if_none_match, file.etag)) {
        response.status = Status::not_modified;
        return response;
    }
    response.headers.emplace_back("Content-Type", file.content_type);
    response.body = file.contents;
    if (!file.gzipped.empty() && accepts_gzip(request.accept_encoding)) {
        response.headers.emplace_back("Content-Encoding", "gzip");
        response.body = file.gzipped;
    }
    return response;
}

} // namespace

Response respond(const Request& request, const Site& site, std::string_view server_json) {
    if (request.method != "GET" && request.method != "HEAD") {
        return error_response(Status::method_not_allowed);
    }
    const std::optional<std::string_view> name = requested_name(request.target);
    if (name == "server.json") {
        return uncached_response(Status::ok, "application/json", server_json);
    }
    if (name == websocket_name) {
        return error_response(Status::upgrade_required);
    }
    const auto file = name ? site.find(*name) : site.end();
    return file == site.end() ? error_response(Status::not_found) : file_response(request, file->second);
}

Response error_response(Status status) {
    Response response = uncached_response(status, "text/plain; charset=utf-8", explanation_of(status));
    if (status == Status::method_not_allowed) {
        response.headers.emplace_back("Allow", "GET, HEAD");
    } else if (status == Status::upgrade_required) {
        response.headers.emplace_back("Upgrade", "websocket");
    } else if (status == Status::too_many_requests || status == Status::unavailable) {
        response.headers.emplace_back("Retry-After", "2");
    }
    return response;
}

} // namespace buckshot::http
