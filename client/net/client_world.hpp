#pragma once

#include "client/net/event_window.hpp"
#include "client/net/interpolation/client_tails.hpp"
#include "client/net/interpolation/interpolation_clock.hpp"
#include "client/net/interpolation/player_interpolator.hpp"
#include "client/net/prediction/predicted_pellets.hpp"
#include "client/net/prediction/predictor.hpp"
#include "client/net/snapshot_loss.hpp"
#include "client/net/stats/client_stats.hpp"
#include "common/protocol/entity_codec/decoder.hpp"

namespace buckshot {

/// A client's copy of one run. Takes snapshots and the player's intent; produces input commands and a View.
/// The local player is predicted ahead of the server, and everything else is interpolated behind it.
class ClientWorld {
public:
    ClientWorld(const RunStarted& run, const Welcome& welcome, ClientStats& stats);

    [[nodiscard]] bool is_same_run(const RunStarted& run, PlayerId self) const {
        return run == run_ && self == self_;
    }
    /// Continues the same run over a new connection.
    void reconnect();

    /// Call at the start of each frame, before `receive`.
    void advance_time(Seconds elapsed);
    void receive(const Snapshot& snapshot);
    void receive(const RecordUpdate& update);
    /// Whether the first snapshot state has arrived, which `update` needs.
    [[nodiscard]] bool ready() const { return newest_tick_ >= 0; }

    /// Runs one frame and fills in `view`, except for player names, player colours and map pings. Returns the
    /// input commands to send, if a message is due.
    std::optional<UserCmds> update(Seconds elapsed, const Intent& intent, View& view);

    [[nodiscard]] RunTag tag() const { return static_cast<RunTag>(run_.run); }
    [[nodiscard]] const Predictor& predictor() const { return predictor_; }
    [[nodiscard]] Milliseconds delay() const {
        return Seconds(static_cast<float>(clock_.delay()) * tick_seconds);
    }

private:
    void receive_state(Tick tick, const SnapshotState& state);
    void apply_newest_state(Tick tick, const SnapshotState& state, const PlayerState& self);
    void queue_events(Tick tick, const SnapshotState& state);
    void emit_due_events(View& view);
    void apply_predicted_ticks(std::span<const Predictor::PredictedTick> steps, View& view);
    void fill_match_view(View& view) const;
    /// The predicted position, or `interpolated` while the server is moving the player. Blends on a switch.
    Vec2 local_player_position(Vec2 interpolated, Seconds elapsed);
    void fill_local_player(const Intent& intent, Seconds elapsed, View& view);

    RunStarted run_;
    PlayerId self_;
    bool local_; ///< Whether the server is in this process.
    ClientStats& stats_;

    entity_codec::Decoder decoder_;
    InterpolationClock clock_;
    Predictor predictor_;
    PlayerInterpolator players_;
    EntityInterpolator entity_interpolator_;
    ClientEntities entities_;
    PredictedPellets pellets_;
    ClientTails tails_;
    HitPredictionStats hits_;
    SnapshotLossCounter snapshot_loss_;

    Tick newest_tick_ = -1;
    SnapshotState newest_;
    PlayerState newest_self_;
    std::optional<RecordView> record_;
    Seconds since_snapshot_{};
    EventWindow arrived_events_;
    Events pending_events_;
    Seconds mute_departures_for_{}; ///< After an outage, entities vanish without effects for this long.
    std::size_t unsent_inputs_ = 0;
    bool frozen_ = false;
    std::optional<Vec2> drawn_position_;
    Vec2 blend_offset_;
};

} // namespace buckshot
