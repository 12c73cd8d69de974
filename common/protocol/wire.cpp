#include "common/protocol/wire.hpp"

#include "common/game/modes/campaign_defs.hpp"
#include "common/protocol/snapshot_wire.hpp"

namespace buckshot {

namespace {

constexpr std::size_t max_id_length = 16;

/// One input command, delta-encoded against the previous one.
template <typename Archive>
void transfer_input(Archive& archive, UserCmd& cmd, const UserCmd& previous) {
    UserCmd next = Archive::is_loading::value ? previous : cmd;
    if (presence_bit(archive, next.move_x != previous.move_x || next.move_y != previous.move_y)) {
        archive(range(next.move_x, -UserCmd::max_axis, UserCmd::max_axis),
                range(next.move_y, -UserCmd::max_axis, UserCmd::max_axis));
    }
    if (presence_bit(archive, next.aim != previous.aim)) {
        archive(angle(next.aim));
    }
    archive(flag(next.fire), flag(next.reload));
    if (presence_bit(archive, next.dodge || next.ghost || next.swap || next.skill ||
                                  next.reach != previous.reach || next.choke != previous.choke ||
                                  next.from_cocoon != previous.from_cocoon)) {
        archive(flag(next.dodge), flag(next.ghost), flag(next.swap), range(next.choke, 0, max_choke),
                flag(next.from_cocoon), flag(next.skill), range(next.reach, 0, max_reach_steps));
    } else {
        next.dodge = next.ghost = next.swap = next.skill = false;
    }
    if (presence_bit(archive, next.view_tick != previous.view_tick + 1)) {
        archive(varint(next.view_tick, max_tick));
    } else {
        next.view_tick = previous.view_tick + 1;
    }
    assign_if_reading(archive, cmd, next);
}

auto optional_seed(std::optional<Seed>& seed) {
    return make_serializer([&seed](auto& archive) {
        if (presence_bit(archive, seed.has_value())) {
            archive(raw_uint(seed ? *seed : seed.emplace()));
        }
    });
}

auto local_index(LocalIndex& index, LocalIndex first = 0) {
    return range(index, static_cast<std::int64_t>(first), max_local_players - 1);
}

} // namespace

// Unencrypted messages.

void serialize(auto& archive, Hello& hello) {
    archive(literal("SPBKh"), raw_uint(hello.protocol), fixed_bytes(hello.key));
}

void serialize(auto& archive, Challenge& challenge) {
    archive(literal("SPBKc"), fixed_bytes(challenge.key), fixed_bytes(challenge.salt),
            flag(challenge.needs_password), fixed_bytes(challenge.identity.bytes),
            fixed_bytes(challenge.signature));
}

void serialize(auto& archive, ConnectionDenied& denied) {
    archive(literal("SPBKr"), raw_uint(denied.protocol), raw_uint(denied.reason));
    archive.require(denied.reason < DisconnectReason::count);
}

void serialize(auto& archive, StatusQuery& query) {
    constexpr std::string_view magic = "\xFF\xFFSPBKq";
    std::array<std::uint8_t, StatusQuery::size - magic.size() - sizeof(Timestamp16) - 1> padding{};
    archive(literal(magic), raw_uint(query.timestamp), raw_uint(query.searching), fixed_bytes(padding));
}

void serialize(auto& archive, StatusReply& reply) {
    ServerStatus& status = reply.status;
    archive(literal("\xFF\xFFSPBKs"), raw_uint(reply.timestamp), raw_uint(status.protocol),
            raw_uint(status.wave), raw_uint(status.players), raw_uint(status.max_players),
            flag(status.password), text(status.version, max_id_length), text(status.mode, max_id_length),
            text(status.name, max_server_name_length));
}

void serialize(auto& archive, SearchReply& found) {
    archive(literal("\xFF\xFFSPBKf"), raw_uint(found.server), flag(found.invite_only), found.reply);
}

void serialize(auto& archive, Probe& probe) {
    constexpr std::string_view magic = "\xFF\xFFSPBKp";
    std::array<std::uint8_t, Probe::size - magic.size() - sizeof(ProbeToken)> padding{};
    archive(literal(magic), fixed_bytes(probe.token), fixed_bytes(padding));
}

void serialize(auto& archive, ProbeAnswer& answer) {
    archive(literal("\xFF\xFFSPBKa"), fixed_bytes(answer.identity.bytes), fixed_bytes(answer.signature));
}

void serialize(auto& archive, Punch& punch) {
    archive(literal("\xFF\xFFSPBKn"), fixed_bytes(punch.proof));
}

// Encrypted messages.

void serialize(auto& archive, Ping& ping) {
    archive(raw_uint(ping.sent), flag(ping.echoes), raw_uint(ping.echo));
}

void serialize(auto& archive, LoadoutChoice& choice) {
    archive(optional_enum(choice.hunter), optional_enum(choice.gun));
}

void serialize(auto& archive, Kit& kit) {
    assign_if_reading(archive, kit.loadout, LoadoutChoice{}); // The default names a hunter and a gun.
    archive(kit.loadout, flags(kit.locked));
}

void serialize(auto& archive, Stakes& stakes) {
    archive(sparse_int(stakes.peril, max_peril));
    if (presence_bit(archive, stakes.daily.has_value())) {
        archive(raw_uint(stakes.daily ? *stakes.daily : stakes.daily.emplace()));
    }
}

void serialize(auto& archive, Join& join) {
    archive(text(join.name, max_name_length), raw_uint(join.instance), raw_uint(join.last_run),
            fixed_bytes(join.identity.bytes), fixed_bytes(join.signature), flag(join.spectate), join.kit);
}

void serialize(auto& archive, PlayerCmds& input) {
    archive(varint(input.player), varint(input.first, PlayerCmds::max_number));
    transfer_size(archive, input.cmds, PlayerCmds::max_count);
    UserCmd previous;
    for (UserCmd& cmd : input.cmds) {
        transfer_input(archive, cmd, previous);
        previous = cmd;
    }
}

void serialize(auto& archive, UserCmds& message) {
    archive(raw_uint(message.run), varint(message.acks.newest), raw_uint(message.acks.earlier_bits),
            list(message.players, max_local_players));
}

void serialize(auto& archive, AddLocalPlayer& message) {
    archive(local_index(message.index, 1), text(message.name, max_name_length), message.kit);
}

void serialize(auto& archive, RemoveLocalPlayer& message) {
    archive(varint(message.player));
}

void serialize(auto& archive, Watch& message) {
    archive(varint(message.player));
}

void serialize(auto& /*archive*/, TakePlace& /*message*/) {}

void serialize(auto& archive, SetReady& message) {
    archive(flag(message.ready));
}

void serialize(auto& archive, ChooseMode& message) {
    archive(enum_value(message.mode), enum_value(message.difficulty), sparse_int(message.peril, max_peril),
            flag(message.daily));
}

void serialize(auto& archive, ChooseSeed& message) {
    archive(optional_seed(message.seed));
}

void serialize(auto& archive, ChooseToGoOn& message) {
    archive(flag(message.go_on));
}

void serialize(auto& archive, ChooseKit& message) {
    archive(message.kit, local_index(message.index));
}

void serialize(auto& archive, PickReward& message) {
    std::optional<std::uint8_t>& option = message.pick.option;
    archive(raw_uint(message.run), varint(message.pick.serial), local_index(message.index));
    if (presence_bit(archive, option.has_value())) {
        archive(range(option ? *option : option.emplace(), 0, Choice::max_options - 1));
    }
}

void serialize(auto& archive, Buy& message) {
    archive(raw_uint(message.run), enum_value(message.order.ware), varint(message.order.serial),
            enum_value(message.order.kind), enum_value(message.order.upgrade), local_index(message.index));
}

void serialize(auto& archive, VoteForRoad& vote) {
    archive(raw_uint(vote.run), enum_value(vote.road), local_index(vote.index));
}

void serialize(auto& archive, Rename& message) {
    archive(text(message.name, max_name_length), local_index(message.index));
}

void serialize(auto& archive, SetPaused& message) {
    archive(flag(message.paused));
}

void serialize(auto& archive, SetViewSize& message) {
    archive(quantized_position(message.size.each, 1), quantized_position(message.size.group, 1));
}

void serialize(auto& /*archive*/, Leave& /*message*/) {}

void serialize(auto& archive, Control& control) {
    archive(enum_value(control.kind), varint(control.target));
}

void serialize(auto& archive, CastBallot& message) {
    archive(flag(message.yes));
}

void serialize(auto& archive, Mute& message) {
    archive(varint(message.player), flag(message.muted));
}

void serialize(auto& archive, ChooseColor& message) {
    archive(range(message.color_index, 0, tuning::max_players - 1), local_index(message.index));
}

void serialize(auto& archive, Unban& message) {
    archive(text(message.name, max_name_length));
}

void serialize(auto& archive, Chat& chat) {
    archive(varint(chat.from), text(chat.text, max_chat_length));
}

void serialize(auto& archive, MapPing& map_ping) {
    archive(varint(map_ping.from), quantized_position(map_ping.position, 1));
}

void serialize(auto& archive, Welcome& welcome) {
    archive(varint(welcome.player), raw_uint(welcome.seat), flag(welcome.local), flag(welcome.can_pause),
            flag(welcome.spectator));
}

void serialize(auto& archive, Seated& seated) {
    archive(local_index(seated.index), varint(seated.player));
}

void serialize(auto& archive, LobbyPlayer& player) {
    // These widths let sixteen players with the longest names fit in one packet.
    archive(varint(player.id), text(player.name, max_name_length),
            range(player.color_index, 0, tuning::max_players - 1), flag(player.bot), flag(player.ready),
            flag(player.connected), range(player.ping_ms, 0, 4095), varint(player.kills, 0xFF'FFFF),
            varint(player.revives, 0xFFFF), varint(player.points), flag(player.admin), flag(player.muted),
            enum_value(player.ballot), flag(player.extra), player.loadout);
}

void serialize(auto& archive, Spectators& spectators) {
    archive(list(spectators.list, max_spectators));
}

void serialize(auto& archive, VoteStatus& vote) {
    archive(vote.control, range(vote.needed, 1, tuning::max_players), raw_uint(vote.seconds_left));
}

void serialize(auto& archive, ResumePoint& point) {
    archive(range(point.wave, 1, last_campaign_wave), flag(point.in_lull), flag(point.retry));
}

void serialize(auto& archive, Lobby& lobby) {
    archive(text(lobby.server_name, max_server_name_length), enum_value(lobby.phase), enum_value(lobby.mode),
            varint(lobby.leader), range(lobby.max_players, 1, tuning::max_players), raw_uint(lobby.starts_in),
            list(lobby.players, tuning::max_players), enum_value(lobby.difficulty), optional(lobby.resume),
            flag(lobby.held), flag(lobby.paused), flag(lobby.mode_locked), optional(lobby.vote), lobby.stakes,
            optional_seed(lobby.seed), enum_value(lobby.go_on));
}

void serialize(auto& archive, RunStarted& run) {
    archive(varint(run.run), enum_value(run.mode), raw_uint(run.seed), flag(run.ranked),
            enum_value(run.difficulty), raw_uint(run.id), flag(run.retried), run.stakes);
}

void serialize(auto& archive, Builds::Entry& entry) {
    archive(varint(entry.player), entry.build);
}

void serialize(auto& archive, Builds& builds) {
    archive(raw_uint(builds.run), list(builds.entries, tuning::max_players));
}

void serialize(auto& archive, FoeScore& score) {
    archive(varint(score.kills), varint(score.deaths));
}

void serialize(auto& archive, FoeAttack& attack) {
    archive(enum_value(attack.foe), enum_value(attack.weapon));
}

void serialize(auto& /*archive*/, OwnTail& /*tail*/) {}

void serialize(auto& archive, DamageSource& source) {
    archive(variant(source));
}

void serialize(auto& archive, TerrainUpdate::Change& timed) {
    archive(range(timed.change.index, 0, tile_count - 1), enum_value(timed.change.cell.tile),
            flag(timed.change.cell.cracked), range(timed.age, 0, TerrainUpdate::max_age));
}

void serialize(auto& archive, TerrainUpdate& update) {
    archive(raw_uint(update.run), varint(update.tick, max_tick), optional_enum(update.layout),
            list(update.changes, TerrainUpdate::max_changes));
}

void serialize(auto& archive, RecordUpdate& update) {
    archive(varint(update.player), optional(update.record.killed_by), flag(update.complete));
    for (std::uint32_t& stat : update.record.stats.values) {
        archive(varint(stat));
    }
    for (FoeScore& score : update.record.foes.values) {
        archive(unless_default(score));
    }
}

void serialize(auto& archive, Disconnect& disconnect) {
    archive(enum_value(disconnect.reason), text(disconnect.detail, max_chat_length));
}

void serialize(auto& archive, Notice& notice) {
    archive(enum_value(notice.code), text(notice.name, max_name_length), varint(notice.number));
}

void serialize(auto& archive, ClientMessage& message) {
    archive(variant(message));
}

void serialize(auto& archive, ServerMessage& message) {
    archive(variant(message));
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
template Bytes encode(const ConnectionDenied&);
template Bytes encode(const StatusQuery&);
template Bytes encode(const StatusReply&);
template Bytes encode(const SearchReply&);
template Bytes encode(const Probe&);
template Bytes encode(const ProbeAnswer&);
template Bytes encode(const Punch&);
template Bytes encode(const ClientMessage&);
template Bytes encode(const ServerMessage&);
template std::optional<Hello> decode(ByteView);
template std::optional<Challenge> decode(ByteView);
template std::optional<ConnectionDenied> decode(ByteView);
template std::optional<StatusQuery> decode(ByteView);
template std::optional<StatusReply> decode(ByteView);
template std::optional<SearchReply> decode(ByteView);
template std::optional<Probe> decode(ByteView);
template std::optional<ProbeAnswer> decode(ByteView);
template std::optional<Punch> decode(ByteView);
template std::optional<ClientMessage> decode(ByteView);
template std::optional<ServerMessage> decode(ByteView);

} // namespace buckshot
