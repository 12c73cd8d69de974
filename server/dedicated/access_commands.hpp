#pragma once

#include "server/app/server.hpp"
#include "server/dedicated/reply.hpp"

/// The console's commands for who may be on the server. Each throws a UsageError for a wrong argument, and
/// then changes nothing.
namespace buckshot::dedicated::access_commands {

void kick(server::Server& server, std::string_view argument, Reply& reply);
void ban(server::Server& server, std::string_view argument, Reply& reply);
void unban(server::Server& server, std::string_view argument, Reply& reply);
/// One line for each ban in force.
std::vector<std::string> describe_bans(const server::Bans& bans);

/// With no argument, `admin` and `allow` print their lists.
void admin(server::Server& server, std::string_view argument, Reply& reply);
void unadmin(server::Server& server, std::string_view argument, Reply& reply);
void allow(server::Server& server, std::string_view argument, Reply& reply);
void disallow(server::Server& server, std::string_view argument, Reply& reply);

/// Reads the bans, the admins and the allow list again.
void reload_lists(server::Server& server, Reply& reply);

} // namespace buckshot::dedicated::access_commands
