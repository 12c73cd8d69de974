#include "client/profile/recent_invites_file.hpp"

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"

namespace buckshot::profile {
namespace {

constexpr std::string_view invite_rows_key = "invites";

std::optional<Invite> read_invite(storage::TomlReader& row) {
    std::string code;
    if (!row.require("invite") || !row.text("invite", code, max_code_length)) {
        return std::nullopt;
    }
    try {
        const std::optional<Invite> invite = find_invite(code);
        if (!invite) {
            row.warn("invite", "must be an invite");
        }
        return invite;
    } catch (const UsageError& error) {
        row.warn("invite", std::string("cannot be used: ") + error.what());
        return std::nullopt;
    }
}

} // namespace

std::vector<RecentInvite> read_recent_invites(storage::TomlReader& reader) {
    std::vector<RecentInvite> invites;
    reader.tables(invite_rows_key, [&invites](storage::TomlReader& row) {
        std::string name;
        row.text("name", name, max_server_name_length);
        if (const std::optional<Invite> invite = read_invite(row);
            invite && invites.size() < max_recent_invites) {
            invites.push_back({name, *invite});
        }
    });
    return invites;
}

void put_recent_invite(storage::Table& table, const RecentInvite& recent) {
    std::vector<RecentInvite> invites = storage::read_quietly(table, read_recent_invites);
    // Servers that share a data directory have one key, and differ in their names.
    std::erase_if(invites, [&recent](const RecentInvite& old) {
        return old.invite.server == recent.invite.server &&
               (old.server_name == recent.server_name || old.invite.secret == recent.invite.secret);
    });
    invites.insert(invites.begin(), recent);
    invites.resize(std::min(invites.size(), max_recent_invites));
    storage::List rows;
    for (const RecentInvite& each : invites) {
        rows.push_back({storage::Table{{"name", {each.server_name}}, {"invite", {to_text(each.invite)}}}});
    }
    storage::get_or_insert(table, invite_rows_key).data = std::move(rows);
}

} // namespace buckshot::profile
