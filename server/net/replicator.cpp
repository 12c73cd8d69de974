#include "server/net/replicator.hpp"

#include "common/base/assert.hpp"
#include "common/protocol/secure_connection.hpp"

#include <iterator>
#include <utility>

namespace buckshot::server {
namespace {

/// Shots from this far outside the view can be heard, and may fly into it.
constexpr float event_margin = 320;
/// Webs within this distance are sent, as the player could reach them before the snapshot after next.
constexpr float web_margin = 170;
constexpr std::size_t max_confirmed_hits_per_shot = 3;
constexpr std::size_t max_queued_minor_events = 2 * SnapshotState::max_events;
constexpr std::size_t max_queued_events = 4 * max_queued_minor_events;
/// How many snapshots in a row carry an event, in case some are lost.
constexpr int sends_of_minor_event = 2;
constexpr int sends_of_important_event = 5;
/// The largest and the typical size of a chunk's fields, excluding its code.
constexpr std::size_t max_chunk_header_size = 64;
constexpr std::size_t typical_chunk_header_size = 24;
static_assert(SnapshotState::max_size + max_chunk_header_size + entity_codec::min_chunk_capacity <=
              SecureChannel::max_message_size);

int progress(Ticks done, Ticks duration) {
    return done * PlayerState::progress_steps / duration;
}

PublicStatus public_status_of(const sim::Player& player, const PlayerStatus& status) {
    PublicStatus public_status{.upgrades = status.upgrades,
                               .stunned = status.stun_left > 0,
                               .rolling = status.roll_left > 0,
                               .teleport_bit = player.teleport_bit,
                               .lives = player.lives,
                               .tail = status.tail,
                               .done_shopping = player.done_shopping()};
    for (const Power power : enum_values<Power>()) {
        public_status.powers[power] = status.powers[power] > 0;
    }
    if (status.ghost) {
        public_status.ghost = status.ghost->position;
        public_status.ghost_age = progress(tuning::ghost_time - status.ghost->left, tuning::ghost_time);
    }
    return public_status;
}

/// The force fields that could soon move a player or their ghost, or that are on their screen; the nearest
/// ones if there are too many. The order is preserved, so that the client sums the forces exactly as the
/// server does.
std::vector<ForceField> relevant_force_fields(const sim::World& world, const PredictedPlayer& predicted) {
    const auto distance_to = [&](const ForceField& force_field) {
        const Vec2 ghost = predicted.status.ghost ? predicted.status.ghost->position : predicted.position;
        const float nearer = std::min(distance(force_field.centre(), predicted.position),
                                      distance(force_field.centre(), ghost));
        const float field_margin =
            force_field.kind == ForceFieldKind::web ? web_margin : tuning::standard_view.x;
        return nearer - static_cast<float>(force_field.radius) - field_margin;
    };
    std::vector<ForceField> force_fields;
    std::ranges::copy_if(world.state.force_fields, std::back_inserter(force_fields),
                         [&](const ForceField& force_field) { return distance_to(force_field) < 0; });
    while (force_fields.size() > SnapshotState::max_force_fields) {
        force_fields.erase(std::ranges::max_element(force_fields, {}, distance_to));
    }
    return force_fields;
}

PlayerState describe(const sim::World& world, const sim::Player& player) {
    const auto& [position, aim, weapon, status] = world.predicted(player);
    const Ticks reload_time = std::max(world.stats_of(player).reload_time, weapon.reload_left);
    return {.id = player.id,
            .position = position,
            .aim = aim,
            .life_state = player.life_state(),
            .shielded = player.protection_left > 0,
            .hp = static_cast<int>(std::ceil(player.hp)),
            .shells = weapon.shells,
            .reload =
                weapon.reloading() ? std::max(progress(reload_time - weapon.reload_left, reload_time), 1) : 0,
            .rescue = progress(player.rescue, tuning::rescue_time),
            .cocoon_seconds = (player.cocoon_left + ticks_per_second - 1) / ticks_per_second,
            .status = public_status_of(player, status)};
}

/// The player that the view of `self` follows: `self`, or once `self` is out, the living teammate with the
/// lowest id.
const sim::Player& followed_by(const sim::World& world, const sim::Player& self) {
    const sim::Player* followed = &self;
    for (const sim::Player& player : world.players) {
        if (self.out && player.alive() && (followed == &self || player.id < followed->id)) {
            followed = &player;
        }
    }
    return *followed;
}

SnapshotState describe(const sim::World& world, const sim::Player& player, const InputQueue& inputs) {
    SnapshotState state{.outcome = world.outcome,
                        .wave = world.wave,
                        .score = world.score,
                        .entity_count = static_cast<int>(world.state.entities.size()),
                        .local = {world.predicted(player), world.base_stats, inputs.next_to_play(),
                                  inputs.buffer_depth(), player.kills, player.coins, player.stall,
                                  player.earned, player.assists, followed_by(world, player).id},
                        .match_state = world.match_state,
                        .force_fields = relevant_force_fields(world, world.predicted(player))};
    state.players.reserve(world.players.size());
    for (const sim::Player& each : world.players) {
        state.players.push_back(describe(world, each));
    }
    return state;
}

Vec2 focus_of(const sim::World& world, const sim::Player& player) {
    return world.predicted(followed_by(world, player)).position;
}

/// Why the event takes its entity out of a view, if it can.
std::optional<entity_codec::Departure::Cause> departure_cause(const Event& event) {
    using enum entity_codec::Departure::Cause;
    switch (event.kind) {
    // The companion cannot be shot, and she leaves no corpse.
    case EventKind::kill: return def(event.entity_type).damageable ? killed : despawned;
    case EventKind::despawn: return despawned;
    case EventKind::teleport: return teleported;
    default: return std::nullopt;
    }
}

std::size_t saturating_sub(std::size_t amount, std::size_t taken) {
    return amount - std::min(amount, taken);
}

} // namespace

void Replicator::restart() {
    encoder_.restart();
    first_event_ = 0;
    events_.clear();
    sent_once_ = 0;
    last_shot_to_hit_ = 0;
    last_entity_id_ = 0;
}

bool Replicator::is_unlisted_death(const Event& kill, const Aabb& view, bool swarms) const {
    const bool unlisted = swarms ? kill.entity > last_entity_id_ : !encoder_.was_visible(kill.entity);
    return unlisted && def(kill.entity_type).damageable && view.contains(kill.position);
}

std::size_t Replicator::queue_limit(const Event& event, PlayerId player, const Aabb& view, bool swarms) {
    const bool own = event.player == player;
    const std::size_t limit_if_near =
        view.expanded(event_margin).contains(event.position) ? max_queued_minor_events : 0;
    switch (event.kind) {
    case EventKind::shot:
    case EventKind::dodge:
    case EventKind::ghost:
    case EventKind::swap:
    case EventKind::reload: return own ? 0 : limit_if_near; // A client predicts its own actions.
    case EventKind::hit:
        return own && event.number != 0 && confirms_shot(event) ? max_queued_minor_events : 0;
    case EventKind::scored: // In a swarm, pop-ups would bury the screen and crowd out other events.
    case EventKind::assist: return own && !swarms ? max_queued_minor_events : 0;
    case EventKind::kill: return is_unlisted_death(event, view, swarms) ? max_queued_minor_events : 0;
    case EventKind::player_hurt:
    case EventKind::blast:
    case EventKind::stomp:
    case EventKind::pickup:
    case EventKind::companion_shot: return limit_if_near;
    case EventKind::reloaded:
    case EventKind::despawn:
    case EventKind::teleport:
    case EventKind::spawn: return 0; // Clients learn these from the players' and entities' state.
    default: return max_queued_events;
    }
}

void Replicator::queue_events(const sim::World& world, const sim::Player& player, const Events& events) {
    const Aabb view = view_around(focus_of(world, player), view_size_);
    const bool swarms = def(world.settings.mode).has_swarms;
    const auto queue = [&](const Event& event) {
        if (const std::size_t limit = queue_limit(event, player.id, view, swarms); events_.size() < limit) {
            events_.push_back(
                {event, limit == max_queued_events ? sends_of_important_event : sends_of_minor_event});
        }
    };
    for (const Event& event : events) {
        if (const auto cause = departure_cause(event)) {
            encoder_.record_departure({event.entity, *cause}, event.tick);
        }
        if (event.points > 0) {
            queue({.kind = EventKind::scored,
                   .tick = event.tick,
                   .position = event.position,
                   .player = event.player,
                   .number = static_cast<std::uint32_t>(event.points)});
        }
        queue(event);
    }
}

bool Replicator::confirms_shot(const Event& hit) {
    if (hit.number > last_shot_to_hit_) {
        last_shot_to_hit_ = hit.number;
        last_shot_victims_.clear();
    }
    if (hit.number < last_shot_to_hit_ || last_shot_victims_.size() == max_confirmed_hits_per_shot ||
        std::ranges::count(last_shot_victims_, hit.entity) > 0) {
        return false;
    }
    last_shot_victims_.push_back(hit.entity);
    return true;
}

void Replicator::write_events(Tick now, std::size_t capacity, SnapshotState& state) {
    const auto drop_front = [this](std::size_t count) {
        events_.erase(events_.begin(), events_.begin() + static_cast<std::ptrdiff_t>(count));
        first_event_ = static_cast<std::uint16_t>(first_event_ + count);
        sent_once_ -= count;
    };
    // If the queue does not fit, drop repeats in favour of events that have not been sent yet.
    drop_front(std::min(sent_once_, saturating_sub(events_.size(), capacity)));
    state.first_event = first_event_;
    sent_once_ = std::min(events_.size(), capacity);
    for (auto& [event, sends_left] : std::span(events_).first(sent_once_)) {
        state.events.push_back(event);
        state.events.back().tick = now - event.tick;
        --sends_left;
    }
    // Events are numbered by their place in the queue, so they can leave it only from the front.
    const auto unfinished =
        std::ranges::find_if(events_, [](const QueuedEvent& queued) { return queued.sends_left > 0; });
    drop_front(static_cast<std::size_t>(unfinished - events_.begin()));
}

std::vector<Snapshot> Replicator::snapshot(const sim::World& world, const sim::Player& player, RunTag run,
                                           const InputQueue& inputs, ByteBudget bytes) {
    SnapshotState state = describe(world, player, inputs);
    const auto size_now = [&] { return encode(ServerMessage(Snapshot{run, world.tick, state})).size(); };
    const std::size_t event_capacity =
        events_.size() <= SnapshotState::min_events
            ? SnapshotState::min_events
            : saturating_sub(SnapshotState::max_size, size_now()) / SnapshotState::max_event_size;
    write_events(world.tick, std::clamp(event_capacity, SnapshotState::min_events, SnapshotState::max_events),
                 state);

    const std::size_t state_size = size_now();
    BUCKSHOT_ASSERT(state_size <= SnapshotState::max_size + max_chunk_header_size);
    const std::size_t capacity = SecureChannel::max_message_size - max_chunk_header_size;
    const std::size_t per_chunk = datagram_overhead + SecureChannel::overhead + typical_chunk_header_size;
    const entity_codec::Budget budget{.first_chunk = saturating_sub(capacity, state_size),
                                      .other_chunk = capacity,
                                      .total = saturating_sub(bytes.now, state_size + per_chunk),
                                      .sustained = saturating_sub(bytes.sustained, state_size + per_chunk),
                                      .per_chunk = per_chunk,
                                      .congested = bytes.congested};
    const Vec2 focus = focus_of(world, player);
    // By the time that this snapshot is drawn, the player may have moved on for as many ticks as they lag.
    const float margin = min_view_margin + player_step * static_cast<float>(world.tick - player.view_tick);

    std::vector<Snapshot> snapshots;
    for (EntityChunk& chunk : encoder_.encode(world.state.entities, world.tick,
                                              {focus, view_around(focus, view_size_), margin}, budget)) {
        snapshots.push_back({run, world.tick, std::nullopt, std::move(chunk)});
    }
    snapshots.front().state = std::move(state);
    last_entity_id_ = world.last_entity_id;
    return snapshots;
}

} // namespace buckshot::server
