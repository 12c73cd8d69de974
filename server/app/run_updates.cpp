// How the server keeps each client's copy of the run up to date.

#include "server/app/server.hpp"

namespace buckshot::server {
namespace {

constexpr ByteBudget local_budget{9'000, 9'000};
/// A player who leaves has missed at most this much of their record.
constexpr Ticks record_interval = to_ticks(2s);

/// A spectator who has chosen nobody, or whose choice has left, watches the first living player.
const sim::Player& choose_watched(Connection& connection, const sim::World& world) {
    if (world.find(connection.watched) == nullptr) {
        const auto living = std::ranges::find_if(world.players, &sim::Player::alive);
        connection.watched = (living != world.players.end() ? *living : world.players.front()).id;
    }
    return *world.find(connection.watched);
}

Viewer viewer_of(Connection& connection, const sim::World& world) {
    Viewer viewer;
    for (const ConnectedPlayer& each : connection.players) {
        if (const sim::Player* const player = world.find(each.id)) {
            viewer.own.push_back({player, each.inputs.next_to_play(), each.inputs.buffer_depth()});
        }
    }
    if (viewer.own.empty()) {
        viewer.watched = &choose_watched(connection, world);
    }
    return viewer;
}

/// Sends each player's record when it is due, and as soon as the run ends.
void send_records(Connection& connection, const sim::World& world) {
    const bool over = world.outcome != Outcome::running;
    for (ConnectedPlayer& each : connection.players) {
        const sim::Player* const player = world.find(each.id);
        if (player != nullptr && each.record_due && (over || world.tick >= *each.record_due)) {
            connection.send(Channel::reliable, RecordUpdate{each.id, player->recorder.record, over});
            each.record_due =
                over ? std::nullopt : std::optional(world.tick + (connection.local ? 1 : record_interval));
        }
    }
}

} // namespace

void Server::replicate(Connection& connection) {
    const sim::World& world = *match_.world();
    const std::uint32_t run = match_.totals().runs;
    const sim::Player* const first = world.find(connection.player);
    // Whoever arrives after a run has ended waits in the lobby.
    if (world.players.empty() ||
        (first == nullptr && match_.phase() != MatchPhase::playing && connection.run != run)) {
        return;
    }
    if (connection.run != run) {
        connection.run = run;
        for (ConnectedPlayer& player : connection.players) {
            player = {.id = player.id, .index = player.index, .last_cmd = player.last_cmd};
        }
        connection.replicator.restart();
        connection.send(Channel::reliable,
                        RunStarted{run, world.settings.mode, world.seed, world.settings.ranked(),
                                   world.settings.difficulty, match_.run_id(), match_.retried(),
                                   world.settings.stakes});
    }
    send_records(connection, world);
    const Viewer viewer = viewer_of(connection, world);
    connection.replicator.queue_events(world, viewer, match_.events());

    // Clients get their snapshots on different ticks, to spread the work.
    const std::size_t phase = first != nullptr ? first->slot : static_cast<std::size_t>(connection.player);
    if (!connection.local && (static_cast<std::size_t>(world.tick) + phase) % snapshot_interval != 0) {
        return;
    }
    for (TerrainUpdate& update :
         connection.replicator.take_terrain_updates(world, static_cast<RunTag>(run))) {
        connection.send(Channel::reliable, std::move(update));
    }
    if (std::optional<Builds> builds = connection.replicator.take_builds(world, static_cast<RunTag>(run))) {
        connection.send(Channel::reliable, std::move(*builds));
    }
    const auto bytes = connection.local ? local_budget : connection.downstream.for_snapshot(now_);
    if (!bytes) {
        return;
    }
    for (Snapshot& snapshot :
         connection.replicator.snapshot(world, viewer, static_cast<RunTag>(run), *bytes)) {
        connection.send_snapshot(std::move(snapshot), now_);
    }
}

} // namespace buckshot::server
