#include "client/link/replica.hpp"

#include <utility>

namespace buckshot {
namespace {

/// Over a network, headers outweigh inputs, so they go in pairs.
constexpr std::size_t inputs_per_message = 2;
/// With no news for this long the player stops, rather than walk on and be pulled back.
constexpr Seconds patience = 1s;
constexpr std::size_t max_coming_events = 512;

} // namespace

Replica::Replica(const RunStarted& run, const Welcome& welcome, Tally& tally)
    : run_(run),
      self_(welcome.player),
      local_(welcome.local),
      tally_(tally),
      clock_(local_ ? 1 : snapshot_interval) {}

void Replica::reconnect() {
    decoder_ = {};
    predictor_.forget_pending();
    next_event_.reset();
}

void Replica::pass_time(Seconds elapsed) {
    silence_ += elapsed;
    unwatched_for_ = std::max(unwatched_for_ - elapsed, Seconds{});
    clock_.advance(elapsed);
}

void Replica::receive(const Snapshot& snapshot) {
    if (snapshot.run != static_cast<RunTag>(run_.run)) {
        return;
    }
    if (std::exchange(silence_, {}) > patience) {
        unwatched_for_ = patience;
    }
    clock_.note_arrival(snapshot.tick);
    if (auto part = decoder_.decode(snapshot.monsters, snapshot.tick)) {
        monster_timeline_.add(std::move(part));
    }
    if (snapshot.header && snapshot.tick > newest_tick_) {
        take_header(snapshot.tick, *snapshot.header);
    }
}

void Replica::take_header(Tick tick, const Header& header) {
    const auto self = std::ranges::find(header.players, self_, &PlayerState::id);
    if (self == header.players.end()) {
        return;
    }
    ++tally_.snapshots;
    if (ready() && !local_) {
        tally_.snapshots_missed +=
            static_cast<std::uint64_t>(std::max((tick - newest_tick_) / snapshot_interval - 1, 0));
    }
    tally_.shots += header.own.body.gun.shots - newest_.own.body.gun.shots;
    tally_.kills += header.own.kills - newest_.own.kills;
    const bool can_act = self->stance != Stance::cocooned && header.outcome == Outcome::running;
    tally_.corrections += predictor_.reconcile(header.own, can_act) ? 1U : 0U;
    players_.add(tick, header.players);
    take_events(tick, header);
    newest_tick_ = tick;
    newest_self_ = *self;
    newest_ = header;
}

void Replica::take_events(Tick tick, const Header& header) {
    std::uint16_t number = header.first_event;
    for (Event event : header.events) {
        const bool repeat = next_event_ && static_cast<std::int16_t>(number - *next_event_) < 0;
        ++number;
        event.tick = tick - event.tick;
        if (!repeat && event.kind == EventKind::hit) {
            hits_.confirmed(event, tally_);
        } else if (!repeat && coming_events_.size() < max_coming_events) {
            coming_events_.push_back(event);
        }
    }
    next_event_ = number;
}

std::optional<Inputs> Replica::play(Seconds elapsed, const Intent& intent, Vec2 view_size, View& view) {
    view.mode = run_.mode;
    view.seed = run_.seed;
    view.ranked = run_.ranked;
    view.self = self_;
    view.tick = clock_.tick();
    view.outcome = newest_.outcome;
    view.wave = newest_.wave;
    view.score = newest_.score;
    view.monsters_alive = newest_.monsters_alive;

    // The server culls round where it has the player, which is not where they are drawn.
    players_.sample(view.tick, predictor_.loadout().capacity, view.players);
    const Box sent = view_around(view.find(self_)->position, view_size).grown(least_view_margin / 4);
    const Box watched = unwatched_for_ > Seconds{} ? Box{sent.centre(), sent.centre()} : sent;
    monsters_.follow(monster_timeline_.sample(view.tick), static_cast<Tick>(view.tick), elapsed, watched,
                     view.events);
    monsters_.copy_living(view.monsters);
    tell_due_events(view);

    const Intent followed = silence_ < patience && elapsed > Seconds{} ? intent : Intent{.aim = intent.aim};
    const auto steps = predictor_.play(elapsed, followed, view.tick);
    play_steps(steps, view);
    show_self(followed, view);

    unsent_inputs_ += steps.size();
    if (unsent_inputs_ < (local_ ? 1 : inputs_per_message)) {
        return std::nullopt;
    }
    unsent_inputs_ = 0;
    Inputs message = predictor_.unplayed();
    message.run = static_cast<RunTag>(run_.run);
    message.acks = decoder_.acks();
    return message;
}

void Replica::tell_due_events(View& view) {
    std::erase_if(coming_events_, [&](const Event& event) {
        // What befalls a teammate waits until it is drawn. The rest goes with the newest snapshot.
        const bool teammates = event.player != self_ && event.player != PlayerId::none;
        if (teammates && event.tick > view.tick) {
            return false;
        }
        view.events.push_back(event);
        if (event.kind == EventKind::shot) {
            pellets_.fire(event, predictor_.loadout(), run_.seed);
        }
        return true;
    });
}

void Replica::play_steps(std::span<const Predictor::Step> steps, View& view) {
    const std::size_t told = view.events.size();
    for (const auto& [body, actions, seen_tick] : steps) {
        tell_gun_actions(actions, body, self_, seen_tick, view.events);
        if (actions.fired) {
            pellets_.fire(view.events.back(), predictor_.loadout(), run_.seed);
        }
        pellets_.step(view, seen_tick, monsters_, view.events);
    }
    pellets_.draw(predictor_.into_tick(), view.pellets);

    bool struck = false;
    for (const Event& event : std::span(view.events).subspan(told)) {
        if (event.kind == EventKind::hit) {
            hits_.predicted(event, tally_);
            struck = true;
        }
    }
    if (struck) {
        monsters_.copy_living(view.monsters);
    }
}

void Replica::show_self(const Intent& intent, View& view) const {
    const Gun& gun = predictor_.body().gun;
    const Loadout& loadout = predictor_.loadout();
    PlayerView& self = *std::ranges::find(view.players, self_, &PlayerView::id);
    self = view_of(newest_self_, loadout.capacity);
    self.position = predictor_.drawn_position();
    self.shells = gun.shells;
    self.reload.reset();
    if (predictor_.can_act()) {
        self.velocity = limited(intent.move, 1) * rules::player_speed;
        self.aim = intent.aim;
    }
    if (gun.reloading()) {
        const float left = static_cast<float>(gun.reload_left) - predictor_.into_tick();
        self.reload = std::clamp(1 - left / static_cast<float>(loadout.reload_time), 0.0F, 1.0F);
    }
}

} // namespace buckshot
