#include "server/net/replication/replicator.hpp"

#include "common/base/assert.hpp"
#include "common/protocol/secure_connection.hpp"
#include "server/net/replication/snapshot_state.hpp"

#include <iterator>
#include <utility>

namespace buckshot::server {
namespace {

/// Shots from this far outside the view can be heard, and may fly into it.
constexpr float event_margin = 320;
/// A spectator draws the past, so the last player's surroundings are still sent for this long after a switch.
constexpr Ticks handover_time = to_ticks(250ms);
constexpr std::size_t max_confirmed_hits_per_shot = 3;
constexpr std::size_t max_queued_minor_events = 2 * SnapshotState::max_events;
constexpr std::size_t max_queued_effects = 12;
constexpr std::size_t max_queued_events = 4 * max_queued_minor_events;
/// How many snapshots in a row carry an event, in case some are lost.
constexpr int sends_of_minor_event = 2;
constexpr int sends_of_important_event = 5;
constexpr std::size_t max_size_without_events =
    SnapshotState::max_size - SnapshotState::min_events * SnapshotState::max_event_size;
/// The largest and the typical size of a chunk's fields, excluding its code.
constexpr std::size_t max_chunk_header_size = 64;
constexpr std::size_t typical_chunk_header_size = 24;
static_assert(SnapshotState::max_size + max_chunk_header_size + entity_codec::min_chunk_capacity <=
              SecureChannel::max_message_size);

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
    terrain_ = {};
    builds_sent_ = false;
    first_event_ = 0;
    events_.clear();
    sent_once_ = 0;
    confirmed_.clear();
    watched_ = watched_before_ = PlayerId::none;
    last_entity_id_ = 0;
}

entity_codec::Viewpoint Replicator::viewpoint_now(const sim::World& world, const Viewer& viewer) {
    if (const PlayerId watched = viewer.watched != nullptr ? viewer.watched->id : PlayerId::none;
        watched != watched_) {
        watched_before_ = std::exchange(watched_, watched);
        handover_ends_ = world.tick + handover_time;
    }
    entity_codec::Viewpoint viewpoint = viewpoint_of(world, viewer, view_size_);
    if (const sim::Player* const before = world.find(watched_before_);
        before != nullptr && world.tick < handover_ends_) {
        std::ranges::copy(viewpoint_of(world, {.watched = before}, view_size_).views,
                          std::back_inserter(viewpoint.views));
    }
    return viewpoint;
}

bool Replicator::is_unlisted_death(const Event& kill, const entity_codec::Viewpoint& viewpoint,
                                   bool swarms) const {
    const bool unlisted = swarms ? kill.entity > last_entity_id_ : !encoder_.was_visible(kill.entity);
    return unlisted && def(kill.entity_type).damageable && viewpoint.shows(kill.position);
}

std::size_t Replicator::queue_limit(const Event& event, const Viewer& viewer,
                                    const entity_codec::Viewpoint& viewpoint, bool swarms) {
    const bool own = viewer.owns(event.player);
    const std::size_t limit_if_near =
        viewpoint.shows(event.position, event_margin) ? max_queued_minor_events : 0;
    switch (event.kind) {
    case EventKind::shot:
    case EventKind::dodge:
    case EventKind::ghost:
    case EventKind::swap:
    case EventKind::keg_thrown:
    case EventKind::skill:
    case EventKind::rallied:
    case EventKind::reload: return own ? 0 : limit_if_near; // A client predicts its own actions.
    case EventKind::hit:
        return own && event.number != 0 && confirms_shot(event) ? max_queued_minor_events : 0;
    case EventKind::scored: // In a swarm, pop-ups would bury the screen and crowd out other events.
    case EventKind::assist: return own && !swarms ? max_queued_minor_events : 0;
    case EventKind::kill: return is_unlisted_death(event, viewpoint, swarms) ? max_queued_minor_events : 0;
    case EventKind::fell: return swarms ? 0 : limit_if_near;
    // A late build makes hundreds of these in a second, and they are only for show. A stunner's blast, which
    // has no player, is a threat and keeps the usual limit.
    case EventKind::blast:
    case EventKind::shatter:
    case EventKind::thunder:
    case EventKind::thorns:
    case EventKind::blocked:
        return event.player != PlayerId::none ? std::min(limit_if_near, max_queued_effects) : limit_if_near;
    case EventKind::traded: return own ? max_queued_events : 0;
    case EventKind::stamp:
    case EventKind::snapped:
    case EventKind::relic_used:
    case EventKind::player_hurt:
    case EventKind::explosion:
    case EventKind::slam:
    case EventKind::lightning:
    case EventKind::stomp:
    case EventKind::pickup:
    case EventKind::companion_shot: return limit_if_near;
    case EventKind::reloaded:
    case EventKind::shell_loaded:
    case EventKind::despawn:
    case EventKind::teleport:
    case EventKind::spawn: return 0; // Clients learn these from the players' and entities' state.
    default: return max_queued_events;
    }
}

void Replicator::queue_events(const sim::World& world, const Viewer& viewer, const Events& events) {
    const entity_codec::Viewpoint viewpoint = viewpoint_now(world, viewer);
    std::erase_if(confirmed_, [&viewer](const auto& entry) { return !viewer.owns(entry.first); });
    const bool swarms = def(world.settings.mode).has_swarms;
    const auto queue = [&](const Event& event) {
        if (const std::size_t limit = queue_limit(event, viewer, viewpoint, swarms); events_.size() < limit) {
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

std::optional<Builds> Replicator::take_builds(const sim::World& world, RunTag run) {
    std::size_t same = 0;
    std::size_t wanted = 0;
    for (const sim::Player& player : world.players) {
        const Builds::Entry entry{player.id, world.build_of(player)};
        wanted += entry.build != Build{} ? 1U : 0U;
        same += static_cast<std::size_t>(std::ranges::count(builds_, entry));
    }
    if (std::exchange(builds_sent_, true) && same == wanted && same == builds_.size()) {
        return std::nullopt;
    }
    builds_.clear();
    for (const sim::Player& player : world.players) {
        if (world.build_of(player) != Build{}) {
            builds_.push_back({player.id, world.build_of(player)});
        }
    }
    return Builds{run, builds_};
}

bool Replicator::confirms_shot(const Event& hit) {
    auto& ring = confirmed_[hit.player];
    auto& [shot, victims] = ring[hit.number % ring.size()];
    if (hit.number > shot) {
        shot = hit.number;
        victims.clear();
    }
    if (hit.number < shot || victims.size() == max_confirmed_hits_per_shot ||
        std::ranges::count(victims, hit.entity) > 0) {
        return false;
    }
    victims.push_back(hit.entity);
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

std::vector<Snapshot> Replicator::snapshot(const sim::World& world, const Viewer& viewer, RunTag run,
                                           ByteBudget bytes) {
    ServerMessage first_message = Snapshot{run, world.tick, snapshot_state(world, viewer)};
    SnapshotState& state = *std::get<Snapshot>(first_message).state;
    const auto size_now = [&first_message] { return encode(first_message).size(); };
    // One local player always fits. A client goes on predicting any that are left out.
    const auto too_large = [&] { return state.locals.size() > 1 && size_now() > max_size_without_events; };
    if (too_large()) {
        const auto first = static_cast<std::ptrdiff_t>(turn_++ % state.locals.size());
        std::ranges::rotate(state.locals, state.locals.begin() + first);
        do {
            state.locals.pop_back();
        } while (too_large());
    }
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

    std::vector<Snapshot> snapshots;
    for (EntityChunk& chunk :
         encoder_.encode(world.state.entities, world.tick, viewpoint_now(world, viewer), budget)) {
        snapshots.push_back({run, world.tick, std::nullopt, std::move(chunk)});
    }
    snapshots.front().state = std::move(state);
    last_entity_id_ = world.last_entity_id;
    return snapshots;
}

} // namespace buckshot::server
