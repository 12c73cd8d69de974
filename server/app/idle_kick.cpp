#include "server/app/idle_kick.hpp"

namespace buckshot::server {
namespace {

bool can_only_wait(const PlayerSlot& slot, const Match& match, Instant now) {
    const std::optional<sim::World>& world = match.world();
    if (match.phase() != MatchPhase::playing || !world) {
        return slot.player.ready || match.ready_check().held();
    }
    const sim::Player* const player = world->find(slot.player.id);
    return match.pause().active(now) || player == nullptr || player->life_state() != LifeState::alive ||
           player->done_shopping();
}

} // namespace

std::optional<PlayerId> find_idle_player(Roster& roster, const Match& match, std::optional<Duration> limit,
                                         Instant now) {
    for (PlayerSlot& slot : roster.slots()) {
        if (!limit || !slot.is_present_person() || slot.player.admin || can_only_wait(slot, match, now)) {
            slot.last_active = now;
        } else if (now - slot.last_active > *limit) {
            return slot.player.id;
        }
    }
    return std::nullopt;
}

} // namespace buckshot::server
