#include "common/protocol/invite/session_description.hpp"

#include "common/base/number.hpp"
#include "common/base/utf8.hpp"
#include "common/protocol/hex.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace buckshot {
namespace {

constexpr std::string_view mdns_suffix = ".local";
/// The priority that browsers give their best candidate.
constexpr std::uint32_t top_candidate_priority = 2'122'260'223;

/// Like `from_hex`, for digits that have a separator among them.
bool from_separated_hex(std::string_view text, char separator, std::span<std::uint8_t> bytes) {
    std::string digits(text);
    std::erase(digits, separator);
    return from_hex(digits, bytes);
}

/// Reads "FOUNDATION COMPONENT TRANSPORT PRIORITY ADDRESS PORT typ TYPE ...".
std::optional<IceCandidate> parse_candidate(std::string_view text) {
    std::array<std::string_view, 6> fields;
    for (std::string_view& field : fields) {
        field = take_until(text, ' ');
    }
    const auto [foundation, component, transport, priority, address, port_text] = fields;
    const std::uint16_t port = parse_decimal<std::uint16_t>(port_text).value_or(0);
    if (to_upper(transport) != "UDP" || port == 0) {
        return std::nullopt;
    }
    if (MdnsAddress hidden{.port = port};
        address.ends_with(mdns_suffix) &&
        from_separated_hex(address.substr(0, address.size() - mdns_suffix.size()), '-', hidden.uuid)) {
        return hidden;
    }
    const std::optional<Ip> ip = parse_ip(address);
    return ip && is_dialable(*ip) ? std::optional<IceCandidate>(SocketAddress{*ip, port}) : std::nullopt;
}

bool is_public_candidate(const IceCandidate& candidate) {
    const SocketAddress* const address = std::get_if<SocketAddress>(&candidate);
    return address != nullptr && is_public(address->ip);
}

/// Removes repeats, puts public addresses first, and leaves room for one that works within a home.
void choose_candidates(std::vector<IceCandidate>& candidates) {
    const std::vector<IceCandidate> all = std::exchange(candidates, {});
    for (const bool wants_public : {true, false}) {
        const std::size_t limit = SessionDescription::max_candidates - (wants_public ? 2 : 0);
        for (const IceCandidate& candidate : all) {
            if (is_public_candidate(candidate) == wants_public && candidates.size() < limit &&
                std::ranges::count(candidates, candidate) == 0) {
                candidates.push_back(candidate);
            }
        }
    }
}

bool is_ice_credential(std::string_view text) {
    return !text.empty() && text.size() <= SessionDescription::max_credential_length &&
           text.find_first_not_of(SessionDescription::ice_characters) == std::string_view::npos;
}

std::string address_and_port(const SocketAddress& address) {
    return fmt::format("{} {}", to_string(address.ip), address.port);
}

std::string address_and_port(const MdnsAddress& address) {
    std::string uuid = to_hex(address.uuid);
    for (const std::size_t at : {20U, 16U, 12U, 8U}) {
        uuid.insert(at, "-");
    }
    return fmt::format("{}{} {}", uuid, mdns_suffix, address.port);
}

} // namespace

std::optional<SessionDescription> parse_sdp(std::string_view sdp) {
    SessionDescription description;
    bool has_fingerprint = false;
    while (!sdp.empty()) {
        std::string_view value = trim(take_until(sdp, '\n'));
        const std::string_view attribute = take_until(value, ':');
        if (attribute == "a=ice-ufrag") {
            description.ice_username = value;
        } else if (attribute == "a=ice-pwd") {
            description.ice_password = value;
        } else if (attribute == "a=fingerprint" && to_upper(take_until(value, ' ')) == "SHA-256") {
            has_fingerprint = from_separated_hex(value, ':', description.fingerprint);
        } else if (attribute == "a=candidate") {
            if (const std::optional<IceCandidate> candidate = parse_candidate(value)) {
                description.candidates.push_back(*candidate);
            }
        }
    }
    choose_candidates(description.candidates);
    const bool complete = has_fingerprint && is_ice_credential(description.ice_username) &&
                          is_ice_credential(description.ice_password) && !description.candidates.empty();
    return complete ? std::optional(description) : std::nullopt;
}

std::string to_sdp(const SessionDescription& description, SdpType type) {
    // The host starts DTLS, once it has the reply. On one network the guest can reach it minutes before that,
    // and would use up its retries.
    std::string sdp = fmt::format("v=0\r\n"
                                  "o=- 1 1 IN IP4 0.0.0.0\r\n"
                                  "s=-\r\n"
                                  "t=0 0\r\n"
                                  "a=group:BUNDLE 0\r\n"
                                  "m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n"
                                  "c=IN IP4 0.0.0.0\r\n"
                                  "a=mid:0\r\n"
                                  "a=sctp-port:5000\r\n"
                                  "a=setup:{}\r\n"
                                  "a=ice-options:trickle\r\n"
                                  "a=ice-ufrag:{}\r\n"
                                  "a=ice-pwd:{}\r\n"
                                  "a=fingerprint:sha-256 {:02X}\r\n",
                                  type == SdpType::offer ? "active" : "passive", description.ice_username,
                                  description.ice_password, fmt::join(description.fingerprint, ":"));
    // A candidate's type only affects the order of the checks, so all are written as host candidates.
    for (std::uint32_t index = 0; index < description.candidates.size(); ++index) {
        sdp += fmt::format("a=candidate:{} 1 udp {} {} typ host\r\n", index + 1,
                           top_candidate_priority -
                               (is_public_candidate(description.candidates[index]) ? 512 : 0),
                           std::visit([](const auto& address) { return address_and_port(address); },
                                      description.candidates[index]));
    }
    return sdp;
}

} // namespace buckshot
