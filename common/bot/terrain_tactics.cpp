#include "common/bot/terrain_tactics.hpp"

#include "common/bot/avoidance.hpp"
#include "common/game/player/shot_pattern.hpp"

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
/// A boss, an elite or a nest counts for this much, since a blast takes a fraction of its HP.
constexpr float health_bar_worth = 20;
/// A swarm is near every trap, so the bot leads it nowhere. It waits until a trap is worth this many times
/// its minimum.
constexpr float swarm_worth_ratio = 8;
constexpr float lure_search_radius = 600;
/// The bot outruns monsters, so it goes to a trap even if they are this much closer to it.
constexpr float lure_head_start = 100;
constexpr float lure_distance = 150;
constexpr float pursuit_radius = 430;
constexpr float min_pursuing_hp = 14;
constexpr float cover_search_radius = 150;
/// A wall counts as cover if it is this close.
constexpr float max_cover_distance = 90;
/// A score is the fraction of the incoming fire that is blocked, less a penalty for the walk.
constexpr float min_cover_score = 0.5F;

float worth_of(const BotPerception::Entity& entity) {
    if (!entity.def->hostile || !entity.def->damageable || entity.appearance.has(EntityFlag::invulnerable)) {
        return 0;
    }
    const float hp = entity.def->hp;
    return entity.appearance.max_hp > 0 ? health_bar_worth : std::min(hp + 1, max_hp_counted);
}

/// Whether a blast would overfill a boss's damage gauge.
bool is_gauge_filling(const MatchState& match_state) {
    return std::ranges::any_of(match_state.bosses,
                               [](const BossBar& bar) { return bar.gauge > BossBar::full / 5; });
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
    if (terrain.empty() || is_gauge_filling(perception.match_state)) {
        return;
    }
    TileRect::around(perception.self.position, radius).for_each([&](TilePos pos) {
        const Tile tile = terrain.tile(pos);
        for (const Trap& trap : traps) {
            if (trap.tile == tile && distance(pos.centre(), perception.self.position) <= radius) {
                visit(trap, pos.centre());
            }
        }
    });
}

bool is_shooting(const BotPerception::Entity& entity) {
    const EntityDef& entity_def = *entity.def;
    const bool can_shoot = entity_def.hostile && entity_def.attacks && entity_def.hit_damage == 0 &&
                           entity_def.attack_radius == 0 && entity_def.type != EntityType::nest;
    return can_shoot && (entity.appearance.pose == Pose::windup || entity.appearance.pose == Pose::attacking);
}

/// The positions of monsters that are shooting, and of projectiles that the bot has seen coming.
std::vector<Vec2> incoming_fire(const BotPerception& perception) {
    constexpr std::size_t max_count = 8;
    constexpr float max_distance = 450;
    constexpr float min_cosine = 0.85F;
    std::vector<Vec2> sources;
    for (const BotPerception::Entity& entity : perception.entities) {
        const bool is_inbound = entity.def->entity_class == EntityClass::projectile &&
                                !is_overlooked(entity) &&
                                dot(normalized(entity.velocity),
                                    normalized(perception.self.position - entity.position)) > min_cosine;
        if (sources.size() < max_count && (is_inbound || is_shooting(entity)) &&
            perception.distance_to(entity) < max_distance) {
            sources.push_back(entity.position);
        }
    }
    return sources;
}

} // namespace

std::optional<Vec2> trap_to_shoot(const BotPerception& perception) {
    std::optional<Vec2> best;
    float best_ratio = perception.is_swarmed() ? swarm_worth_ratio : 1;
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

std::optional<Vec2> cover_position(const BotPerception& perception) {
    const TerrainView terrain = perception.ground();
    const std::vector<Vec2> sources = terrain.empty() ? std::vector<Vec2>{} : incoming_fire(perception);
    if (sources.empty()) {
        return std::nullopt;
    }
    const Vec2 here = perception.self.position;
    std::optional<Vec2> best;
    float best_score = min_cover_score;
    TileRect::around(here, cover_search_radius).for_each([&](TilePos pos) {
        if (!perception.terrain->is_near_obstacle(pos) || walls_and_gaps.has(terrain.tile(pos))) {
            return;
        }
        const Vec2 spot = pos.centre();
        const auto blocked = std::ranges::count_if(sources, [&](Vec2 source) {
            return cast_ray(terrain, spot, spot + clamp_length(source - spot, max_cover_distance))
                .has_value();
        });
        const float score = static_cast<float>(blocked) / static_cast<float>(sources.size()) -
                            distance(spot, here) / (2 * cover_search_radius);
        if (score > best_score) {
            best_score = score;
            best = spot;
        }
    });
    return best;
}

std::optional<Vec2> luring_position(const BotPerception& perception) {
    const Vec2 here = perception.self.position;
    Vec2 weighted_sum;
    float total = 0;
    for (const BotPerception::Entity& entity : perception.entities) {
        if (perception.distance_to(entity) < pursuit_radius) {
            weighted_sum += entity.position * worth_of(entity);
            total += worth_of(entity);
        }
    }
    if (total < min_pursuing_hp || perception.is_swarmed()) {
        return std::nullopt;
    }
    const Vec2 crowd = weighted_sum / total;
    std::optional<Vec2> best;
    for_each_trap(perception, lure_search_radius, [&](const Trap& trap, Vec2 centre) {
        const Vec2 spot = centre + normalized(centre - crowd) * lure_distance;
        const bool is_in_time = distance(spot, here) < distance(spot, crowd) + lure_head_start;
        if (trap.tile != Tile::bell && is_in_time && player_bounds.contains(spot) &&
            (!best || distance(spot, here) < distance(*best, here)) && is_clear(perception.ground(), spot)) {
            best = spot;
        }
    });
    return best;
}

} // namespace buckshot
