#include "common/protocol/entity_codec/pending_departures.hpp"

#include <gtest/gtest.h>

namespace buckshot::entity_codec {
namespace {

using KillIds = std::vector<EntityId>;

std::vector<VisibleEntity> entities_with(const KillIds& ids) {
    std::vector<VisibleEntity> entities;
    entities.reserve(ids.size());
    for (const EntityId id : ids) {
        entities.push_back({.id = id});
    }
    return entities;
}

KillIds pending_ids(const PendingDepartures& kills, EntityId first = 0) {
    KillIds ids;
    for (const PendingDepartures::Entry& kill : kills.from(first)) {
        ids.push_back(kill.id);
    }
    return ids;
}

void kill_in_view(PendingDepartures& kills, const KillIds& ids, Tick tick) {
    for (const EntityId id : ids) {
        kills.record({id}, tick);
    }
    kills.admit(entities_with(ids));
}

TEST(PendingDepartures, OnlyKillsThatTheClientCouldSeeAreSentInOrderOfId) {
    PendingDepartures kills;
    for (const EntityId id : KillIds{9, 4, 7, 2}) {
        kills.record({id}, 1);
    }
    kills.admit(entities_with({1, 2, 3, 7, 9}));
    EXPECT_EQ(pending_ids(kills), (KillIds{2, 7, 9}));
    EXPECT_EQ(pending_ids(kills, 7), (KillIds{7, 9}));
    kills.admit(entities_with({4}));
    EXPECT_EQ(pending_ids(kills), (KillIds{2, 7, 9}));
}

TEST(PendingDepartures, AKillIsRepeatedOnceInEachSnapshotUntilItIsAcknowledged) {
    PendingDepartures kills;
    kill_in_view(kills, {3, 8}, 1);
    kill_in_view(kills, {3, 5}, 4);
    EXPECT_EQ(pending_ids(kills), (KillIds{3, 5, 8}));
    kills.acknowledge(std::vector<Departure>{{1}, {3}, {8}});
    EXPECT_EQ(pending_ids(kills), KillIds{5});
}

TEST(PendingDepartures, RevivedEntitiesAndOldKillsAreDropped) {
    PendingDepartures kills;
    kill_in_view(kills, {3}, 1);
    kill_in_view(kills, {5, 8}, 2);
    kills.drop_stale(entities_with({4, 8}), 1 + QuantizedChunk::max_baseline_age);
    EXPECT_EQ(pending_ids(kills), (KillIds{3, 5}));
    kills.drop_stale({}, 2 + QuantizedChunk::max_baseline_age);
    EXPECT_EQ(pending_ids(kills), KillIds{5});
}

} // namespace
} // namespace buckshot::entity_codec
