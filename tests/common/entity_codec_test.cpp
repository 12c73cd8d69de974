#include "common/protocol/entity_codec/decoder.hpp"
#include "common/protocol/entity_codec/encoder.hpp"
#include "common/protocol/entity_codec/range_coder.hpp"
#include "tests/common/any_message.hpp"

#include <gtest/gtest.h>

#include <map>
#include <utility>

namespace buckshot::entity_codec {
namespace {

/// Codes a seeded mix of answers and numbers, and returns whether each came out as it went in.
template <typename Coder>
bool code_a_mix(Coder& coder, Seed seed) {
    Random random{seed};
    const float bias = random.next_float();
    BitModel odds;
    IntModel numbers;
    bool same = true;
    for (int left = random.next_int(200); left > 0; --left) {
        const bool answer = random.chance(bias);
        const auto number = static_cast<std::uint32_t>(random.next() >> (32 + random.next_int(32U)));
        const int small = random.next_int(65'535) - 32'767;
        switch (random.next_int(8)) {
        case 0: same &= coder.raw_bit(answer) == answer; break;
        case 1: same &= numbers.code(coder, number) == number; break;
        case 2: same &= numbers.code_signed(coder, small) == small; break;
        default: same &= coder.bit(odds, answer) == answer;
        }
    }
    return same;
}

TEST(RangeCoder, ReadsWhatWasWrittenAndKnowsWhereItEnds) {
    for (Seed seed = 0; seed < 500; ++seed) {
        RangeEncoder writer;
        code_a_mix(writer, seed);
        Bytes bytes = writer.finish();
        RangeDecoder reader(bytes);
        ASSERT_TRUE(code_a_mix(reader, seed) && reader.at_end()) << seed;
        bytes.push_back(0);
        RangeDecoder padded(bytes);
        code_a_mix(padded, seed);
        ASSERT_FALSE(padded.at_end()) << seed;
    }
}

TEST(RangeCoder, SpendsLittleMoreThanTheEntropy) {
    Random random{1};
    RangeEncoder writer;
    BitModel odds;
    for (int i = 0; i < 80'000; ++i) {
        writer.bit(odds, random.chance(0.05F));
    }
    constexpr double entropy_in_bytes = 2864;
    EXPECT_LT(static_cast<double>(writer.finish().size()), entropy_in_bytes * 1.05);
}

TEST(Coverage, ShowsThePreferredPartAtEveryIdWithoutGaps) {
    Random random{1};
    for (int round = 0; round < 100; ++round) {
        const bool newest = round % 2 == 0;
        BaselineMap coverage(newest ? BaselineMap::Prefer::newest : BaselineMap::Prefer::oldest);
        std::array<SharedChunk, 30> expected;
        for (int added = 0; added < 12; ++added) {
            const EntityId first = random.next_int(20U);
            const IdRange ids{first, random.chance(0.2F) ? IdRange::no_end : first + 1 + random.next_int(8U)};
            const auto chunk = std::make_shared<const QuantizedChunk>(
                QuantizedChunk{.tick = random.next_int(9), .ids = ids});
            coverage.add(chunk);
            for (EntityId id = 0; id < expected.size(); ++id) {
                SharedChunk& best = expected[id];
                if (id >= ids.first && id < ids.end &&
                    (!best || (newest ? chunk->tick > best->tick : chunk->tick < best->tick))) {
                    best = chunk;
                }
                ASSERT_TRUE(coverage.span_at(id).chunk == best);
            }
        }
        EntityId reached = 0;
        for (const auto& [ids, chunk] : coverage.spans()) {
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
    float repeats = 0;
    Ticks jitter = 0;
};

/// A restless crowd, told to one client over a bad link. Checks every part that is sent or decoded.
class StoryFixture {
public:
    StoryFixture(Seed seed, std::size_t population) : random_{seed}, population_(population) {}

    LossPattern weather;
    Budget budget = ample;
    bool restless = true; ///< Monsters swerve, leap, change guise, get hurt and die, and the player walks.
    int decoded = 0;
    std::size_t bytes_sent = 0;

    void wait(Duration time) {
        for (Ticks left = to_ticks(time); left > 0 && !testing::Test::HasFailure();
             left -= snapshot_interval) {
            tick_ += snapshot_interval;
            stir();
            send();
            deliver();
        }
    }
    /// The ticks since the least fresh of the client's ids was told.
    [[nodiscard]] Ticks staleness() const {
        Ticks most = 0;
        for (const auto& [ids, chunk] : picture_.spans()) {
            most = std::max(most, chunk ? tick_ - chunk->tick : tick_);
        }
        return most;
    }
    void begin_another_run() {
        encoder_.restart();
        entities_ = {};
        last_id_ = 0;
        tick_ = 0;
        picture_.clear();
        chunks_.clear();
        acks_.clear();
    }

private:
    struct Truth {
        Entities entities;
        Viewpoint viewpoint;
    };

    Vec2 anywhere() { return {random_.range(0, 2200), random_.range(500, 1700)}; }
    Vec2 any_velocity() { return direction(random_.range(0, tau)) * random_.range(0, 200); }

    void stir() {
        for (std::size_t i = 0; i < entities_.size(); ++i) {
            Vec2& position = entities_.position[i];
            position =
                tuning::world.clamp(position + entities_.velocity[i] * (snapshot_interval * tick_seconds));
            const int fate = restless ? random_.next_int(1000) : 1000;
            if (fate < 2) {
                position = anywhere();
            } else if (fate < 5) {
                Appearance& appearance = entities_.appearance[i];
                position = anywhere();
                appearance.set(EntityFlag::teleport_bit, !appearance.has(EntityFlag::teleport_bit));
            } else if (fate < 10) {
                Appearance& appearance = entities_.appearance[i];
                appearance = {{.tether_id = random_.next_int<std::uint16_t>(UINT16_MAX),
                               .max_hp = random_.next_int<std::uint16_t>(UINT16_MAX),
                               .facing = random_.next_int<std::uint8_t>(Appearance::facing_count),
                               .pose = static_cast<Pose>(random_.next_int(enum_count<Pose>)),
                               .flags = appearance.flags},
                              random_.next_int<std::uint8_t>(UINT8_MAX)};
            } else if (fate < 20) {
                --entities_.hp[i];
            } else if (fate < 100) {
                entities_.velocity[i] = any_velocity();
            }
        }
        entities_.remove_dead();
        while (entities_.size() < population_) {
            const bool burrows = restless && random_.chance(0.5F);
            entities_.add(++last_id_, static_cast<EntityType>(random_.next_int(3)), anywhere(),
                          tick_ + (burrows ? 24 : 0));
            entities_.velocity.back() = burrows ? Vec2{} : any_velocity() / 4;
        }
    }

    void send() {
        const Vec2 focus{1100 + (restless ? 1000 * sine(static_cast<float>(tick_) / 290) : 0), 1100};
        const Viewpoint viewpoint{focus, view_around(focus, tuning::standard_view), 64};
        moments_[tick_] = {entities_, viewpoint};
        std::size_t spent = 0;
        for (const EntityChunk& chunk : encoder_.encode(entities_, tick_, viewpoint, budget)) {
            EXPECT_LE(chunk.code.size(), spent == 0 ? budget.first_chunk : budget.other_chunk);
            EXPECT_LE(chunk.baselines.size(), EntityChunk::max_baselines);
            spent += chunk.code.size() + (spent == 0 ? 0 : budget.per_chunk);
            post(chunks_, std::pair(tick_, chunk));
        }
        EXPECT_LE(spent, budget.total);
        bytes_sent += spent;
    }

    template <typename Packet>
    void post(std::multimap<Tick, Packet>& link, const Packet& letter) {
        for (int copies = random_.chance(weather.repeats) ? 2 : 1; copies > 0; --copies) {
            if (!random_.chance(weather.loss)) {
                link.emplace(tick_ + random_.next_int(weather.jitter + 1), letter);
            }
        }
    }

    void deliver() {
        for (; !chunks_.empty() && chunks_.begin()->first <= tick_; chunks_.erase(chunks_.begin())) {
            const auto& [tick, wire] = chunks_.begin()->second;
            const bool news = !decoder_.acks().has(wire.number) && !decoder_.acks().is_too_old(wire.number);
            const SharedChunk chunk = decoder_.decode(wire, tick);
            ASSERT_EQ(chunk != nullptr, news) << "part " << wire.number;
            if (chunk) {
                check(*chunk, moments_.at(tick));
                picture_.add(chunk);
                ++decoded;
            }
        }
        post(acks_, decoder_.acks());
        for (; !acks_.empty() && acks_.begin()->first <= tick_; acks_.erase(acks_.begin())) {
            encoder_.acknowledge(acks_.begin()->second);
        }
    }

    /// In eighths of a unit. A track that leaps in near the player is corrected coarsely, and finely after
    /// that.
    static int tolerance(const QuantizedEntity& entity, Vec2 truth, const Viewpoint& viewpoint,
                         const Precision& precision) {
        if (!viewpoint.view.contains(truth)) {
            return 3 * precision.far;
        }
        return distance(truth, viewpoint.focus) < 340 && entity.ticks_extrapolated > 0 ? precision.near
                                                                                       : precision.far;
    }

    static void check(const QuantizedChunk& chunk, const Truth& context) {
        const auto& [entities, viewpoint] = context;
        const Aabb sent = viewpoint.view.expanded(viewpoint.margin);
        auto entity = chunk.entities.begin();
        for (std::size_t i = 0; i < entities.size(); ++i) {
            const EntityId id = entities.id[i];
            const Vec2 truth = entities.position[i];
            if (id < chunk.ids.first || id >= chunk.ids.end || !sent.contains(truth)) {
                continue;
            }
            ASSERT_TRUE(entity != chunk.entities.end() && entity->id == id &&
                        entity->type == entities.type[i] && entity->hp == entities.hp[i] &&
                        entity->appearance == entities.appearance[i] &&
                        entity->burrow == std::max(entities.active_tick[i] - chunk.tick, 0))
                << "monster " << id << " at tick " << chunk.tick;
            const Vec2 miss = (entity->position() - truth) * 8;
            ASSERT_LE(std::max(std::abs(miss.x), std::abs(miss.y)),
                      tolerance(*entity, truth, viewpoint, chunk.precision) + 0.51)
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
    std::map<Tick, Truth> moments_;
    Encoder encoder_;
    Decoder decoder_;
    BaselineMap picture_;
    std::multimap<Tick, std::pair<Tick, EntityChunk>> chunks_;
    std::multimap<Tick, Acks> acks_;
};

TEST(CrowdCodec, EveryPartIsTrueInAnyWeatherAndOnAnyBudget) {
    for (Seed seed = 0; seed < 16 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        StoryFixture story(seed, std::array{0U, 20U, 300U, 1000U}[seed % 4]);
        story.budget = seed / 4 % 2 == 0 ? ample : tight;
        story.weather = seed < 8 ? LossPattern{0.1F, 0.1F, 9} : LossPattern{0.4F, 0.3F, 30};
        story.wait(4s);
        EXPECT_GT(story.decoded, 30);
    }
}

TEST(CrowdCodec, TenThousandAreToldInOneSnapshotIfTheBudgetAllows) {
    StoryFixture story(1, 10'000);
    story.budget.total = 100'000;
    story.wait(150ms);
    EXPECT_EQ(story.staleness(), 0);
}

TEST(CrowdCodec, NothingIsASecondOldAtTenPercentLoss) {
    for (const Budget& budget : {ample, tight}) {
        StoryFixture story(1, 600);
        story.budget = budget;
        story.weather = {.loss = 0.1F, .jitter = 6};
        while (story.decoded < 150 && !HasFailure()) {
            story.wait(50ms);
            ASSERT_LT(story.staleness(), to_ticks(1s));
        }
    }
}

TEST(CrowdCodec, HealsAtOnceAfterAnyOutage) {
    for (const Duration outage : {500ms, 1500ms, 4000ms, 15'000ms}) {
        StoryFixture story(1, 200);
        story.wait(500ms);
        story.weather.loss = 1;
        story.wait(outage);
        story.weather.loss = 0;
        story.wait(50ms);
        EXPECT_EQ(story.staleness(), 0);
    }
}

TEST(CrowdCodec, ANewRunOwesNothingToTheLast) {
    StoryFixture story(1, 300);
    for (const Duration length : {1000ms, 100ms, 1000ms}) {
        story.wait(length);
        EXPECT_EQ(story.staleness(), 0);
        story.begin_another_run();
    }
}

TEST(CrowdCodec, MonstersThatKeepTheirCourseCostAFewBitsEach) {
    StoryFixture story(1, 1000);
    story.restless = false;
    story.wait(1s);
    story.bytes_sent = 0;
    story.wait(1s);
    constexpr std::size_t fewest_in_view = 350;
    constexpr std::size_t snapshots = 20;
    EXPECT_LT(story.bytes_sent * 8, 3 * snapshots * fewest_in_view);
}

TEST(CrowdCodec, AStragglerIsToldFromAnyDistance) {
    Entities entities;
    entities.add(1, EntityType::spider, {2000, 2000}, 0);
    entities.add(2, EntityType::spider, {2000, 2000}, 0);
    entities.appearance.back().set(EntityFlag::straggler);
    const Viewpoint viewpoint{.view = view_around({}, tuning::standard_view)};

    const SharedChunk chunk = Decoder().decode(Encoder().encode(entities, 0, viewpoint, ample).at(0), 0);

    ASSERT_EQ(chunk->entities.size(), 1U);
    EXPECT_EQ(chunk->entities[0].id, 2U);
}

TEST(CrowdCodec, ADamagedPartIsRefusedOrStillWellFormed) {
    Random random{1};
    Entities entities;
    for (EntityId id = 1; id < 40; ++id) {
        entities.add(id, EntityType::large, {random.range(0, 2200), random.range(0, 2200)}, 0);
    }
    const Viewpoint viewpoint{.view = tuning::world};
    Encoder encoder;
    Decoder primed;
    primed.decode(encoder.encode(entities, 0, viewpoint, ample).at(0), 0);
    encoder.acknowledge(primed.acks());
    std::ranges::reverse(entities.position);
    const EntityChunk sound = encoder.encode(entities, 3, viewpoint, ample).at(0);
    EXPECT_FALSE(Decoder().decode(sound, 3)) << "its baseline is not there";
    EXPECT_FALSE(Decoder(primed).decode(sound, -1)) << "its baseline is in its future";

    int accepted = 0;
    for (Seed seed = 0; seed < 2000; ++seed) {
        EntityChunk wire = seed % 4 == 0 ? AnyMessage(seed).chunk(300) : sound;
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
        EntityId least = chunk->ids.first;
        for (const QuantizedEntity& entity : chunk->entities) {
            ASSERT_TRUE(entity.id >= least && entity.id < chunk->ids.end && entity.type < EntityType::count &&
                        tuning::world.contains(entity.position()))
                << seed;
            least = entity.id + 1;
        }
    }
    EXPECT_GT(accepted, 0);
}

} // namespace
} // namespace buckshot::entity_codec
