#pragma once

#include "client/net/game_client.hpp"

namespace buckshot {

/// Handles a line from the chat box. One that begins with a slash is a command, such as `/kick Ann` or
/// `/help`, and any mistake in it is answered in the player's own chat. Anything else is said to everyone,
/// and two slashes say one.
void submit_chat(GameClient& client, std::string_view line);

} // namespace buckshot
