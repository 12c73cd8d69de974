#pragma once

#include <cstdint>
#include <string>

namespace buckshot {

/// Each comment names the arguments that the code uses.
enum class NoticeCode : std::uint8_t {
    player_joined, ///< `name` is the player, as in all the player_ codes.
    player_rejoined,
    player_left,
    player_lost_connection,
    player_timed_out,
    player_kicked,
    player_banned,
    run_saved, ///< `number` is the wave.
    run_not_saved,
    next_run, ///< `name` is the id of a mode or a difficulty.
    count,
};

/// An announcement from the server to all players. It is sent as a code with arguments, so that each client
/// chooses the wording.
struct Notice {
    NoticeCode code = NoticeCode::player_joined;
    std::string name;
    std::uint32_t number = 0;

    bool operator==(const Notice&) const = default;
};

/// The notice in English, for the chat window and the server's log.
std::string to_text(const Notice& notice);

} // namespace buckshot
