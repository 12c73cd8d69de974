// Every attack in the game, against a player who sees the world 0 to 400 ms late.

#include "server/sim/core/behaviour.hpp"
#include "server/sim/hazards/dangers.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/arena.hpp"

#include <set>

namespace buckshot::sim {
namespace {

using enum EntityType;

constexpr std::array lags{100ms, 250ms, 400ms};

/// What an attack does to a player.
enum class Harm : std::uint8_t { damage, stun, displacement };

struct Attack {
    std::string_view name;
    EntityType attacker;
    Vec2 offset{120, 0};
    std::vector<EntityType> spawns; ///< What the attacker must launch in `time`.
    Harm harm = Harm::damage;
    Duration time = 8s;
    /// Called before every tick.
    void (*prepare)(Arena&) = [](Arena&) {};
};

void PrintTo(const Attack& attack, std::ostream* out) { // NOLINT(readability-identifier-naming)
    *out << attack.name;
}

/// Undoes any pull. A monster aims at where a moving player will be, which rightly depends on their lag.
void remove_pulls(Arena& arena) {
    arena.world.state.force_fields.clear();
}

template <EntityType type>
void remove_all(Arena& arena) {
    for (const EntityRef each : arena.all(type)) {
        each.despawn();
    }
}

/// Shoots off one head after another, the weak point if there is one, until the Hydra has one neck and swims.
void cut_necks(Arena& arena) {
    std::optional<EntityRef> head;
    for (const EntityRef section : arena.all(neck)) {
        if (section.status().has(EntityFlag::weak_point) ||
            (!head && !section.status().has(EntityFlag::invulnerable))) {
            head.emplace(section);
        }
    }
    if (head && appearance_of(arena.first(hydra)).variant > 1) {
        damage_entity(*head, {head->hp()});
    }
}

/// Puts the entities of a type that never seeks a player in the player's way.
template <EntityType type>
void steer_at_player(Arena& arena) {
    remove_pulls(arena);
    for (const EntityRef each : arena.all(type)) {
        each.position() = centre + clamp_length(each.position() - centre, def(type).radius);
    }
}

/// The player walks for as long as it takes to cross something that lies 120 units away.
void walk_east(Arena& arena) {
    const Tick seen = arena.world.tick - arena.lag;
    arena.intents[0].move = {seen > to_ticks(3s) && seen < to_ticks(4s) ? 1.0F : 0.0F, 0};
}

/// Replaces a chess piece that has no move with a rook whose best move ends on the player.
void play_rook(Arena& arena) {
    if (arena.world.terrain.empty()) {
        remove_all<chess_piece>(arena);
        arena.build({-4, 0}, Tile::rook);
        move_chess_piece(arena.world, arena.events);
    }
}

const std::vector<Attack>& attacks() {
    static const std::vector<Attack> table{
        {"SpiderBite", spider},
        {"LargeBite", large},
        {"SpiderlingBite", spiderling},
        {"SpitterVenom", spitter, {260, 0}, {venom}},
        {"MarcherBite", marcher},
        {.name = "WeaverBite", .attacker = weaver, .prepare = steer_at_player<weaver>},
        {"DrifterBite", drifter},
        {"DartStrike", dart, {300, 0}},
        {.name = "StunnerBurst", .attacker = stunner, .harm = Harm::stun},
        {"WispLunge", wisp},
        {.name = "BlinkerBlow",
         .attacker = blinker,
         .prepare =
             [](Arena& arena) {
                 for (const EntityRef each : arena.all(blinker)) {
                     if (each.status().pose == Pose::idle) {
                         each.position() = centre + Vec2{def(blinker).attack_radius, 0};
                     }
                 }
             }},
        {"StalkerLunge", stalker},
        {"StitchedRing", stitched, {60, 0}},
        {"SinkholeBite", sinkhole},
        {.name = "SinkholePull", .attacker = sinkhole, .offset = {300, 0}, .harm = Harm::displacement},
        {"NegativeBite", negative},
        {"GuardBolt", guard, {200, 0}, {bolt}},
        {"MonkeyBanana", monkey, {320, 0}, {banana}},
        {"MonkeyBite", monkey, {60, 0}},
        {.name = "BananaPeel", .attacker = banana, .prepare = walk_east},
        {"RivalBuckshot", rival, {200, 0}, {buckshot}},
        {.name = "Web", .attacker = web, .harm = Harm::displacement, .prepare = walk_east},
        {.name = "GravityDevice", .attacker = gravity_device, .harm = Harm::displacement},
        {"CannoneerChainShots", cannoneer, {300, 0}, {cannon, ball}, Harm::damage, 20s},
        {"CannoneerBroadsideAndRam",
         cannoneer,
         {300, 0},
         {ball, bolt},
         Harm::damage,
         20s,
         remove_all<cannon>},
        {"GravitronRingAndFan", gravitron, {300, 0}, {rocket, pulsar, bolt}, Harm::damage, 30s, remove_pulls},
        {"GravitronRocket", rocket, {}, {}, Harm::damage, 3s, steer_at_player<rocket>},
        {"GravitronPulsar", pulsar, {}, {}, Harm::damage, 8s, steer_at_player<pulsar>},
        {.name = "GravityWave", .attacker = pulsar, .harm = Harm::displacement, .time = 4s},
        {"HydraVenomAndBolts", hydra, {300, 0}, {neck, venom, bolt}, Harm::damage, 20s},
        {"HydraLunge", hydra, {300, 0}, {}, Harm::damage, 20s, cut_necks},
        // Spiders flock with the bolts, and a bolt flies on until its victim has seen it hit.
        {"ClockworkChimePendulumAndSweep",
         clockwork,
         {300, 0},
         {bolt},
         Harm::damage,
         30s,
         remove_all<spider>},
        {"QueenHeartFanAndCharge", queen, {300, 0}, {bolt, guard}, Harm::damage, 30s},
        {"BroodmotherVenom", broodmother, {300, 0}, {venom}, Harm::damage, 12s, remove_all<spider>},
        {"NestBite", nest, {30, 0}, {}, Harm::damage, 2s, remove_all<spider>},
        {"NestSpiders", nest, {200, 0}, {spider}},
        {.name = "QuarryLunge", .attacker = quarry, .prepare = remove_all<spider>},
        {"QuarryAmbush", quarry, {200, 0}, {spider}},
        {.name = "RunawayCart", .attacker = runaway_cart, .offset = {-300, 0}, .time = 2s},
        {.name = "Spikes", .attacker = spikes, .offset = {10, 0}, .time = 3s},
        {.name = "ChessMove", .attacker = chess_piece, .time = 3s, .prepare = play_rook},
    };
    return table;
}

/// What happened to the player while their screen showed one tick.
struct Suffered {
    float damage = 0;
    bool stunned = false;
    Vec2 position;

    bool operator==(const Suffered&) const = default;
};

struct Timeline {
    std::vector<Suffered> ticks; ///< From the tick after the attacker appeared.
    std::set<EntityType> spawned;

    [[nodiscard]] float damage() const {
        float sum = 0;
        for (const Suffered& tick : ticks) {
            sum += tick.damage;
        }
        return sum;
    }
    /// The index of the first tick with `harm`, or the number of ticks if there is none.
    [[nodiscard]] Ticks first(Harm harm) const {
        const auto harmed = [harm](const Suffered& tick) {
            return harm == Harm::damage ? tick.damage > 0
                   : harm == Harm::stun ? tick.stunned
                                        : tick.position != centre;
        };
        return static_cast<Ticks>(std::ranges::find_if(ticks, harmed) - ticks.begin());
    }
};

/// Plays an attack. If `removed_after` is given, every entity is removed that many ticks into it.
Timeline play(const Attack& attack, Duration lag, std::optional<Ticks> removed_after = {}) {
    Arena arena;
    arena.lag = to_ticks(lag);
    arena.wait(1s);
    const Tick start = arena.world.tick;
    arena.add(attack.attacker, attack.offset);
    Timeline timeline;
    while (std::ssize(timeline.ticks) < to_ticks(attack.time)) {
        attack.prepare(arena);
        if (removed_after && arena.world.tick - start >= *removed_after) {
            for_each_entity(arena.world, arena.events, [](EntityRef self) { self.despawn(); });
        }
        for (const EntityType type : arena.entities().type) {
            timeline.spawned.insert(type);
        }
        arena.player().hp = tuning::player_hp;
        const float damage = arena.damage_in(tick_duration);
        if (arena.player().view_tick > start) {
            timeline.ticks.push_back({damage, arena.status().stun_left > 0, arena.position()});
        }
    }
    return timeline;
}

void expect_same(const Timeline& lagged, const Timeline& prompt, Duration lag) {
    EXPECT_EQ(lagged.damage(), prompt.damage()) << lag / 1ms << " ms";
    const auto differs = std::ranges::mismatch(lagged.ticks, prompt.ticks).in1;
    EXPECT_EQ(differs - lagged.ticks.begin(), std::ssize(lagged.ticks)) << lag / 1ms << " ms";
}

struct AttackUnderLag : testing::TestWithParam<Attack> {};

INSTANTIATE_TEST_SUITE_P(Every, AttackUnderLag, testing::ValuesIn(attacks()),
                         testing::PrintToStringParamName());

TEST_P(AttackUnderLag, DoesTheSameHarmOnTheSameTickOfThePlayersScreen) {
    const Attack& attack = GetParam();
    const Timeline prompt = play(attack, 0ms);
    ASSERT_LT(prompt.first(attack.harm), std::ssize(prompt.ticks));
    for (const EntityType type : attack.spawns) {
        EXPECT_TRUE(prompt.spawned.contains(type)) << def(type).id;
    }
    for (const Duration lag : lags) {
        expect_same(play(attack, lag), prompt, lag);
    }
}

TEST_P(AttackUnderLag, StillLandsIfTheAttackerIsGoneBeforeThePlayerSeesIt) {
    const Attack& attack = GetParam();
    Attack cut_short = attack;
    const Ticks landed = play(attack, 0ms).first(attack.harm) + 1;
    cut_short.time = tick_duration * (landed + 1);
    const Timeline prompt = play(cut_short, 0ms, landed);
    ASSERT_LT(prompt.first(attack.harm), std::ssize(prompt.ticks));
    for (const Duration lag : lags) {
        expect_same(play(cut_short, lag, landed), prompt, lag);
    }
}

TEST(AttackTable, HasARowForEveryKindOfEntityThatCanHarmAPlayer) {
    std::set<EntityType> covered;
    for (const Attack& attack : attacks()) {
        covered.insert(attack.attacker);
        covered.insert(attack.spawns.begin(), attack.spawns.end());
    }
    for (const EntityDef& row : entity_defs) {
        // A touch only picks these up.
        const bool is_collected = row.entity_class == EntityClass::pickup || row.type == powder_keg;
        const bool reacts_to_touch = behaviours()[row.type].on_touch != nullptr && !is_collected;
        const bool harmful = row.hostile || row.entity_class == EntityClass::hazard || reacts_to_touch ||
                             row.damage_per_second > 0 || row.hit_damage > 0 || row.attack_radius > 0;
        EXPECT_TRUE(!harmful || covered.contains(row.type)) << row.id;
    }
}

} // namespace
} // namespace buckshot::sim
