#include "server/match/dropouts.hpp"

namespace buckshot::server {

void Dropouts::leave(const sim::Player& player, const Roster& roster) {
    for (const PlayerSlot& slot : roster.departed()) {
        if (slot.player.id == player.id && slot.player.extra) {
            dropouts_.push_back(
                {slot.save_key(), {player.id, player.hp, player.cocoon_left, player.lives, player.out}});
        }
    }
    if (dropouts_.size() > max_remembered) {
        dropouts_.pop_front();
    }
}

std::optional<sim::RestoreHealth> Dropouts::enter(const PlayerSlot& slot) {
    const auto found = std::ranges::find(dropouts_, slot.save_key(), &Dropout::key);
    if (found == dropouts_.end()) {
        return std::nullopt;
    }
    sim::RestoreHealth health = found->health;
    health.player = slot.player.id;
    dropouts_.erase(found);
    return health;
}

} // namespace buckshot::server
