#include "client/net/client_world.hpp"

#include <utility>

namespace buckshot {
namespace {

/// Over a network, headers outweigh inputs, so they go in pairs.
constexpr std::size_t inputs_per_message = 2;
/// With no news for this long the player stops, rather than walk on and be pulled back.
constexpr Seconds patience = 1s;
/// How fast the picture passes between prediction and the server's word, when it takes or frees the player.
constexpr Seconds handover_decay = 120ms;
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
    if (snapshot.run != tag()) {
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
    const bool can_act = (self->stance == Stance::standing || self->stance == Stance::away) &&
                         header.outcome == Outcome::running && !header.situation.holds_players();
    tally_.corrections += predictor_.reconcile(tick, header, can_act) ? 1U : 0U;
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
    show_run(view);

    // The server culls round where it has the player, which is not where they are drawn.
    players_.sample(view.tick, newest_.own.loadout, view.players);
    const Box sent = view_around(view.find(self_)->position, view_size).grown(least_view_margin / 4);
    const Box watched = unwatched_for_ > Seconds{} ? Box{sent.centre(), sent.centre()} : sent;
    monsters_.follow(monster_timeline_.sample(view.tick), static_cast<Tick>(view.tick), elapsed, watched,
                     view.situation.stage == Stage::lull, view.events);
    monsters_.copy_living(view.monsters);
    tell_due_events(view);

    const Intent followed = silence_ < patience && elapsed > Seconds{} ? intent : Intent{.aim = intent.aim};
    const auto steps = predictor_.play(elapsed, followed, view.tick);
    play_steps(steps, view);
    show_self(followed, elapsed, view);
    tails_.fill_in(view);

    unsent_inputs_ += steps.size();
    if (unsent_inputs_ < (local_ ? 1 : inputs_per_message)) {
        return std::nullopt;
    }
    unsent_inputs_ = 0;
    Inputs message = predictor_.unplayed();
    message.run = tag();
    message.acks = decoder_.acks();
    return message;
}

void Replica::show_run(View& view) const {
    view.mode = run_.mode;
    view.difficulty = run_.difficulty;
    view.seed = run_.seed;
    view.ranked = run_.ranked;
    view.self = self_;
    view.tick = clock_.tick();
    view.outcome = newest_.outcome;
    view.wave = newest_.wave;
    view.score = newest_.score;
    view.monsters_alive = newest_.monsters_alive;
    view.coins = newest_.own.coins;
    view.stall = newest_.own.stall;
    view.earned = newest_.own.earned;

    // Timers run on between snapshots, but only the server ends them.
    view.situation = newest_.situation;
    const Ticks since =
        local_ ? 0 : std::min(static_cast<Ticks>(silence_.count() * ticks_per_second), snapshot_interval);
    for (Ticks* const left : {&view.situation.ticks_left, &view.situation.rewind_left}) {
        *left = std::max(*left - since, std::min(*left, 1));
    }
    view.fields.clear();
    for (Field field : newest_.fields) {
        field.age -=
            std::clamp(newest_tick_ - static_cast<Tick>(view.tick), -ticks_per_second, ticks_per_second);
        if (field.in_force()) {
            view.fields.push_back(field);
        }
    }
}

void Replica::tell_due_events(View& view) {
    std::erase_if(coming_events_, [&](const Event& event) {
        // What befalls a teammate or a monster waits until it is drawn. The rest goes with the newest
        // snapshot.
        const bool teammates = event.player != self_ && event.player != PlayerId::none;
        if ((teammates || event.monster != 0) && event.tick > view.tick) {
            return false;
        }
        view.events.push_back(event);
        const PlayerView* const shooter = view.find(event.player);
        if (shooter != nullptr && (event.kind == EventKind::shot || event.kind == EventKind::ally_shot)) {
            const Build build = shooter->stun_left > 0 ? Build{} : shooter->build;
            pellets_.fire(event, upgraded(newest_.own.loadout, build), run_.seed);
        }
        return true;
    });
}

void Replica::play_steps(std::span<const Predictor::Step> steps, View& view) {
    const std::size_t told = view.events.size();
    for (const auto& [body, actions, seen_tick] : steps) {
        tell_actions(actions, body, self_, seen_tick, view.events);
        if (actions.fired > 0) {
            pellets_.fire(view.events.back(), upgraded(newest_.own.loadout, body.build()), run_.seed);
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

Vec2 Replica::place_self(Vec2 told, Seconds elapsed) {
    const bool held = newest_.situation.holds_players();
    const Vec2 place = held ? told : predictor_.drawn_position();
    if (std::exchange(held_, held) != held && drawn_place_) {
        handover_ = *drawn_place_ - place;
    }
    handover_ *= std::exp(-elapsed / handover_decay);
    return *(drawn_place_ = place + handover_);
}

void Replica::show_self(const Intent& intent, Seconds elapsed, View& view) {
    const Gun& gun = predictor_.body().gun;
    const Gear& gear = view.gear = predictor_.body().gear;
    const Loadout& loadout = view.loadout = predictor_.loadout();
    PlayerView& self = *std::ranges::find(view.players, self_, &PlayerView::id);
    const Vec2 told_velocity = self.velocity;
    const Vec2 position = place_self(self.position, elapsed);
    self = view_of(newest_self_, newest_.own.loadout);
    self.position = position;
    self.velocity = held_ ? told_velocity : Vec2{};
    self.capacity = loadout.capacity;
    self.powers = gear.powers;
    self.stun_left = gear.stun_left;
    self.rolling = gear.roll_left > 0;
    self.ghost.reset();
    if (gear.ghost) {
        self.ghost = {gear.ghost->position - predictor_.lead(),
                      1 - static_cast<float>(gear.ghost->left) / rules::ghost_time};
    }
    self.shells = gun.shells;
    self.reload.reset();
    if (predictor_.can_act()) {
        const bool carried = self.rolling || gear.slithering;
        self.velocity = (carried ? gear.heading.unit() : limited(intent.move, 1)) * rules::player_speed;
        self.aim = intent.aim;
    }
    if (gun.reloading()) {
        const float left = static_cast<float>(gun.reload_left) - predictor_.into_tick();
        self.reload = std::clamp(1 - left / static_cast<float>(loadout.reload_time), 0.0F, 1.0F);
    }
}

} // namespace buckshot
