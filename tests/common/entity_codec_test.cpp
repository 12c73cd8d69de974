#include "common/protocol/entity_codec/decoder.hpp"
#include "common/protocol/entity_codec/encoder.hpp"
#include "common/protocol/entity_codec/priors.hpp"
#include "tests/common/any_message.hpp"

#include <gtest/gtest.h>

#include <map>
#include <utility>

namespace buckshot::entity_codec {
namespace {

/// Codes a seeded mix of bits and integers. Returns whether the coder returned every value unchanged.
template <typename Coder>
bool code_random_values(Coder& coder, Seed seed) {
    Random random{seed};
    const float bias = random.next_float();
    SymbolModel model = priors::uniform;
    SymbolModel widths = priors::small;
    bool same = true;
    for (int left = random.next_int(400); left > 0; --left) {
        const Symbol symbol = random.chance(bias) ? 3 : random.next_int(SymbolModel::size);
        const auto number = static_cast<std::uint32_t>(random.next() >> (32 + random.next_int(32U)));
        const int small = random.next_int(65'535) - 32'767;
        const unsigned count = random.next_int(32U);
        switch (random.next_int(8)) {
        case 0: same &= coder.raw_bits(number, count) == (number & ((1U << count) - 1)); break;
        case 1: same &= code_unsigned(coder, widths, number) == number; break;
        case 2: same &= code_signed(coder, widths, small) == small; break;
        default: same &= coder.symbol(model, symbol) == symbol;
        }
    }
    return same;
}

TEST(RangeCoder, RoundTripsSymbolsAtTheTopOfTheInterval) {
    for (const Symbol last : {0U, 2U}) {
        const auto code = [last](auto& coder) {
            SymbolModel thirds{{1, 1, 1}, 127};
            bool same = true;
            for (int i = 0; i < 100; ++i) {
                SymbolModel fresh = thirds;
                same &= coder.symbol(fresh, 1) == 1;
                same &= coder.raw_bits(UINT32_MAX, 31) == INT32_MAX;
                same &= coder.raw_bits(UINT32_MAX, 31) == INT32_MAX;
            }
            return same && coder.symbol(thirds, last) == last;
        };
        RangeEncoder writer;
        code(writer);
        const Bytes bytes = writer.finish();
        RangeDecoder reader(bytes);
        EXPECT_TRUE(code(reader) && reader.at_end());
    }
}

TEST(RangeCoder, RoundTripsAndDetectsTrailingBytes) {
    for (Seed seed = 0; seed < 500; ++seed) {
        RangeEncoder writer;
        code_random_values(writer, seed);
        Bytes bytes = writer.finish();
        RangeDecoder reader(bytes);
        ASSERT_TRUE(code_random_values(reader, seed) && reader.at_end()) << seed;
        bytes.push_back(0);
        RangeDecoder padded(bytes);
        code_random_values(padded, seed);
        ASSERT_FALSE(padded.at_end()) << seed;
    }
}

TEST(RangeCoder, SpendsLittleMoreThanTheEntropy) {
    Random random{1};
    RangeEncoder writer;
    SymbolModel model = priors::uniform;
    for (int i = 0; i < 80'000; ++i) {
        writer.symbol(model, random.chance(0.05F) ? 1 : 0);
    }
    constexpr double entropy_in_bytes = 2864;
    EXPECT_LT(static_cast<double>(writer.finish().size()), entropy_in_bytes * 1.05);
}

TEST(BaselineMap, MapsEveryIdToThePreferredChunkWithoutGaps) {
    Random random{1};
    for (int round = 0; round < 100; ++round) {
        const bool newest = round % 2 == 0;
        BaselineMap baselines(newest ? BaselineMap::Prefer::newest : BaselineMap::Prefer::oldest);
        std::array<SharedChunk, 30> expected;
        for (int added = 0; added < 12; ++added) {
            const EntityId first = random.next_int(20U);
            const IdRange ids{first, random.chance(0.2F) ? IdRange::no_end : first + 1 + random.next_int(8U)};
            const auto chunk = std::make_shared<const QuantizedChunk>(
                QuantizedChunk{.tick = random.next_int(9), .ids = ids});
            baselines.add(chunk);
            for (EntityId id = 0; id < expected.size(); ++id) {
                SharedChunk& best = expected[id];
                if (id >= ids.first && id < ids.end &&
                    (!best || (newest ? chunk->tick > best->tick : chunk->tick < best->tick))) {
                    best = chunk;
                }
                ASSERT_TRUE(baselines.span_at(id).chunk == best);
            }
        }
        EntityId reached = 0;
        for (const auto& [ids, chunk] : baselines.spans()) {
            ASSERT_TRUE(ids.first == reached && ids.end > reached);
            reached = ids.end;
        }
        EXPECT_EQ(reached, IdRange::no_end);
    }
}

constexpr Budget ample{
    .first_chunk = 900, .other_chunk = 1060, .total = 20'000, .sustained = 20'000, .per_chunk = 80};
constexpr Budget tight{
    .first_chunk = 130, .other_chunk = 200, .total = 450, .sustained = 300, .per_chunk = 80};

struct LossPattern {
    float loss = 0;
    float duplication = 0;
    Ticks jitter = 0;
};

/// Sends a set of moving entities to one client over a lossy link. Checks every chunk sent or decoded.
class CodecHarness {
public:
    CodecHarness(Seed seed, std::size_t population) : random_{seed}, population_(population) {}

    LossPattern conditions;
    Budget budget = ample;
    /// Entities turn, teleport, change appearance, take damage and die, and the player moves.
    bool erratic = true;
    int decoded = 0;
    std::size_t bytes_sent = 0;

    void run(Duration time) {
        for (Ticks left = to_ticks(time); left > 0 && !testing::Test::HasFailure();
             left -= snapshot_interval) {
            tick_ += snapshot_interval;
            update_entities();
            send();
            deliver();
        }
    }
    /// The age in ticks of the client's most out-of-date id range.
    [[nodiscard]] Ticks staleness() const {
        Ticks oldest = 0;
        for (const auto& [ids, chunk] : client_chunks_.spans()) {
            oldest = std::max(oldest, chunk ? tick_ - chunk->tick : tick_);
        }
        return oldest;
    }
    void restart_run() {
        encoder_.restart();
        entities_ = {};
        last_id_ = 0;
        tick_ = 0;
        client_chunks_.clear();
        chunks_.clear();
        acks_.clear();
    }

private:
    struct ServerState {
        Entities entities;
        Viewpoint viewpoint;
    };

    Vec2 random_position() { return {random_.range(0, 2200), random_.range(500, 1700)}; }
    Vec2 random_velocity() { return direction(random_.range(0, tau)) * random_.range(0, 200); }

    void update_entities() {
        for (std::size_t i = 0; i < entities_.size(); ++i) {
            Vec2& position = entities_.position[i];
            position =
                tuning::world.clamp(position + entities_.velocity[i] * (snapshot_interval * tick_seconds));
            const int roll = erratic ? random_.next_int(1000) : 1000;
            if (roll < 2) {
                position = random_position();
            } else if (roll < 5) {
                Appearance& appearance = entities_.appearance[i];
                position = random_position();
                appearance.set(EntityFlag::teleport_bit, !appearance.has(EntityFlag::teleport_bit));
            } else if (roll < 10) {
                Appearance& appearance = entities_.appearance[i];
                appearance = {{.tether_id = random_.next_int<std::uint16_t>(UINT16_MAX),
                               .max_hp = random_.next_int<std::uint16_t>(UINT16_MAX),
                               .facing = random_.next_int<std::uint8_t>(Appearance::facing_count),
                               .pose = static_cast<Pose>(random_.next_int(enum_count<Pose>)),
                               .flags = appearance.flags},
                              random_.next_int<std::uint8_t>(UINT8_MAX)};
                appearance.set(elite_traits.at(i % elite_traits.size()), roll % 2 == 0);
            } else if (roll < 20) {
                --entities_.hp[i];
            } else if (roll < 100) {
                entities_.velocity[i] = random_velocity();
            }
        }
        entities_.remove_dead();
        while (entities_.size() < population_) {
            const bool burrows = erratic && random_.chance(0.5F);
            entities_.add(++last_id_, static_cast<EntityType>(random_.next_int(3)), random_position(),
                          tick_ + (burrows ? 24 : 0));
            entities_.velocity.back() = burrows ? Vec2{} : random_velocity() / 4;
        }
    }

    void send() {
        const Vec2 focus{1100 + (erratic ? 1000 * sine(static_cast<float>(tick_) / 290) : 0), 1100};
        const Viewpoint viewpoint{{focus}, {view_around(focus, tuning::standard_view)}, 64};
        history_[tick_] = {entities_, viewpoint};
        std::size_t spent = 0;
        for (const EntityChunk& chunk : encoder_.encode(entities_, tick_, viewpoint, budget)) {
            EXPECT_LE(chunk.code.size(), spent == 0 ? budget.first_chunk : budget.other_chunk);
            EXPECT_LE(chunk.baselines.size(), EntityChunk::max_baselines);
            spent += chunk.code.size() + (spent == 0 ? 0 : budget.per_chunk);
            transmit(chunks_, std::pair(tick_, chunk));
        }
        EXPECT_LE(spent, budget.total);
        bytes_sent += spent;
    }

    template <typename Packet>
    void transmit(std::multimap<Tick, Packet>& link, const Packet& packet) {
        for (int copies = random_.chance(conditions.duplication) ? 2 : 1; copies > 0; --copies) {
            if (!random_.chance(conditions.loss)) {
                link.emplace(tick_ + random_.next_int(conditions.jitter + 1), packet);
            }
        }
    }

    void deliver() {
        for (; !chunks_.empty() && chunks_.begin()->first <= tick_; chunks_.erase(chunks_.begin())) {
            const auto& [tick, wire] = chunks_.begin()->second;
            const bool is_new = !decoder_.acks().has(wire.number) && !decoder_.acks().is_too_old(wire.number);
            const SharedChunk chunk = decoder_.decode(wire, tick);
            ASSERT_EQ(chunk != nullptr, is_new) << "part " << wire.number;
            if (chunk) {
                check(*chunk, history_.at(tick));
                client_chunks_.add(chunk);
                ++decoded;
            }
        }
        transmit(acks_, decoder_.acks());
        for (; !acks_.empty() && acks_.begin()->first <= tick_; acks_.erase(acks_.begin())) {
            encoder_.acknowledge(acks_.begin()->second);
        }
    }

    /// In eighths of a world unit. An entity that jumps close to the player is first corrected with the far
    /// tolerance, and with the near one after that.
    static int tolerance(const QuantizedEntity& entity, Vec2 actual, const Viewpoint& viewpoint,
                         const Precision& precision) {
        if (!viewpoint.views.front().contains(actual)) {
            return 3 * precision.far;
        }
        return distance(actual, viewpoint.foci.front()) < 340 && entity.ticks_extrapolated > 0
                   ? precision.near
                   : precision.far;
    }

    static void check(const QuantizedChunk& chunk, const ServerState& state) {
        const auto& [entities, viewpoint] = state;
        const Aabb sent = viewpoint.views.front().expanded(viewpoint.margin);
        auto entity = chunk.entities.begin();
        for (std::size_t i = 0; i < entities.size(); ++i) {
            const EntityId id = entities.id[i];
            const Vec2 actual = entities.position[i];
            if (id < chunk.ids.first || id >= chunk.ids.end || !sent.contains(actual)) {
                continue;
            }
            ASSERT_TRUE(entity != chunk.entities.end() && entity->id == id &&
                        entity->type == entities.type[i] && entity->hp == entities.hp[i] &&
                        entity->appearance == entities.appearance[i] &&
                        entity->burrow == std::max(entities.active_tick[i] - chunk.tick, 0))
                << "monster " << id << " at tick " << chunk.tick;
            const Vec2 error = (entity->position() - actual) * 8;
            ASSERT_LE(std::max(std::abs(error.x), std::abs(error.y)),
                      tolerance(*entity, actual, viewpoint, chunk.precision) + 0.51)
                << "monster " << id << " at tick " << chunk.tick;
            ++entity;
        }
        ASSERT_TRUE(entity == chunk.entities.end()) << "a ghost at tick " << chunk.tick;
    }

    Random random_;
    std::size_t population_;
    Tick tick_ = 0;
    EntityId last_id_ = 0;
    Entities entities_;
    std::map<Tick, ServerState> history_;
    Encoder encoder_;
    Decoder decoder_;
    BaselineMap client_chunks_;
    std::multimap<Tick, std::pair<Tick, EntityChunk>> chunks_;
    std::multimap<Tick, Acks> acks_;
};

TEST(EntityCodec, EveryChunkMatchesTheServerUnderAnyLossAndBudget) {
    for (Seed seed = 0; seed < 16 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        CodecHarness harness(seed, std::array{0U, 20U, 300U, 1000U}[seed % 4]);
        harness.budget = seed / 4 % 2 == 0 ? ample : tight;
        harness.conditions = seed < 8 ? LossPattern{0.1F, 0.1F, 9} : LossPattern{0.4F, 0.3F, 30};
        harness.run(4s);
        EXPECT_GT(harness.decoded, 30);
    }
}

TEST(EntityCodec, TenThousandEntitiesFitOneSnapshotIfTheBudgetAllows) {
    CodecHarness harness(1, 10'000);
    harness.budget.total = 100'000;
    harness.run(150ms);
    EXPECT_EQ(harness.staleness(), 0);
}

TEST(EntityCodec, NoEntityIsASecondOutOfDateAtTenPercentLoss) {
    for (const Budget& budget : {ample, tight}) {
        CodecHarness harness(1, 600);
        harness.budget = budget;
        harness.conditions = {.loss = 0.1F, .jitter = 6};
        while (harness.decoded < 150 && !HasFailure()) {
            harness.run(50ms);
            ASSERT_LT(harness.staleness(), to_ticks(1s));
        }
    }
}

TEST(EntityCodec, RecoversInOneSnapshotAfterAnyOutage) {
    for (const Duration outage : {500ms, 1500ms, 4000ms, 15'000ms}) {
        CodecHarness harness(1, 200);
        harness.run(500ms);
        harness.conditions.loss = 1;
        harness.run(outage);
        harness.conditions.loss = 0;
        harness.run(50ms);
        EXPECT_EQ(harness.staleness(), 0);
    }
}

TEST(EntityCodec, ANewRunUsesNoBaselineFromThePreviousRun) {
    CodecHarness harness(1, 300);
    for (const Duration length : {1000ms, 100ms, 1000ms}) {
        harness.run(length);
        EXPECT_EQ(harness.staleness(), 0);
        harness.restart_run();
    }
}

TEST(EntityCodec, EntitiesAtConstantVelocityCostAFewBitsEach) {
    CodecHarness harness(1, 1000);
    harness.erratic = false;
    harness.run(1s);
    harness.bytes_sent = 0;
    harness.run(1s);
    constexpr std::size_t fewest_in_view = 350;
    constexpr std::size_t snapshots = 20;
    EXPECT_LT(harness.bytes_sent * 8, 3 * snapshots * fewest_in_view);
}

TEST(EntityCodec, AStragglerIsSentFromAnyDistance) {
    Entities entities;
    entities.add(1, EntityType::spider, {2000, 2000}, 0);
    entities.add(2, EntityType::spider, {2000, 2000}, 0);
    entities.appearance.back().set(EntityFlag::straggler);
    const Viewpoint viewpoint{{Vec2{}}, {view_around({}, tuning::standard_view)}};

    const SharedChunk chunk = Decoder().decode(Encoder().encode(entities, 0, viewpoint, ample).at(0), 0);

    ASSERT_EQ(chunk->entities.size(), 1U);
    EXPECT_EQ(chunk->entities[0].id, 2U);
}

TEST(EntityCodec, ACorruptChunkIsRejectedOrStillWellFormed) {
    Random random{1};
    Entities entities;
    for (EntityId id = 1; id < 40; ++id) {
        entities.add(id, EntityType::large, {random.range(0, 2200), random.range(0, 2200)}, 0);
    }
    const Viewpoint viewpoint{{Vec2{}}, {tuning::world}};
    Encoder encoder;
    Decoder primed;
    primed.decode(encoder.encode(entities, 0, viewpoint, ample).at(0), 0);
    encoder.acknowledge(primed.acks());
    std::ranges::reverse(entities.position);
    const EntityChunk valid = encoder.encode(entities, 3, viewpoint, ample).at(0);
    EXPECT_FALSE(Decoder().decode(valid, 3)) << "its baseline is not there";
    EXPECT_FALSE(Decoder(primed).decode(valid, -1)) << "its baseline is in its future";

    int accepted = 0;
    for (Seed seed = 0; seed < 2000; ++seed) {
        EntityChunk wire = seed % 4 == 0 ? AnyMessage(seed).chunk(300) : valid;
        if (!wire.code.empty()) {
            wire.code[random.next_int(wire.code.size())] = static_cast<std::uint8_t>(random.next());
        }
        Decoder decoder = primed;
        const SharedChunk chunk = decoder.decode(wire, 3);
        ASSERT_EQ(decoder.acks() != primed.acks(), chunk != nullptr);
        if (!chunk) {
            continue;
        }
        ++accepted;
        EntityId min_id = chunk->ids.first;
        for (const QuantizedEntity& entity : chunk->entities) {
            ASSERT_TRUE(entity.id >= min_id && entity.id < chunk->ids.end &&
                        entity.type < EntityType::count && tuning::world.contains(entity.position()))
                << seed;
            min_id = entity.id + 1;
        }
    }
    EXPECT_GT(accepted, 0);
}

} // namespace
} // namespace buckshot::entity_codec
