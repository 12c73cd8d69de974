#pragma once

#include "client/net/event_window.hpp"
#include "client/net/interpolation/client_tails.hpp"
#include "client/net/interpolation/client_terrain.hpp"
#include "client/net/interpolation/interpolation_clock.hpp"
#include "client/net/interpolation/player_interpolator.hpp"
#include "client/net/prediction/local_player.hpp"
#include "client/net/prediction/remote_pellets.hpp"
#include "client/net/stats/client_stats.hpp"
#include "client/net/stats/snapshot_loss.hpp"
#include "common/protocol/entity_codec/decoder.hpp"

namespace buckshot {

/// A client's copy of one run. Takes snapshots and the players' intents; produces input commands and a View.
/// The local players are predicted ahead of the server, and everything else is interpolated behind it. A
/// spectator has no local players.
class ClientWorld {
public:
    /// `local` says whether the server is in this process.
    ClientWorld(const RunStarted& run, bool local, ClientStats& stats);

    [[nodiscard]] bool is_same_run(const RunStarted& run) const { return run == run_; }
    /// Sets who the local players are, with `none` for an index that is empty.
    void set_local_players(const PerLocalPlayer<PlayerId>& ids);
    /// Continues the same run over a new connection.
    void reconnect();

    /// Call at the start of each frame, before `receive`.
    void advance_time(Seconds elapsed);
    void receive(const Snapshot& snapshot);
    void receive(const RecordUpdate& update);
    void receive(const TerrainUpdate& update);
    void receive(const Builds& builds);
    /// Whether the first snapshot state and the level have arrived, which `update` needs.
    [[nodiscard]] bool ready() const { return newest_tick_ >= 0 && terrain_.ready(); }

    /// Runs one frame and fills in `view`, except for player names, player colours and map pings. Returns the
    /// input commands to send, if a message is due.
    std::optional<UserCmds> update(Seconds elapsed, const PerLocalPlayer<Intent>& intents, View& view);

    [[nodiscard]] RunTag tag() const { return static_cast<RunTag>(run_.run); }
    /// Only for a player in the last `update`'s `view.local_players`, who has not been removed since.
    [[nodiscard]] const Predictor& predictor(LocalIndex index) const {
        return locals_.at(index)->predictor();
    }
    [[nodiscard]] Milliseconds delay() const {
        return Seconds(static_cast<float>(clock_.delay()) * tick_seconds);
    }

private:
    void receive_state(Tick tick, const SnapshotState& state);
    /// Whether the state has someone for the screen to follow.
    [[nodiscard]] bool can_show(const SnapshotState& state) const;
    void apply_newest_state(Tick tick, const SnapshotState& state);
    void queue_events(Tick tick, const SnapshotState& state);
    void emit_due_events(View& view);
    void fill_match_view(View& view) const;
    void fill_local_players(View& view) const;
    void fill_builds(View& view) const;
    void fill_watched(View& view) const;
    std::optional<UserCmds> message_if_due();
    LocalPlayer* find_local(PlayerId id);

    RunStarted run_;
    bool local_;
    ClientStats& stats_;

    entity_codec::Decoder decoder_;
    InterpolationClock clock_;
    ClientTerrain terrain_;
    PerLocalPlayer<std::optional<LocalPlayer>> locals_;
    PlayerInterpolator players_;
    EntityInterpolator entity_interpolator_;
    ClientEntities entities_;
    PredictedPeels peels_;
    RemotePellets remote_pellets_;
    ClientTails tails_;
    SnapshotLossCounter snapshot_loss_;

    Tick newest_tick_ = -1;
    SnapshotState newest_;
    std::vector<Builds::Entry> builds_;
    Tick watched_since_ = 0; ///< The first snapshot that had the surroundings of `newest_.watched`.
    Seconds since_snapshot_{};
    EventWindow arrived_events_;
    Events pending_events_;
    Seconds mute_departures_for_{}; ///< After an outage, entities vanish without effects for this long.
    bool owes_ack_ = false;         ///< A snapshot has arrived since the last message was sent.
};

} // namespace buckshot
