#include "server/app/idle_kick.hpp"

namespace buckshot::server {
namespace {

bool can_only_wait(const PlayerSlot& slot, const Match& match, Instant now) {
    const std::optional<sim::World>& world = match.world();
    if (match.phase() != MatchPhase::playing || !world) {
        // Between runs a machine acts as one, through its first player.
        return slot.player.extra || slot.player.ready || match.ready_check().held();
    }
    const sim::Player* const player = world->find(slot.player.id);
    return match.pause().active(now) || player == nullptr || player->life_state() != LifeState::alive ||
           player->done_shopping();
}

/// A first player would take the others along, so they are removed only after all of those.
bool has_extra_players(const PlayerSlot& slot, const Roster& roster) {
    return !slot.player.extra && std::ranges::any_of(roster.slots(), [&slot](const PlayerSlot& other) {
        return other.player.extra && other.seat == slot.seat && other.player.connected;
    });
}

} // namespace

std::optional<PlayerId> find_idle_player(Roster& roster, const Match& match, std::optional<Duration> limit,
                                         Instant now) {
    for (PlayerSlot& slot : roster.slots()) {
        if (!limit || !slot.is_present_person() || slot.player.admin || can_only_wait(slot, match, now)) {
            slot.last_active = now;
        } else if (now - slot.last_active > *limit &&
                   (match.phase() != MatchPhase::playing || !has_extra_players(slot, roster))) {
            return slot.player.id;
        }
    }
    return std::nullopt;
}

} // namespace buckshot::server
