#include "server/sim/systems/flocking.hpp"

#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/systems/lag_compensation.hpp"
#include "server/sim/terrain/navigation.hpp"

#include <numeric>

namespace buckshot::sim {
namespace {

constexpr std::size_t lanes = SpatialGrid::padding;
/// Limits the work per monster, however tightly the flock is packed.
constexpr std::size_t max_neighbours_per_row = 6 * lanes;
/// Monsters take turns to steer, which saves most of the work with no visible difference.
constexpr std::uint32_t ticks_per_decision = 3;
/// The fraction by which velocity moves toward the desired velocity with each decision. Without this inertia
/// a flock jitters, which looks wrong and costs bandwidth.
constexpr float steering_response = 0.38F;
constexpr float separation_margin = 4;
/// The separation force must keep growing down to this distance. A force that faded toward a body's centre
/// would let a compressed flock collapse into stacks that each look like one monster.
constexpr float soft_core = 1;
constexpr float separation_stiffness = 1.5F;
constexpr float separation_strength = 1.6F;
/// How quickly a monster yields to those in front. If it kept pushing, the pressure of the whole flock would
/// crush the middle.
constexpr float yield_rate = 2.2F;
/// A monster does not slow down for this much overlap ahead.
constexpr float free_overlap = 0.3F;
/// A blocked monster sidesteps around its target. All turn the same way, so a jam becomes a swirl.
constexpr float sidestep_scale = 0.04F;
/// A blocked monster almost matches the velocity of those ahead, so that a dense stream keeps moving.
constexpr float follow_speed_scale = 0.93F;
constexpr float look_ahead = 24;

constexpr float frenzy_speed_scale = 1.5F;
/// Indexed by SpeedTier.
constexpr std::array speed_tier_scales{1.0F, 0.7F, 1.0F, 1.4F};

/// The lag-predicted positions of the living players.
class Targets {
public:
    explicit Targets(const World& world) {
        for (const Player& player : world.players) {
            if (player.alive() && world.outcome == Outcome::running) {
                positions_[count_++] = lag_predicted_position(world, player);
            }
        }
    }

    [[nodiscard]] std::optional<Vec2> nearest_to(Vec2 position) const {
        if (count_ == 0) {
            return std::nullopt;
        }
        std::size_t nearest = 0;
        float nearest_squared = length_squared(positions_[0] - position);
        for (std::size_t i = 1; i < count_; ++i) {
            const float dist_squared = length_squared(positions_[i] - position);
            nearest = dist_squared < nearest_squared ? i : nearest;
            nearest_squared = std::min(nearest_squared, dist_squared);
        }
        return positions_[nearest];
    }

private:
    std::array<Vec2, tuning::max_players> positions_;
    std::size_t count_ = 0;
};

/// The mean velocity of the entities in each cell of a coarse grid.
class VelocityField {
public:
    explicit VelocityField(const Entities& entities) {
        for (std::size_t i = 0; i < entities.size(); ++i) {
            Cell& cell = cells_[index_of(entities.position[i])];
            cell.sum += entities.velocity[i];
            ++cell.count;
        }
    }

    [[nodiscard]] Vec2 at(Vec2 position) const {
        const Cell& cell = cells_[index_of(tuning::world.clamp(position))];
        return cell.sum / std::max(cell.count, 1.0F);
    }

private:
    static constexpr float cell_size = 48;
    static constexpr int side = static_cast<int>(tuning::world_size / cell_size) + 1;

    struct Cell {
        Vec2 sum;
        float count = 0;
    };

    static std::size_t index_of(Vec2 position) {
        const Vec2 cell = position * (1 / cell_size);
        const int index = static_cast<int>(cell.y) * side + static_cast<int>(cell.x);
        return static_cast<std::size_t>(index);
    }

    std::array<Cell, std::size_t{side} * side> cells_{};
};

struct Separation {
    Vec2 push;         ///< Away from overlapping neighbours.
    float blocked = 0; ///< How much of the overlap lies ahead.
};

/// A tiny offset, different for each id, from which a monster measures its neighbours. Without it, two
/// monsters at exactly the same position would get no separation force and never come apart.
Vec2 tie_break_offset(EntityId id) {
    constexpr float offset_length = 0.002F;
    const Seed bits = mix(id, 0);
    const Vec2 dir{static_cast<float>(static_cast<std::int8_t>(bits)),
                   static_cast<float>(static_cast<std::int8_t>(bits >> 8U))};
    return dir * (offset_length / INT8_MAX);
}

/// Sums in separate lanes, since a compiler may not reorder one floating-point sum to vectorise it.
Separation separation_at(const SpatialGrid& grid, Vec2 position, float radius, Vec2 heading, Seed seed) {
    using Lanes = std::array<float, lanes>;
    Lanes push_x{};
    Lanes push_y{};
    Lanes blocked{};
    grid.for_each_span(Aabb{position, position}.expanded(radius), [&](std::size_t begin, std::size_t end) {
        if (end - begin > max_neighbours_per_row) {
            // Sample a pseudo-random window. If every monster checked the same few neighbours, the rest would
            // not repel each other and would merge.
            begin += seed % (end - begin - max_neighbours_per_row + 1);
            end = begin + max_neighbours_per_row;
        }
        for (std::size_t at = begin; at < end; at += lanes) {
            const float* const xs = &grid.xs()[at];
            const float* const ys = &grid.ys()[at];
            const float* const radii = &grid.solid_radii()[at];
            const auto valid = static_cast<int>(end - at);
#pragma GCC unroll 1
            for (int lane = 0; lane < static_cast<int>(lanes); ++lane) {
                const float dx = position.x - xs[lane];
                const float dy = position.y - ys[lane];
                const float min_distance = radius + radii[lane];
                const float dist = std::sqrt(dx * dx + dy * dy);
                const float overlap = std::max(min_distance - dist, 0.0F);
                // The monster also finds itself, but so far inside `soft_core` that the force is negligible.
                const float force = (lane < valid ? separation_stiffness * overlap : 0.0F) /
                                    (min_distance * (dist + soft_core));
                const auto sum = static_cast<std::size_t>(lane);
                push_x[sum] += dx * force;
                push_y[sum] += dy * force;
                blocked[sum] += std::max(-(dx * heading.x + dy * heading.y), 0.0F) * force;
            }
        }
    });
    const auto total = [](const Lanes& sums) { return std::accumulate(sums.begin(), sums.end(), 0.0F); };
    return {{total(push_x), total(push_y)}, total(blocked)};
}

/// Blends from `desired` toward the `flow` ahead as the monster gets more blocked, and adds separation.
/// Velocities, including the result, are fractions of walking speed.
Vec2 blend_steering(Vec2 desired, Vec2 sidestep, Vec2 flow, Separation separation) {
    const float yielding = std::clamp((separation.blocked - free_overlap) * yield_rate, 0.0F, 1.0F);
    return clamp_length(lerp(desired, flow * follow_speed_scale + sidestep * sidestep_scale, yielding) +
                            separation.push * separation_strength,
                        1);
}

Separation separation_of(const World& world, std::size_t index, Vec2 ahead) {
    const Entities& entities = world.state.entities;
    const EntityId id = entities.id[index];
    return separation_at(world.grid_at(world.tick - 1), entities.position[index] + tie_break_offset(id),
                         def(entities.type[index]).radius + separation_margin, ahead,
                         mix(id, static_cast<Seed>(world.tick)));
}

} // namespace

float walking_speed(const World& world, EntityType type, SpeedTier tier, bool frenzied) {
    const GameMode& mode = game_mode_of(world);
    const bool has_speed_tier = tier != SpeedTier::none && behaviours()[type].has_speed_tier;
    const float speed_bonus = world.speed_bonus + mode.speed_per_wave * static_cast<float>(world.wave);
    const float speed_scale = has_speed_tier ? speed_tier_scales[static_cast<std::size_t>(tier)] : 1;
    return std::min((def(type).speed + speed_bonus) * speed_scale * (frenzied ? frenzy_speed_scale : 1),
                    mode.top_speed);
}

float walking_speed(EntityRef self) {
    return walking_speed(self.world, self.type(), self.speed_tier(), self.status().has(EntityFlag::frenzied));
}

void steer_flock(World& world) {
    Entities& entities = world.state.entities;
    const Behaviours& table = behaviours();
    const auto target_override = game_mode_of(world).target_override;
    const Targets targets(world);
    const VelocityField flow(entities);
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const bool its_turn =
            (entities.id[i] + static_cast<std::uint32_t>(world.tick)) % ticks_per_decision == 0;
        const Ticks ticks_active = world.tick - entities.active_tick[i];
        const bool decides = its_turn ? ticks_active >= 1 : ticks_active == 1;
        const EntityType type = entities.type[i];
        if (!decides || table[type].steer == nullptr || entities.status[i].is_subdued()) {
            continue;
        }
        const Vec2 position = entities.position[i];
        const SteeringInput steering{entities.id[i], world.tick, position, def(type).radius,
                                     target_override != nullptr ? target_override(world, position)
                                                                : targets.nearest_to(position)};
        const Vec2 wanted = table[type].steer(steering);
        const Vec2 desired =
            steering.target ? route(world, def(type).gait, position, wanted, *steering.target) : wanted;
        const Vec2 ahead = normalized(desired);
        const Vec2 sidestep =
            perpendicular(steering.target ? normalized(*steering.target - position) : ahead);
        const float speed =
            walking_speed(world, type, entities.speed_tier[i], entities.status[i].has(EntityFlag::frenzied));
        const Vec2 dir = blend_steering(desired, sidestep, flow.at(position + ahead * look_ahead) / speed,
                                        separation_of(world, i, ahead));
        entities.velocity[i] = lerp(entities.velocity[i], dir * speed, steering_response);
    }
}

void steer_with_separation(EntityRef self, Vec2 desired) {
    if (const auto target =
            self.world.terrain.empty() ? std::nullopt : Targets(self.world).nearest_to(self.position())) {
        desired = route(self.world, self.def().gait, self.position(), desired, *target);
    }
    const Vec2 push = separation_of(self.world, self.index, normalized(desired)).push;
    const Vec2 dir = clamp_length(desired + push * separation_strength, 1);
    self.velocity() =
        lerp(self.velocity(), dir * walking_speed(self), steering_response / ticks_per_decision);
}

} // namespace buckshot::sim
