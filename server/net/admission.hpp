#pragma once

#include "common/protocol/messages.hpp"
#include "server/net/bans.hpp"
#include "server/net/key_list.hpp"

#include <map>

namespace buckshot::server {

/// Decides who may be on the server, by their proven identity and their address.
class Admission {
public:
    /// How long a player who was voted out must stay away.
    static constexpr Duration vote_kick_time = 5min;

    explicit Admission(Bans bans) : bans_(std::move(bans)) {}

    /// What to tell this player if they may not be here. A ban on an address does not keep out admins or the
    /// allow list, who may well share a router with whoever earned it.
    [[nodiscard]] std::optional<Disconnect> refusal(Ip address, const IdentityKey& key) const;
    void note_voted_out(const IdentityKey& key, Instant now) { voted_out_until_[key] = now + vote_kick_time; }
    /// With it on, only admins and the players in `allowed` may join.
    void use_allow_list(bool on) { uses_allow_list_ = on; }
    /// Call once per server update.
    void update(Instant now);
    /// Waits until every change to the lists has been saved, or has failed to be.
    void finish();

    [[nodiscard]] bool uses_allow_list() const { return uses_allow_list_; }
    [[nodiscard]] Bans& bans() { return bans_; }
    [[nodiscard]] KeyList& admins() { return admins_; }
    [[nodiscard]] KeyList& allowed() { return allowed_; }

private:
    Bans bans_;
    KeyList admins_;
    KeyList allowed_;
    bool uses_allow_list_ = false;
    std::map<IdentityKey, Instant> voted_out_until_;
};

} // namespace buckshot::server
