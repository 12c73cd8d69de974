#include "server/net/admission.hpp"

namespace buckshot::server {

std::optional<Disconnect> Admission::refusal(Ip address, const IdentityKey& key) const {
    const bool listed = admins_.contains(key) || allowed_.contains(key);
    if (const Ban* const ban = bans_.find(listed ? std::nullopt : std::optional(address), key)) {
        return Disconnect{DisconnectReason::banned, ban->reason};
    }
    if (uses_allow_list_ && !listed) {
        return Disconnect{DisconnectReason::not_allowed};
    }
    if (voted_out_until_.contains(key) && !admins_.contains(key)) {
        return Disconnect{DisconnectReason::voted_out};
    }
    return std::nullopt;
}

void Admission::update(Instant now) {
    bans_.update(now);
    admins_.update(now);
    allowed_.update(now);
    std::erase_if(voted_out_until_, [now](const auto& entry) { return now >= entry.second; });
}

void Admission::finish() {
    bans_.stored().finish();
    admins_.stored().finish();
    allowed_.stored().finish();
}

} // namespace buckshot::server
