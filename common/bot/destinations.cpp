#include "common/bot/destinations.hpp"

#include "common/game/modes/objectives.hpp"

namespace buckshot {
namespace {

constexpr float objective_urgency = 1.6F;
/// Below this HP the bot puts its own safety first.
constexpr int wounded_hp = 35;
constexpr int min_hp_for_bargain = 85;
constexpr float max_shrine_distance = 400;
/// A villager with a second less to live counts as this much closer.
constexpr float distance_per_second_left = 25;

} // namespace

std::optional<Destination> objective_destination(const BotPerception& perception) {
    const ObjectiveState* const state = perception.match_state.active_objective();
    if (state == nullptr) {
        return std::nullopt;
    }
    const auto cost_of = [&](const ObjectiveMarker& marker) {
        return distance(marker.position(), perception.self.position) +
               (marker.destination ? 2 * tuning::world_size : 0) +
               distance_per_second_left * static_cast<float>(marker.seconds_left);
    };
    // The cart is the first marker of its objective. The others are where it is going, and what blocks it.
    const auto best = state->objective == Objective::escort
                          ? state->markers.begin()
                          : std::ranges::min_element(state->markers, {}, cost_of);
    if (best == state->markers.end()) {
        return std::nullopt;
    }
    return Destination{best->position(), def(state->objective).working_distance,
                       perception.hp < wounded_hp ? objective_urgency / 3 : objective_urgency};
}

std::optional<Destination> shrine_destination(const BotPerception& perception) {
    for (const BotPerception::Entity& entity : perception.entities) {
        if (entity.def->type == EntityType::shrine && entity.appearance.pose != Pose::fading &&
            perception.hp >= min_hp_for_bargain && perception.distance_to(entity) < max_shrine_distance) {
            return Destination{entity.position, shrine_radius / 2};
        }
    }
    return std::nullopt;
}

std::optional<Vec2> cart_obstacle(const BotPerception& perception) {
    const ObjectiveState* const state = perception.match_state.active_objective();
    return state != nullptr && state->blocked && !state->markers.empty()
               ? std::optional(state->markers.back().position())
               : std::nullopt;
}

} // namespace buckshot
