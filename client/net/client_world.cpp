#include "client/net/client_world.hpp"

#include <utility>

namespace buckshot {
namespace {

/// Packet headers are larger than input commands, so over a network one message is sent per two commands.
constexpr std::size_t inputs_per_message = 2;
/// After this long without a snapshot the player stops, rather than walking on and being corrected later.
constexpr Seconds max_silence = 1s;
/// Time constant of the blend between the predicted and the interpolated position, when the server freezes or
/// releases the player.
constexpr Seconds blend_decay = 120ms;
constexpr std::size_t max_pending_events = 512;
static_assert(EventWindow::size >= (Acks::window + 1) * SnapshotState::max_events);

} // namespace

ClientWorld::ClientWorld(const RunStarted& run, const Welcome& welcome, ClientStats& stats)
    : run_(run),
      self_(welcome.player),
      local_(welcome.local),
      stats_(stats),
      clock_(local_ ? 1 : snapshot_interval) {}

void ClientWorld::reconnect() {
    decoder_ = {};
    predictor_.forget_pending();
    arrived_events_ = {};
}

void ClientWorld::advance_time(Seconds elapsed) {
    since_snapshot_ += elapsed;
    mute_departures_for_ = std::max(mute_departures_for_ - elapsed, Seconds{});
    clock_.advance(elapsed);
}

void ClientWorld::receive(const Snapshot& snapshot) {
    if (snapshot.run != tag()) {
        return;
    }
    if (std::exchange(since_snapshot_, {}) > max_silence) {
        mute_departures_for_ = max_silence;
    }
    clock_.on_snapshot(snapshot.tick);
    if (auto chunk = decoder_.decode(snapshot.entities, snapshot.tick)) {
        entity_interpolator_.add(std::move(chunk));
    }
    if (snapshot.state) {
        receive_state(snapshot.tick, *snapshot.state);
    }
}

void ClientWorld::receive(const RecordUpdate& update) {
    if (update.player == self_) {
        record_ = RecordView{update.record, record_ ? record_->on_arrival : update.record, update.complete};
    }
}

void ClientWorld::receive_state(Tick tick, const SnapshotState& state) {
    const auto self = std::ranges::find(state.players, self_, &PlayerState::id);
    if (self == state.players.end() || !players_.add(tick, state.players)) {
        return;
    }
    ++stats_.snapshots;
    snapshot_loss_.on_snapshot(tick, stats_);
    queue_events(tick, state);
    // A snapshot that was overtaken still serves interpolation and has events, but the rest is out of date.
    if (tick > newest_tick_) {
        apply_newest_state(tick, state, *self);
    }
}

void ClientWorld::apply_newest_state(Tick tick, const SnapshotState& state, const PlayerState& self) {
    stats_.shots += state.local.predicted.weapon.shots - newest_.local.predicted.weapon.shots;
    stats_.kills += state.local.kills - newest_.local.kills;
    stats_.assists += state.local.assists - newest_.local.assists;
    const bool can_act = (self.life_state == LifeState::alive || self.life_state == LifeState::away) &&
                         state.outcome == Outcome::running && !state.match_state.freezes_players();
    stats_.corrections += predictor_.reconcile(tick, state, can_act) ? 1U : 0U;
    newest_tick_ = tick;
    newest_self_ = self;
    newest_ = state;
}

void ClientWorld::queue_events(Tick tick, const SnapshotState& state) {
    std::uint16_t number = state.first_event;
    for (Event event : state.events) {
        const bool repeat = !arrived_events_.add(number++);
        event.tick = tick - event.tick;
        if (!repeat && event.kind == EventKind::hit) {
            hits_.confirmed(event, stats_);
        } else if (!repeat && pending_events_.size() < max_pending_events) {
            pending_events_.push_back(event);
        }
    }
}

std::optional<UserCmds> ClientWorld::update(Seconds elapsed, const Intent& intent, View& view) {
    fill_match_view(view);

    players_.sample(view.tick, newest_.local.base_stats, view.players);
    EntityFrame frame = entity_interpolator_.sample(view.tick);
    if (mute_departures_for_ > Seconds{}) {
        frame.departures = {};
    }
    entities_.update(frame, static_cast<Tick>(view.tick), elapsed, view.followed()->position, view.events);
    entities_.copy_living(view.entities);
    emit_due_events(view);

    const Intent effective_intent =
        since_snapshot_ < max_silence && elapsed > Seconds{} ? intent : Intent{.aim = intent.aim};
    const auto steps = predictor_.predict(elapsed, effective_intent, view.tick);
    apply_predicted_ticks(steps, view);
    fill_local_player(effective_intent, elapsed, view);
    tails_.fill_view(view);

    unsent_inputs_ += steps.size();
    if (unsent_inputs_ < (local_ ? 1 : inputs_per_message)) {
        return std::nullopt;
    }
    unsent_inputs_ = 0;
    UserCmds message = predictor_.unacknowledged_cmds();
    message.run = tag();
    message.acks = decoder_.acks();
    return message;
}

void ClientWorld::fill_match_view(View& view) const {
    view.mode = run_.mode;
    view.difficulty = run_.difficulty;
    view.seed = run_.seed;
    view.ranked = run_.ranked;
    view.run_id = run_.id;
    view.retried = run_.retried;
    view.local_players.resize(1);
    LocalPlayerView& local = view.local_players.front();
    local.id = self_;
    view.tick = clock_.tick();
    view.outcome = newest_.outcome;
    view.wave = newest_.wave;
    view.score = newest_.score;
    view.entity_count = newest_.entity_count;
    local.coins = newest_.local.coins;
    local.stall = newest_.local.stall;
    local.earned = newest_.local.earned;
    local.followed = newest_.local.followed;

    // Timers keep counting down between snapshots, but only the server takes them to zero.
    view.match_state = newest_.match_state;
    const Ticks since =
        local_ ? 0
               : std::min(static_cast<Ticks>(since_snapshot_.count() * ticks_per_second), snapshot_interval);
    const auto count_down = [since](Ticks& left) { left = std::max(left - since, std::min(left, 1)); };
    count_down(view.match_state.rewind_left);
    if (CampaignState* const campaign = view.match_state.campaign()) {
        count_down(campaign->ticks_left);
    }
    view.force_fields.clear();
    for (ForceField force_field : newest_.force_fields) {
        force_field.age -=
            std::clamp(newest_tick_ - static_cast<Tick>(view.tick), -ticks_per_second, ticks_per_second);
        if (force_field.is_active()) {
            view.force_fields.push_back(force_field);
        }
    }
}

void ClientWorld::emit_due_events(View& view) {
    std::erase_if(pending_events_, [&](const Event& event) {
        // An event about a teammate or an entity waits until its tick is drawn. Others are emitted at once.
        const bool is_teammate = event.player != self_ && event.player != PlayerId::none;
        if ((is_teammate || event.entity != 0) && event.tick > view.tick) {
            return false;
        }
        view.events.push_back(event);
        const PlayerView* const shooter = view.find(event.player);
        if (shooter != nullptr &&
            (event.kind == EventKind::shot || event.kind == EventKind::companion_shot)) {
            const UpgradeLevels levels = shooter->stun_left > 0 ? UpgradeLevels{} : shooter->upgrades;
            pellets_.fire(event, apply_upgrades(newest_.local.base_stats, levels), run_.seed);
        }
        return true;
    });
}

void ClientWorld::apply_predicted_ticks(std::span<const Predictor::PredictedTick> steps, View& view) {
    const std::size_t first_new = view.events.size();
    for (const auto& [predicted, actions, view_tick] : steps) {
        emit_action_events(actions, predicted, self_, view_tick, view.events);
        if (actions.weapon.fired > 0) {
            pellets_.fire(view.events.back(),
                          apply_upgrades(newest_.local.base_stats, predicted.active_upgrades()), run_.seed);
        }
        pellets_.step(view, view_tick, entities_, view.events);
    }
    pellets_.fill_view(predictor_.tick_fraction(), view.pellets);

    bool any_hit = false;
    for (const Event& event : std::span(view.events).subspan(first_new)) {
        if (event.kind == EventKind::hit) {
            hits_.predicted(event, stats_);
            any_hit = true;
        }
    }
    if (any_hit) {
        entities_.copy_living(view.entities);
    }
}

Vec2 ClientWorld::local_player_position(Vec2 interpolated, Seconds elapsed) {
    const bool frozen = newest_.match_state.freezes_players();
    const Vec2 position = frozen ? interpolated : predictor_.drawn_position();
    if (std::exchange(frozen_, frozen) != frozen && drawn_position_) {
        blend_offset_ = *drawn_position_ - position;
    }
    blend_offset_ *= std::exp(-elapsed / blend_decay);
    return *(drawn_position_ = position + blend_offset_);
}

void ClientWorld::fill_local_player(const Intent& intent, Seconds elapsed, View& view) {
    const WeaponState& weapon = predictor_.player().weapon;
    const PlayerStatus& status = view.primary()->status = predictor_.player().status;
    const PlayerStats& stats = view.primary()->stats = predictor_.stats();
    view.primary()->base_stats = newest_.local.base_stats;
    view.primary()->record = record_;
    PlayerView& self = *std::ranges::find(view.players, self_, &PlayerView::id);
    const Vec2 interpolated_velocity = self.velocity;
    const Vec2 position = local_player_position(self.position, elapsed);
    self = view_of(newest_self_, newest_.local.base_stats);
    self.position = position;
    self.velocity = frozen_ ? interpolated_velocity : Vec2{};
    self.capacity = stats.capacity;
    self.powers = status.powers;
    self.stun_left = status.stun_left;
    self.rolling = status.roll_left > 0;
    self.ghost.reset();
    if (status.ghost) {
        self.ghost = {status.ghost->position - predictor_.sub_tick_offset(),
                      1 - static_cast<float>(status.ghost->left) / tuning::ghost_time};
    }
    self.shells = weapon.shells;
    self.reload.reset();
    if (predictor_.can_act()) {
        const bool carried = self.rolling || status.slithering;
        self.velocity =
            (carried ? status.heading.unit() : clamp_length(intent.move, 1)) * tuning::player_speed;
        self.aim = intent.aim;
    }
    if (weapon.reloading()) {
        const float left = static_cast<float>(weapon.reload_left) - predictor_.tick_fraction();
        self.reload = std::clamp(1 - left / static_cast<float>(stats.reload_time), 0.0F, 1.0F);
    }
}

} // namespace buckshot
