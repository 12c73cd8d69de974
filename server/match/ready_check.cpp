#include "server/match/ready_check.hpp"

namespace buckshot::server {

bool ReadyCheck::update(const Roster& roster, bool crew_missing, Instant now) {
    int present = 0;
    int ready = 0;
    for (const PlayerSlot& slot : roster.slots()) {
        if (slot.is_present_person()) {
            ++present;
            ready += slot.player.ready ? 1 : 0;
        }
    }
    if (present == 0 || held_) {
        hold(held_);
        return false;
    }
    patience_ends_ = ready > 0 ? std::optional(patience_ends_.value_or(now + patience)) : std::nullopt;
    const bool waits_for_crew = redial_ends_ && crew_missing;
    const std::optional<Instant> end = deadline();
    return (ready == present && !waits_for_crew) || (end && now >= *end);
}

void ReadyCheck::hold(bool held) {
    *this = {};
    held_ = held;
}

void ReadyCheck::force(Instant now) {
    held_ = false;
    forced_at_ = forced_at_.value_or(now + forced_time);
}

void ReadyCheck::crew_is_redialling(Instant now) {
    redial_ends_ = redial_ends_.value_or(now + redial_time);
}

int ReadyCheck::seconds_left(Instant now) const {
    const std::optional<Instant> end = deadline();
    return end ? static_cast<int>(std::chrono::ceil<std::chrono::seconds>(*end - now).count()) : 0;
}

std::optional<Instant> ReadyCheck::deadline() const {
    std::optional<Instant> earliest;
    for (const std::optional<Instant>& time : {patience_ends_, forced_at_, redial_ends_}) {
        if (time && (!earliest || *time < *earliest)) {
            earliest = time;
        }
    }
    return earliest;
}

} // namespace buckshot::server
