#include "server/net/replicator.hpp"

#include "common/game/player/spectate.hpp"
#include "common/protocol/secure_connection.hpp"

#include <utility>

namespace buckshot::host {
namespace {

/// Shots from this far outside the view can be heard, and may fly into it.
constexpr float earshot = 320;
/// A player may run this far before their next snapshot but one.
constexpr float web_warning = 170;
constexpr std::size_t victims_told_per_shot = 3;
constexpr std::size_t most_noises_waiting = 2 * Header::max_events;
constexpr std::size_t most_events_waiting = 4 * most_noises_waiting;
/// A part's own fields at their longest, and as they usually are.
constexpr std::size_t longest_part_fields = 64;
constexpr std::size_t usual_part_fields = 24;
static_assert(Header::max_size + longest_part_fields + crowd::least_room <= SecureChannel::max_message_size);

int progress(Ticks done, Ticks whole) {
    return done * PlayerState::progress_steps / whole;
}

Outfit outfit_of(const sim::Player& player, const Gear& gear) {
    Outfit outfit{.build = gear.build,
                  .stunned = gear.stun_left > 0,
                  .rolling = gear.roll_left > 0,
                  .jumped = player.jumped,
                  .lives = player.lives,
                  .tail = gear.tail};
    for (const Power power : all_of<Power>()) {
        outfit.powers[power] = gear.powers[power] > 0;
    }
    if (gear.ghost) {
        outfit.ghost = gear.ghost->position;
        outfit.ghost_age = progress(rules::ghost_time - gear.ghost->left, rules::ghost_time);
    }
    return outfit;
}

/// Those that could soon move a player or their ghost, or that their screen shows; the nearest if
/// there are too many. They keep their order, so that a client adds them up as the server does.
std::vector<Field> fields_near(const sim::World& world, const Body& body) {
    const auto gap = [&](const Field& field) {
        const Vec2 ghost = body.gear.ghost ? body.gear.ghost->position : body.position;
        const float nearer =
            std::min(distance(field.centre(), body.position), distance(field.centre(), ghost));
        const float noticed = field.kind == FieldKind::web ? web_warning : rules::standard_view.x;
        return nearer - static_cast<float>(field.reach) - noticed;
    };
    std::vector<Field> fields;
    std::ranges::copy_if(world.scene.fields, std::back_inserter(fields),
                         [&](const Field& field) { return gap(field) < 0; });
    while (fields.size() > Header::max_fields) {
        fields.erase(std::ranges::max_element(fields, {}, gap));
    }
    return fields;
}

PlayerState describe(const sim::World& world, const sim::Player& player) {
    const auto& [position, aim, gun, gear] = world.body(player);
    const Ticks reload_time = std::max(world.loadout_of(player).reload_time, gun.reload_left);
    return {.id = player.id,
            .position = position,
            .aim = aim,
            .stance = player.stance(),
            .shielded = player.shield_left > 0,
            .hp = static_cast<int>(std::ceil(player.hp)),
            .shells = gun.shells,
            .reload = gun.reloading() ? std::max(progress(reload_time - gun.reload_left, reload_time), 1) : 0,
            .rescue = progress(player.rescue, rules::rescue_time),
            .cocoon_seconds = (player.cocoon_left + ticks_per_second - 1) / ticks_per_second,
            .outfit = outfit_of(player, gear)};
}

Header describe(const sim::World& world, const sim::Player& player, const InputQueue& inputs) {
    Header header{.outcome = world.outcome,
                  .wave = world.wave,
                  .score = world.score,
                  .monsters_alive = static_cast<int>(world.scene.monsters.size()),
                  .own = {world.body(player), world.loadout, inputs.next_to_play(), inputs.slack(),
                          player.kills, player.coins, player.stall, player.earned},
                  .situation = world.situation,
                  .fields = fields_near(world, world.body(player))};
    header.players.reserve(world.players.size());
    for (const sim::Player& each : world.players) {
        header.players.push_back(describe(world, each));
    }
    return header;
}

Vec2 focus_of(const sim::World& world, const sim::Player& player) {
    return world.body(watched_by(player, world.players, &sim::Player::stance)).position;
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
    const Box heard = view_around(focus_of(world, player), view_size_).grown(earshot);
    // An event is dropped if this many wait already. The din of a fight leaves room for the rest.
    const auto longest_queue = [&](const Event& event) -> std::size_t {
        const bool own = event.player == player.id;
        const std::size_t if_heard = heard.contains(event.position) ? most_noises_waiting : 0;
        switch (event.kind) {
        case EventKind::shot:
        case EventKind::dodge:
        case EventKind::ghost:
        case EventKind::swap:
        case EventKind::reload: return own ? 0 : if_heard; // Its own are predicted.
        case EventKind::hit:
            return own && event.number != 0 && confirms_shot(event) ? most_noises_waiting : 0;
        case EventKind::bite:
        case EventKind::blast:
        case EventKind::stomp:
        case EventKind::pickup:
        case EventKind::ally_shot: return if_heard;
        case EventKind::reloaded:
        case EventKind::kill:
        case EventKind::spawn: return 0; // The state shows these.
        default: return most_events_waiting;
        }
    };
    for (const Event& event : events) {
        if (events_.size() < longest_queue(event)) {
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

void Replicator::tell_events(Tick now, std::size_t room, Header& header) {
    const auto forget = [this](std::size_t count) {
        events_.erase(events_.begin(), events_.begin() + static_cast<std::ptrdiff_t>(count));
        first_event_ = static_cast<std::uint16_t>(first_event_ + count);
        told_once_ -= count;
    };
    // When there is no room for both, news matters more than a repeat.
    forget(std::min(told_once_, less(events_.size(), room)));
    header.first_event = first_event_;
    for (Event event : std::span(events_).first(std::min(events_.size(), room))) {
        event.tick = now - event.tick;
        header.events.push_back(event);
    }
    const std::size_t told_twice = std::exchange(told_once_, header.events.size());
    forget(told_twice);
}

std::vector<Snapshot> Replicator::snapshot(const sim::World& world, const sim::Player& player, RunTag run,
                                           const InputQueue& inputs, Allowance allowance) {
    Header header = describe(world, player, inputs);
    const auto size_now = [&] { return encode(ServerMessage(Snapshot{run, world.tick, header})).size(); };
    const std::size_t event_room = events_.size() <= Header::few_events
                                       ? Header::few_events
                                       : less(Header::max_size, size_now()) / Header::longest_event;
    tell_events(world.tick, std::clamp(event_room, Header::few_events, Header::max_events), header);

    const std::size_t header_size = size_now();
    const std::size_t room = SecureChannel::max_message_size - longest_part_fields;
    const std::size_t per_part = datagram_overhead + SecureChannel::overhead + usual_part_fields;
    const crowd::Budget budget{.first_part = less(room, header_size),
                               .other_part = room,
                               .total = less(allowance.now, header_size + per_part),
                               .sustained = less(allowance.sustained, header_size + per_part),
                               .per_part = per_part};
    const Vec2 focus = focus_of(world, player);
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
