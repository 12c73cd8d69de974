#include "common/bot/terrain_tactics.hpp"

namespace buckshot {
namespace {

struct Trap {
    Tile tile = Tile::keg;
    float reach = 0;  ///< A little less than its true reach, since monsters move while the fuse burns.
    float min_hp = 0; ///< It is worth setting off for this much of the monsters' HP.
};

constexpr auto traps = std::to_array<Trap>({{Tile::keg, 160, 9}, {Tile::gas, 130, 7}, {Tile::bell, 380, 30}});
/// One tough monster counts for no more than this.
constexpr float max_hp_counted = 9;
constexpr float lure_search_radius = 320;
constexpr float lure_distance = 150;
constexpr float pursuit_radius = 430;
constexpr float min_pursuing_hp = 14;

float worth_of(const BotPerception::Entity& entity) {
    const bool can_be_hurt =
        entity.def->hostile && entity.def->damageable && !entity.appearance.has(EntityFlag::invulnerable);
    const float hp = std::max(entity.def->hp, entity.appearance.max_hp);
    return can_be_hurt ? std::min(hp + 1, max_hp_counted) : 0;
}

float worth_near(const BotPerception& perception, Vec2 centre, float radius) {
    float worth = 0;
    for (const BotPerception::Entity& entity : perception.entities) {
        worth += length_squared(entity.position - centre) < radius * radius ? worth_of(entity) : 0;
    }
    return worth;
}

/// Calls `visit(trap, centre)` for each trap within `radius` of the bot.
template <typename Visit>
void for_each_trap(const BotPerception& perception, float radius, Visit visit) {
    const TerrainView terrain = perception.ground();
    if (terrain.empty()) {
        return;
    }
    TileRect::around(perception.self.position, radius).for_each([&](TilePos pos) {
        if (const auto* const trap = std::ranges::find(traps, terrain.tile(pos), &Trap::tile);
            trap != traps.end() && distance(pos.centre(), perception.self.position) <= radius) {
            visit(*trap, pos.centre());
        }
    });
}

} // namespace

std::optional<Vec2> trap_to_shoot(const BotPerception& perception) {
    std::optional<Vec2> best;
    float best_ratio = 1;
    for_each_trap(perception, 0.95F * effective_range(perception.stats), [&](const Trap& trap, Vec2 centre) {
        if (const float ratio = worth_near(perception, centre, trap.reach) / trap.min_hp;
            ratio >= best_ratio) {
            const std::optional<RayHit> hit = cast_ray(perception.ground(), perception.self.position, centre);
            if (!hit || hit->pos == TilePos::at(centre)) {
                best_ratio = ratio;
                best = centre;
            }
        }
    });
    return best;
}

std::optional<Vec2> luring_position(const BotPerception& perception) {
    const Vec2 here = perception.self.position;
    Vec2 weighted_sum;
    float total = 0;
    for (const BotPerception::Entity& entity : perception.entities) {
        if (entity.def->speed > 0 && perception.distance_to(entity) < pursuit_radius) {
            weighted_sum += entity.position * worth_of(entity);
            total += worth_of(entity);
        }
    }
    if (total < min_pursuing_hp) {
        return std::nullopt;
    }
    const Vec2 crowd = weighted_sum / total;
    std::optional<Vec2> best;
    for_each_trap(perception, lure_search_radius, [&](const Trap& trap, Vec2 centre) {
        const Vec2 spot = centre + normalized(centre - crowd) * lure_distance;
        const bool leads_away = distance(spot, crowd) > distance(spot, here) + lure_distance / 2;
        if (trap.tile != Tile::bell && leads_away && player_bounds.contains(spot) &&
            (!best || distance(spot, here) < distance(*best, here)) && is_clear(perception.ground(), spot)) {
            best = spot;
        }
    });
    return best;
}

} // namespace buckshot
