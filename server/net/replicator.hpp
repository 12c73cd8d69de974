#pragma once

#include "common/protocol/entity_codec/encoder.hpp"
#include "server/net/input_queue.hpp"
#include "server/sim/core/world.hpp"

namespace buckshot::server {

/// The bytes that a client may be sent, headers of every kind included.
struct ByteBudget {
    std::size_t now = 0;
    std::size_t sustained = 0; ///< On every snapshot.
};

/// Turns the world into snapshots for one client.
class Replicator {
public:
    void restart();
    void acknowledge(const Acks& acks) { encoder_.acknowledge(acks); }
    void set_view_size(Vec2 size) { view_size_ = size; }

    /// Keeps those of a tick's events that `player` cannot work out alone.
    void queue_events(const sim::World& world, const sim::Player& player, const Events& events);
    std::vector<Snapshot> snapshot(const sim::World& world, const sim::Player& player, RunTag run,
                                   const InputQueue& inputs, ByteBudget bytes);

private:
    bool confirms_shot(const Event& hit);
    void write_events(Tick now, std::size_t capacity, SnapshotState& state);

    entity_codec::Encoder encoder_;
    Vec2 view_size_ = tuning::standard_view;
    Events events_;
    std::size_t sent_once_ = 0; ///< Of `events_`, from the front.
    std::uint16_t first_event_ = 0;
    std::uint32_t last_shot_to_hit_ = 0;
    std::vector<EntityId> last_shots_victims_;
};

} // namespace buckshot::server
