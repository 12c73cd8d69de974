#include "server/sim/ai/targeting.hpp"

#include "server/sim/systems/lag_compensation.hpp"

namespace buckshot::sim {

Player* nearest_player(EntityRef self) {
    Player* nearest = nullptr;
    const auto distance_to = [self](const Player& player) {
        return distance(self.world.predicted(player).position, self.position());
    };
    for (Player& player : self.world.players) {
        if (player.alive() && (nearest == nullptr || distance_to(player) < distance_to(*nearest))) {
            nearest = &player;
        }
    }
    return self.world.outcome == Outcome::running ? nearest : nullptr;
}

std::optional<Vec2> nearest_player_position(EntityRef self) {
    const Player* const player = nearest_player(self);
    return player != nullptr ? std::optional(lag_predicted_position(self.world, *player)) : std::nullopt;
}

std::optional<Vec2> lead_target(EntityRef self, Ticks lead) {
    const Player* const player = nearest_player(self);
    if (player == nullptr) {
        return std::nullopt;
    }
    return player_bounds.clamp(lag_predicted_position(self.world, *player) +
                               player->recent_velocity * static_cast<float>(lead));
}

Vec2 direction_to_target(EntityRef self, Ticks lead) {
    const Vec2 offset = lead_target(self, lead).value_or(tuning::world.centre()) - self.position();
    return length(offset) > 1 ? normalized(offset) : Vec2{1, 0};
}

} // namespace buckshot::sim
