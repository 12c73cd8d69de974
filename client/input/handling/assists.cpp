#include "client/input/handling/assists.hpp"

#include "common/game/player/shot_pattern.hpp"
#include "common/game/player/weapon.hpp"
#include "common/game/terrain/collision.hpp"

#include <algorithm>

namespace buckshot::input {
namespace {

/// At full strength, a target this many radians to either side of the aim begins to draw it: 30 degrees.
constexpr float widest_assist = pi / 6;
/// The share of the pellet cone, about its middle, in which a target is worth a shell.
constexpr float dense_spread = 0.6F;

/// Auto-fire stops this far from a keg on the ground, and from one in the air. The server hands over a keg
/// before the client hears of it, and would take a shot in between for a throw.
constexpr float resting_keg_distance = 90;
constexpr float flying_keg_distance = 260;

struct Target {
    Vec2 from; ///< The player's position.
    const EntityView* entity = nullptr;
    float turn = 0;       ///< From the aim to where pellets would meet it, in radians clockwise.
    float half_width = 0; ///< As the player sees it, in radians.
    float distance = 0;   ///< As a fraction of the gun's range.
    bool lobbed = false;  ///< The shot would go over any wall.
};

std::vector<Target> targets_of(const View& view, Angle aim, LocalIndex player) {
    const LocalPlayerView* const local = view.local_at(player);
    const PlayerView* const self = local != nullptr ? view.find(local->id) : nullptr;
    if (self == nullptr) {
        return {};
    }
    const float range = effective_range(local->stats);
    std::vector<Target> targets;
    for (const EntityView& entity : view.entities) {
        const EntityDef& type = def(entity.type);
        const float length = distance(entity.position, self->position);
        if (!type.damageable || length - type.radius > range) {
            continue;
        }
        const Vec2 offset =
            entity.position + entity.velocity * (length / tuning::pellet_speed) - self->position;
        if (!entity.appearance.deflects(normalized(offset))) {
            targets.push_back(
                {self->position, &entity,
                 static_cast<float>(aim.steps_to(Angle::toward(offset))) * tau / Angle::steps_per_turn,
                 arctangent({length, type.radius}), length / range, local->stats.trigger == Trigger::lobbed});
        }
    }
    return targets;
}

/// A target that is climbing a wall is in sight.
bool is_behind_wall(const View& view, const Target& target) {
    const Vec2 position = target.entity->position;
    const std::optional<RayHit> hit = cast_ray(view.terrain, target.from, position);
    return hit && hit->pos != TilePos::at(position) &&
           distance(hit->point, position) > def(target.entity->type).radius;
}

/// The target with the least `cost` that is not behind a wall. Each test casts a ray, and a horde may be
/// behind one wall, so it gives up after the best few.
std::optional<Target> best_in_sight(const View& view, std::vector<Target> targets, const auto& cost) {
    constexpr std::ptrdiff_t max_rays = 8;
    const auto last = targets.begin() + std::min<std::ptrdiff_t>(std::ssize(targets), max_rays);
    std::ranges::partial_sort(targets, last, {}, cost);
    const auto best = std::find_if(targets.begin(), last, [&](const Target& target) {
        return target.lobbed || !is_behind_wall(view, target);
    });
    return best != last ? std::optional(*best) : std::nullopt;
}

} // namespace

Angle assisted_aim(const View& view, Angle aim, float strength, LocalIndex player) {
    const float reach = widest_assist * strength;
    if (reach <= 0) {
        return aim;
    }
    const auto miss = [reach](const Target& target) { return std::abs(target.turn) / reach; };
    std::vector<Target> targets = targets_of(view, aim, player);
    std::erase_if(targets, [&](const Target& target) { return miss(target) >= 1; });
    const std::optional<Target> best = best_in_sight(
        view, std::move(targets), [&](const Target& target) { return miss(target) + target.distance; });
    // The pull is complete in the inner half, and fades in the outer, so that the aim does not jump.
    const float turn = best ? best->turn * std::min(2 * (1 - miss(*best)), 1.0F) : 0;
    return Angle::from_steps(aim.steps + Angle::from_radians(turn).steps);
}

bool aims_at_target(const View& view, Angle aim, int choke, LocalIndex player) {
    const LocalPlayerView* const local = view.local_at(player);
    const PlayerView* const self = local != nullptr ? view.find(local->id) : nullptr;
    if (self == nullptr) {
        return false;
    }
    const float spread = spread_radians(local->stats, choke, static_cast<int>(self->charge * full_charge));
    std::vector<Target> targets = targets_of(view, aim, player);
    std::erase_if(targets, [spread](const Target& target) {
        return std::abs(target.turn) > target.half_width + dense_spread * spread;
    });
    return best_in_sight(view, std::move(targets), &Target::distance).has_value();
}

bool might_throw_keg(const View& view, LocalIndex player) {
    const LocalPlayerView* const local = view.local_at(player);
    const PlayerView* const self = local != nullptr ? view.find(local->id) : nullptr;
    if (self == nullptr) {
        return false;
    }
    return self->carrying || std::ranges::any_of(view.entities, [self](const EntityView& entity) {
               const bool flying = entity.appearance.pose == Pose::attacking;
               return entity.type == EntityType::powder_keg &&
                      distance(entity.position, self->position) <
                          (flying ? flying_keg_distance : resting_keg_distance);
           });
}

} // namespace buckshot::input
