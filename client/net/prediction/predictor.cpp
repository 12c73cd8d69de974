#include "client/net/prediction/predictor.hpp"

#include "common/base/assert.hpp"
#include "common/game/player/slip.hpp"

#include <utility>

namespace buckshot {
namespace {

constexpr std::size_t max_pending = 4 * ticks_per_second;
/// Time constant of error smoothing: 5% of an error is left after 100 ms.
constexpr Seconds error_decay = 33ms;
/// An error this large is a teleport, and is not smoothed.
constexpr float teleport_distance = 200;
/// Input buffering: a click, a dodge or a skill pressed up to this long too early still takes effect.
constexpr Ticks input_buffer_time = to_ticks(120ms);

/// Slightly slow while the server has spare commands queued. Otherwise slightly fast, so that clock drift
/// cannot leave the server without commands.
float time_scale_for(int buffer_depth) {
    return buffer_depth == 0 ? 1.002F : 1 - std::min(0.008F * static_cast<float>(buffer_depth), 0.08F);
}

} // namespace

bool Predictor::reconcile(Tick tick, const SnapshotState& state, const LocalPlayerState& local,
                          bool can_act) {
    while (!pending_.empty() && next_number_ - pending_.size() < local.next_input) {
        pending_.pop_front();
    }
    const Vec2 predicted = player_.position;
    player_ = local.predicted;
    base_stats_ = state.base_stats;
    force_fields_ = state.force_fields;
    force_fields_tick_ = tick;
    can_act_ = can_act;
    const auto self = std::ranges::find(state.players, local.id, &PlayerState::id);
    cocooned_ = self != state.players.end() && self->life_state == LifeState::cocooned;
    time_scale_ = time_scale_for(local.input_buffer_depth);
    if (can_act) {
        for (const auto& [cmd, slip] : pending_) {
            simulate_player(player_, cmd, base_stats_, environment(cmd.view_tick));
            if (slip) {
                begin_slip(player_.status, *slip);
            }
        }
    }
    const Vec2 error = std::exchange(started_, true) ? predicted - player_.position : Vec2{};
    error_ = length(error) < teleport_distance ? error_ + error : Vec2{};
    return length(error) > 1 && !state.match_state.freezes_players();
}

std::span<const Predictor::PredictedTick> Predictor::predict(Seconds elapsed, const Intent& intent,
                                                             double drawn_tick, PredictedPeels& peels) {
    new_ticks_.clear();
    const float ticks =
        std::min<float>(elapsed.count() * ticks_per_second * time_scale_, PlayerCmds::max_count);
    tick_fraction_ += ticks;
    pending_move_ += clamp_length(intent.move, 1) * ticks;
    error_ *= std::exp(-elapsed / error_decay);
    pending_presses_ = {.reload = pending_presses_.reload || intent.reload,
                        .ghost = pending_presses_.ghost || intent.ghost,
                        .swap = pending_presses_.swap || intent.swap};
    dodge_buffer_ = intent.dodge ? input_buffer_time : dodge_buffer_;
    skill_buffer_ = intent.skill ? input_buffer_time : skill_buffer_;
    const bool clicked = intent.fire && !std::exchange(fire_was_down_, true);
    fire_was_down_ = intent.fire;
    fire_buffer_ = clicked ? input_buffer_time : fire_buffer_;

    while (tick_fraction_ >= 1) {
        predict_tick(intent, drawn_tick, peels);
    }
    // A click runs the next tick early, so that the muzzle flash shows in this frame at any frame rate.
    if (fire_buffer_ > 0 && tick_fraction_ >= 0 && would_fire()) {
        predict_tick(intent, drawn_tick, peels);
    }
    return new_ticks_;
}

bool Predictor::would_fire() const {
    PredictedPlayer trial = player_;
    return can_act_ && simulate_player(trial, {.fire = true}, base_stats_).weapon.fired > 0;
}

void Predictor::predict_tick(const Intent& intent, double drawn_tick, PredictedPeels& peels) {
    --tick_fraction_;
    // The command moves by the mean input over the tick, so it ends where the frames within the tick led.
    const Vec2 leftover_move = clamp_length(intent.move, 1) * tick_fraction_;
    const Intent tick_intent{pending_move_ - leftover_move, intent.aim, intent.fire || fire_buffer_ > 0,
                             intent.reload || pending_presses_.reload, dodge_buffer_ > 0,
                             pending_presses_.ghost, pending_presses_.swap, intent.choke, skill_buffer_ > 0,
                             // It changes with every move of the mouse, so it is sent only when it matters.
                             skill_buffer_ > 0 || stats().trigger == Trigger::lobbed ? intent.reach : 0};
    pending_move_ = leftover_move;
    pending_presses_ = {};

    const auto view_tick =
        static_cast<Tick>(std::lround(std::max(drawn_tick - std::max(tick_fraction_, 0.0F), 0.0)));
    UserCmd cmd = UserCmd::from(can_act_ || cocooned_ ? tick_intent : Intent{.aim = intent.aim}, view_tick);
    cmd.from_cocoon = cocooned_;
    view_tick_ = view_tick;
    const Vec2 from = player_.position;
    const MoveEvents actions =
        can_act_ ? simulate_player(player_, cmd, base_stats_, environment(view_tick)) : MoveEvents{};
    recent_velocity_ =
        next_recent_velocity(recent_velocity_, actions.swapped ? Vec2{} : player_.position - from);
    const std::optional<Angle> slip = peels.touch(player_, recent_velocity_);
    if (slip) {
        begin_slip(player_.status, *slip);
    }
    dodge_buffer_ = actions.dodged ? 0 : std::max(dodge_buffer_ - 1, 0);
    skill_buffer_ = actions.used_skill ? 0 : std::max(skill_buffer_ - 1, 0);
    fire_buffer_ = actions.weapon.fired > 0 || player_.weapon.charge > 0 ? 0 : std::max(fire_buffer_ - 1, 0);
    new_ticks_.push_back({player_, actions, view_tick});

    if (pending_.size() == max_pending) {
        pending_.pop_front();
    }
    pending_.push_back({cmd, slip});
    ++next_number_;
    BUCKSHOT_ASSERT(pending_.size() <= next_number_); // Pending commands have the latest numbers.
}

PlayerCmds Predictor::unacknowledged_cmds() const {
    const std::size_t count = std::min(pending_.size(), PlayerCmds::max_count);
    PlayerCmds newest{.first = next_number_ - static_cast<InputNumber>(count)};
    for (std::size_t i = pending_.size() - count; i < pending_.size(); ++i) {
        newest.cmds.push_back(pending_[i].cmd);
    }
    return newest;
}

Vec2 Predictor::sub_tick_offset() const {
    if (!can_act_) {
        return {};
    }
    PredictedPlayer idle = player_;
    idle.status.ghost.reset();
    const MoveEnvironment move_environment = environment(view_tick_ + 1);
    simulate_player(idle, {}, base_stats_, move_environment);
    return pending_move_ * (player_step * move_speed_scale(idle, stats(), move_environment)) +
           (idle.position - player_.position) * tick_fraction_;
}

Vec2 Predictor::drawn_position() const {
    const TerrainView terrain = environment(view_tick_).terrain;
    const Vec2 walked = walk(terrain, player_.position, sub_tick_offset(), player_.collider());
    return player_bounds.clamp(slide(terrain, walked, error_, player_.collider()));
}

Vec2 Predictor::drawn_ghost_position(const Ghost& ghost) const {
    return walk(environment(view_tick_).terrain, ghost.position, -sub_tick_offset());
}

} // namespace buckshot
