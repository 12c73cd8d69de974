#include "client/input/handling/lobbing.hpp"

#include "common/game/builds/skills.hpp"
#include "common/game/player/shot_pattern.hpp"

#include <limits>

namespace buckshot::input {
namespace {

/// A monster counts as along the aim if it is this near the line, in world units.
constexpr float lane_half_width = 60;
/// Being this much nearer to the line is worth one unit nearer to the preferred distance.
constexpr float lane_weight = 3;
/// The share of a burst's radius in which a monster is worth a shell.
constexpr float dense_burst = 0.7F;

/// Where a monster will be when something that is lobbed from `from` comes down on it.
Vec2 meeting_place(const EntityView& entity, Vec2 from, bool is_shell) {
    const Ticks flight = is_shell ? lob_time(distance(entity.position, from)) : skills::toss_time;
    return entity.position + entity.velocity * (static_cast<float>(flight) / ticks_per_second);
}

} // namespace

bool can_lob(const LocalPlayerView& player) {
    constexpr Ticks a_moment = to_ticks(250ms);
    const Skill skill = player.stats.skill;
    const bool is_thrown = skill == Skill::snares || skill == Skill::keg || skill == Skill::hex;
    return player.stats.trigger == Trigger::lobbed ||
           (is_thrown && player.status.skill_cooldown_left <= a_moment);
}

float reach_to_target(const View& view, Angle aim, float preferred, LocalIndex player) {
    const LocalPlayerView* const local = view.local_at(player);
    const PlayerView* const self = local != nullptr ? view.find(local->id) : nullptr;
    if (self == nullptr) {
        return preferred;
    }
    const bool is_shell = local->stats.trigger == Trigger::lobbed;
    const float longest =
        is_shell ? effective_range(local->stats) : length(skills::target_of({}, aim, tuning::world_size));
    const Vec2 ahead = aim.unit();
    float best = preferred;
    float least_cost = std::numeric_limits<float>::max();
    for (const EntityView& entity : view.entities) {
        const EntityDef& type = def(entity.type);
        const Vec2 offset = meeting_place(entity, self->position, is_shell) - self->position;
        const float along = dot(offset, ahead);
        const float aside = std::abs(dot(offset, perpendicular(ahead))) - type.radius;
        const float cost = lane_weight * std::max(aside, 0.0F) + std::abs(along - preferred);
        if (type.damageable && along > 0 && along <= longest + lane_half_width && aside <= lane_half_width &&
            cost < least_cost) {
            least_cost = cost;
            best = along;
        }
    }
    return best;
}

bool lob_would_hit(const View& view, Angle aim, float reach, LocalIndex player) {
    const LocalPlayerView* const local = view.local_at(player);
    const PlayerView* const self = local != nullptr ? view.find(local->id) : nullptr;
    if (self == nullptr) {
        return false;
    }
    const Vec2 landing = self->position + aim.unit() * lob_distance(local->stats, reach);
    const float radius = dense_burst * burst_radius(local->stats);
    return std::ranges::any_of(view.entities, [&](const EntityView& entity) {
        const EntityDef& type = def(entity.type);
        return type.damageable &&
               distance(meeting_place(entity, self->position, true), landing) <= radius + type.radius;
    });
}

} // namespace buckshot::input
