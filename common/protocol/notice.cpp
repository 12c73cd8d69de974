#include "common/protocol/notice.hpp"

#include <fmt/format.h>

namespace buckshot {

std::string to_text(const Notice& notice) {
    const std::string by = notice.name.empty() ? "" : " by " + notice.name;
    switch (notice.code) {
    case NoticeCode::player_joined: return notice.name + " joined";
    case NoticeCode::player_rejoined: return notice.name + " is back";
    case NoticeCode::player_left: return notice.name + " left";
    case NoticeCode::player_lost_connection: return notice.name + " lost the connection";
    case NoticeCode::player_timed_out: return notice.name + " did not come back";
    case NoticeCode::player_kicked: return notice.name + " was kicked";
    case NoticeCode::player_banned: return notice.name + " was banned";
    case NoticeCode::player_unbanned: return notice.name + " is no longer banned";
    case NoticeCode::player_voted_out: return notice.name + " was voted out";
    case NoticeCode::player_idle: return notice.name + " was idle for too long";
    case NoticeCode::player_leads: return notice.name + " has the lead";
    case NoticeCode::player_watches: return notice.name + " is watching";
    case NoticeCode::player_took_place: return notice.name + " took a place";
    case NoticeCode::run_saved: return fmt::format("The run is saved after wave {}.", notice.number);
    case NoticeCode::run_saved_at_wave_start:
        return fmt::format("The run is saved at the start of wave {}.", notice.number);
    case NoticeCode::run_resumes: return fmt::format("The saved campaign resumes at wave {}.", notice.number);
    case NoticeCode::run_not_saved:
        return "The host could not store the run. It holds only until the server stops.";
    case NoticeCode::next_run: return "The next run is " + notice.name;
    case NoticeCode::paused: return "The game was paused" + by;
    case NoticeCode::unpaused: return "The game was resumed" + by;
    case NoticeCode::start_held: return "The start is held" + by;
    case NoticeCode::start_released: return "The start was released" + by;
    case NoticeCode::start_forced: return "The run was started" + by;
    case NoticeCode::restarted: return "The run was restarted" + by;
    case NoticeCode::vote_called: return notice.name + " called a vote";
    case NoticeCode::vote_passed: return "The vote passed";
    case NoticeCode::vote_failed: return "The vote failed";
    case NoticeCode::needs_admin: return "Only the host or an admin can do that.";
    case NoticeCode::needs_lead: return "Only the leader chooses the mode, between runs.";
    case NoticeCode::not_possible: return "That cannot be done now.";
    case NoticeCode::too_fast: return "That was too fast. Try again in a moment.";
    case NoticeCode::vote_in_progress: return "Another vote is in progress.";
    case NoticeCode::vote_too_soon: return fmt::format("You can call another vote in {} s.", notice.number);
    case NoticeCode::vote_needs_three: return "A vote to kick needs three players.";
    case NoticeCode::color_taken: return "Someone else has that hat.";
    case NoticeCode::not_banned: return fmt::format("Nobody called {} is banned.", notice.name);
    case NoticeCode::too_many_bans: return "The list of bans is full.";
    case NoticeCode::no_free_place: return fmt::format("The server is full, so {} cannot play.", notice.name);
    case NoticeCode::count: break;
    }
    return {};
}

} // namespace buckshot
