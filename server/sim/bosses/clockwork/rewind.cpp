#include "server/sim/bosses/clockwork/rewind.hpp"

#include "server/sim/bosses/boss.hpp"
#include "server/sim/core/behaviour.hpp"

#include <iterator>
#include <utility>

namespace buckshot::sim {
namespace {

/// An entity that has died since the save reappears between these fractions of a rewind.
constexpr float first_reappearance = 0.4F;
constexpr float last_reappearance = 0.7F;
/// An entity that exists at only one end of a rewind has no second position to interpolate to. It moves
/// backwards along its own velocity, by this many seconds' worth.
constexpr float seconds_retraced = 0.8F;
/// Players regain control a round trip late, and need time to see where they are.
constexpr Ticks grace_after_rewind = to_ticks(700ms);

struct SavedPlayer {
    PlayerId id = PlayerId::none;
    std::size_t slot = 0;
    int coins = 0;
    EnumArray<Relic, Tick> relic_ready;

    bool operator==(const SavedPlayer&) const = default;
};

/// The bookkeeping for `World::saved_state`, and the saved values that are outside RewindableState.
struct RewindState {
    enum class Request : std::uint8_t { none, save, rewind };

    Request request = Request::none;
    Tick saved_at = 0;
    int rewinds = 0;
    std::vector<SavedPlayer> players;
    int coins_found = 0;
    Ticks combo_left = 0;
    std::vector<Cell> cells;
    std::vector<TileState> tile_states;
    /// The start and end states of a rewind in progress.
    RewindableState from;
    RewindableState to;

    bool operator==(const RewindState&) const = default;
};

/// The Queen's other summoned bosses and their parts are exempt: they keep their state, and stay dead.
bool ignores_rewind(EntityType type) {
    return is_boss_or_part(type) && type != EntityType::clockwork && type != EntityType::queen;
}

/// Calls `visit(id, index in a, index in b)` for each entity in either list, in order of id.
template <typename Visit>
void for_each_of_either(const Entities& a, const Entities& b, Visit visit) {
    std::vector<EntityId> ids;
    std::ranges::set_union(a.id, b.id, std::back_inserter(ids));
    for (const EntityId id : ids) {
        visit(id, a.find_living(id), b.find_living(id));
    }
}

/// Appends a copy of one of `from`'s entities, and returns the copy's index.
std::size_t append_entity(Entities& to, const Entities& from, std::size_t index) {
    to.add(from.id[index], from.type[index], from.position[index], from.active_tick[index]);
    to.hp.back() = from.hp[index];
    to.velocity.back() = from.velocity[index];
    to.status.back() = from.status[index];
    to.speed_tier.back() = from.speed_tier[index];
    return to.size() - 1;
}

/// Like `append_entity`, but also copies the entity's state struct and status effects.
std::size_t append_entity_with_state(RewindableState& to, const RewindableState& from, std::size_t index) {
    const EntityId id = from.entities.id[index];
    if (from.ai_state.contains(id)) {
        to.ai_state[id] = from.ai_state.at(id);
    }
    if (from.status_effects.contains(id)) {
        to.status_effects[id] = from.status_effects.at(id);
    }
    return append_entity(to.entities, from.entities, index);
}

/// The state that a rewind ends in: the saved state, plus the entities and fields that are never rewound.
RewindableState merge_unrewound(const World& world, Tick saved_at) {
    const RewindableState& saved = *world.saved_state;
    const Entities& present = world.state.entities;
    RewindableState state = saved;
    state.entities = {};
    state.ai_state.clear();
    state.status_effects.clear();
    Entities& entities = state.entities;
    for_each_of_either(saved.entities, present, [&](EntityId id, auto saved_index, auto present_index) {
        if (present_index && ignores_rewind(present.type[*present_index])) {
            append_entity_with_state(state, world.state, *present_index);
        }
        if (!saved_index || ignores_rewind(saved.entities.type[*saved_index])) {
            return;
        }
        const std::size_t index = append_entity_with_state(state, saved, *saved_index);
        if (entities.active_tick[index] > saved_at) {
            entities.active_tick[index] += world.tick + MatchState::rewind_time - saved_at;
        }
        if (present_index) {
            entities.status[index].set(EntityFlag::teleport_bit,
                                       present.status[*present_index].has(EntityFlag::teleport_bit));
        }
        if (present_index && present.type[*present_index] == EntityType::queen) {
            entities.hp[index] = present.hp[*present_index];
        }
        if (const auto after_rewind = behaviours()[entities.type[index]].after_rewind;
            present_index && after_rewind != nullptr) {
            after_rewind(state.ai_state.at(id), world.state.ai_state.at(id));
        }
    });
    return state;
}

void save_world(World& world, RewindState& rewind) {
    rewind = {.saved_at = world.tick, .coins_found = world.coins_found};
    if (const CampaignState* const campaign = world.match_state.campaign()) {
        rewind.combo_left = campaign->combo_left;
    }
    for (const Player& player : world.players) {
        rewind.players.push_back({player.id, player.slot, player.coins, player.clocks.relic_ready});
    }
    rewind.cells.assign(world.terrain.cells().begin(), world.terrain.cells().end());
    rewind.tile_states = world.tile_states;
    world.saved_state = world.state;
    // Clients create pellets only from shot events, so restored pellets would be invisible.
    world.saved_state->pellets.clear();
}

void begin_rewind(World& world, RewindState& rewind) {
    ++rewind.rewinds;
    world.state.pellets.clear();
    rewind.from = world.state;
    rewind.to = merge_unrewound(world, rewind.saved_at);
    world.match_state.rewind_left = MatchState::rewind_time;
}

/// Null for a player who has joined since the save, even into the slot of a saved player.
const SavedPlayer* find_saved(const RewindState& rewind, const Player& player) {
    const auto saved = std::ranges::find(rewind.players, player.id, &SavedPlayer::id);
    return saved != rewind.players.end() && saved->slot == player.slot ? &*saved : nullptr;
}

/// The interpolation fraction with `left` ticks to go. Smoothstep makes the motion start and end at rest.
float rewind_fraction(Ticks left) {
    const float time = 1 - static_cast<float>(left) / MatchState::rewind_time;
    return time * time * (3 - 2 * time);
}

void rewind_players(World& world, const RewindState& rewind) {
    const float fraction = rewind_fraction(world.match_state.rewind_left);
    for (const Player& player : world.players) {
        if (find_saved(rewind, player) == nullptr) {
            continue;
        }
        const PredictedPlayer& from = rewind.from.predicted[player.slot];
        const PredictedPlayer& to = rewind.to.predicted[player.slot];
        PredictedPlayer& predicted = world.predicted(player);
        predicted.position = lerp(from.position, to.position, fraction);
        predicted.aim = Angle::from_steps(
            from.aim.steps + std::lround(static_cast<float>(from.aim.steps_to(to.aim)) * fraction));
        if (from.status.ghost && to.status.ghost && predicted.status.ghost) {
            predicted.status.ghost->position =
                lerp(from.status.ghost->position, to.status.ghost->position, fraction);
        }
    }
}

/// The number of ticks left in a rewind when a dead entity has fully reappeared.
Ticks reappears_at(EntityId id) {
    return static_cast<Ticks>((1 - Random{id}.range(first_reappearance, last_reappearance)) *
                              MatchState::rewind_time);
}

void rewind_entities(World& world, const RewindState& rewind) {
    const Entities& from = rewind.from.entities;
    const Entities& to = rewind.to.entities;
    const Ticks left = world.match_state.rewind_left;
    const float fraction = rewind_fraction(left);
    const float speed_scale = (fraction - rewind_fraction(left + 1)) / tick_seconds;
    Entities& shown = world.state.entities = {};
    const auto interpolate = [&](Vec2 start, Vec2 end) {
        shown.position.back() = tuning::world.clamp(lerp(start, end, fraction));
        shown.velocity.back() = (end - start) * speed_scale;
    };
    for_each_of_either(from, to, [&](EntityId id, auto start, auto end) {
        if (start && end) {
            append_entity(shown, from, *start);
            interpolate(from.position[*start], to.position[*end]);
            shown.hp.back() = static_cast<std::uint16_t>(std::lerp(from.hp[*start], to.hp[*end], fraction));
            // A shield is undone on the way too, so that it does not stop a lagging player's first shot.
            const EntityStatus& nearer = fraction < 0.5F ? from.status[*start] : to.status[*end];
            shown.status.back().set(EntityFlag::invulnerable, nearer.has(EntityFlag::invulnerable));
        } else if (start) {
            append_entity(shown, from, *start);
            interpolate(from.position[*start],
                        from.position[*start] - from.velocity[*start] * seconds_retraced);
            shown.status.back().pose = Pose::fading;
        } else if (end && left <= reappears_at(id) + tuning::burrow_time) {
            append_entity_with_state(world.state, rewind.to, *end);
            interpolate(to.position[*end] + to.velocity[*end] * seconds_retraced, to.position[*end]);
            shown.active_tick.back() = world.tick + left - reappears_at(id);
        }
    });
}

/// Mends each tile at its own moment, as dead entities reappear.
void rewind_terrain(World& world, const RewindState& rewind) {
    for (std::size_t index = 0; index < rewind.cells.size(); ++index) {
        if (rewind.cells[index] != world.terrain.cells()[index] &&
            world.match_state.rewind_left <= reappears_at(static_cast<EntityId>(index))) {
            world.terrain.set(TilePos::of(index), rewind.cells[index], world.tick);
        }
    }
}

void end_rewind(World& world, RewindState& rewind, Events& events) {
    for_each_entity(world, events, [&](EntityRef self) {
        if (!rewind.to.entities.find_living(self.id())) {
            self.despawn();
        }
    });
    for (Player& player : world.players) {
        PredictedPlayer& predicted = rewind.to.predicted[player.slot];
        if (const SavedPlayer* const saved = find_saved(rewind, player)) {
            // Shot numbers are ids, so like entity ids they are never reused.
            predicted.weapon.shots = world.predicted(player).weapon.shots;
            player.coins = saved->coins;
            for (const Relic relic : enum_values<Relic>()) {
                player.clocks.relic_ready[relic] =
                    world.tick + std::max(saved->relic_ready[relic] - rewind.saved_at, 0);
            }
        } else {
            predicted = world.predicted(player);
        }
        player.protection_left = std::max(player.protection_left, grace_after_rewind);
    }
    world.coins_found = rewind.coins_found;
    world.tile_states = rewind.tile_states;
    if (CampaignState* const campaign = world.match_state.campaign()) {
        campaign->combo_left = rewind.combo_left;
    }
    world.state = std::exchange(rewind.to, {});
    rewind.from = {};
}

} // namespace

void request_save(World& world) {
    world.rewind_state.as<RewindState>().request = RewindState::Request::save;
}

void request_rewind(World& world) {
    world.rewind_state.as<RewindState>().request = RewindState::Request::rewind;
}

int rewinds_of_save(const World& world) {
    const auto* const rewind = world.rewind_state.peek<RewindState>();
    return rewind != nullptr ? rewind->rewinds : 0;
}

void process_rewind_request(World& world, Events& events) {
    if (world.rewind_state.peek<RewindState>() == nullptr) {
        return;
    }
    const auto clockwork = first_of_type(world, EntityType::clockwork, events);
    if (!clockwork || world.outcome != Outcome::running) {
        world.saved_state.reset();
        world.rewind_state = {};
        return;
    }
    auto& rewind = world.rewind_state.as<RewindState>();
    const auto request = std::exchange(rewind.request, RewindState::Request::none);
    if (request == RewindState::Request::rewind && world.saved_state) {
        clockwork->emit(EventKind::rewind);
        begin_rewind(world, rewind);
    } else if (request != RewindState::Request::none) {
        clockwork->emit(EventKind::saved);
        save_world(world, rewind);
    }
}

void tick_rewind(World& world, Events& events) {
    auto& rewind = world.rewind_state.as<RewindState>();
    if (--world.match_state.rewind_left == 0) {
        end_rewind(world, rewind, events);
    } else {
        rewind_players(world, rewind);
        rewind_entities(world, rewind);
        rewind_terrain(world, rewind);
    }
}

} // namespace buckshot::sim
