#include "server/sim/flocking/flocking.hpp"

#include "common/base/simd.hpp"
#include "common/math/vec2_array.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/flocking/separation.hpp"
#include "server/sim/flocking/turns.hpp"
#include "server/sim/flocking/velocity_field.hpp"
#include "server/sim/systems/lag_compensation.hpp"
#include "server/sim/terrain/navigation.hpp"
#include "server/sim/terrain/routing.hpp"

namespace buckshot::sim {
namespace {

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

/// Monsters that steer together, as a structure of arrays. Each stage of steering is one loop over them, in
/// which no monster waits for the one before. So the processor overlaps their square roots and divisions.
struct Batch {
    static constexpr std::size_t capacity = 128;
    template <typename Value>
    using Column = std::array<Value, capacity>;
    using Vectors = Vec2Array<capacity>;

    std::span<const std::uint32_t> indices; ///< Of entities.
    Vectors position;
    Column<float> speed{};
    Column<int> has_target{};
    Vectors target;
    Vectors desired; ///< As a fraction of `speed`.
};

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

    [[nodiscard]] std::span<const Vec2> positions() const { return std::span(positions_).first(count_); }

private:
    std::array<Vec2, tuning::max_players> positions_;
    std::size_t count_ = 0;
};

BUCKSHOT_SIMD void target_nearest(std::span<const Vec2> targets, Batch& batch) {
    const std::size_t size = batch.indices.size();
    Batch::Column<float> least{};
    least.fill(std::numeric_limits<float>::max());
    Batch::Column<std::uint32_t> nearest{};
    for (std::uint32_t candidate = 0; candidate < targets.size(); ++candidate) {
        for (std::size_t i = 0; i < size; ++i) {
            const float dist_squared = length_squared(targets[candidate] - batch.position[i]);
            // Candidates count up, so the maximum is a choice without a branch.
            nearest[i] = std::max(nearest[i], dist_squared < least[i] ? candidate : 0U);
            least[i] = std::min(least[i], dist_squared);
        }
    }
    batch.has_target.fill(targets.empty() ? 0 : 1);
    for (std::size_t i = 0; i < size && !targets.empty(); ++i) {
        batch.target.set(i, targets[nearest[i]]);
    }
}

void choose_targets(const World& world, const Targets& targets, Batch& batch) {
    const auto target_override = game_mode_of(world).target_override;
    if (target_override == nullptr) {
        target_nearest(targets.positions(), batch);
        return;
    }
    for (std::size_t i = 0; i < batch.indices.size(); ++i) {
        const std::optional<Vec2> target = target_override(world, batch.position[i]);
        batch.has_target[i] = target ? 1 : 0;
        batch.target.set(i, target.value_or(Vec2{}));
    }
}

/// Asks each monster where it wants to go.
void choose_directions(const World& world, Batch& batch) {
    const Entities& entities = world.state.entities;
    const Behaviours& table = behaviours();
    for (std::size_t i = 0; i < batch.indices.size(); ++i) {
        const std::size_t index = batch.indices[i];
        const EntityType type = entities.type[index];
        batch.desired.set(
            i, table[type].steer({entities.id[index], world.tick, batch.position[i], def(type).radius,
                                  batch.has_target[i] != 0 ? std::optional(batch.target[i]) : std::nullopt}));
    }
}

/// `route`, for a whole batch.
BUCKSHOT_SIMD void follow_routes(const World& world, Batch& batch) {
    const std::size_t size = batch.indices.size();
    Batch::Column<int> chasing{};
    Batch::Column<int> here{};
    Batch::Column<int> near{};
    Batch::Column<int> far{};
    Batch::Column<int> arriving{};
    Batch::Column<int> detour{};
    for (std::size_t i = 0; i < size; ++i) {
        const RouteProbe probe = RouteProbe::of(batch.position[i], batch.desired[i], batch.target[i]);
        chasing[i] = probe.chasing & batch.has_target[i];
        arriving[i] = probe.arriving;
        here[i] = probe.here;
        near[i] = probe.near;
        far[i] = probe.far;
    }
    for (std::size_t i = 0; i < size; ++i) {
        const Gait gait = def(world.state.entities.type[batch.indices[i]]).gait;
        detour[i] = find_detour(world, gait, {chasing[i], arriving[i], here[i], near[i], far[i]});
    }
    for (std::size_t i = 0; i < size; ++i) {
        batch.desired.set(i, take_detour(batch.position[i], batch.desired[i], detour[i]));
    }
}

/// Blends from `desired` toward the `flow` ahead as the monster gets more blocked, and adds separation.
/// Velocities, including the result, are fractions of walking speed.
Vec2 blend_steering(Vec2 desired, Vec2 sidestep, Vec2 flow, Separation separation) {
    const float yielding = std::clamp((separation.blocked - free_overlap) * yield_rate, 0.0F, 1.0F);
    return clamp_length(lerp(desired, flow * follow_speed_scale + sidestep * sidestep_scale, yielding) +
                            separation.push * separation_strength,
                        1);
}

/// Turns each monster's desired velocity into one that allows for its neighbours.
BUCKSHOT_SIMD void avoid_neighbours(const World& world, const VelocityField& velocities, Batch& batch) {
    const Entities& entities = world.state.entities;
    const SpatialGrid& grid = world.grid_at(world.tick - 1);
    const std::size_t size = batch.indices.size();
    Batch::Vectors ahead;
    Batch::Vectors flow;
    Batch::Vectors push;
    Batch::Column<float> blocked{};
    for (std::size_t i = 0; i < size; ++i) {
        ahead.set(i, normalized(batch.desired[i]));
    }
    for (std::size_t i = 0; i < size; ++i) {
        flow.set(i, velocities.at(batch.position[i] + ahead[i] * look_ahead));
    }
    for (std::size_t i = 0; i < size; ++i) {
        const std::size_t index = batch.indices[i];
        const Separation separation =
            separation_of({entities.id[index], batch.position[i], def(entities.type[index]).radius, ahead[i]},
                          grid, world.tick);
        push.set(i, separation.push);
        blocked[i] = separation.blocked;
    }
    for (std::size_t i = 0; i < size; ++i) {
        const Vec2 sidestep = perpendicular(
            select(batch.has_target[i] != 0, normalized(batch.target[i] - batch.position[i]), ahead[i]));
        batch.desired.set(
            i, blend_steering(batch.desired[i], sidestep, flow[i] / batch.speed[i], {push[i], blocked[i]}));
    }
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
    const SteeringPace pace = game_mode_of(world).steering_pace;
    if (world.tick % pace.ticks_per_round != 0) {
        return;
    }
    Entities& entities = world.state.entities;
    const Targets targets(world);
    const VelocityField velocities(entities);
    Turns turns(world, pace.ticks_per_round);
    Batch batch;
    for (auto due = turns.next(); !due.empty(); due = due.empty() ? turns.next() : due) {
        batch.indices = due.first(std::min(due.size(), Batch::capacity));
        due = due.subspan(batch.indices.size());
        for (std::size_t i = 0; const std::size_t index : batch.indices) {
            batch.position.set(i, entities.position[index]);
            batch.speed[i++] = walking_speed(world, entities.type[index], entities.speed_tier[index],
                                             entities.status[index].has(EntityFlag::frenzied));
        }
        choose_targets(world, targets, batch);
        choose_directions(world, batch);
        if (!world.flow_field.empty()) {
            follow_routes(world, batch);
        }
        avoid_neighbours(world, velocities, batch);
        for (std::size_t i = 0; const std::size_t index : batch.indices) {
            entities.velocity[index] =
                lerp(entities.velocity[index], batch.desired[i] * batch.speed[i], pace.response);
            ++i;
        }
    }
}

void steer_with_separation(EntityRef self, Vec2 desired) {
    const World& world = self.world;
    const Vec2 position = self.position();
    if (const Targets targets(world); !world.terrain.empty() && !targets.positions().empty()) {
        const Vec2 target = std::ranges::min(
            targets.positions(), {}, [position](Vec2 each) { return length_squared(each - position); });
        desired = route(world, self.def().gait, position, desired, target);
    }
    const Vec2 push = separation_of({self.id(), position, self.def().radius, normalized(desired)},
                                    world.grid_at(world.tick - 1), world.tick)
                          .push;
    const Vec2 dir = clamp_length(desired + push * separation_strength, 1);
    self.velocity() =
        lerp(self.velocity(), dir * walking_speed(self), SteeringPace{}.response / rounds_per_turn);
}

} // namespace buckshot::sim
