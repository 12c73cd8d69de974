#include "common/net/endpoint.hpp"

#include "common/base/error.hpp"
#include "common/base/number.hpp"
#include "common/base/utf8.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot {
namespace {

constexpr std::size_t max_host_length = 253;
constexpr std::size_t max_label_length = 63;

/// Removes quotes and brackets from both ends, and the punctuation of a sentence from the end. Square
/// brackets may belong to an IPv6 address, so they go only as a pair round everything.
std::string unwrap(std::string_view text) {
    constexpr std::u32string_view wrappers = U" \"'`<>()*“”„‘’«»「」,;!";
    std::u32string rest = decode_utf8(text);
    for (std::size_t size_before = 0; std::exchange(size_before, rest.size()) != rest.size();) {
        rest.erase(0, rest.find_first_not_of(wrappers));
        rest.erase(rest.find_last_not_of(wrappers) + 1);
        // A full stop after a letter is kept, as it makes a host name absolute.
        const bool full_stop = rest.size() > 1 && rest.back() == U'.' &&
                               (rest[rest.size() - 2] < U'A' || rest[rest.size() - 2] > U'z' ||
                                rest[rest.size() - 2] == U']' || rest[rest.size() - 2] == U'`');
        if (full_stop) {
            rest.pop_back();
        } else if (rest.starts_with(U'[') && rest.ends_with(U']')) {
            rest = rest.substr(1, rest.size() - 2);
        }
    }
    return encode_utf8(rest);
}

/// Reduces a pasted address or URL to its host and port.
std::string clean_address(std::string_view text) {
    std::string address = unwrap(normalize_pasted(text));
    if (const std::size_t scheme_end = address.find("://"); scheme_end != std::string::npos) {
        address.erase(0, scheme_end + 3);
    }
    return address.substr(0, address.find_first_of("/?#"));
}

bool is_host_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '.' ||
           c == '-' || c == '_';
}

bool is_host_name(std::string_view host) {
    bool valid = host.size() <= max_host_length && std::ranges::all_of(host, is_host_character);
    while (!host.empty()) {
        valid = take_until(host, '.').size() <= max_label_length && valid;
    }
    return valid;
}

/// Returns the host in its usual spelling.
std::string checked_host(std::string_view host) {
    if (host.empty()) {
        throw UsageError("the address is empty");
    }
    const std::string shown = clean_text(host, 48);
    const std::optional<Ip> ip = parse_ip(host.substr(0, host.find('%')));
    if (ip && !ip->is_v4() && !is_dialable(*ip)) {
        throw UsageError(
            fmt::format("\"{}\" is a link-local or multicast address; ask the host for another", shown));
    }
    if (ip) {
        return to_string(*ip);
    }
    if (host.find_first_not_of("0123456789.") == std::string_view::npos) {
        throw UsageError(fmt::format("\"{}\" is not four numbers from 0 to 255", shown));
    }
    if (host.find(':') != std::string_view::npos) {
        throw UsageError(
            fmt::format("\"{}\" is not an IPv6 address; with a port, write [2001:db8::7]:27616", shown));
    }
    if (!is_host_name(host)) {
        throw UsageError(fmt::format("\"{}\" is neither a host name nor an IP address", shown));
    }
    return std::string(host);
}

} // namespace

Endpoint parse_endpoint(std::string_view text, std::uint16_t port_if_none) {
    const std::string cleaned = clean_address(text);
    const std::string_view address = cleaned;
    const std::size_t colon = address.rfind(':');
    const bool has_port = address.starts_with('[')
                              ? colon != std::string_view::npos && address.find(']') < colon
                              : std::ranges::count(address, ':') == 1;
    Endpoint endpoint{checked_host(unwrap(address.substr(0, has_port ? colon : address.size()))),
                      port_if_none};
    if (has_port) {
        const std::string_view digits = trim(address.substr(colon + 1));
        endpoint.port = parse_decimal<std::uint16_t>(digits).value_or(0);
        if (endpoint.port == 0) {
            throw UsageError(
                fmt::format("the port must be from 1 to 65535, not \"{}\"", clean_text(digits, 12)));
        }
    }
    return endpoint;
}

std::string to_string(const Endpoint& endpoint) {
    const std::optional<Ip> ip = parse_ip(endpoint.host);
    return ip ? to_string(SocketAddress{*ip, endpoint.port})
              : fmt::format("{}:{}", endpoint.host, endpoint.port);
}

} // namespace buckshot
