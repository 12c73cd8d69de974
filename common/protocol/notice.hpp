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
    player_unbanned,
    player_voted_out,
    player_idle,
    player_leads,
    player_watches,
    player_took_place,
    run_saved, ///< `number` is the wave, as in the next two.
    run_saved_at_wave_start,
    run_resumes,
    run_not_saved,
    next_run, ///< `name` is the id of a mode or a difficulty.
    paused,   ///< `name` is who did it, or empty for the server or a vote. Likewise down to `restarted`.
    unpaused,
    start_held,
    start_released,
    start_forced,
    restarted,
    vote_called, ///< `name` is who called it.
    vote_passed,
    vote_failed,
    // The rest are answers to one player, whose request was refused.
    needs_admin,
    needs_lead,
    not_possible,
    too_fast,
    vote_in_progress,
    vote_too_soon, ///< `number` is the seconds to wait.
    vote_needs_three,
    color_taken,
    not_banned, ///< `name` is what was asked for.
    too_many_bans,
    no_free_place, ///< `name` is who wanted one.
    count,
};

/// An announcement from the server, or its answer to one player. It is sent as a code with arguments, so that
/// each client chooses the wording.
struct Notice {
    NoticeCode code = NoticeCode::player_joined;
    std::string name;
    std::uint32_t number = 0;

    bool operator==(const Notice&) const = default;
};

/// The notice in English, for the chat window and the server's log.
std::string to_text(const Notice& notice);

} // namespace buckshot
