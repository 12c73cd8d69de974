#pragma once

#include "client/net/prediction/predicted_pellets.hpp"
#include "client/net/prediction/predictor.hpp"
#include "client/net/stats/client_stats.hpp"

namespace buckshot {

/// One player at this machine, within one run. Each has a Predictor with its own clock and command numbers,
/// and pellets that move by that clock, just as if they had a connection of their own.
class LocalPlayer {
public:
    /// `counters` and `terrain` must outlive it.
    LocalPlayer(PlayerId id, LocalIndex index, PlayerCounters& counters, const Terrain& terrain)
        : id_(id), index_(index), counters_(&counters), predictor_(terrain) {}

    /// Takes this player's part of the newest snapshot. Returns whether it corrected their position.
    bool receive(Tick tick, const SnapshotState& state);
    void receive(const RecordUpdate& update);
    void confirm_hit(const Event& hit) { hits_.confirmed(hit, *counters_); }
    void reconnect() { predictor_.forget_pending(); }

    /// What only this machine knows of the player, as of the last `predict`.
    [[nodiscard]] LocalPlayerView private_view() const;
    /// Predicts the ticks in `elapsed`, and adds their events and the pellets to `view`. The predicted player
    /// replaces the interpolated one in `view.players`.
    void predict(Seconds elapsed, const Intent& intent, ClientEntities& entities, PredictedPeels& peels,
                 View& view);
    /// How many commands have been made since the last `take_cmds`.
    [[nodiscard]] std::size_t unsent_cmds() const { return unsent_cmds_; }
    PlayerCmds take_cmds();

    [[nodiscard]] PlayerId id() const { return id_; }
    [[nodiscard]] LocalIndex index() const { return index_; }
    /// Whether the player is in the newest snapshot, and their own state has arrived. `private_view` and
    /// `predict` need that.
    [[nodiscard]] bool in_run() const { return own_state_ && public_state_; }
    [[nodiscard]] const Predictor& predictor() const { return predictor_; }

private:
    void apply_predicted_ticks(std::span<const Predictor::PredictedTick> steps, ClientEntities& entities,
                               View& view);
    /// The predicted position, or `interpolated` while the server is moving the player. Blends on a switch.
    Vec2 drawn_position(Vec2 interpolated, bool frozen, Seconds elapsed);
    void fill_player(const Intent& intent, Seconds elapsed, View& view);

    PlayerId id_;
    LocalIndex index_;
    PlayerCounters* counters_;
    Predictor predictor_;
    PredictedPellets pellets_;
    HitPredictionStats hits_;

    std::optional<LocalPlayerState> own_state_;
    std::optional<PlayerState> public_state_;
    PlayerStats base_stats_;
    std::optional<RecordView> record_;
    std::size_t unsent_cmds_ = 0;
    float reach_ = 0;
    bool frozen_ = false;
    std::optional<Vec2> drawn_position_;
    Vec2 blend_offset_;
};

} // namespace buckshot
