// Prints what tests/golden/golden.txt records: the state hash of a scripted run of every mode and boss, and
// the bytes of every message. Two builds that print the same text can play together.

#include "common/base/assert.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "common/protocol/entity_codec/encoder.hpp"
#include "common/protocol/secure_channel.hpp"
#include "common/protocol/wire.hpp"
#include "server/sim/step.hpp"
#include "tests/common/any_message.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>

namespace buckshot {
namespace {

/// Walks at random and shoots at the nearest enemy. It does not use the bots, so that they can be tuned
/// without a new protocol version.
Intent scripted_intent(const sim::World& world, const sim::Player& player) {
    Random each_second{mix(player.slot, static_cast<std::uint64_t>(world.tick / ticks_per_second))};
    Random each_tick{mix(each_second.seed, static_cast<std::uint64_t>(world.tick))};
    const Vec2 here = world.predicted(player).position;
    const Entities& entities = world.state.entities;
    Vec2 target{tuning::world_size, tuning::world_size};
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const bool is_target = def(entities.type[i]).hostile && def(entities.type[i]).damageable &&
                               !entities.status[i].has(EntityFlag::invulnerable);
        if (is_target && length(entities.position[i] - here) < length(target)) {
            target = entities.position[i] - here;
        }
    }
    return {.move = direction(each_second.range(0, tau)),
            .aim = Angle::toward(target),
            .fire = true,
            .dodge = each_tick.chance(0.01F),
            .ghost = each_tick.chance(0.005F),
            .swap = each_tick.chance(0.005F),
            .skill = each_tick.chance(0.01F),
            .reach = length(target)};
}

/// Prints the hash of the world, and of the entity chunks that a client with a slow link would be sent.
void print_run(std::string_view name, const MatchSettings& settings, Duration time) {
    sim::World world = sim::begin_run(settings, 7, std::array{PlayerId{1}, PlayerId{2}});
    entity_codec::Encoder encoder;
    Acks acks;
    sim::StateHasher wire;
    while (world.tick < to_ticks(time)) {
        std::vector<sim::Command> commands;
        std::vector<sim::PlayerCmd> cmds;
        if (world.tick == to_ticks(10s)) {
            commands.emplace_back(sim::AddPlayer{PlayerId{3}});
            commands.emplace_back(
                sim::Equip{PlayerId{3}, random_loadout(static_cast<Seed>(settings.first_wave))});
        }
        for (const sim::Player& player : world.players) {
            cmds.push_back({player.id, UserCmd::from(scripted_intent(world, player),
                                                     world.tick - 3 * static_cast<Tick>(player.slot))});
            commands.emplace_back(sim::MakePick{player.id, {player.rewards.choices_made, 0}});
            commands.emplace_back(sim::Purchase{
                player.id,
                {static_cast<Ware>(static_cast<std::size_t>(world.tick) % enum_count<Ware>), player.orders}});
        }
        Events events;
        sim::step(world, commands, cmds, events);
        for (const Event& event : events) {
            if (event.kind == EventKind::kill) {
                encoder.record_departure({event.entity}, event.tick);
            } else if (event.kind == EventKind::despawn) {
                encoder.record_departure({event.entity, entity_codec::Departure::Cause::despawned},
                                         event.tick);
            }
        }
        if (world.tick % snapshot_interval == 0) {
            const Vec2 focus = world.predicted(world.players.front()).position;
            for (const EntityChunk& chunk :
                 encoder.encode(world.state.entities, world.tick,
                                {{focus}, {view_around(focus, tuning::standard_view)}, min_view_margin},
                                {600, 1000, 2000, 1500, 60})) {
                wire(chunk);
                acks.add(chunk.number);
            }
        }
        if (world.tick % (4 * snapshot_interval) == 0) {
            encoder.acknowledge(acks);
        }
    }
    fmt::print("run {} score={} state={:016x} entity_chunks={:016x}\n", name, world.score,
               sim::state_hash(world), wire.value());
}

/// Prints the bytes of one sample of each message, and a hash of many more that covers the optional fields.
template <std::size_t count, typename Make>
void print_messages(std::string_view sender, const std::array<std::string_view, count>& names, Make make) {
    static_assert(count == std::tuple_size_v<std::invoke_result_t<Make, AnyMessage&>>,
                  "name the new message");
    std::array<sim::StateHasher, count> hashers;
    std::array<Bytes, count> samples;
    for (Seed seed = 0; seed < 100; ++seed) {
        AnyMessage any(seed);
        const auto messages = std::invoke(make, any);
        for (std::size_t i = 0; i < count; ++i) {
            samples[i] = encode(messages[i]);
            hashers[i](samples[i]);
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        fmt::print("{} {} all={:016x} bytes={:02x}\n", sender, names[i], hashers[i].value(),
                   fmt::join(samples[i], ""));
    }
}

void print_sealed_packet() {
    const KeyPair client{.public_key = {1}, .secret_key = {2}};
    auto channel = SecureChannel::key_exchange(SecureChannel::Side::client, client, {9},
                                               derive_password_key("password", {3}));
    BUCKSHOT_ASSERT(channel.has_value());
    fmt::print("sealed bytes={:02x}\n",
               fmt::join(channel->seal(Channel::reliable, encode(ClientMessage(Join{"Ann"}))), ""));
}

} // namespace
} // namespace buckshot

int main() {
    using namespace buckshot;
    fmt::print("protocol {}\n", protocol_version);
    for (const ModeDef& mode : modes) {
        print_run(mode.id, {.mode = mode.mode}, 90s);
    }
    // The players cannot be hurt in these, so they meet everything that each act has.
    for (int wave = waves_per_act - 1; wave < last_campaign_wave; wave += waves_per_act) {
        print_run(fmt::format("campaign_from_wave_{}", wave),
                  {.mode = Mode::campaign, .practice = true, .first_wave = wave}, 150s);
    }
    print_messages(
        "client",
        std::to_array<std::string_view>(
            {"Join",      "Ping",       "UserCmds", "SetReady",    "ChooseMode",     "Buy",
             "Rename",    "Chat",       "MapPing",  "SetPaused",   "SetViewSize",    "Leave",
             "Control",   "CastBallot", "Mute",     "ChooseColor", "AddLocalPlayer", "RemoveLocalPlayer",
             "Watch",     "TakePlace",  "Unban",    "VoteForRoad", "ChooseSeed",     "ChooseToGoOn",
             "ChooseKit", "PickReward"}),
        &AnyMessage::from_client);
    print_messages("server",
                   std::to_array<std::string_view>({"Welcome", "Ping", "Lobby", "RunStarted", "Snapshot",
                                                    "Chat", "MapPing", "Disconnect", "Notice", "RecordUpdate",
                                                    "Seated", "Spectators", "TerrainUpdate", "Builds"}),
                   &AnyMessage::from_server);
    print_sealed_packet();
}
