#include "common/protocol/entity_codec/decoder.hpp"
#include "common/protocol/entity_codec/encoder.hpp"
#include "common/protocol/entity_codec/range_coder.hpp"
#include "tests/common/any_message.hpp"

#include <gtest/gtest.h>

#include <map>

namespace buckshot::crowd {
namespace {

/// Codes a seeded mix of answers and numbers, and returns whether each came out as it went in.
template <typename Coder>
bool code_a_mix(Coder& coder, Seed seed) {
    Random random{seed};
    const float bias = random.unit();
    Odds odds;
    NumberOdds numbers;
    bool same = true;
    for (int left = random.below(200); left > 0; --left) {
        const bool answer = random.chance(bias);
        const auto number = static_cast<std::uint32_t>(random.next() >> (32 + random.below(32U)));
        const int small = random.below(65'535) - 32'767;
        switch (random.below(8)) {
        case 0: same &= coder.even_bit(answer) == answer; break;
        case 1: same &= numbers.code(coder, number) == number; break;
        case 2: same &= numbers.code_signed(coder, small) == small; break;
        default: same &= coder.bit(odds, answer) == answer;
        }
    }
    return same;
}

TEST(RangeCoder, ReadsWhatWasWrittenAndKnowsWhereItEnds) {
    for (Seed seed = 0; seed < 500; ++seed) {
        RangeWriter writer;
        code_a_mix(writer, seed);
        Bytes bytes = writer.finish();
        RangeReader reader(bytes);
        ASSERT_TRUE(code_a_mix(reader, seed) && reader.at_end()) << seed;
        bytes.push_back(0);
        RangeReader padded(bytes);
        code_a_mix(padded, seed);
        ASSERT_FALSE(padded.at_end()) << seed;
    }
}

TEST(RangeCoder, SpendsLittleMoreThanTheEntropy) {
    Random random{1};
    RangeWriter writer;
    Odds odds;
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
        Coverage coverage(newest ? Coverage::Prefer::newest : Coverage::Prefer::oldest);
        std::array<SharedPart, 30> expected;
        for (int added = 0; added < 12; ++added) {
            const MonsterId first = random.below(20U);
            const IdRange ids{first, random.chance(0.2F) ? IdRange::no_end : first + 1 + random.below(8U)};
            const auto part =
                std::make_shared<const TrackedPart>(TrackedPart{.tick = random.below(9), .ids = ids});
            coverage.add(part);
            for (MonsterId id = 0; id < expected.size(); ++id) {
                SharedPart& best = expected[id];
                if (id >= ids.first && id < ids.end &&
                    (!best || (newest ? part->tick > best->tick : part->tick < best->tick))) {
                    best = part;
                }
                ASSERT_TRUE(coverage.patch_at(id).part == best);
            }
        }
        MonsterId reached = 0;
        for (const auto& [ids, part] : coverage.patches()) {
            ASSERT_TRUE(ids.first == reached && ids.end > reached);
            reached = ids.end;
        }
        EXPECT_EQ(reached, IdRange::no_end);
    }
}

constexpr Budget ample{
    .first_part = 900, .other_part = 1060, .total = 20'000, .sustained = 20'000, .per_part = 80};
constexpr Budget tight{.first_part = 130, .other_part = 200, .total = 450, .sustained = 300, .per_part = 80};

struct Weather {
    float loss = 0;
    float repeats = 0;
    Ticks jitter = 0;
};

/// A restless crowd, told to one client over a bad link. Checks every part that is sent or decoded.
class Telling {
public:
    Telling(Seed seed, std::size_t population) : random_{seed}, population_(population) {}

    Weather weather;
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
        for (const auto& [ids, part] : picture_.patches()) {
            most = std::max(most, part ? tick_ - part->tick : tick_);
        }
        return most;
    }
    void begin_another_run() {
        encoder_.restart();
        monsters_ = {};
        last_id_ = 0;
        tick_ = 0;
        picture_.clear();
        parts_.clear();
        acks_.clear();
    }

private:
    struct Moment {
        Monsters monsters;
        Viewpoint viewpoint;
    };

    Vec2 anywhere() { return {random_.between(0, 2200), random_.between(500, 1700)}; }
    Vec2 any_velocity() { return direction(random_.between(0, tau)) * random_.between(0, 200); }

    void stir() {
        for (std::size_t i = 0; i < monsters_.size(); ++i) {
            Vec2& position = monsters_.position[i];
            position =
                rules::world.clamp(position + monsters_.velocity[i] * (snapshot_interval * tick_seconds));
            const int fate = restless ? random_.below(1000) : 1000;
            if (fate < 2) {
                position = anywhere();
            } else if (fate < 5) {
                Guise& guise = monsters_.guise[i];
                position = anywhere();
                guise.set(Mark::jumped, !guise.has(Mark::jumped));
            } else if (fate < 10) {
                Guise& guise = monsters_.guise[i];
                guise = {random_.below<std::uint16_t>(UINT16_MAX),
                         random_.below<std::uint8_t>(Guise::facings), random_.below<std::uint8_t>(UINT8_MAX),
                         static_cast<Pose>(random_.below(count_of<Pose>)), guise.marks};
            } else if (fate < 20) {
                --monsters_.hp[i];
            } else if (fate < 100) {
                monsters_.velocity[i] = any_velocity();
            }
        }
        monsters_.remove_dead();
        while (monsters_.size() < population_) {
            const bool burrows = restless && random_.chance(0.5F);
            monsters_.add(++last_id_, static_cast<MonsterKind>(random_.below(3)), anywhere(),
                          tick_ + (burrows ? 24 : 0));
            monsters_.velocity.back() = burrows ? Vec2{} : any_velocity() / 4;
        }
    }

    void send() {
        const Vec2 focus{1100 + (restless ? 1000 * sine(static_cast<float>(tick_) / 290) : 0), 1100};
        const Viewpoint viewpoint{focus, view_around(focus, rules::standard_view), 64};
        moments_[tick_] = {monsters_, viewpoint};
        std::size_t spent = 0;
        for (const MonsterPart& part : encoder_.encode(monsters_, tick_, viewpoint, budget)) {
            EXPECT_LE(part.code.size(), spent == 0 ? budget.first_part : budget.other_part);
            EXPECT_LE(part.baselines.size(), MonsterPart::max_baselines);
            spent += part.code.size() + (spent == 0 ? 0 : budget.per_part);
            post(parts_, std::pair(tick_, part));
        }
        EXPECT_LE(spent, budget.total);
        bytes_sent += spent;
    }

    template <typename Letter>
    void post(std::multimap<Tick, Letter>& link, const Letter& letter) {
        for (int copies = random_.chance(weather.repeats) ? 2 : 1; copies > 0; --copies) {
            if (!random_.chance(weather.loss)) {
                link.emplace(tick_ + random_.below(weather.jitter + 1), letter);
            }
        }
    }

    void deliver() {
        for (; !parts_.empty() && parts_.begin()->first <= tick_; parts_.erase(parts_.begin())) {
            const auto& [tick, wire] = parts_.begin()->second;
            const bool news =
                !decoder_.acks().has(wire.number) && !decoder_.acks().has_forgotten(wire.number);
            const SharedPart part = decoder_.decode(wire, tick);
            ASSERT_EQ(part != nullptr, news) << "part " << wire.number;
            if (part) {
                check(*part, moments_.at(tick));
                picture_.add(part);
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
    static int tolerance(const Track& track, Vec2 truth, const Viewpoint& viewpoint,
                         const Precision& precision) {
        if (!viewpoint.view.contains(truth)) {
            return 3 * precision.far;
        }
        return distance(truth, viewpoint.focus) < 340 && track.coasted > 0 ? precision.near : precision.far;
    }

    static void check(const TrackedPart& part, const Moment& moment) {
        const auto& [monsters, viewpoint] = moment;
        const Box sent = viewpoint.view.grown(viewpoint.margin);
        auto track = part.tracks.begin();
        for (std::size_t i = 0; i < monsters.size(); ++i) {
            const MonsterId id = monsters.id[i];
            const Vec2 truth = monsters.position[i];
            if (id < part.ids.first || id >= part.ids.end || !sent.contains(truth)) {
                continue;
            }
            ASSERT_TRUE(track != part.tracks.end() && track->id == id && track->kind == monsters.kind[i] &&
                        track->hp == monsters.hp[i] && track->guise == monsters.guise[i] &&
                        track->burrow == std::max(monsters.emerges[i] - part.tick, 0))
                << "monster " << id << " at tick " << part.tick;
            const Vec2 miss = (track->position() - truth) * 8;
            ASSERT_LE(std::max(std::abs(miss.x), std::abs(miss.y)),
                      tolerance(*track, truth, viewpoint, part.precision) + 0.51)
                << "monster " << id << " at tick " << part.tick;
            ++track;
        }
        ASSERT_TRUE(track == part.tracks.end()) << "a ghost at tick " << part.tick;
    }

    Random random_;
    std::size_t population_;
    Tick tick_ = 0;
    MonsterId last_id_ = 0;
    Monsters monsters_;
    std::map<Tick, Moment> moments_;
    Encoder encoder_;
    Decoder decoder_;
    Coverage picture_;
    std::multimap<Tick, std::pair<Tick, MonsterPart>> parts_;
    std::multimap<Tick, Acks> acks_;
};

TEST(CrowdCodec, EveryPartIsTrueInAnyWeatherAndOnAnyBudget) {
    for (Seed seed = 0; seed < 16 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Telling telling(seed, std::array{0U, 20U, 300U, 1000U}[seed % 4]);
        telling.budget = seed / 4 % 2 == 0 ? ample : tight;
        telling.weather = seed < 8 ? Weather{0.1F, 0.1F, 9} : Weather{0.4F, 0.3F, 30};
        telling.wait(4s);
        EXPECT_GT(telling.decoded, 30);
    }
}

TEST(CrowdCodec, TenThousandAreToldInOneSnapshotIfTheBudgetAllows) {
    Telling telling(1, 10'000);
    telling.budget.total = 100'000;
    telling.wait(150ms);
    EXPECT_EQ(telling.staleness(), 0);
}

TEST(CrowdCodec, NothingIsASecondOldAtTenPercentLoss) {
    for (const Budget& budget : {ample, tight}) {
        Telling telling(1, 600);
        telling.budget = budget;
        telling.weather = {.loss = 0.1F, .jitter = 6};
        while (telling.decoded < 150 && !HasFailure()) {
            telling.wait(50ms);
            ASSERT_LT(telling.staleness(), to_ticks(1s));
        }
    }
}

TEST(CrowdCodec, HealsAtOnceAfterAnyOutage) {
    for (const Duration outage : {500ms, 1500ms, 4000ms, 15'000ms}) {
        Telling telling(1, 200);
        telling.wait(500ms);
        telling.weather.loss = 1;
        telling.wait(outage);
        telling.weather.loss = 0;
        telling.wait(50ms);
        EXPECT_EQ(telling.staleness(), 0);
    }
}

TEST(CrowdCodec, ANewRunOwesNothingToTheLast) {
    Telling telling(1, 300);
    for (const Duration length : {1000ms, 100ms, 1000ms}) {
        telling.wait(length);
        EXPECT_EQ(telling.staleness(), 0);
        telling.begin_another_run();
    }
}

TEST(CrowdCodec, MonstersThatKeepTheirCourseCostAFewBitsEach) {
    Telling telling(1, 1000);
    telling.restless = false;
    telling.wait(1s);
    telling.bytes_sent = 0;
    telling.wait(1s);
    constexpr std::size_t fewest_in_view = 350;
    constexpr std::size_t snapshots = 20;
    EXPECT_LT(telling.bytes_sent * 8, 3 * snapshots * fewest_in_view);
}

TEST(CrowdCodec, AStragglerIsToldFromAnyDistance) {
    Monsters monsters;
    monsters.add(1, MonsterKind::spider, {2000, 2000}, 0);
    monsters.add(2, MonsterKind::spider, {2000, 2000}, 0);
    monsters.guise.back().set(Mark::straggler);
    const Viewpoint viewpoint{.view = view_around({}, rules::standard_view)};

    const SharedPart part = Decoder().decode(Encoder().encode(monsters, 0, viewpoint, ample).at(0), 0);

    ASSERT_EQ(part->tracks.size(), 1U);
    EXPECT_EQ(part->tracks[0].id, 2U);
}

TEST(CrowdCodec, ADamagedPartIsRefusedOrStillWellFormed) {
    Random random{1};
    Monsters monsters;
    for (MonsterId id = 1; id < 40; ++id) {
        monsters.add(id, MonsterKind::large, {random.between(0, 2200), random.between(0, 2200)}, 0);
    }
    const Viewpoint viewpoint{.view = rules::world};
    Encoder encoder;
    Decoder primed;
    primed.decode(encoder.encode(monsters, 0, viewpoint, ample).at(0), 0);
    encoder.acknowledge(primed.acks());
    std::ranges::reverse(monsters.position);
    const MonsterPart sound = encoder.encode(monsters, 3, viewpoint, ample).at(0);
    EXPECT_FALSE(Decoder().decode(sound, 3)) << "its baseline is not there";
    EXPECT_FALSE(Decoder(primed).decode(sound, -1)) << "its baseline is in its future";

    int accepted = 0;
    for (Seed seed = 0; seed < 2000; ++seed) {
        MonsterPart wire = seed % 4 == 0 ? AnyMessage(seed).part(300) : sound;
        if (!wire.code.empty()) {
            wire.code[random.below(wire.code.size())] = static_cast<std::uint8_t>(random.next());
        }
        Decoder decoder = primed;
        const SharedPart part = decoder.decode(wire, 3);
        ASSERT_EQ(decoder.acks() != primed.acks(), part != nullptr);
        if (!part) {
            continue;
        }
        ++accepted;
        MonsterId least = part->ids.first;
        for (const Track& track : part->tracks) {
            ASSERT_TRUE(track.id >= least && track.id < part->ids.end && track.kind < MonsterKind::count &&
                        rules::world.contains(track.position()))
                << seed;
            least = track.id + 1;
        }
    }
    EXPECT_GT(accepted, 0);
}

} // namespace
} // namespace buckshot::crowd
