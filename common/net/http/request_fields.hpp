#pragma once

#include "common/net/address.hpp"

// Parsers for the parts of an HTTP request that the HTTP library leaves as text. Any input is safe.

namespace buckshot::http {

/// The name that a request's target asks for: "/page.js?v=2" gives "page.js", and "/" gives "index.html".
/// Returns nothing unless the target is one name directly below the root. Nothing is percent-decoded.
std::optional<std::string_view> requested_name(std::string_view target);

/// Whether the value of Accept-Encoding allows gzip.
bool accepts_gzip(std::string_view accept_encoding);

/// Whether the value of If-None-Match names `etag`, by the weak comparison of RFC 9110.
bool matches_etag(std::string_view if_none_match, std::string_view etag);

bool is_trusted_proxy(Ip address, std::span<const IpRange> trusted_proxies);

/// The address of whoever made a request that came from `peer`.
///
/// Each proxy appends the address that it heard from to X-Forwarded-For, and the client can start the list
/// with anything. So the list is read from the right, and only for as long as each hop is a trusted proxy.
/// An entry that is not an address ends the search at the proxy that wrote it.
Ip client_address(Ip peer, std::string_view forwarded_for, std::span<const IpRange> trusted_proxies);

} // namespace buckshot::http
