// Fuzzes ClientWorld and its entity decoder with a real server's snapshots and terrain, which are dropped,
// repeated, forged and corrupted.

#include "client/net/client_world.hpp"

#include "common/protocol/wire.hpp"
#include "server/match/match.hpp"
#include "server/net/input_queue.hpp"
#include "server/net/replication/replicator.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace buckshot::fuzz {
namespace {

constexpr int max_steps = 40;
constexpr RunTag run = 1;

/// Values near the original reach the baseline and interpolation code; distant values find overflows.
template <typename Number>
void forge(FuzzInput& data, Number& number) {
    const auto nearby = static_cast<std::int64_t>(number) + data.ConsumeIntegral<std::int8_t>();
    number = data.ConsumeBool() ? data.ConsumeIntegral<Number>() : static_cast<Number>(nearby);
}

PlayerId some_player(FuzzInput& data) {
    return PlayerId{data.ConsumeIntegralInRange(0U, 6U)};
}

void forge_state(FuzzInput& data, SnapshotState& state) {
    for (int* const number : {&state.base_stats.capacity, &state.base_stats.pellets,
                              &state.base_stats.range_percent, &state.base_stats.pierce}) {
        *number = data.ConsumeIntegral<std::uint8_t>();
    }
    state.watched = some_player(data);
    state.locals.resize(data.ConsumeIntegralInRange<std::size_t>(0, max_local_players));
    for (LocalPlayerState& local : state.locals) {
        local.id = data.ConsumeBool() ? some_player(data) : local.id;
        local.followed = some_player(data);
        forge(data, local.next_input);
        forge(data, local.predicted.weapon.shots);
        for (std::uint8_t& level : local.predicted.status.build.upgrades.values) {
            level = data.ConsumeIntegralInRange<std::uint8_t>(0, UpgradeDef::highest_level);
        }
    }
    state.force_fields.push_back({data.PickValueInArray(enum_values<ForceFieldKind>()), 1100, 1100,
                                  data.ConsumeIntegral<std::uint8_t>(), ForceField::max_strength,
                                  data.ConsumeIntegral<std::uint8_t>(),
                                  data.ConsumeIntegral<std::uint8_t>()});
    state.events.push_back({.kind = static_cast<EventKind>(
                                data.ConsumeIntegralInRange(0, static_cast<int>(EventKind::count) - 1)),
                            .player = some_player(data),
                            .entity = data.ConsumeIntegral<std::uint8_t>(),
                            .number = data.ConsumeIntegral<std::uint32_t>()});
}

Bytes encode_corrupted(FuzzInput& data, Snapshot snapshot) {
    EntityChunk& chunk = snapshot.entities;
    switch (data.ConsumeIntegralInRange(0, 11)) {
    case 1: forge(data, snapshot.tick); break;
    case 2: forge(data, chunk.number); break;
    case 3: forge(data, chunk.first); break;
    case 4: chunk.code = some_bytes(data, 255); break;
    case 5:
        chunk.baselines.insert(chunk.baselines.begin(),
                               {data.ConsumeIntegral<std::uint8_t>(), data.ConsumeIntegral<std::uint8_t>()});
        break;
    case 6: forge_state(data, snapshot.state ? *snapshot.state : snapshot.state.emplace()); break;
    case 7: return some_bytes(data, 255);
    case 8: {
        Bytes bytes = encode(ServerMessage(snapshot));
        flip_bits(data, bytes);
        return bytes;
    }
    default: break;
    }
    return encode(ServerMessage(snapshot));
}

/// Forged changes are at and beside `near`, where a player's prediction runs into them.
Bytes encode_corrupted(FuzzInput& data, TerrainUpdate update, TilePos near) {
    switch (data.ConsumeIntegralInRange(0, 7)) {
    case 1: forge(data, update.tick); break;
    case 2: update.layout = data.PickValueInArray(enum_values<Layout>()); break;
    case 3:
    case 4:
        update.changes.clear();
        TileRect::of(near).expanded(1).for_each([&](TilePos pos) {
            const Cell cell{data.PickValueInArray(enum_values<Tile>()), data.ConsumeBool()};
            update.changes.push_back(
                {{pos.index(), cell}, data.ConsumeIntegralInRange(0, TerrainUpdate::max_age)});
        });
        break;
    case 5: {
        Bytes bytes = encode(ServerMessage(update));
        flip_bits(data, bytes);
        return bytes;
    }
    default: break;
    }
    return encode(ServerMessage(update));
}

/// A run in which the monsters have come close enough to be shot.
struct Scenario {
    server::Roster roster{3, 1};
    PlayerId self = roster.admit("Victim", {})->player.id;
    PlayerId extra = roster.admit_extra("Extra", *roster.find(self), 1)->player.id;
    server::Match match;

    explicit Scenario(const MatchSettings& settings) : match(settings) {
        match.start_run(roster);
        for (Ticks tick = 0; tick < to_ticks(10s); ++tick) {
            std::vector<sim::PlayerCmd> cmds;
            match.tick(roster, cmds);
        }
    }
};

class Harness {
public:
    Harness(FuzzInput& data, const Scenario& scenario)
        : data_(data),
          roster_(scenario.roster),
          self_(scenario.self),
          extra_(scenario.extra),
          spectator_(data.ConsumeIntegralInRange(0, 3) == 1),
          match_(scenario.match),
          client_world_({run, scenario.match.settings().mode, 1}, data.ConsumeBool(), stats_) {}

    void step() {
        spectator_ = spectator_ && data_.ConsumeIntegralInRange(0, 7) != 1;
        if (!spectator_) {
            client_world_.set_local_players(
                {self_, data_.ConsumeIntegralInRange(0, 7) == 1 ? PlayerId::none : extra_});
        }
        for (Snapshot& snapshot : tick_server()) {
            deliver(encode_corrupted(data_, std::move(snapshot)));
        }
        deliver_terrain();
        if (data_.ConsumeBool()) {
            const RunRecord& record = match_.world()->find(self_)->recorder.record;
            deliver(encode(ServerMessage(RecordUpdate{self_, record, data_.ConsumeBool()})));
        }
        const Seconds elapsed = data_.PickValueInArray<Duration>({tick_duration, 0ms, 3ms, 50ms, 400ms});
        client_world_.advance_time(elapsed);
        if (client_world_.ready()) {
            update_client(elapsed);
        }
    }

private:
    std::vector<Snapshot> tick_server() {
        std::vector<sim::PlayerCmd> played;
        if (const auto input = inputs_.pop()) {
            played.push_back({self_, *input});
        }
        match_.tick(roster_, played);
        const sim::World& world = *match_.world();
        const server::Viewer viewer =
            spectator_
                ? server::Viewer{.watched = world.find(extra_)}
                : server::Viewer{.own = {{world.find(self_), inputs_.next_to_play(), inputs_.buffer_depth()},
                                         {world.find(extra_)}}};
        replicator_.queue_events(world, viewer, match_.events());
        const auto byte_budget = data_.PickValueInArray<std::size_t>({3000, 220});
        return replicator_.snapshot(world, viewer, run, {byte_budget, byte_budget});
    }

    void deliver_terrain() {
        const sim::World& world = *match_.world();
        std::vector<TerrainUpdate> updates = replicator_.take_terrain_updates(world, run);
        if (data_.ConsumeIntegralInRange(0, 3) == 1) {
            updates.push_back({run, world.tick});
        }
        const TilePos near = TilePos::at(world.predicted(*world.find(self_)).position);
        for (TerrainUpdate& update : updates) {
            deliver(encode_corrupted(data_, std::move(update), near));
        }
    }

    void deliver(const Bytes& bytes) {
        const auto message = decode<ServerMessage>(bytes);
        if (const auto* const snapshot = message ? std::get_if<Snapshot>(&*message) : nullptr) {
            switch (data_.ConsumeIntegralInRange(0, 7)) {
            case 1: delayed_ = *snapshot; return;
            case 2: client_world_.receive(delayed_); break;
            case 3: client_world_.reconnect(); break;
            default: break;
            }
            client_world_.receive(*snapshot);
        } else if (const auto* const update = message ? std::get_if<RecordUpdate>(&*message) : nullptr) {
            client_world_.receive(*update);
        } else if (const auto* const terrain = message ? std::get_if<TerrainUpdate>(&*message) : nullptr) {
            client_world_.receive(*terrain);
        }
    }

    void update_client(Seconds elapsed) {
        view_.events.clear();
        if (const auto inputs =
                client_world_.update(elapsed, {some_intent(data_), some_intent(data_)}, view_)) {
            const auto sent = decode<ClientMessage>(encode(ClientMessage(*inputs)));
            require(sent.has_value(), "a client's inputs stay valid");
            for (const PlayerCmds& cmds : std::get<UserCmds>(*sent).players) {
                if (cmds.player == self_) {
                    inputs_.receive(cmds);
                }
            }
            replicator_.acknowledge(inputs->acks);
        }
        for (const LocalPlayerView& local : view_.local_players) {
            require(view_.find(local.id) != nullptr, "a view shows its own players");
            const Vec2 position = view_.find(local.id)->position;
            require(std::isfinite(position.x + position.y), "a player is drawn somewhere");
        }
        require(view_.followed() != nullptr, "a view follows someone");
        for (const EntityView& entity : view_.entities) {
            require(std::isfinite(entity.position.x + entity.position.y + entity.facing.x),
                    "a monster is drawn somewhere");
        }
    }

    FuzzInput& data_;
    server::Roster roster_;
    PlayerId self_;
    PlayerId extra_;
    bool spectator_;
    server::Match match_;
    server::InputQueue inputs_;
    server::Replicator replicator_;
    ClientStats stats_;
    ClientWorld client_world_;
    Snapshot delayed_;
    View view_;
};

} // namespace
} // namespace buckshot::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    buckshot::fuzz::FuzzInput fuzz_input(data, size);
    using buckshot::Mode;
    using buckshot::fuzz::Scenario;
    static const std::array scenarios{
        Scenario({.mode = Mode::horde, .seed = 1, .practice = true, .population = 40}),
        Scenario({.mode = Mode::campaign, .seed = 1, .practice = true, .first_wave = 15}),
        Scenario({.mode = Mode::campaign, .seed = 1, .practice = true, .first_wave = 12}),
        Scenario({.mode = Mode::snake, .seed = 1, .practice = true})};
    buckshot::fuzz::Harness harness(
        fuzz_input, scenarios[fuzz_input.ConsumeIntegralInRange<std::size_t>(0, scenarios.size() - 1)]);
    for (int step = 0; step < buckshot::fuzz::max_steps && fuzz_input.remaining_bytes() > 0; ++step) {
        harness.step();
    }
    return 0;
}
