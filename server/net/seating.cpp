// How connections get, keep and lose their slots on the roster.

#include "server/net/connections.hpp"
#include "server/net/seat_claim.hpp"

#include <fmt/format.h>

namespace buckshot::server {
namespace {

NoticeCode notice_of_kick(DisconnectReason reason) {
    switch (reason) {
    case DisconnectReason::banned: return NoticeCode::player_banned;
    case DisconnectReason::voted_out: return NoticeCode::player_voted_out;
    case DisconnectReason::idle: return NoticeCode::player_idle;
    default: return NoticeCode::player_kicked;
    }
}

} // namespace

void Connections::admit(Connection& connection, const Join& join, Instant now, const Handler& handle) {
    if (const auto refusal = admission_.refusal(connection.address, join.identity);
        refusal && !connection.local) {
        refusals_.add(connection.address, refusal->reason, join, now);
        connection.disconnect(*refusal);
        return;
    }
    const SeatClaim claim = claim_seat(connection, join, roster_, connections_);
    if (claim.undecided) {
        return;
    }
    PlayerSlot* slot = claim.own_seat;
    if (slot == nullptr && !connection.refusal_without_seat) {
        slot = join.spectate ? roster_.admit_spectator(join.name, join.identity)
                             : roster_.admit(join.name, join.identity);
    }
    if (slot == nullptr) {
        const DisconnectReason reason = connection.refusal_without_seat.value_or(
            join.spectate ? DisconnectReason::no_room_to_watch : DisconnectReason::full);
        refusals_.add(connection.address, reason, join, now);
        connection.deny(reason);
        return;
    }
    const NoticeCode newcomer = join.spectate ? NoticeCode::player_watches : NoticeCode::player_joined;
    announce_arrival(connection, *slot, claim.own_seat != nullptr ? NoticeCode::player_rejoined : newcomer);
    connection.redialled = claim.own_seat != nullptr && slot->instance == join.instance;
    seat(connection, join, *slot, now);
    handle(connection, join);
}

void Connections::close_connection_of(PlayerId id, Instant now) {
    for_each_joined([&](Connection& older) {
        if (older.player == id) {
            older.close();
            hold_slots(older, now);
        }
    });
}

void Connections::seat(Connection& connection, const Join& join, PlayerSlot& slot, Instant now) {
    close_connection_of(slot.player.id, now);
    slot.instance = join.instance;
    slot.set_kit(join.kit);
    occupy(slot, connection, now);
    connection.player = slot.player.id;
    const bool spectator = roster_.find_at_machine(slot.seat, 0) == nullptr;
    if (!spectator) {
        connection.players.push_back({slot.player.id});
    }
    connection.last_received = now;
    connection.send(Channel::reliable,
                    Welcome{connection.player, slot.seat, connection.local, !on_network(), spectator});
}

void Connections::occupy(PlayerSlot& slot, const Connection& connection, Instant now) {
    slot.address = connection.address;
    slot.local = connection.local;
    slot.silent = false;
    slot.last_active = now;
    slot.player.connected = true;
    slot.player.admin = slot.local || admission_.admins().contains(slot.key);
}

void Connections::announce_arrival(const Connection& connection, const PlayerSlot& slot, NoticeCode code) {
    const Notice notice{code, slot.player.name};
    log_(fmt::format("{} as player {} from {}", to_text(notice), static_cast<std::uint32_t>(slot.player.id),
                     to_string(connection.address)));
    for_each_joined([&](Connection& other) {
        if (&other != &connection) {
            other.send(Channel::reliable, notice);
        }
    });
}

void Connections::add_local_player(Connection& connection, const AddLocalPlayer& request, Instant now) {
    if (const ConnectedPlayer* const seated = connection.at(request.index)) {
        connection.send(Channel::reliable, Seated{request.index, seated->id});
        return;
    }
    const auto refuse = [&](NoticeCode why) {
        connection.send(Channel::reliable, Notice{why, request.name});
        connection.send(Channel::reliable, Seated{request.index});
    };
    PlayerSlot& first = *roster_.find(connection.player);
    const bool ready = first.player.ready;
    PlayerSlot* slot = roster_.find_at_machine(first.seat, request.index);
    const bool held = slot != nullptr;
    if (!held && (connection.players.empty() || connection.refusal_without_seat)) {
        refuse(NoticeCode::not_possible);
        return;
    }
    if (!held && !connection.local && !first.join_limit.take(now)) {
        refuse(NoticeCode::too_fast);
        return;
    }
    slot = held ? slot : roster_.admit_extra(request.name, first, request.index);
    if (slot == nullptr) {
        refuse(NoticeCode::no_free_place);
        return;
    }
    occupy(*slot, connection, now);
    slot->set_kit(request.kit);
    slot->player.ready = ready;
    connection.players.push_back({slot->player.id, request.index});
    connection.send(Channel::reliable, Seated{request.index, slot->player.id});
    announce_arrival(connection, *slot, held ? NoticeCode::player_rejoined : NoticeCode::player_joined);
}

void Connections::remove_local_player(Connection& connection, PlayerId id) {
    if (roster_.is_extra_of(id, connection.player)) {
        std::erase_if(connection.players, [id](const ConnectedPlayer& each) { return each.id == id; });
        free_slot(id, NoticeCode::player_left);
    }
}

void Connections::take_place(Connection& connection, Instant now) {
    if (!connection.players.empty()) {
        return;
    }
    if (connection.refusal_without_seat) {
        connection.send(Channel::reliable, Notice{NoticeCode::not_possible});
        return;
    }
    // Someone whose game crashed, and who came back to watch, must not be kept out by their own old seat.
    const auto is_own_held_seat = [key = roster_.find(connection.player)->key](const PlayerSlot& slot) {
        return slot.key == key && !slot.player.extra && slot.away();
    };
    if (const auto held = std::ranges::find_if(roster_.slots(), is_own_held_seat);
        held != roster_.slots().end()) {
        const PlayerId id = held->player.id;
        close_connection_of(id, now);
        free_slot(id, NoticeCode::player_left);
    }
    if (!roster_.promote(connection.player)) {
        connection.send(Channel::reliable,
                        Notice{NoticeCode::no_free_place, roster_.find(connection.player)->player.name});
        return;
    }
    PlayerSlot& slot = *roster_.find(connection.player);
    occupy(slot, connection, now);
    connection.players.push_back({connection.player});
    connection.send(Channel::reliable, Seated{0, connection.player});
    announce({NoticeCode::player_took_place, slot.player.name});
}

void Connections::hold_slots(const Connection& connection, Instant now) {
    for (const ConnectedPlayer& player : connection.players) {
        PlayerSlot& slot = *roster_.find(player.id);
        slot.player.connected = false;
        slot.dropped = now;
    }
}

void Connections::on_connection_lost(Connection& connection, Instant now) {
    connection.close();
    if (connection.players.empty()) {
        free_slot(connection.player, NoticeCode::player_lost_connection); // A spectator has nothing to hold.
    }
    hold_slots(connection, now);
    for (const ConnectedPlayer& player : connection.players) {
        LobbyPlayer& listed = roster_.find(player.id)->player;
        listed.ready = false;
        announce({NoticeCode::player_lost_connection, listed.name});
    }
}

void Connections::free_slot(PlayerId id, NoticeCode reason) {
    const PlayerSlot* const slot = roster_.find(id);
    if (slot == nullptr) {
        return;
    }
    std::vector<PlayerId> going{id};
    for (LocalIndex index = 1; index < max_local_players && !slot->player.extra; ++index) {
        if (const PlayerSlot* const extra = roster_.find_at_machine(slot->seat, index)) {
            going.push_back(extra->player.id);
        }
    }
    for (const PlayerId each : going) {
        announce({reason, roster_.find(each)->player.name});
        roster_.remove(each);
    }
}

void Connections::kick(PlayerId id, DisconnectReason reason, const std::string& detail) {
    // A ban or a vote keeps out a key, which all the players of a machine share.
    const bool whole_machine = reason != DisconnectReason::kicked && reason != DisconnectReason::idle;
    if (const PlayerSlot* const slot = roster_.find(id);
        slot != nullptr && slot->player.extra && whole_machine) {
        id = roster_.find_at_machine(slot->seat, 0)->player.id;
    }
    for_each_joined([&](Connection& connection) {
        if (connection.player == id) {
            connection.disconnect({reason, detail});
        } else if (const ConnectedPlayer* const extra = connection.find(id)) {
            connection.send(Channel::reliable, Seated{extra->index});
            std::erase_if(connection.players, [id](const ConnectedPlayer& each) { return each.id == id; });
        }
    });
    free_slot(id, notice_of_kick(reason));
}

void Connections::enforce_admission() {
    std::vector<std::pair<PlayerId, Disconnect>> refused;
    for (const std::span<PlayerSlot> list : {roster_.slots(), roster_.spectators()}) {
        for (PlayerSlot& slot : list) {
            if (slot.player.bot || slot.local) {
                continue;
            }
            slot.player.admin = admission_.admins().contains(slot.key);
            // An extra player goes with the first, and may be held under an address that the machine has
            // left.
            if (std::optional<Disconnect> refusal = admission_.refusal(slot.address, slot.key);
                refusal && !slot.player.extra) {
                refused.emplace_back(slot.player.id, std::move(*refusal));
            }
        }
    }
    for (const auto& [id, refusal] : refused) {
        kick(id, refusal.reason, refusal.detail);
    }
}

} // namespace buckshot::server
