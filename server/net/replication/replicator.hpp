#pragma once

#include "server/net/replication/terrain_sender.hpp"
#include "server/net/replication/viewer.hpp"

#include <map>

namespace buckshot::server {

/// The bytes that may be sent to a client, including all headers.
struct ByteBudget {
    std::size_t now = 0;       ///< For this snapshot.
    std::size_t sustained = 0; ///< Per snapshot, in the long run.
    bool congested = false;    ///< Whether the link carries less than the full rate.
};

/// Turns the world into snapshots for one client. However many players it has, that is one stream: an entity
/// or an event that several of them see is sent once.
class Replicator {
public:
    void restart();
    void acknowledge(const Acks& acks) { encoder_.acknowledge(acks); }
    void set_view_size(ViewSize size) { view_size_ = size; }

    /// Queues the events of one tick that are relevant to `viewer` and that their client cannot derive.
    void queue_events(const sim::World& world, const Viewer& viewer, const Events& events);
    std::vector<Snapshot> snapshot(const sim::World& world, const Viewer& viewer, RunTag run,
                                   ByteBudget bytes);

    std::vector<TerrainUpdate> take_terrain_updates(const sim::World& world, RunTag run) {
        return terrain_.take_updates(world, run);
    }
    /// Every player's build, if any has changed since the last call.
    std::optional<Builds> take_builds(const sim::World& world, RunTag run);

private:
    struct QueuedEvent {
        Event event;
        int sends_left = 0;
    };
    /// One of a player's recent shots, and the victims that have been sent.
    struct ConfirmedShot {
        std::uint32_t shot = 0;
        std::vector<EntityId> victims;
    };

    entity_codec::Viewpoint viewpoint_now(const sim::World& world, const Viewer& viewer);
    /// The chunks report only the deaths of entities that they have listed. One that is born or teleports
    /// into the view, and dies before the next snapshot, needs an event.
    [[nodiscard]] bool is_unlisted_death(const Event& kill, const entity_codec::Viewpoint& viewpoint,
                                         bool swarms) const;
    /// An event is dropped if the queue is already this long. Frequent combat events have a lower limit,
    /// which leaves space for the important ones.
    std::size_t queue_limit(const Event& event, const Viewer& viewer,
                            const entity_codec::Viewpoint& viewpoint, bool swarms);
    /// Whether to send this hit to the shooter: only the first few distinct victims of each shot are sent.
    bool confirms_shot(const Event& hit);
    /// Writes up to `capacity` events. Each is sent in several snapshots in a row, if there is space.
    void write_events(Tick now, std::size_t capacity, SnapshotState& state);

    entity_codec::Encoder encoder_;
    TerrainSender terrain_;
    std::vector<Builds::Entry> builds_; ///< As last sent.
    bool builds_sent_ = false;
    ViewSize view_size_{.each = tuning::standard_view};
    std::vector<QueuedEvent> events_;
    std::size_t sent_once_ = 0; ///< How many events at the front of `events_` have been sent at least once.
    std::uint16_t first_event_ = 0;
    EntityId last_entity_id_ = 0; ///< The newest that had spawned by the last snapshot.
    /// By shot number, in a ring. A fast gun has several shots in the air, and they hit out of order.
    std::map<PlayerId, std::array<ConfirmedShot, 16>> confirmed_;
    std::size_t turn_ = 0; ///< Which local player comes first, when they do not all fit.
    PlayerId watched_ = PlayerId::none;
    PlayerId watched_before_ = PlayerId::none;
    Tick handover_ends_ = 0; ///< Until then, the surroundings of `watched_before_` are sent too.
};

} // namespace buckshot::server
