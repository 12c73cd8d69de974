#include "server/sim/systems/flocking.hpp"

#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/game_mode.hpp"

#include <numeric>

namespace buckshot::sim {
namespace {

constexpr std::size_t lanes = Grid::padding;
/// Bounds a monster's work however tightly the crowd is packed.
constexpr std::size_t max_neighbours_per_row = 6 * lanes;
/// Monsters take turns to decide, which saves most of the work and shows no difference.
constexpr std::uint32_t ticks_per_decision = 3;
/// The share of the way to its wished velocity that a monster gets with each decision. Without this
/// inertia a crowd trembles, which looks wrong and costs bandwidth.
constexpr float agility = 0.38F;
constexpr float leg_room = 4;
/// The shove must grow all the way in to this distance. One that fades towards a body's middle lets
/// a pressed crowd slip into stacks, each of which looks like one monster.
constexpr float soft_core = 1;
constexpr float firmness = 1.5F;
constexpr float shove_strength = 1.6F;
/// How readily a monster yields to those in front. Were it to push on, the pressure of a whole
/// crowd would crush its middle.
constexpr float patience = 2.2F;
/// This much overlap ahead is no reason to slow down.
constexpr float jostling = 0.3F;
/// A blocked monster edges round its prey. All go the same way and follow each other, so a jam swirls.
constexpr float sidestep = 0.04F;
/// A blocked monster keeps pace with those ahead, all but a little, so that a packed stream still runs.
constexpr float following = 0.93F;
constexpr float look_ahead = 24;

/// By Marking.
constexpr std::array marking_paces{1.0F, 0.7F, 1.0F, 1.4F};

/// Where the standing players are expected.
class Prey {
public:
    explicit Prey(const World& world) {
        for (const Player& player : world.players) {
            if (player.standing() && world.outcome == Outcome::running) {
                places_[count_++] = expected_place(world, player);
            }
        }
    }

    [[nodiscard]] std::optional<Vec2> nearest_to(Vec2 position) const {
        if (count_ == 0) {
            return std::nullopt;
        }
        std::size_t nearest = 0;
        float least = length_squared(places_[0] - position);
        for (std::size_t i = 1; i < count_; ++i) {
            const float gap = length_squared(places_[i] - position);
            nearest = gap < least ? i : nearest;
            least = std::min(least, gap);
        }
        return places_[nearest];
    }

private:
    std::array<Vec2, rules::max_players> places_;
    std::size_t count_ = 0;
};

/// The crowd's mean velocity, in coarse cells.
class Flow {
public:
    explicit Flow(const Monsters& monsters) {
        for (std::size_t i = 0; i < monsters.size(); ++i) {
            Cell& cell = cells_[index_of(monsters.position[i])];
            cell.sum += monsters.velocity[i];
            ++cell.count;
        }
    }

    [[nodiscard]] Vec2 at(Vec2 position) const {
        const Cell& cell = cells_[index_of(rules::world.clamp(position))];
        return cell.sum / std::max(cell.count, 1.0F);
    }

private:
    static constexpr float cell_size = 48;
    static constexpr int side = static_cast<int>(rules::world_size / cell_size) + 1;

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

struct Pressure {
    Vec2 shove;        ///< Away from overlapping neighbours.
    float blocked = 0; ///< How much of the overlap lies ahead.
};

/// A monster feels its neighbours from a hair off its centre, each in its own direction. Otherwise
/// two on the very same spot would shove each other nowhere, and walk as one for ever.
Vec2 lean_of(MonsterId id) {
    constexpr float hair = 0.002F;
    const Seed bits = mix(id, 0);
    const Vec2 way{static_cast<float>(static_cast<std::int8_t>(bits)),
                   static_cast<float>(static_cast<std::int8_t>(bits >> 8U))};
    return way * (hair / INT8_MAX);
}

/// Sums in separate lanes, since a compiler may not reorder one floating-point sum to vectorise it.
Pressure pressure_on(const Grid& grid, Vec2 position, float radius, Vec2 heading, Seed whim) {
    using Lanes = std::array<float, lanes>;
    Lanes shove_x{};
    Lanes shove_y{};
    Lanes blocked{};
    grid.runs_touching(Box{position, position}.grown(radius), [&](std::size_t begin, std::size_t end) {
        if (end - begin > max_neighbours_per_row) {
            // Were all to heed the same few, the rest would not feel each other, and would merge.
            begin += whim % (end - begin - max_neighbours_per_row + 1);
            end = begin + max_neighbours_per_row;
        }
        for (std::size_t at = begin; at < end; at += lanes) {
            const float* const xs = &grid.xs()[at];
            const float* const ys = &grid.ys()[at];
            const float* const radii = &grid.bulks()[at];
            const auto valid = static_cast<int>(end - at);
#pragma GCC unroll 1
            for (int lane = 0; lane < static_cast<int>(lanes); ++lane) {
                const float dx = position.x - xs[lane];
                const float dy = position.y - ys[lane];
                const float room = radius + radii[lane];
                const float gap = std::sqrt(dx * dx + dy * dy);
                const float overlap = std::max(room - gap, 0.0F);
                // The monster finds itself too, but well within its core, which shoves it nowhere.
                const float force = (lane < valid ? firmness * overlap : 0.0F) / (room * (gap + soft_core));
                const auto sum = static_cast<std::size_t>(lane);
                shove_x[sum] += dx * force;
                shove_y[sum] += dy * force;
                blocked[sum] += std::max(-(dx * heading.x + dy * heading.y), 0.0F) * force;
            }
        }
    });
    const auto total = [](const Lanes& sums) { return std::accumulate(sums.begin(), sums.end(), 0.0F); };
    return {{total(shove_x), total(shove_y)}, total(blocked)};
}

/// Shares of full speed, in and out.
Vec2 make_way(Vec2 wish, Vec2 round, Vec2 flow, Pressure pressure) {
    const float yielding = std::clamp((pressure.blocked - jostling) * patience, 0.0F, 1.0F);
    return limited(
        lerp(wish, flow * following + round * sidestep, yielding) + pressure.shove * shove_strength, 1);
}

Pressure pressure_at(const World& world, std::size_t index, Vec2 ahead) {
    const Monsters& monsters = world.scene.monsters;
    const MonsterId id = monsters.id[index];
    return pressure_on(world.grid_at(world.tick - 1), monsters.position[index] + lean_of(id),
                       traits(monsters.kind[index]).radius + leg_room, ahead,
                       mix(id, static_cast<Seed>(world.tick)));
}

} // namespace

float walking_speed(const World& world, MonsterKind kind, const Guise& guise) {
    const ModeRules& mode = rules_of(world);
    const bool marked = guise.variant != 0 && behaviours()[kind].marked;
    const float haste = world.haste + mode.speed_per_wave * static_cast<float>(world.wave);
    const float pace = marked ? marking_paces[guise.variant % marking_paces.size()] : 1;
    return std::min((traits(kind).speed + haste) * pace, mode.top_speed);
}

void steer_crowd(World& world) {
    Monsters& monsters = world.scene.monsters;
    const Behaviours& all = behaviours();
    const auto lure = rules_of(world).lure;
    const Prey prey(world);
    const Flow flow(monsters);
    for (std::size_t i = 0; i < monsters.size(); ++i) {
        const bool its_turn =
            (monsters.id[i] + static_cast<std::uint32_t>(world.tick)) % ticks_per_decision == 0;
        const Ticks above_ground = world.tick - monsters.emerges[i];
        const bool decides = its_turn ? above_ground >= 1 : above_ground == 1;
        const MonsterKind kind = monsters.kind[i];
        if (!decides || all[kind].steer == nullptr) {
            continue;
        }
        const Vec2 position = monsters.position[i];
        const Senses senses{monsters.id[i], world.tick, position, traits(kind).radius,
                            lure != nullptr ? lure(world, position) : prey.nearest_to(position)};
        const Vec2 wish = all[kind].steer(senses);
        const Vec2 ahead = normalized(wish);
        const Vec2 round = perpendicular(senses.prey ? normalized(*senses.prey - position) : ahead);
        const float speed = walking_speed(world, kind, monsters.guise[i]);
        const Vec2 way = make_way(wish, round, flow.at(position + ahead * look_ahead) / speed,
                                  pressure_at(world, i, ahead));
        monsters.velocity[i] = lerp(monsters.velocity[i], way * speed, agility);
    }
}

void jostle(World& world, std::size_t index, Vec2 wish) {
    Monsters& monsters = world.scene.monsters;
    const Vec2 way = limited(wish + pressure_at(world, index, normalized(wish)).shove * shove_strength, 1);
    const float speed = walking_speed(world, monsters.kind[index], monsters.guise[index]);
    monsters.velocity[index] = lerp(monsters.velocity[index], way * speed, agility / ticks_per_decision);
}

void remember_positions(World& world) {
    const Monsters& monsters = world.scene.monsters;
    Grid& grid = world.history[static_cast<std::size_t>(world.tick) % world.history.size()];
    grid.fill(monsters.size(), [&](std::size_t i) {
        const MonsterTraits& kind = traits(monsters.kind[i]);
        // What is anchored is walked into, or a sinkhole would never swallow anything.
        const bool solid = kind.role == Role::monster && kind.hurtable && kind.pulled != 0;
        return Grid::Entry{monsters.id[i], monsters.position[i], kind.radius, solid};
    });
}

} // namespace buckshot::sim
