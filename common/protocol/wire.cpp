#include "common/protocol/wire.hpp"

#include "common/net/transport.hpp"
#include "common/protocol/serialize.hpp"

namespace buckshot {

using namespace field;

namespace {

constexpr float place_step = 0.25F;
constexpr auto world_units = static_cast<std::int64_t>(rules::world_size);
constexpr std::size_t max_id_length = 16;
constexpr Ticks max_event_age = 15;
/// Leaves room to add to any tick that is read.
constexpr Tick max_tick = INT32_MAX - 100'000;

auto place(Vec2& position, float step = place_step) {
    return make([&position, step](auto& archive) {
        archive(rounded(position.x, rules::world_size, step), rounded(position.y, rules::world_size, step));
    });
}

auto angle(Angle& value) {
    return range(value.steps, 0, Angle::steps_per_turn - 1);
}

auto exact_place(Vec2& position) {
    return make([&position](auto& archive) {
        archive(exact(position.x, rules::world_size), exact(position.y, rules::world_size));
    });
}

/// One input, as a change from the one before.
template <typename Archive>
void transfer_input(Archive& archive, Input& input, const Input& before) {
    Input next = Archive::is_loading::value ? before : input;
    if (when(archive, next.move_x != before.move_x || next.move_y != before.move_y)) {
        archive(range(next.move_x, -Input::full_tilt, Input::full_tilt),
                range(next.move_y, -Input::full_tilt, Input::full_tilt));
    }
    if (when(archive, next.aim != before.aim)) {
        archive(angle(next.aim));
    }
    archive(flag(next.fire), flag(next.reload));
    if (when(archive, next.dodge || next.ghost || next.swap || next.choke != before.choke)) {
        archive(flag(next.dodge), flag(next.ghost), flag(next.swap), range(next.choke, 0, widest_choke));
    } else {
        next.dodge = next.ghost = next.swap = false;
    }
    if (when(archive, next.seen_tick != before.seen_tick + 1)) {
        archive(varying(next.seen_tick, max_tick));
    } else {
        next.seen_tick = before.seen_tick + 1;
    }
    store(archive, input, next);
}

} // namespace

// In the clear.

void serialize(auto& archive, Hello& hello) {
    archive(literal("SPBKh"), whole(hello.protocol), fixed_bytes(hello.key));
}

void serialize(auto& archive, Challenge& challenge) {
    archive(literal("SPBKc"), fixed_bytes(challenge.key), fixed_bytes(challenge.salt),
            flag(challenge.needs_password));
}

void serialize(auto& archive, Refusal& refusal) {
    archive(literal("SPBKr"), whole(refusal.protocol), whole(refusal.reason));
    archive.require(refusal.reason < Reason::count);
}

void serialize(auto& archive, StatusQuery& query) {
    constexpr std::string_view magic = "\xFF\xFFSPBKq";
    std::array<std::uint8_t, StatusQuery::size - magic.size() - sizeof(Stamp)> padding{};
    archive(literal(magic), whole(query.stamp), fixed_bytes(padding));
}

void serialize(auto& archive, StatusReply& reply) {
    ServerStatus& status = reply.status;
    archive(literal("\xFF\xFFSPBKs"), whole(reply.stamp), whole(status.protocol), whole(status.wave),
            whole(status.players), whole(status.max_players), flag(status.password),
            text(status.version, max_id_length), text(status.mode, max_id_length),
            text(status.name, max_server_name_length));
}

// Snapshots.

void serialize(auto& archive, Build& build) {
    for (std::uint8_t& level : build.values) {
        archive(seldom(level, UpgradeTraits::highest_level));
    }
}

void serialize(auto& archive, Ghost& ghost) {
    archive(exact_place(ghost.position), range(ghost.left, 0, rules::ghost_time), flag(ghost.swapped));
}

void serialize(auto& archive, Gear& gear) {
    archive(unless_default(gear.build));
    for (Ticks& left : gear.powers.values) {
        archive(seldom(left, longest_power));
    }
    archive(seldom(gear.stun_left, rules::stun_time), seldom(gear.roll_left, rules::roll_time),
            seldom(gear.dodge_wait, Gear::max_dodge_wait), angle(gear.heading), flag(gear.slithering),
            seldom(gear.shove_left, rules::shove_time), seldom(gear.shove.steps, Angle::steps_per_turn - 1),
            seldom(gear.tail, Gear::max_tail), range(gear.ghosts, 0, Gear::max_ghosts), maybe(gear.ghost));
}

void serialize(auto& archive, Body& body) {
    archive(exact_place(body.position), angle(body.aim), range(body.gun.shells, 0, Loadout::max_capacity),
            range(body.gun.cooldown_left, 0, Loadout::max_wait),
            range(body.gun.reload_left, 0, Loadout::max_wait), varying(body.gun.shots),
            unless_default(body.gear));
}

void serialize(auto& archive, Loadout& loadout) {
    archive(range(loadout.capacity, 1, Loadout::max_capacity), range(loadout.cooldown, 1, Loadout::max_wait),
            range(loadout.reload_time, 1, Loadout::max_wait), range(loadout.pellets, 1, Loadout::max_pellets),
            range(loadout.spread_milliradians, 0, 3142), range(loadout.range_percent, 1, 256),
            range(loadout.pierce, 0, 31), range(loadout.dodge_cooldown, 0, Gear::max_dodge_wait),
            flag(loadout.slithers));
}

void serialize(auto& archive, Stall& stall) {
    for (Upgrade& offer : stall.offers) {
        archive(choice(offer));
    }
    for (std::optional<int>& price : stall.prices.values) {
        if (when(archive, price.has_value())) {
            archive(range(price ? *price : price.emplace(), 0, Stall::max_price));
        }
    }
    archive(varying(stall.serial));
}

void serialize(auto& archive, OwnState& own) {
    archive(own.body, unless_default(own.loadout), varying(own.next_input),
            range(own.slack, 0, OwnState::max_slack), varying(own.kills), seldom(own.coins, rules::max_coins),
            maybe(own.stall), flags(own.earned));
}

void serialize(auto& archive, Outfit& outfit) {
    archive(unless_default(outfit.build), flags(outfit.powers), flag(outfit.stunned), flag(outfit.rolling),
            flag(outfit.jumped), range(outfit.lives, 0, Situation::max_lives),
            seldom(outfit.tail, Gear::max_tail));
    if (when(archive, outfit.ghost.has_value())) {
        archive(place(outfit.ghost ? *outfit.ghost : outfit.ghost.emplace(), 1),
                range(outfit.ghost_age, 0, PlayerState::progress_steps));
    }
}

void serialize(auto& archive, PlayerState& player) {
    archive(varying(player.id), place(player.position), angle(player.aim), choice(player.stance),
            flag(player.shielded), range(player.hp, 0, rules::player_hp),
            range(player.shells, 0, Loadout::max_capacity), unless_default(player.outfit));
    if (when(archive, player.reload != 0)) {
        archive(range(player.reload, 1, PlayerState::progress_steps));
    }
    if (player.stance == Stance::cocooned) {
        archive(range(player.rescue, 0, PlayerState::progress_steps),
                range(player.cocoon_seconds, 0, rules::cocoon_time / ticks_per_second));
    }
}

void serialize(auto& archive, Event& event) {
    archive(choice(event.kind), range(event.tick, 0, max_event_age), place(event.position, 1),
            varying(event.player));
    if (when(archive, event.angle != Angle{})) {
        archive(angle(event.angle));
    }
    if (when(archive, event.number != 0)) {
        archive(varying(event.number));
    }
    if (when(archive, event.monster != 0)) {
        archive(varying(event.monster), choice(event.species));
        archive.require(event.monster != 0);
    }
    if (when(archive, event.shells != 1 || event.choke != 0)) {
        archive(range(event.shells, 1, Event::max_shells), range(event.choke, 0, widest_choke));
    }
}

void serialize(auto& archive, BossBar& bar) {
    archive(choice(bar.kind), range(bar.x, 0, world_units), range(bar.y, 0, world_units),
            range(bar.health, 0, BossBar::full), flag(bar.guarded), seldom(bar.gauge, BossBar::full),
            seldom(bar.countdown, BossBar::full));
}

void serialize(auto& archive, Situation& situation) {
    archive(choice(situation.stage), seldom(situation.ticks_left, Situation::max_time),
            range(situation.lives, 0, Situation::max_lives), seldom(situation.ready, rules::max_players),
            seldom(situation.combo_left, Situation::max_time),
            seldom(situation.rewind_left, Situation::rewind_time),
            list(situation.bosses, Situation::max_bosses), choice(situation.downfall),
            flag(situation.won_without_companion));
    for (int& counter : situation.counters) {
        archive(seldom(counter, Situation::max_count));
    }
}

void serialize(auto& archive, Field& force) {
    archive(choice(force.kind), range(force.x, 0, world_units), range(force.y, 0, world_units),
            range(force.reach, 1, Field::max_reach), range(force.strength, 0, Field::max_strength),
            varying(force.age, Field::for_ever));
    if (when(archive, force.life != Field::for_ever)) {
        archive(varying(force.life, Field::for_ever));
    }
}

void serialize(auto& archive, Header& header) {
    archive(choice(header.outcome), range(header.wave, 1, rules::max_wave), signed_varying(header.score),
            range(header.monsters_alive, 0, rules::max_monsters), header.own,
            list(header.players, rules::max_players), whole(header.first_event),
            list(header.events, Header::max_events), unless_default(header.situation),
            list(header.fields, Header::max_fields));
}

void serialize(auto& archive, Precision& precision) {
    archive(range(precision.focus_x, 0, world_units), range(precision.focus_y, 0, world_units),
            range(precision.near, 1, Precision::max_tolerance),
            range(precision.far, 1, Precision::max_tolerance));
}

void serialize(auto& archive, Baseline& baseline) {
    archive(range(baseline.back, 0, Baseline::max_back));
    if (when(archive, baseline.end != IdRange::no_end)) {
        archive(varying(baseline.end));
    }
}

void serialize(auto& archive, MonsterPart& part) {
    archive(varying(part.number), varying(part.first), part.precision,
            list(part.baselines, MonsterPart::max_baselines), bytes(part.code, max_packet_size));
}

void serialize(auto& archive, Snapshot& snapshot) {
    archive(whole(snapshot.run), varying(snapshot.tick, max_tick), maybe(snapshot.header), snapshot.monsters);
}

// The rest.

void serialize(auto& archive, Beat& beat) {
    archive(whole(beat.sent), flag(beat.echoes), whole(beat.echo));
}

void serialize(auto& archive, Join& join) {
    archive(text(join.name, max_name_length), fixed_bytes(join.token));
}

void serialize(auto& archive, Inputs& message) {
    archive(whole(message.run), varying(message.acks.newest), whole(message.acks.earlier),
            varying(message.first, Inputs::max_number));
    transfer_size(archive, message.inputs, Inputs::max_count);
    Input before;
    for (Input& input : message.inputs) {
        transfer_input(archive, input, before);
        before = input;
    }
}

void serialize(auto& archive, SetReady& message) {
    archive(flag(message.ready));
}

void serialize(auto& archive, ChooseMode& message) {
    archive(choice(message.mode), choice(message.difficulty));
}

void serialize(auto& archive, Buy& message) {
    archive(whole(message.run), choice(message.order.ware), varying(message.order.serial));
}

void serialize(auto& archive, Rename& message) {
    archive(text(message.name, max_name_length));
}

void serialize(auto& archive, SetPaused& message) {
    archive(flag(message.paused));
}

void serialize(auto& archive, SetViewSize& message) {
    archive(place(message.size, 1));
}

void serialize(auto& /*archive*/, Leave& /*message*/) {}

void serialize(auto& archive, Chat& chat) {
    archive(varying(chat.from), text(chat.text, max_chat_length));
}

void serialize(auto& archive, Marker& marker) {
    archive(varying(marker.from), place(marker.position, 1));
}

void serialize(auto& archive, Welcome& welcome) {
    archive(varying(welcome.player), fixed_bytes(welcome.token), flag(welcome.local),
            flag(welcome.can_pause));
}

void serialize(auto& archive, LobbyPlayer& player) {
    // These widths let sixteen players with the longest names fit in one packet.
    archive(varying(player.id), text(player.name, max_name_length),
            range(player.hat, 0, rules::max_players - 1), flag(player.bot), flag(player.ready),
            flag(player.connected), range(player.ping_ms, 0, 4095), varying(player.kills, 0xFF'FFFF),
            varying(player.revives, 0xFFFF), varying(player.points));
}

void serialize(auto& archive, Lobby& lobby) {
    archive(text(lobby.server_name, max_server_name_length), choice(lobby.phase), choice(lobby.mode),
            varying(lobby.leader), range(lobby.max_players, 1, rules::max_players), whole(lobby.starts_in),
            list(lobby.players, rules::max_players), choice(lobby.difficulty),
            range(lobby.resumes_after, 0, last_campaign_wave));
}

void serialize(auto& archive, RunStarted& run) {
    archive(varying(run.run), choice(run.mode), whole(run.seed), flag(run.ranked), choice(run.difficulty));
}

void serialize(auto& archive, Farewell& farewell) {
    archive(choice(farewell.reason));
}

void serialize(auto& archive, ClientMessage& message) {
    archive(one_of(message));
}

void serialize(auto& archive, ServerMessage& message) {
    archive(one_of(message));
}

template <typename Message>
Bytes encode(const Message& message) {
    BitWriter writer;
    writer(message);
    return writer.take();
}

template <typename Message>
std::optional<Message> decode(ByteView bytes) {
    BitReader reader(bytes);
    Message message;
    reader(message);
    return reader.finish() ? std::optional(std::move(message)) : std::nullopt;
}

template Bytes encode(const Hello&);
template Bytes encode(const Challenge&);
template Bytes encode(const Refusal&);
template Bytes encode(const StatusQuery&);
template Bytes encode(const StatusReply&);
template Bytes encode(const ClientMessage&);
template Bytes encode(const ServerMessage&);
template std::optional<Hello> decode(ByteView);
template std::optional<Challenge> decode(ByteView);
template std::optional<Refusal> decode(ByteView);
template std::optional<StatusQuery> decode(ByteView);
template std::optional<StatusReply> decode(ByteView);
template std::optional<ClientMessage> decode(ByteView);
template std::optional<ServerMessage> decode(ByteView);

} // namespace buckshot
