#include "common/protocol/entity_codec/decoder.hpp"
#include "common/protocol/entity_codec/encoder.hpp"

#include <gtest/gtest.h>

namespace buckshot::entity_codec {
namespace {

using Ids = std::vector<EntityId>;

/// Five spiders that a client has received and acknowledged.
struct EntityKills : testing::Test {
    EntityKills() {
        for (EntityId id = 1; id <= 5; ++id) {
            add(id);
        }
        receive();
        acknowledge();
    }

    void add(EntityId id) { entities.add(id, EntityType::spider, tuning::world.centre(), 0); }
    void despawn(EntityId id) {
        entities.hp[entities.find_living(id).value()] = 0;
        entities.remove_dead();
    }
    void kill(EntityId id) {
        despawn(id);
        encoder.record_kill(id, tick);
    }
    std::vector<EntityChunk> send(const Budget& budget = {1000, 1000, 5000, 5000, 0}) {
        tick += snapshot_interval;
        return encoder.encode(entities, tick, {tuning::world.centre(), tuning::world}, budget);
    }
    /// Returns the kills that the next snapshot reports.
    Ids receive(const Budget& budget = {1000, 1000, 5000, 5000, 0}) {
        Ids killed;
        for (const EntityChunk& wire : send(budget)) {
            const SharedChunk chunk = decoder.decode(wire, tick);
            if (chunk == nullptr) {
                throw std::runtime_error("the decoder refused a chunk");
            }
            killed.insert(killed.end(), chunk->killed.begin(), chunk->killed.end());
        }
        return killed;
    }
    void acknowledge() { encoder.acknowledge(decoder.acks()); }

    Entities entities;
    Encoder encoder;
    Decoder decoder;
    Tick tick = 0;
};

TEST_F(EntityKills, AKillIsReportedAndADespawnIsNot) {
    kill(2);
    despawn(3);
    kill(5);
    EXPECT_EQ(receive(), (Ids{2, 5}));
}

TEST_F(EntityKills, AKillIsRepeatedUntilItIsAcknowledged) {
    kill(2);
    send(); // Lost.
    EXPECT_EQ(receive(), Ids{2});
    EXPECT_EQ(receive(), Ids{2});
    acknowledge();
    EXPECT_EQ(receive(), Ids{});
}

TEST_F(EntityKills, AnEntityThatIsNewerThanTheBaselineCanBeKilled) {
    add(6);
    add(900);
    receive();
    kill(900);
    EXPECT_EQ(receive(), Ids{900});
}

TEST_F(EntityKills, AnEntityThatWasNeverSentIsNotReported) {
    add(6);
    kill(6);
    EXPECT_EQ(receive(), Ids{});
}

TEST_F(EntityKills, ARewindCancelsAnUndeliveredKill) {
    kill(5);
    send();
    add(5);
    EXPECT_EQ(receive(), Ids{});
}

TEST_F(EntityKills, KillsThatSpanSeveralChunksAllArrive) {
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
