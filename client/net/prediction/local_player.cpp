#include "client/net/prediction/local_player.hpp"

#include "client/net/interpolation/player_interpolator.hpp"

#include <utility>

namespace buckshot {
namespace {

/// Time constant of the blend between the predicted and the interpolated position, when the server freezes or
/// releases the player.
constexpr Seconds blend_decay = 120ms;

} // namespace

bool LocalPlayer::receive(Tick tick, const SnapshotState& state) {
    const auto self = std::ranges::find(state.players, id_, &PlayerState::id);
    public_state_ = self != state.players.end() ? std::optional(*self) : std::nullopt;
    const auto own = std::ranges::find(state.locals, id_, &LocalPlayerState::id);
    if (!public_state_ || own == state.locals.end()) {
        return false;
    }
    const LocalPlayerState before = std::exchange(own_state_, *own).value_or(LocalPlayerState{});
    base_stats_ = state.base_stats;
    counters_->shots += own->predicted.weapon.shots - before.predicted.weapon.shots;
    counters_->kills += own->kills - before.kills;
    counters_->assists += own->assists - before.assists;
    const bool can_act = (self->life_state == LifeState::alive || self->life_state == LifeState::away) &&
                         state.outcome == Outcome::running && !state.match_state.freezes_players();
    const bool corrected = predictor_.reconcile(tick, state, *own, can_act);
    counters_->corrections += corrected ? 1U : 0U;
    return corrected;
}

void LocalPlayer::receive(const RecordUpdate& update) {
    record_ = RecordView{update.record, record_ ? record_->on_arrival : update.record, update.complete};
}

LocalPlayerView LocalPlayer::private_view() const {
    return {.id = id_,
            .stats = predictor_.stats(),
            .status = predictor_.player().status,
            .coins = own_state_->coins,
            .stall = own_state_->stall,
            .earned = own_state_->earned,
            .followed = own_state_->followed != PlayerId::none ? own_state_->followed : id_,
            .base_stats = base_stats_,
            .record = record_,
            .index = index_,
            .choice = own_state_->choice,
            .reach = reach_};
}

void LocalPlayer::predict(Seconds elapsed, const Intent& intent, ClientEntities& entities,
                          PredictedPeels& peels, View& view) {
    const auto steps = predictor_.predict(elapsed, intent, view.tick, peels);
    reach_ = intent.reach;
    unsent_cmds_ += steps.size();
    apply_predicted_ticks(steps, entities, view);
    fill_player(intent, elapsed, view);
}

PlayerCmds LocalPlayer::take_cmds() {
    unsent_cmds_ = 0;
    PlayerCmds cmds = predictor_.unacknowledged_cmds();
    cmds.player = id_;
    return cmds;
}

void LocalPlayer::apply_predicted_ticks(std::span<const Predictor::PredictedTick> steps,
                                        ClientEntities& entities, View& view) {
    const std::size_t first_new = view.events.size();
    for (const auto& [predicted, actions, view_tick] : steps) {
        emit_action_events(actions, predicted, id_, view_tick, view.events);
        if (actions.weapon.fired > 0) {
            pellets_.fire(view.events.back(), apply_build(base_stats_, predicted.active_build()), view.seed);
        }
        pellets_.step(view, view_tick, entities, view.events);
    }
    pellets_.fill_view(predictor_.tick_fraction(), view.pellets);

    bool any_hit = false;
    for (const Event& event : std::span(view.events).subspan(first_new)) {
        if (event.kind == EventKind::hit) {
            hits_.predicted(event, *counters_);
            any_hit = true;
        }
    }
    if (any_hit) {
        entities.copy_living(view.entities);
    }
}

Vec2 LocalPlayer::drawn_position(Vec2 interpolated, bool frozen, Seconds elapsed) {
    const Vec2 position = frozen ? interpolated : predictor_.drawn_position();
    if (std::exchange(frozen_, frozen) != frozen && drawn_position_) {
        blend_offset_ = *drawn_position_ - position;
    }
    blend_offset_ *= std::exp(-elapsed / blend_decay);
    return *(drawn_position_ = position + blend_offset_);
}

void LocalPlayer::fill_player(const Intent& intent, Seconds elapsed, View& view) {
    const WeaponState& weapon = predictor_.player().weapon;
    const PlayerStatus& status = predictor_.player().status;
    const PlayerStats stats = predictor_.stats();
    PlayerView& self = *std::ranges::find(view.players, id_, &PlayerView::id);
    const Vec2 interpolated_velocity = self.velocity;
    const Vec2 position = drawn_position(self.position, view.match_state.freezes_players(), elapsed);
    self = view_of(*public_state_);
    self.position = position;
    self.velocity = frozen_ ? interpolated_velocity : Vec2{};
    self.build = status.build;
    self.capacity = stats.capacity;
    self.hasted = status.haste_left > 0;
    self.holds_shield = status.shield_left > 0;
    self.charge = std::min(static_cast<float>(weapon.charge) / static_cast<float>(stats.charge_time()), 1.0F);
    self.powers = status.powers;
    self.stun_left = status.stun_left;
    self.rolling = status.roll_left > 0;
    self.carrying = status.carry != Carry::none;
    self.ghost.reset();
    if (status.ghost) {
        self.ghost = {predictor_.drawn_ghost_position(*status.ghost),
                      1 - static_cast<float>(status.ghost->left) / tuning::ghost_time};
    }
    self.shells = weapon.shells;
    self.reload.reset();
    if (predictor_.can_act()) {
        const bool carried = self.rolling || status.slithering;
        self.velocity =
            (carried ? status.heading.unit() : clamp_length(intent.move, 1)) * tuning::player_speed;
    }
    if (predictor_.can_act() || self.life_state == LifeState::cocooned) {
        self.aim = intent.aim;
    }
    if (weapon.reloading()) {
        const float left = static_cast<float>(weapon.reload_left) - predictor_.tick_fraction();
        self.reload = std::clamp(1 - left / static_cast<float>(stats.reload_time), 0.0F, 1.0F);
    }
}

} // namespace buckshot
