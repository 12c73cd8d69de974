#pragma once

#include "client/net/interpolation/client_tails.hpp"
#include "client/net/interpolation/interpolation_clock.hpp"
#include "client/net/interpolation/player_interpolator.hpp"
#include "client/net/prediction/predicted_pellets.hpp"
#include "client/net/prediction/predictor.hpp"
#include "client/net/stats/client_stats.hpp"
#include "common/protocol/entity_codec/decoder.hpp"

namespace buckshot {

/// A client's copy of one run: snapshots and intent go in, and inputs and a View come out.
class ClientWorld {
public:
    ClientWorld(const RunStarted& run, const Welcome& welcome, ClientStats& stats);

    [[nodiscard]] bool is(const RunStarted& run, PlayerId self) const { return run == run_ && self == self_; }
    /// Goes on with the same run over a new connection.
    void reconnect();

    /// Call at the start of each frame, before `receive`.
    void advance_time(Seconds elapsed);
    void receive(const Snapshot& snapshot);
    /// Whether enough has arrived to play.
    [[nodiscard]] bool ready() const { return newest_tick_ >= 0; }

    /// Plays a frame and fills in `view`, but for names, hats and markers. Returns the inputs to
    /// send, if it is time.
    std::optional<UserCmds> update(Seconds elapsed, const Intent& intent, Vec2 view_size, View& view);

    [[nodiscard]] RunTag tag() const { return static_cast<RunTag>(run_.run); }
    [[nodiscard]] const Predictor& predictor() const { return predictor_; }
    [[nodiscard]] Milliseconds delay() const {
        return Seconds(static_cast<float>(clock_.delay()) * tick_seconds);
    }

private:
    void apply_state(Tick tick, const SnapshotState& state);
    void queue_events(Tick tick, const SnapshotState& state);
    void emit_due_events(View& view);
    void apply_predicted_ticks(std::span<const Predictor::PredictedTick> steps, View& view);
    void fill_match_view(View& view) const;
    /// `interpolated` is where the snapshots have the player at the moment that is drawn.
    Vec2 local_player_position(Vec2 interpolated, Seconds elapsed);
    void fill_local_player(const Intent& intent, Seconds elapsed, View& view);

    RunStarted run_;
    PlayerId self_;
    bool local_;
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

    Tick newest_tick_ = -1;
    SnapshotState newest_;
    PlayerState newest_self_;
    Seconds silence_{};
    std::optional<std::uint16_t> next_event_;
    Events pending_events_;
    Seconds unwatched_for_{}; ///< After an outage, entities vanish without effects for this long.
    std::size_t unsent_inputs_ = 0;
    bool frozen_ = false;
    std::optional<Vec2> drawn_position_;
    Vec2 blend_offset_;
};

} // namespace buckshot
