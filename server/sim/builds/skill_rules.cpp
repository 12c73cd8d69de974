#include "server/sim/builds/skill_rules.hpp"

#include "common/game/builds/skills.hpp"
#include "common/game/player/throws.hpp"
#include "server/sim/builds/hex.hpp"
#include "server/sim/builds/placed_effects.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

/// Long enough that no player's view can skip it.
constexpr Ticks rally_field_time = to_ticks(130ms);
constexpr float shield_push = 9;

} // namespace

void apply_skill(const BuildContext& context, const Event& skill) {
    World& world = context.world;
    const Vec2 target = skill_target(skill);
    switch (static_cast<Skill>(skill.number)) {
    case Skill::rally:
        add_force_field(world, ForceFieldKind::rally, skill.position, static_cast<int>(skills::rally_radius),
                        0, rally_field_time);
        break;
    case Skill::snares:
        for (int nth = 0; nth < skills::snare_count; ++nth) {
            place_effect(context, EntityType::snare, skills::snare_position(target, skill.angle, nth));
        }
        break;
    case Skill::sanctuary: place_effect(context, EntityType::sanctuary, skill.position); break;
    case Skill::keg: place_effect(context, EntityType::thrown_keg, target); break;
    case Skill::hex: cast_hex(context, target); break;
    case Skill::shield:
    case Skill::none:
    case Skill::count: break;
    }
}

void tick_shield(const BuildContext& context) {
    if (context.predicted().status.shield_left == 0) {
        return;
    }
    if (const std::optional<Vec2> stopped = stop_shots(context, skills::shield_radius, is_behind_shield)) {
        emit_for_player(context.world, EventKind::blocked, *stopped, context.player.id, 0, context.events);
    }
    for_each_entity_within(
        context.world, context.position(), skills::shield_radius, context.events, [&](EntityRef other) {
            const Vec2 offset = other.position() - context.position();
            if (other.def().damageable && is_behind_shield(context.predicted(), offset)) {
                apply_knockback(other, normalized(offset) * shield_push, context.player.id);
            }
        });
}

std::optional<Vec2> stop_shots(const BuildContext& context, float radius,
                               bool (*is_stopped)(const PredictedPlayer&, Vec2 offset)) {
    World& world = context.world;
    const Vec2 here = context.position();
    std::optional<Vec2> last;
    // Teammates see a shot at other ticks than this player does, and it must reach none of them.
    for (const Tick tick : {context.player.view_tick, world.tick}) {
        world.grid_at(tick).for_each_near(
            Aabb{here, here}.expanded(radius), [&](const SpatialGrid::Entry& entry) {
                const Entities& then = world.entities_at(tick);
                const Vec2 offset = entry.position - here;
                const auto index =
                    length(offset) < radius + entry.radius ? then.find_living(entry.id) : std::nullopt;
                if (index && def(then.type[*index]).entity_class == EntityClass::projectile &&
                    is_stopped(context.predicted(), offset)) {
                    last = world.state.entities.find_living(entry.id) ? entry.position : last;
                    use_up(world, entry.id, context.events);
                }
            });
    }
    return last;
}

} // namespace buckshot::sim
