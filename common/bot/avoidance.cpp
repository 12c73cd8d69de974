#include "common/bot/avoidance.hpp"

#include "common/math/random.hpp"

#include <array>

namespace buckshot {
namespace {

constexpr std::size_t sector_count = 16;
constexpr float wall_avoid_distance = 260;
/// The distance within which a monster counts as a danger, with the gun loaded and while reloading.
constexpr float loaded_avoid_radius = 130;
constexpr float reloading_avoid_radius = 260;
/// How far ahead projectiles are extrapolated, and how soon a hit must be to trigger a dodge.
constexpr float lookahead_seconds = 0.5F;
constexpr float dodge_seconds = 0.15F;
/// The clearance that the bot tries to keep from a passing projectile.
constexpr float dodge_margin = 22;
/// The fraction of projectiles that the bot ignores, like a person who is busy aiming. A bot that saw them
/// all would never be hit, and a game balanced against it would be too hard for people.
constexpr float overlook_chance = 0.4F;

using Dangers = std::array<float, sector_count>;

constexpr Vec2 sector_direction(std::size_t sector) {
    return direction(tau * static_cast<float>(sector) / sector_count);
}

/// A threat that moves in a straight line, so the bot sidesteps it instead of running away.
struct Projectile {
    Vec2 offset;
    Vec2 velocity;
    float hit_radius = 0; ///< The centre distance at which it hits the bot.

    /// The clearance at closest approach within `seconds`, if the bot walks along `dir`. Negative is a hit.
    [[nodiscard]] float miss_distance(Vec2 dir, float seconds) const {
        const Vec2 closing = velocity - dir * tuning::player_speed;
        const float closest_time = -dot(offset, closing) / std::max(length_squared(closing), 1.0F);
        return length(offset + closing * std::clamp(closest_time, 0.05F, seconds)) - hit_radius;
    }
};

bool is_projectile(const BotPerception::Entity& entity) {
    return entity.def->hit_damage > 0 || length(entity.velocity) > tuning::player_speed;
}

bool is_threat(const BotPerception& perception, const BotPerception::Entity& entity) {
    const bool can_stomp = entity.def->entity_class == EntityClass::monster &&
                           entity.appearance.max_hp == 0 &&
                           perception.self.status.powers[Power::mushroom] > power_warning / 3;
    return entity.def->hostile && !can_stomp;
}

template <typename Visit>
void for_each_projectile(const BotPerception& perception, Visit visit) {
    constexpr int chain_points = 4;
    for (const BotPerception::Entity& entity : perception.entities) {
        if (!is_threat(perception, entity) || !is_projectile(entity) || is_overlooked(entity)) {
            continue;
        }
        const Vec2 offset = entity.position - perception.self.position;
        const float radius = entity.def->radius + perception.self.radius();
        visit(Projectile{offset, entity.velocity, radius});
        const BotPerception::Entity* const other = perception.chained_to(entity);
        for (int point = 1; other != nullptr && point <= chain_points; ++point) {
            const float fraction = static_cast<float>(point) / (chain_points + 1);
            visit(Projectile{offset + (other->position - entity.position) * fraction,
                             lerp(entity.velocity, other->velocity, fraction), radius});
        }
    }
}

void add_walker_danger(const BotPerception& perception, bool takes_cover, Dangers& danger) {
    const float avoid_radius =
        perception.self.weapon.reloading() ? reloading_avoid_radius : loaded_avoid_radius;
    for (const BotPerception::Entity& entity : perception.entities) {
        const float nearness =
            1 - perception.distance_to(entity) / (avoid_radius + entity.def->bot_avoid_radius);
        if (nearness <= 0 || !is_threat(perception, entity) ||
            entity.def->entity_class == EntityClass::projectile) {
            continue;
        }
        const bool held_up =
            takes_cover && entity.def->gait != Gait::flies && entity.def->gait != Gait::tramples &&
            cast_ray(perception.ground(), perception.self.position, entity.position, walls_and_gaps);
        const float weight = held_up ? 2 : 6;
        const Vec2 toward = normalized(entity.position - perception.self.position);
        for (std::size_t sector = 0; sector < sector_count; ++sector) {
            const float facing = (1 + dot(toward, sector_direction(sector))) / 2;
            danger[sector] += weight * nearness * nearness * facing * facing;
        }
    }
}

void add_projectile_danger(const BotPerception& perception, Dangers& danger) {
    for_each_projectile(perception, [&danger](const Projectile& projectile) {
        for (std::size_t sector = 0; sector < sector_count; ++sector) {
            danger[sector] +=
                3 * std::clamp(1 - projectile.miss_distance(sector_direction(sector), lookahead_seconds) /
                                       dodge_margin,
                               0.0F, 1.5F);
        }
    });
}

void add_wall_danger(const BotPerception& perception, Dangers& danger) {
    for (std::size_t sector = 0; sector < sector_count; ++sector) {
        const Vec2 ahead = perception.self.position + sector_direction(sector) * wall_avoid_distance;
        danger[sector] += 4 * distance(ahead, player_bounds.clamp(ahead)) / wall_avoid_distance;
    }
}

/// Walking into a wall gets the bot nowhere, and heading for one leaves it little room to run.
void add_terrain_danger(const BotPerception& perception, Dangers& danger) {
    constexpr float step = 24;
    constexpr float running_room = 110;
    const TerrainView terrain = perception.ground();
    const Vec2 here = perception.self.position;
    // A blocked direction counts as worse than any open one, so that a cornered bot runs through its
    // pursuers. In a swarm it would not get through, and stays at the wall.
    const float worst = perception.is_swarmed() ? 0 : std::ranges::max(danger);
    for (std::size_t sector = 0; sector < sector_count && !terrain.empty(); ++sector) {
        const Vec2 dir = sector_direction(sector);
        const float blocked = 1 - dot(slide(terrain, here, dir * step) - here, dir) / step;
        danger[sector] += blocked * (4 + blocked * worst);
        danger[sector] += 1 - terrain.speed_scale_at(here + dir * step);
        if (const std::optional<RayHit> hit =
                cast_ray(terrain, here, here + dir * running_room, walls_and_gaps)) {
            danger[sector] += 0.6F * (1 - distance(hit->point, here) / running_room);
        }
    }
}

/// The bot prefers to go where a wall hides it from whatever is about to shoot.
void add_exposure_danger(const BotPerception& perception, Dangers& danger) {
    constexpr float step = 60;
    constexpr int max_shooters = 4;
    const TerrainView terrain = perception.ground();
    int shooters = 0;
    for (const BotPerception::Entity& entity : perception.entities) {
        if (terrain.empty() || !entity.def->hostile || entity.appearance.pose != Pose::windup ||
            entity.def->hit_damage > 0 || ++shooters > max_shooters) {
            continue;
        }
        for (std::size_t sector = 0; sector < sector_count; ++sector) {
            const Vec2 spot = perception.self.position + sector_direction(sector) * step;
            danger[sector] += cast_ray(terrain, spot, entity.position) ? 0 : 0.5F;
        }
    }
}

/// A swarm comes from every side that is open, so the bot prefers to go where walls close some of them.
void add_open_ground_danger(const BotPerception& perception, Dangers& danger) {
    constexpr float step = 50;
    constexpr float max_wall_distance = 150;
    constexpr float danger_per_open_side = 7.0F / sector_count;
    const TerrainView terrain = perception.ground();
    for (std::size_t sector = 0; sector < sector_count; ++sector) {
        const Vec2 spot = perception.self.position + sector_direction(sector) * step;
        for (std::size_t side = 0; side < sector_count; ++side) {
            const Vec2 end = spot + sector_direction(side) * max_wall_distance;
            danger[sector] += cast_ray(terrain, spot, end, walls_and_gaps) ? 0 : danger_per_open_side;
        }
    }
}

/// A snake turns slowly, so simulate steering in each direction and check whether it runs into the tail.
void add_tail_danger(const BotPerception& perception, const SnakeTail& tail, Dangers& danger) {
    constexpr int sample_count = 7;
    constexpr auto ticks_per_piece = static_cast<Ticks>(SnakeTail::spacing / player_step);
    const std::vector<Vec2>& pieces = tail.pieces();
    for (std::size_t sector = 0; sector < sector_count && pieces.size() > SnakeTail::neck; ++sector) {
        const UserCmd cmd = UserCmd::from({.move = sector_direction(sector)}, 0);
        PredictedPlayer predicted = perception.self;
        for (std::size_t sample = 1; sample <= sample_count; ++sample) {
            for (Ticks tick = 0; tick < ticks_per_piece; ++tick) {
                simulate_player(predicted, cmd, perception.stats);
            }
            // The end of the tail will have moved on by then.
            for (std::size_t i = SnakeTail::neck; i + sample <= pieces.size(); ++i) {
                const float nearness =
                    1 - distance(pieces[i], predicted.position) / (SnakeTail::touch_distance + dodge_margin);
                danger[sector] += 2 * std::max(nearness, 0.0F);
            }
        }
    }
}

} // namespace

bool is_overlooked(const BotPerception::Entity& projectile) {
    return Random{projectile.id}.chance(overlook_chance);
}

Vec2 best_direction(const BotPerception& perception, const SnakeTail& tail, Vec2 desired, bool takes_cover) {
    Dangers danger{};
    add_walker_danger(perception, takes_cover, danger);
    add_projectile_danger(perception, danger);
    add_wall_danger(perception, danger);
    add_tail_danger(perception, tail, danger);
    add_terrain_danger(perception, danger);
    if (takes_cover) {
        add_exposure_danger(perception, danger);
        if (perception.is_swarmed() && !perception.ground().empty()) {
            add_open_ground_danger(perception, danger);
        }
    }
    const auto score = [&](std::size_t sector) {
        return dot(desired, sector_direction(sector)) - danger[sector];
    };
    std::size_t best = 0;
    for (std::size_t sector = 1; sector < sector_count; ++sector) {
        best = score(sector) > score(best) ? sector : best;
    }
    return sector_direction(best);
}

bool is_about_to_be_hit(const BotPerception& perception, Vec2 dir) {
    bool will_be_hit = false;
    for_each_projectile(perception, [&](const Projectile& projectile) {
        will_be_hit = will_be_hit || projectile.miss_distance(dir, dodge_seconds) < 0;
    });
    return will_be_hit || std::ranges::any_of(perception.entities, [&](const BotPerception::Entity& entity) {
               return is_threat(perception, entity) &&
                      perception.distance_to(entity) < perception.self.radius();
           });
}

} // namespace buckshot
