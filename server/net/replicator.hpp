#pragma once

#include "common/protocol/entity_codec/encoder.hpp"
#include "server/net/input_queue.hpp"
#include "server/sim/core/world.hpp"

namespace buckshot::server {

/// The bytes that may be sent to a client, including all headers.
struct ByteBudget {
    std::size_t now = 0;       ///< For this snapshot.
    std::size_t sustained = 0; ///< Per snapshot, in the long run.
    bool congested = false;    ///< Whether the link carries less than the full rate.
};

/// Turns the world into snapshots for one client.
class Replicator {
public:
    void restart();
    void acknowledge(const Acks& acks) { encoder_.acknowledge(acks); }
    void set_view_size(Vec2 size) { view_size_ = size; }

    /// Queues the events of one tick that are relevant to `player` and that their client cannot derive.
    void queue_events(const sim::World& world, const sim::Player& player, const Events& events);
    std::vector<Snapshot> snapshot(const sim::World& world, const sim::Player& player, RunTag run,
                                   const InputQueue& inputs, ByteBudget bytes);

private:
    /// The chunks report only the deaths of entities that they have listed. One that is born or teleports
    /// into the view, and dies before the next snapshot, needs an event.
    [[nodiscard]] bool is_unlisted_death(const Event& kill, const Aabb& view, bool swarms) const;
    /// An event is dropped if the queue is already this long. Frequent combat events have a lower limit,
    /// which leaves space for the important ones.
    std::size_t queue_limit(const Event& event, PlayerId player, const Aabb& view, bool swarms);
    struct QueuedEvent {
        Event event;
        int sends_left = 0;
    };

    /// Whether to send this hit to the shooter: only the first few distinct victims of the latest shot are
    /// sent.
    bool confirms_shot(const Event& hit);
    /// Writes up to `capacity` events. Each is sent in several snapshots in a row, if there is space.
    void write_events(Tick now, std::size_t capacity, SnapshotState& state);

    entity_codec::Encoder encoder_;
    Vec2 view_size_ = tuning::standard_view;
    std::vector<QueuedEvent> events_;
    std::size_t sent_once_ = 0; ///< How many events at the front of `events_` have been sent at least once.
    std::uint16_t first_event_ = 0;
    EntityId last_entity_id_ = 0; ///< The newest that had spawned by the last snapshot.
    std::uint32_t last_shot_to_hit_ = 0;
    std::vector<EntityId> last_shot_victims_;
};

} // namespace buckshot::server
