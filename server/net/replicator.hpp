#pragma once

#include "common/protocol/entity_codec/encoder.hpp"
#include "server/net/input_queue.hpp"
#include "server/sim/core/world.hpp"

namespace buckshot::host {

/// The bytes that a client may be sent, headers of every kind included.
struct Allowance {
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
    void note(const sim::World& world, const sim::Player& player, const Events& events);
    std::vector<Snapshot> snapshot(const sim::World& world, const sim::Player& player, RunTag run,
                                   const InputQueue& inputs, Allowance allowance);

private:
    bool confirms_shot(const Event& hit);
    void tell_events(Tick now, std::size_t room, Header& header);

    crowd::Encoder encoder_;
    Vec2 view_size_ = rules::standard_view;
    Events events_;
    std::size_t told_once_ = 0; ///< Of `events_`, from the front.
    std::uint16_t first_event_ = 0;
    std::uint32_t last_shot_to_hit_ = 0;
    std::vector<MonsterId> last_shots_victims_;
};

} // namespace buckshot::host
