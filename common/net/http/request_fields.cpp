#include "common/net/http/request_fields.hpp"

#include "common/base/utf8.hpp"

namespace buckshot::http {
namespace {

bool equals_ignoring_case(std::string_view text, std::string_view lower_case) {
    return std::ranges::equal(text, lower_case, {}, [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    });
}

/// Whether the parameter of a coding is "q=0" or "q=0.000", which forbids it.
bool has_zero_weight(std::string_view parameter) {
    const bool is_weight = equals_ignoring_case(trim(take_until(parameter, '=')), "q");
    return is_weight && trim(parameter).find_first_not_of("0.") == std::string_view::npos;
}

std::string_view without_weak_prefix(std::string_view etag) {
    return etag.substr(etag.starts_with("W/") ? 2 : 0);
}

/// Some proxies add the port, as in "203.0.113.7:50000" or "[2001:db8::7]:50000".
std::optional<Ip> parse_forwarded_entry(std::string_view entry) {
    const bool has_port = entry.find("]:") != std::string_view::npos || std::ranges::count(entry, ':') == 1;
    const std::optional<Ip> ip = parse_ip(has_port ? entry.substr(0, entry.rfind(':')) : entry);
    return ip && !ip->is_unspecified() ? ip : std::nullopt;
}

} // namespace

std::optional<std::string_view> requested_name(std::string_view target) {
    const std::string_view path = take_until(target, '?');
    if (!path.starts_with('/') || path.find('/', 1) != std::string_view::npos) {
        return std::nullopt;
    }
    return path == "/" ? "index.html" : path.substr(1);
}

bool accepts_gzip(std::string_view accept_encoding) {
    bool accepts_any = false;
    while (!accept_encoding.empty()) {
        std::string_view item = take_until(accept_encoding, ',');
        const std::string_view coding = trim(take_until(item, ';'));
        if (equals_ignoring_case(coding, "gzip")) {
            return !has_zero_weight(item);
        }
        if (coding == "*") {
            accepts_any = !has_zero_weight(item);
        }
    }
    return accepts_any;
}

bool matches_etag(std::string_view if_none_match, std::string_view etag) {
    while (!if_none_match.empty()) {
        const std::string_view item = trim(take_until(if_none_match, ','));
        if (item == "*" || (!item.empty() && without_weak_prefix(item) == without_weak_prefix(etag))) {
            return true;
        }
    }
    return false;
}

bool is_trusted_proxy(Ip address, std::span<const IpRange> trusted_proxies) {
    return std::ranges::any_of(trusted_proxies,
                               [address](const IpRange& range) { return range.contains(address); });
}

Ip client_address(Ip peer, std::string_view forwarded_for, std::span<const IpRange> trusted_proxies) {
    Ip client = peer;
    while (!forwarded_for.empty() && is_trusted_proxy(client, trusted_proxies)) {
        const std::size_t comma = forwarded_for.rfind(',');
        const bool is_first = comma == std::string_view::npos;
        const std::optional<Ip> previous_hop =
            parse_forwarded_entry(trim(forwarded_for.substr(is_first ? 0 : comma + 1)));
        if (!previous_hop) {
            break;
        }
        client = *previous_hop;
        forwarded_for = forwarded_for.substr(0, is_first ? 0 : comma);
    }
    return client;
}

} // namespace buckshot::http
