#include "client/net/client_world.hpp"

#include <utility>

namespace buckshot {
namespace {

/// Packet headers are larger than input commands, so over a network one message is sent per two commands.
constexpr std::size_t inputs_per_message = 2;
/// After this long without a snapshot the player stops, rather than walking on and being corrected later.
constexpr Seconds max_silence = 1s;
constexpr std::size_t max_pending_events = 512;
static_assert(EventWindow::size >= (Acks::window + 1) * SnapshotState::max_events);

/// Whether an event goes with changes to tiles and with deaths, which are shown at the drawn tick.
bool changes_world(EventKind kind) {
    return kind == EventKind::explosion || kind == EventKind::bell || kind == EventKind::slam ||
           kind == EventKind::lightning || kind == EventKind::arena || kind == EventKind::thunder ||
           kind == EventKind::shatter || kind == EventKind::snapped;
}

} // namespace

ClientWorld::ClientWorld(const RunStarted& run, bool local, ClientStats& stats)
    : run_(run), local_(local), stats_(stats), clock_(local_ ? 1 : snapshot_interval) {}

void ClientWorld::set_local_players(const PerLocalPlayer<PlayerId>& ids) {
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        std::optional<LocalPlayer>& player = locals_[index];
        if (ids[index] == PlayerId::none) {
            player.reset();
        } else if (!player || player->id() != ids[index]) {
            player.emplace(ids[index], index, stats_.players[index], terrain_.terrain());
        }
    }
}

LocalPlayer* ClientWorld::find_local(PlayerId id) {
    const auto found = std::ranges::find_if(
        locals_, [id](const std::optional<LocalPlayer>& player) { return player && player->id() == id; });
    return found != locals_.end() ? &**found : nullptr;
}

void ClientWorld::reconnect() {
    decoder_ = {};
    for (std::optional<LocalPlayer>& player : locals_) {
        if (player) {
            player->reconnect();
        }
    }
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
    owes_ack_ = true;
    clock_.on_snapshot(snapshot.tick);
    if (auto chunk = decoder_.decode(snapshot.entities, snapshot.tick)) {
        entity_interpolator_.add(std::move(chunk));
    }
    if (snapshot.state) {
        receive_state(snapshot.tick, *snapshot.state);
    }
}

void ClientWorld::receive(const RecordUpdate& update) {
    if (LocalPlayer* const player = find_local(update.player)) {
        player->receive(update);
    }
}

void ClientWorld::receive(const TerrainUpdate& update) {
    if (update.run == tag()) {
        terrain_.receive(update, run_.seed);
    }
}

void ClientWorld::receive(const Builds& builds) {
    if (builds.run == tag()) {
        builds_ = builds.entries;
    }
}

void ClientWorld::receive_state(Tick tick, const SnapshotState& state) {
    if (!can_show(state) || !players_.add(tick, state.players)) {
        return;
    }
    ++stats_.snapshots;
    snapshot_loss_.on_snapshot(tick, stats_);
    queue_events(tick, state);
    // A snapshot that was overtaken still serves interpolation and has events, but the rest is out of date.
    if (tick > newest_tick_) {
        apply_newest_state(tick, state);
    }
}

bool ClientWorld::can_show(const SnapshotState& state) const {
    const auto has_player = [&state](PlayerId id) {
        return std::ranges::count(state.players, id, &PlayerState::id) > 0;
    };
    const std::optional<LocalPlayer>& first = locals_.front();
    if (first && first->in_run()) {
        return has_player(first->id());
    }
    return has_player(state.watched) ||
           (first && has_player(first->id()) &&
            std::ranges::count(state.locals, first->id(), &LocalPlayerState::id) > 0);
}

void ClientWorld::apply_newest_state(Tick tick, const SnapshotState& state) {
    bool corrected = false;
    for (std::optional<LocalPlayer>& player : locals_) {
        corrected = (player && player->receive(tick, state)) || corrected;
    }
    stats_.corrections += corrected ? 1U : 0U;
    watched_since_ = state.watched != newest_.watched ? tick : watched_since_;
    newest_tick_ = tick;
    newest_ = state;
}

void ClientWorld::queue_events(Tick tick, const SnapshotState& state) {
    std::uint16_t number = state.first_event;
    for (Event event : state.events) {
        const bool repeat = !arrived_events_.add(number++);
        event.tick = tick - event.tick;
        if (!repeat && event.kind == EventKind::hit) {
            if (LocalPlayer* const shooter = find_local(event.player)) {
                shooter->confirm_hit(event);
            }
        } else if (!repeat && pending_events_.size() < max_pending_events) {
            pending_events_.push_back(event);
        }
    }
}

std::optional<UserCmds> ClientWorld::update(Seconds elapsed, const PerLocalPlayer<Intent>& intents,
                                            View& view) {
    fill_match_view(view);
    terrain_.fill_view(view);
    fill_local_players(view);
    players_.sample(view.tick, view.players);
    fill_builds(view);
    fill_watched(view);

    EntityFrame frame = entity_interpolator_.sample(view.tick);
    if (mute_departures_for_ > Seconds{}) {
        frame.departures = {};
    }
    const PlayerView* const followed = view.followed();
    entities_.update(frame, static_cast<Tick>(view.tick), elapsed,
                     followed != nullptr ? followed->position : tuning::world.centre(), view.events);
    entities_.copy_living(view.entities);
    emit_due_events(view);

    view.pellets.clear();
    remote_pellets_.update(elapsed, entities_, view);
    peels_.see(view.entities);
    const bool can_move = since_snapshot_ < max_silence && elapsed > Seconds{};
    for (LocalPlayerView& shown : view.local_players) {
        LocalPlayer& player = *locals_.at(shown.index);
        const Intent& intent = intents.at(shown.index);
        player.predict(elapsed, can_move ? intent : Intent{.aim = intent.aim}, entities_, peels_, view);
        shown = player.private_view();
    }
    tails_.fill_view(view);
    return message_if_due();
}

std::optional<UserCmds> ClientWorld::message_if_due() {
    std::vector<LocalPlayer*> playing;
    std::size_t most_unsent = 0;
    for (std::optional<LocalPlayer>& player : locals_) {
        if (player && player->in_run()) {
            playing.push_back(&*player);
            most_unsent = std::max(most_unsent, player->unsent_cmds());
        }
    }
    // A spectator has no commands to send, but delta compression needs its acknowledgements.
    if (playing.empty() ? !owes_ack_ : most_unsent < (local_ ? 1 : inputs_per_message)) {
        return std::nullopt;
    }
    owes_ack_ = false;
    UserCmds message{tag(), decoder_.acks()};
    for (LocalPlayer* const player : playing) {
        message.players.push_back(player->take_cmds());
    }
    return message;
}

void ClientWorld::fill_local_players(View& view) const {
    view.local_players.clear();
    for (const std::optional<LocalPlayer>& player : locals_) {
        if (player && player->in_run()) {
            view.local_players.push_back(player->private_view());
        }
    }
}

void ClientWorld::fill_builds(View& view) const {
    for (PlayerView& player : view.players) {
        const auto entry = std::ranges::find(builds_, player.id, &Builds::Entry::player);
        player.build = entry != builds_.end() ? entry->build : Build{};
        player.capacity = apply_build(newest_.base_stats, player.active_build()).capacity;
    }
}

void ClientWorld::fill_watched(View& view) const {
    if (!view.local_players.empty()) {
        view.watched = PlayerId::none;
    } else if (view.tick >= watched_since_ || view.find(view.watched) == nullptr) {
        view.watched = newest_.watched;
    }
}

void ClientWorld::fill_match_view(View& view) const {
    view.mode = run_.mode;
    view.difficulty = run_.difficulty;
    view.seed = run_.seed;
    view.ranked = run_.ranked;
    view.run_id = run_.id;
    view.retried = run_.retried;
    view.stakes = run_.stakes;
    view.base_stats = newest_.base_stats;
    view.tick = clock_.tick();
    view.outcome = newest_.outcome;
    view.wave = newest_.wave;
    view.score = newest_.score;
    view.entity_count = newest_.entity_count;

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
        // An event about a teammate, an entity or the terrain waits until its tick is drawn. Others are
        // emitted at once.
        const bool is_teammate = !view.is_local(event.player) && event.player != PlayerId::none;
        if ((is_teammate || event.entity != 0 || changes_world(event.kind)) && event.tick > view.tick) {
            return false;
        }
        view.events.push_back(event);
        const PlayerView* const shooter = view.find(event.player);
        if (shooter != nullptr &&
            (event.kind == EventKind::shot || event.kind == EventKind::companion_shot)) {
            const Build build = shooter->active_build();
            remote_pellets_.fire(event,
                                 event.kind == EventKind::shot ? apply_build(newest_.base_stats, build)
                                                               : companion_stats(newest_.base_stats, build),
                                 run_.seed);
        }
        return true;
    });
}

} // namespace buckshot
