#include "server/sim/core/world.hpp"

#include <utility>

namespace buckshot::sim {
namespace {

constexpr float scale_per_teammate = 0.75F;

} // namespace

const Player* World::find(PlayerId id) const {
    const auto found = std::ranges::find(players, id, &Player::id);
    return found == players.end() ? nullptr : &*found;
}

Player* World::find(PlayerId id) {
    return const_cast<Player*>(std::as_const(*this).find(id));
}

float World::player_count_scale() const {
    const auto present = std::ranges::count(players, false, &Player::away);
    return 1 + scale_per_teammate * std::max(static_cast<float>(present) - 1, 0.0F);
}

std::uint64_t state_hash(const World& world) {
    StateHasher hasher;
    hasher(world);
    return hasher.value();
}

} // namespace buckshot::sim
