#include "client/net/prediction/predictor.hpp"

#include <utility>

namespace buckshot {
namespace {

constexpr std::size_t max_pending = 4 * ticks_per_second;
/// After 100 ms a twentieth of an error is left.
constexpr Seconds error_decay = 33ms;
/// An error this large is a change of place, and nothing should slide across it.
constexpr float teleport_distance = 200;
/// A click this long before the gun is ready still fires, and so it is with a dodge.
constexpr Ticks click_memory = to_ticks(120ms);

/// Runs a little slow while inputs wait at the server for no reason, and else a hair fast, so
/// that no difference between the two clocks can starve it.
float pace_for(int slack) {
    return slack == 0 ? 1.002F : 1 - std::min(0.008F * static_cast<float>(slack), 0.08F);
}

} // namespace

bool Predictor::reconcile(Tick tick, const Header& header, bool can_act) {
    const OwnState& own = header.own;
    while (!pending_.empty() && next_number_ - pending_.size() < own.next_input) {
        pending_.pop_front();
    }
    const Vec2 predicted = body_.position;
    body_ = own.body;
    base_ = own.loadout;
    fields_ = header.fields;
    fields_tick_ = tick;
    can_act_ = can_act;
    pace_ = pace_for(own.slack);
    if (can_act) {
        for (const Input& input : pending_) {
            advance(body_, input, base_, surroundings(input.seen_tick));
        }
    }
    const Vec2 miss = std::exchange(started_, true) ? predicted - body_.position : Vec2{};
    error_ = length(miss) < teleport_distance ? error_ + miss : Vec2{};
    return length(miss) > 1 && !header.situation.holds_players();
}

std::span<const Predictor::Step> Predictor::play(Seconds elapsed, const Intent& intent, double drawn_tick) {
    steps_.clear();
    const float ticks = std::min<float>(elapsed.count() * ticks_per_second * pace_, Inputs::max_count);
    into_tick_ += ticks;
    travel_ += limited(intent.move, 1) * ticks;
    error_ *= std::exp(-elapsed / error_decay);
    asked_ = {.reload = asked_.reload || intent.reload,
              .ghost = asked_.ghost || intent.ghost,
              .swap = asked_.swap || intent.swap};
    dodge_held_for_ = intent.dodge ? click_memory : dodge_held_for_;
    const bool clicked = intent.fire && !std::exchange(fire_was_down_, true);
    fire_was_down_ = intent.fire;
    fire_held_for_ = clicked ? click_memory : fire_held_for_;

    while (into_tick_ >= 1) {
        step(intent, drawn_tick);
    }
    // A click takes the next tick early, so that the flash is on this frame at any frame rate.
    if (fire_held_for_ > 0 && into_tick_ >= 0 && would_fire()) {
        step(intent, drawn_tick);
    }
    return steps_;
}

bool Predictor::would_fire() const {
    Body trial = body_;
    return can_act_ && advance(trial, {.fire = true}, base_).fired > 0;
}

void Predictor::step(const Intent& intent, double drawn_tick) {
    --into_tick_;
    // The tick's movement is the mean of the intent over it, so what was drawn meanwhile comes true.
    const Vec2 beyond = limited(intent.move, 1) * into_tick_;
    const Intent whole{travel_ - beyond,
                       intent.aim,
                       intent.fire || fire_held_for_ > 0,
                       intent.reload || asked_.reload,
                       dodge_held_for_ > 0,
                       asked_.ghost,
                       asked_.swap,
                       intent.choke};
    travel_ = beyond;
    asked_ = {};

    const auto seen_tick =
        static_cast<Tick>(std::lround(std::max(drawn_tick - std::max(into_tick_, 0.0F), 0.0)));
    const Input input = Input::from(can_act_ ? whole : Intent{.aim = intent.aim}, seen_tick);
    seen_tick_ = seen_tick;
    const Actions actions = can_act_ ? advance(body_, input, base_, surroundings(seen_tick)) : Actions{};
    dodge_held_for_ = actions.dodged ? 0 : std::max(dodge_held_for_ - 1, 0);
    fire_held_for_ = actions.fired > 0 ? 0 : std::max(fire_held_for_ - 1, 0);
    steps_.push_back({body_, actions, seen_tick});

    if (pending_.size() == max_pending) {
        pending_.pop_front();
    }
    pending_.push_back(input);
    ++next_number_;
}

Inputs Predictor::unplayed() const {
    const std::size_t count = std::min(pending_.size(), Inputs::max_count);
    return {.first = next_number_ - static_cast<InputNumber>(count),
            .inputs = {pending_.end() - static_cast<std::ptrdiff_t>(count), pending_.end()}};
}

Vec2 Predictor::lead() const {
    if (!can_act_) {
        return {};
    }
    Body idle = body_;
    idle.gear.ghost.reset();
    const Surroundings around = surroundings(seen_tick_ + 1);
    advance(idle, {}, base_, around);
    return travel_ * (player_step * walking_pace(idle, loadout(), around)) +
           (idle.position - body_.position) * into_tick_;
}

Vec2 Predictor::drawn_position() const {
    return player_bounds.clamp(body_.position + lead() + error_);
}

} // namespace buckshot
