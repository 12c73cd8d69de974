#include "common/protocol/entity_codec/decoder.hpp"
#include "common/protocol/entity_codec/encoder.hpp"

#include <gtest/gtest.h>

namespace buckshot::entity_codec {
namespace {

using Ids = std::vector<EntityId>;

/// Five spiders that a client has received and acknowledged.
struct EntityDepartures : testing::Test {
    EntityDepartures() {
        for (EntityId id = 1; id <= 5; ++id) {
            add(id);
        }
        receive();
        acknowledge();
    }

    void add(EntityId id) { entities.add(id, EntityType::spider, tuning::world.centre(), 0); }
    void remove(EntityId id) {
        entities.hp[entities.find_living(id).value()] = 0;
        entities.remove_dead();
    }
    void kill(EntityId id) {
        remove(id);
        encoder.record_departure({id, Departure::Cause::killed}, tick);
    }
    std::vector<EntityChunk> send(const Budget& budget = {1000, 1000, 5000, 5000, 0}) {
        tick += snapshot_interval;
        return encoder.encode(entities, tick, {{tuning::world.centre()}, {tuning::world}}, budget);
    }
    /// Returns the ids of the departures that the next snapshot reports, and keeps their `causes` and `ages`.
    Ids receive(const Budget& budget = {1000, 1000, 5000, 5000, 0}) {
        Ids departed;
        causes.clear();
        ages.clear();
        for (const EntityChunk& wire : send(budget)) {
            const SharedChunk chunk = decoder.decode(wire, tick);
            if (chunk == nullptr) {
                throw std::runtime_error("the decoder refused a chunk");
            }
            for (const auto& [id, cause, age] : chunk->departures) {
                ages.push_back(age);
                departed.push_back(id);
                causes.push_back(cause);
            }
        }
        return departed;
    }
    void acknowledge() { encoder.acknowledge(decoder.acks()); }

    Entities entities;
    Encoder encoder;
    Decoder decoder;
    Tick tick = 0;
    std::vector<Departure::Cause> causes;
    std::vector<Ticks> ages;
};

TEST_F(EntityDepartures, EachIsReportedWithItsCauseButMovingOutOfViewIsNot) {
    using enum Departure::Cause;
    kill(1);
    for (const EntityId id : Ids{2, 3, 5}) {
        remove(id);
    }
    encoder.record_departure({3, despawned}, tick);
    encoder.record_departure({5, teleported}, tick);
    EXPECT_EQ(receive(), (Ids{1, 3, 5}));
    EXPECT_EQ(causes, (std::vector{killed, despawned, teleported}));
}

TEST_F(EntityDepartures, EachSaysHowLongAgoItHappenedUpToALimit) {
    for (const EntityId id : Ids{1, 2, 3}) {
        remove(id);
        encoder.record_departure({id}, tick + static_cast<Ticks>(id));
    }
    receive();
    EXPECT_EQ(ages, (std::vector{2, 1, 0}));
    receive();
    EXPECT_EQ(ages, (std::vector{5, 4, 3}));
    receive();
    EXPECT_EQ(ages, std::vector(3, Departure::max_age));
}

TEST_F(EntityDepartures, ATeleportWithinTheViewIsNone) {
    encoder.record_departure({2, Departure::Cause::teleported}, tick);
    EXPECT_EQ(receive(), Ids{});
}

TEST_F(EntityDepartures, TheLastOfTwoCounts) {
    using enum Departure::Cause;
    encoder.record_departure({2, teleported}, tick);
    kill(2);
    kill(3);
    encoder.record_departure({3, despawned}, tick + 1);
    EXPECT_EQ(receive(), (Ids{2, 3}));
    EXPECT_EQ(causes, (std::vector{killed, despawned}));
}

TEST_F(EntityDepartures, AKillIsRepeatedUntilItIsAcknowledged) {
    kill(2);
    send(); // Lost.
    EXPECT_EQ(receive(), Ids{2});
    EXPECT_EQ(receive(), Ids{2});
    acknowledge();
    EXPECT_EQ(receive(), Ids{});
}

TEST_F(EntityDepartures, AnEntityThatIsNewerThanTheBaselineCanBeKilled) {
    add(6);
    add(900);
    receive();
    kill(900);
    EXPECT_EQ(receive(), Ids{900});
}

TEST_F(EntityDepartures, AnEntityThatWasNeverSentIsNotReported) {
    add(6);
    kill(6);
    EXPECT_EQ(receive(), Ids{});
}

TEST_F(EntityDepartures, ARewindCancelsAnUndeliveredKill) {
    kill(5);
    send();
    add(5);
    EXPECT_EQ(receive(), Ids{});
}

TEST_F(EntityDepartures, KillsThatSpanSeveralChunksAllArrive) {
    Ids victims;
    for (EntityId id = 100; id < 200'000; id += 1000) {
        add(victims.emplace_back(id));
    }
    receive();
    for (const EntityId id : victims) {
        kill(id);
    }
    EXPECT_EQ(receive({min_chunk_capacity, min_chunk_capacity, 5000, 5000, 0}), victims);
}

} // namespace
} // namespace buckshot::entity_codec
