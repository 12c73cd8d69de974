#include "common/protocol/notice.hpp"

#include <fmt/format.h>

namespace buckshot {

std::string to_text(const Notice& notice) {
    switch (notice.code) {
    case NoticeCode::player_joined: return notice.name + " joined";
    case NoticeCode::player_rejoined: return notice.name + " is back";
    case NoticeCode::player_left: return notice.name + " left";
    case NoticeCode::player_lost_connection: return notice.name + " lost the connection";
    case NoticeCode::player_timed_out: return notice.name + " did not come back";
    case NoticeCode::player_kicked: return notice.name + " was kicked";
    case NoticeCode::player_banned: return notice.name + " was banned";
    case NoticeCode::run_saved: return fmt::format("The run is saved after wave {}.", notice.number);
    case NoticeCode::run_not_saved:
        return "The host could not store the recovery point. It holds only until the server stops.";
    case NoticeCode::next_run: return "The next run is " + notice.name;
    case NoticeCode::count: break;
    }
    return {};
}

} // namespace buckshot
