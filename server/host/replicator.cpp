#include "server/host/replicator.hpp"

#include "common/protocol/line.hpp"

#include <utility>

namespace buckshot::host {
namespace {

/// Shots from this far outside the view can be heard, and may fly into it.
constexpr float earshot = 320;
constexpr std::size_t victims_told_per_shot = 3;
/// A part's own fields at their longest, and as they usually are.
constexpr std::size_t longest_part_fields = 64;
constexpr std::size_t usual_part_fields = 24;

int progress(Ticks done, Ticks whole) {
    return done * PlayerState::progress_steps / whole;
}

PlayerState describe(const sim::World& world, const sim::Player& player) {
    const auto& [position, aim, gun] = world.body(player);
    const Ticks reload_time = world.loadout.reload_time;
    return {.id = player.id,
            .position = position,
            .aim = aim,
            .stance = player.stance(),
            .shielded = player.shield_left > 0,
            .hp = static_cast<int>(std::ceil(player.hp)),
            .shells = gun.shells,
            .reload = gun.reloading() ? std::max(progress(reload_time - gun.reload_left, reload_time), 1) : 0,
            .rescue = progress(player.rescue, rules::rescue_time),
            .cocoon_seconds = (player.cocoon_left + ticks_per_second - 1) / ticks_per_second};
}

Header describe(const sim::World& world, const sim::Player& player, const InputQueue& inputs) {
    Header header{
        .outcome = world.outcome,
        .wave = world.wave,
        .score = world.score,
        .monsters_alive = static_cast<int>(world.scene.monsters.size()),
        .own = {world.body(player), world.loadout, inputs.next_to_play(), inputs.slack(), player.kills}};
    header.players.reserve(world.players.size());
    for (const sim::Player& each : world.players) {
        header.players.push_back(describe(world, each));
    }
    return header;
}

std::size_t less(std::size_t amount, std::size_t taken) {
    return amount - std::min(amount, taken);
}

} // namespace

void Replicator::restart() {
    encoder_.restart();
    first_event_ = 0;
    events_.clear();
    told_once_ = 0;
    last_shot_to_hit_ = 0;
}

void Replicator::note(const sim::World& world, const sim::Player& player, const Events& events) {
    const Box heard = view_around(world.body(player).position, view_size_).grown(earshot);
    const auto is_news = [&](const Event& event) {
        const bool own = event.player == player.id;
        switch (event.kind) {
        case EventKind::shot:
        case EventKind::reload: return !own && heard.contains(event.position); // Its own are predicted.
        case EventKind::hit: return own && confirms_shot(event);
        case EventKind::bite: return heard.contains(event.position);
        case EventKind::reloaded:
        case EventKind::kill:
        case EventKind::spawn: return false; // The state shows these.
        default: return true;
        }
    };
    for (const Event& event : events) {
        if (is_news(event) && events_.size() < 2 * Header::max_events) {
            events_.push_back(event);
        }
    }
}

bool Replicator::confirms_shot(const Event& hit) {
    if (hit.number > last_shot_to_hit_) {
        last_shot_to_hit_ = hit.number;
        last_shots_victims_.clear();
    }
    if (hit.number < last_shot_to_hit_ || last_shots_victims_.size() == victims_told_per_shot ||
        std::ranges::count(last_shots_victims_, hit.monster) > 0) {
        return false;
    }
    last_shots_victims_.push_back(hit.monster);
    return true;
}

void Replicator::tell_events(Tick now, Header& header) {
    const auto forget = [this](std::size_t count) {
        events_.erase(events_.begin(), events_.begin() + static_cast<std::ptrdiff_t>(count));
        first_event_ = static_cast<std::uint16_t>(first_event_ + count);
        told_once_ -= count;
    };
    // When there is no room for both, news matters more than a repeat.
    forget(std::min(told_once_, less(events_.size(), Header::max_events)));
    header.first_event = first_event_;
    for (Event event : std::span(events_).first(std::min(events_.size(), Header::max_events))) {
        event.tick = now - event.tick;
        header.events.push_back(event);
    }
    const std::size_t told_twice = std::exchange(told_once_, header.events.size());
    forget(told_twice);
}

std::vector<Snapshot> Replicator::snapshot(const sim::World& world, const sim::Player& player, RunTag run,
                                           const InputQueue& inputs, Allowance allowance) {
    Header header = describe(world, player, inputs);
    tell_events(world.tick, header);

    const std::size_t header_size = encode(ServerMessage(Snapshot{run, world.tick, header})).size();
    const std::size_t room = SecureChannel::max_message_size - longest_part_fields;
    const std::size_t per_part = datagram_overhead + SecureChannel::overhead + usual_part_fields;
    const crowd::Budget budget{.first_part = less(room, header_size),
                               .other_part = room,
                               .total = less(allowance.now, header_size + per_part),
                               .sustained = less(allowance.sustained, header_size + per_part),
                               .per_part = per_part};
    const Vec2 focus = world.body(player).position;
    // By the time that this is drawn, the player may have run on for as long as they lag.
    const float margin = least_view_margin + player_step * static_cast<float>(world.tick - player.seen_tick);

    std::vector<Snapshot> snapshots;
    for (MonsterPart& part : encoder_.encode(world.scene.monsters, world.tick,
                                             {focus, view_around(focus, view_size_), margin}, budget)) {
        snapshots.push_back({run, world.tick, std::nullopt, std::move(part)});
    }
    snapshots.front().header = std::move(header);
    return snapshots;
}

} // namespace buckshot::host
