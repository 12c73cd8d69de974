#pragma once

#include "common/protocol/invite/invite.hpp"
#include "common/storage/toml_reader.hpp"

namespace buckshot::profile {

inline constexpr std::size_t max_recent_invites = 3;

/// An invite that has let the player in.
struct RecentInvite {
    std::string server_name;
    Invite invite;

    bool operator==(const RecentInvite&) const = default;
};

/// Most recent first. A row that is invalid is left out.
std::vector<RecentInvite> read_recent_invites(storage::TomlReader& reader);
/// Puts `recent` first, in place of any earlier invite from the same server.
void put_recent_invite(storage::Table& table, const RecentInvite& recent);

} // namespace buckshot::profile
