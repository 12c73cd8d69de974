#include "server/net/refusal_log.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot::server {
namespace {

constexpr Duration left_out_interval = 10s;

std::string_view cause_of(DisconnectReason reason) {
    switch (reason) {
    case DisconnectReason::other_version: return "another protocol version";
    case DisconnectReason::full: return "the server is full";
    case DisconnectReason::no_room_to_watch: return "no room for another spectator";
    case DisconnectReason::wrong_password: return "wrong password or invite";
    case DisconnectReason::needs_invite: return "no invite";
    case DisconnectReason::revoked_invite: return "a revoked invite";
    case DisconnectReason::too_many_tries: return "too many tries";
    case DisconnectReason::banned: return "banned";
    case DisconnectReason::not_allowed: return "not on the allow list";
    case DisconnectReason::voted_out: return "voted out";
    default: return "bad handshake";
    }
}

} // namespace

void RefusalLog::add(Ip address, DisconnectReason reason, const std::optional<Join>& join, Instant now) {
    if (lines_.take(now)) {
        // The name comes last, since it is the client's own text.
        log_(
            fmt::format("refused {}: {}{}", to_string(address), cause_of(reason),
                        join ? fmt::format(", key {}, name {}", to_string(join->identity), join->name) : ""));
    } else if (left_out_++ == 0) {
        count_due_ = now + left_out_interval;
    }
}

void RefusalLog::update(Instant now) {
    if (left_out_ > 0 && now >= count_due_) {
        log_(fmt::format("refused {} more joins", std::exchange(left_out_, 0)));
    }
}

} // namespace buckshot::server
