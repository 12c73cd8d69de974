#include "server/sim/bosses/clockwork/rewind.hpp"

#include "server/sim/bosses/boss.hpp"

#include <utility>

namespace buckshot::sim {
namespace {

/// What was lost has returned between these shares of a rewind.
constexpr float first_return = 0.4F;
constexpr float last_return = 0.7F;
/// What is lost or new has only one end to its way. It is seen to retrace this much of its own movement.
constexpr float seconds_retraced = 0.8F;
/// A player gets their controls back a round trip late, and needs a moment to see where they are.
constexpr Ticks grace_after_rewind = to_ticks(700ms);

struct SavedPlayer {
    PlayerId id = PlayerId::none;
    std::size_t slot = 0;
    int coins = 0;

    bool operator==(const SavedPlayer&) const = default;
};

/// What goes with World::saved.
struct Timekeeping {
    enum class Request : std::uint8_t { none, save, reload };

    Request request = Request::none;
    Tick saved_at = 0;
    int reloads = 0;
    std::vector<SavedPlayer> players;
    int coins_found = 0;
    Ticks combo_left = 0;
    /// The two ends of a rewind that is under way.
    Scene from;
    Scene to;

    bool operator==(const Timekeeping&) const = default;
};

/// The Queen's other summons and their parts stand outside time: none is undone, and none comes back.
bool is_timeless(MonsterKind kind) {
    return is_of_a_boss(kind) && kind != MonsterKind::clockwork && kind != MonsterKind::queen;
}

/// Calls `visit(id, index in a, index in b)` for each monster of either list, in order of id.
template <typename Visit>
void for_each_of_either(const Monsters& a, const Monsters& b, Visit visit) {
    std::vector<MonsterId> ids;
    std::ranges::set_union(a.id, b.id, std::back_inserter(ids));
    for (const MonsterId id : ids) {
        visit(id, a.find_living(id), b.find_living(id));
    }
}

/// Appends a copy of one of `from`'s monsters, and returns the copy's index.
std::size_t append_monster(Monsters& to, const Monsters& from, std::size_t index) {
    to.add(from.id[index], from.kind[index], from.position[index], from.emerges[index]);
    to.hp.back() = from.hp[index];
    to.velocity.back() = from.velocity[index];
    to.guise.back() = from.guise[index];
    return to.size() - 1;
}

/// The same, with what it has in mind and what ails it.
std::size_t append_whole_monster(Scene& to, const Scene& from, std::size_t index) {
    const MonsterId id = from.monsters.id[index];
    if (from.minds.contains(id)) {
        to.minds[id] = from.minds.at(id);
    }
    if (from.ailments.contains(id)) {
        to.ailments[id] = from.ailments.at(id);
    }
    return append_monster(to.monsters, from.monsters, index);
}

/// The saved scene, but for the monsters, and the parts of monsters, that are never rewound.
Scene with_what_lasts(const World& world, Tick saved_at) {
    const Scene& saved = *world.saved;
    const Monsters& present = world.scene.monsters;
    Scene scene = saved;
    scene.monsters = {};
    scene.minds.clear();
    scene.ailments.clear();
    Monsters& monsters = scene.monsters;
    for_each_of_either(saved.monsters, present, [&](MonsterId, auto then, auto now) {
        if (now && is_timeless(present.kind[*now])) {
            append_whole_monster(scene, world.scene, *now);
        }
        if (!then || is_timeless(saved.monsters.kind[*then])) {
            return;
        }
        const std::size_t index = append_whole_monster(scene, saved, *then);
        if (monsters.emerges[index] > saved_at) {
            monsters.emerges[index] += world.tick + Situation::rewind_time - saved_at;
        }
        if (now) {
            monsters.guise[index].set(Mark::jumped, present.guise[*now].has(Mark::jumped));
        }
        if (now && present.kind[*now] == MonsterKind::queen) {
            monsters.hp[index] = present.hp[*now];
            monsters.guise[index].variant = present.guise[*now].variant;
        }
    });
    return scene;
}

void save_world(World& world, Timekeeping& time) {
    time = {
        .saved_at = world.tick, .coins_found = world.coins_found, .combo_left = world.situation.combo_left};
    for (const Player& player : world.players) {
        time.players.push_back({player.id, player.slot, player.coins});
    }
    world.saved = world.scene;
    // A client draws pellets only from the shot that fired them, so these would come back unseen.
    world.saved->pellets.clear();
}

void begin_rewind(World& world, Timekeeping& time) {
    ++time.reloads;
    world.scene.pellets.clear();
    time.from = world.scene;
    time.to = with_what_lasts(world, time.saved_at);
    world.situation.rewind_left = Situation::rewind_time;
}

/// Null for one who has joined since the save, even into the slot of one who was in it.
const SavedPlayer* find_saved(const Timekeeping& time, const Player& player) {
    const auto saved = std::ranges::find(time.players, player.id, &SavedPlayer::id);
    return saved != time.players.end() && saved->slot == player.slot ? &*saved : nullptr;
}

/// How far along its way everything is with `left` ticks to go. It starts and ends at rest.
float glide_share(Ticks left) {
    const float time = 1 - static_cast<float>(left) / Situation::rewind_time;
    return time * time * (3 - 2 * time);
}

void glide_players(World& world, const Timekeeping& time) {
    const float share = glide_share(world.situation.rewind_left);
    for (const Player& player : world.players) {
        if (find_saved(time, player) == nullptr) {
            continue;
        }
        const Body& from = time.from.bodies[player.slot];
        const Body& to = time.to.bodies[player.slot];
        Body& body = world.body(player);
        body.position = lerp(from.position, to.position, share);
        body.aim = Angle::from_steps(from.aim.steps +
                                     std::lround(static_cast<float>(from.aim.steps_to(to.aim)) * share));
        if (from.gear.ghost && to.gear.ghost && body.gear.ghost) {
            body.gear.ghost->position = lerp(from.gear.ghost->position, to.gear.ghost->position, share);
        }
    }
}

/// With this many ticks of a rewind left, a lost monster is back.
Ticks returns_at(MonsterId id) {
    return static_cast<Ticks>((1 - Random{id}.between(first_return, last_return)) * Situation::rewind_time);
}

void glide_monsters(World& world, const Monsters& from, const Monsters& to) {
    const Ticks left = world.situation.rewind_left;
    const float share = glide_share(left);
    const float pace = (share - glide_share(left + 1)) / tick_seconds;
    Monsters& shown = world.scene.monsters = {};
    const auto glide = [&](Vec2 start, Vec2 end) {
        shown.position.back() = rules::world.clamp(lerp(start, end, share));
        shown.velocity.back() = (end - start) * pace;
    };
    for_each_of_either(from, to, [&](MonsterId id, auto start, auto end) {
        if (start && end) {
            append_monster(shown, from, *start);
            glide(from.position[*start], to.position[*end]);
            shown.hp.back() = static_cast<std::uint16_t>(std::lerp(from.hp[*start], to.hp[*end], share));
        } else if (start) {
            append_monster(shown, from, *start);
            glide(from.position[*start], from.position[*start] - from.velocity[*start] * seconds_retraced);
            shown.guise.back().pose = Pose::fading;
        } else if (end && left <= returns_at(id) + rules::burrow_time) {
            append_monster(shown, to, *end);
            glide(to.position[*end] + to.velocity[*end] * seconds_retraced, to.position[*end]);
            shown.emerges.back() = world.tick + left - returns_at(id);
        }
    });
}

void end_rewind(World& world, Timekeeping& time) {
    for (Player& player : world.players) {
        Body& body = time.to.bodies[player.slot];
        if (const SavedPlayer* const saved = find_saved(time, player)) {
            body.gun.shots = world.body(player).gun.shots; // An id counter, like the monsters'.
            player.coins = saved->coins;
        } else {
            body = world.body(player);
        }
        player.shield_left = std::max(player.shield_left, grace_after_rewind);
    }
    world.coins_found = time.coins_found;
    world.situation.combo_left = time.combo_left;
    world.scene = std::exchange(time.to, {});
    time.from = {};
}

} // namespace

void ask_for_save(World& world) {
    world.rewind.as<Timekeeping>().request = Timekeeping::Request::save;
}

void ask_for_reload(World& world) {
    world.rewind.as<Timekeeping>().request = Timekeeping::Request::reload;
}

int reloads_of_save(const World& world) {
    const auto* const time = world.rewind.peek<Timekeeping>();
    return time != nullptr ? time->reloads : 0;
}

void keep_time(World& world, Events& events) {
    if (world.rewind.peek<Timekeeping>() == nullptr) {
        return;
    }
    const auto clockwork = first_of_kind(world, MonsterKind::clockwork, events);
    if (!clockwork || world.outcome != Outcome::running) {
        world.saved.reset();
        world.rewind = {};
        return;
    }
    auto& time = world.rewind.as<Timekeeping>();
    const auto request = std::exchange(time.request, Timekeeping::Request::none);
    if (request == Timekeeping::Request::reload && world.saved) {
        clockwork->tell(EventKind::rewind);
        begin_rewind(world, time);
    } else if (request != Timekeeping::Request::none) {
        clockwork->tell(EventKind::saved);
        save_world(world, time);
    }
}

void glide_back(World& world) {
    auto& time = world.rewind.as<Timekeeping>();
    if (--world.situation.rewind_left == 0) {
        end_rewind(world, time);
    } else {
        glide_players(world, time);
        glide_monsters(world, time.from.monsters, time.to.monsters);
    }
}

} // namespace buckshot::sim
