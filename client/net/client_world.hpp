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
class Replica {
public:
    Replica(const RunStarted& run, const Welcome& welcome, Tally& tally);

    [[nodiscard]] bool is(const RunStarted& run, PlayerId self) const { return run == run_ && self == self_; }
    /// Goes on with the same run over a new connection.
    void reconnect();

    /// Call at the start of each frame, before `receive`.
    void pass_time(Seconds elapsed);
    void receive(const Snapshot& snapshot);
    /// Whether enough has arrived to play.
    [[nodiscard]] bool ready() const { return newest_tick_ >= 0; }

    /// Plays a frame and fills in `view`, but for names, hats and markers. Returns the inputs to
    /// send, if it is time.
    std::optional<Inputs> play(Seconds elapsed, const Intent& intent, Vec2 view_size, View& view);

    [[nodiscard]] RunTag tag() const { return static_cast<RunTag>(run_.run); }
    [[nodiscard]] const Predictor& predictor() const { return predictor_; }
    [[nodiscard]] Milliseconds delay() const {
        return Seconds(static_cast<float>(clock_.delay()) * tick_seconds);
    }

private:
    void take_header(Tick tick, const Header& header);
    void take_events(Tick tick, const Header& header);
    void tell_due_events(View& view);
    void play_steps(std::span<const Predictor::Step> steps, View& view);
    void show_run(View& view) const;
    /// `told` is where the snapshots have the player at the moment that is drawn.
    Vec2 place_self(Vec2 told, Seconds elapsed);
    void show_self(const Intent& intent, Seconds elapsed, View& view);

    RunStarted run_;
    PlayerId self_;
    bool local_;
    Tally& tally_;

    crowd::Decoder decoder_;
    PlaybackClock clock_;
    Predictor predictor_;
    PlayerTimeline players_;
    MonsterTimeline monster_timeline_;
    ShownMonsters monsters_;
    ShownPellets pellets_;
    ShownTails tails_;
    HitLedger hits_;

    Tick newest_tick_ = -1;
    Header newest_;
    PlayerState newest_self_;
    Seconds silence_{};
    std::optional<std::uint16_t> next_event_;
    Events coming_events_;
    Seconds unwatched_for_{}; ///< After an outage, what has gone was not seen to die.
    std::size_t unsent_inputs_ = 0;
    bool held_ = false;
    std::optional<Vec2> drawn_place_;
    Vec2 handover_;
};

} // namespace buckshot
