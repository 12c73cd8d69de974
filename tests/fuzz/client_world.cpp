// A client's crowd decoder and its whole copy of a run, fed by a real server whose snapshots are
// dropped, repeated, forged and damaged.

#include "client/net/client_world.hpp"

#include "common/protocol/wire.hpp"
#include "server/match/match.hpp"
#include "server/net/replicator.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace buckshot::fuzz {
namespace {

constexpr int max_steps = 40;
constexpr RunTag run = 1;

/// Numbers near the true one find baselines and timelines; far ones find overflows.
template <typename Number>
void forge(Dice& dice, Number& number) {
    const auto nearby = static_cast<std::int64_t>(number) + dice.ConsumeIntegral<std::int8_t>();
    number = dice.ConsumeBool() ? dice.ConsumeIntegral<Number>() : static_cast<Number>(nearby);
}

void forge_header(Dice& dice, Header& header) {
    forge(dice, header.own.next_input);
    forge(dice, header.own.body.gun.shots);
    for (int* const number : {&header.own.loadout.capacity, &header.own.loadout.pellets,
                              &header.own.loadout.range_percent, &header.own.loadout.pierce}) {
        *number = dice.ConsumeIntegral<std::uint8_t>();
    }
    for (std::uint8_t& level : header.own.body.gear.build.values) {
        level = dice.ConsumeIntegralInRange<std::uint8_t>(0, UpgradeTraits::highest_level);
    }
    header.fields.push_back({dice.PickValueInArray(all_of<FieldKind>()), 1100, 1100,
                             dice.ConsumeIntegral<std::uint8_t>(), Field::max_strength,
                             dice.ConsumeIntegral<std::uint8_t>(), dice.ConsumeIntegral<std::uint8_t>()});
    header.events.push_back({.kind = static_cast<EventKind>(
                                 dice.ConsumeIntegralInRange(0, static_cast<int>(EventKind::count) - 1)),
                             .player = PlayerId{dice.ConsumeIntegralInRange(0U, 4U)},
                             .monster = dice.ConsumeIntegral<std::uint8_t>(),
                             .number = dice.ConsumeIntegral<std::uint32_t>()});
}

Bytes spoil(Dice& dice, Snapshot snapshot) {
    MonsterPart& part = snapshot.monsters;
    switch (dice.ConsumeIntegralInRange(0, 11)) {
    case 1: forge(dice, snapshot.tick); break;
    case 2: forge(dice, part.number); break;
    case 3: forge(dice, part.first); break;
    case 4: part.code = some_bytes(dice, 255); break;
    case 5:
        part.baselines.insert(part.baselines.begin(),
                              {dice.ConsumeIntegral<std::uint8_t>(), dice.ConsumeIntegral<std::uint8_t>()});
        break;
    case 6: forge_header(dice, snapshot.header ? *snapshot.header : snapshot.header.emplace()); break;
    case 7: return some_bytes(dice, 255);
    case 8: {
        Bytes bytes = encode(ServerMessage(snapshot));
        damage(dice, bytes);
        return bytes;
    }
    default: break;
    }
    return encode(ServerMessage(snapshot));
}

/// A run in which the crowd has come close enough to be shot.
struct Scene {
    host::Roster roster{2, 1};
    PlayerId self = roster.admit("Victim")->player.id;
    host::Match match;

    explicit Scene(const MatchSettings& settings) : match(settings) {
        match.start_run(roster);
        for (Ticks tick = 0; tick < to_ticks(10s); ++tick) {
            std::vector<sim::PlayerInput> inputs;
            match.tick(roster, inputs);
        }
    }
};

class Rig {
public:
    Rig(Dice& dice, const Scene& scene)
        : dice_(dice),
          roster_(scene.roster),
          self_(scene.self),
          match_(scene.match),
          replica_({run, scene.match.settings().mode, 1}, {.player = self_, .local = dice.ConsumeBool()},
                   tally_) {}

    void step() {
        for (Snapshot& snapshot : serve()) {
            deliver(spoil(dice_, std::move(snapshot)));
        }
        const Seconds elapsed = dice_.PickValueInArray<Duration>({tick_duration, 0ms, 3ms, 50ms, 400ms});
        replica_.pass_time(elapsed);
        if (replica_.ready()) {
            play(elapsed);
        }
    }

private:
    std::vector<Snapshot> serve() {
        std::vector<sim::PlayerInput> played;
        if (const auto input = inputs_.take()) {
            played.push_back({self_, *input});
        }
        match_.tick(roster_, played);
        const sim::World& world = *match_.world();
        replicator_.note(world, *world.find(self_), match_.events());
        const auto allowance = dice_.PickValueInArray<std::size_t>({3000, 220});
        return replicator_.snapshot(world, *world.find(self_), run, inputs_, {allowance, allowance});
    }

    void deliver(const Bytes& bytes) {
        const auto message = decode<ServerMessage>(bytes);
        if (const auto* const snapshot = message ? std::get_if<Snapshot>(&*message) : nullptr) {
            switch (dice_.ConsumeIntegralInRange(0, 7)) {
            case 1: held_ = *snapshot; return;
            case 2: replica_.receive(held_); break;
            case 3: replica_.reconnect(); break;
            default: break;
            }
            replica_.receive(*snapshot);
        }
    }

    void play(Seconds elapsed) {
        view_.events.clear();
        if (const auto inputs = replica_.play(elapsed, some_intent(dice_), rules::standard_view, view_)) {
            const auto sent = decode<ClientMessage>(encode(ClientMessage(*inputs)));
            require(sent.has_value(), "a client's inputs stay sound");
            inputs_.receive(std::get<Inputs>(*sent));
            replicator_.acknowledge(inputs->acks);
        }
        require(view_.find(self_) != nullptr, "a view shows its own player");
        for (const MonsterView& monster : view_.monsters) {
            require(std::isfinite(monster.position.x + monster.position.y + monster.facing.x),
                    "a monster is drawn somewhere");
        }
    }

    Dice& dice_;
    host::Roster roster_;
    PlayerId self_;
    host::Match match_;
    host::InputQueue inputs_;
    host::Replicator replicator_;
    Tally tally_;
    Replica replica_;
    Snapshot held_;
    View view_;
};

} // namespace
} // namespace buckshot::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    buckshot::fuzz::Dice dice(data, size);
    using buckshot::Mode;
    using buckshot::fuzz::Scene;
    static const std::array scenes{
        Scene({.mode = Mode::horde, .seed = 1, .practice = true, .population = 40}),
        Scene({.mode = Mode::campaign, .seed = 1, .practice = true, .first_wave = 15}),
        Scene({.mode = Mode::campaign, .seed = 1, .practice = true, .first_wave = 12}),
        Scene({.mode = Mode::snake, .seed = 1, .practice = true})};
    buckshot::fuzz::Rig rig(dice, scenes[dice.ConsumeIntegralInRange<std::size_t>(0, scenes.size() - 1)]);
    for (int step = 0; step < buckshot::fuzz::max_steps && dice.remaining_bytes() > 0; ++step) {
        rig.step();
    }
    return 0;
}
