// The server's handler for each type of client message.

#include "common/protocol/controls.hpp"
#include "server/app/server.hpp"

#include <fmt/format.h>

namespace buckshot::server {

void Server::handle(Connection& connection, const Join& join) {
    if (!rules_.motd.empty() && !connection.redialled) {
        connection.send(Channel::reliable, Chat{PlayerId::none, rules_.motd});
    }
    if (connection.players.empty()) {
        return;
    }
    if (!connection.redialled && !connection.local) {
        saves_.on_arrival(join.identity);
    }
    // This player was in the saved run when the server last stopped, and has been redialling since.
    if (match_.will_resume(join.last_run)) {
        roster_.find(connection.player)->player.ready = true;
        match_.ready_check().crew_is_redialling(now_);
    }
}

void Server::handle(Connection& connection, const UserCmds& inputs) {
    if (connection.run != 0 && inputs.run == static_cast<RunTag>(connection.run)) {
        for (const PlayerCmds& cmds : inputs.players) {
            if (ConnectedPlayer* const player = connection.find(cmds.player)) {
                player->inputs.receive(cmds);
            }
        }
        connection.replicator.acknowledge(inputs.acks);
        connection.downstream.congestion().on_acks(inputs.acks, now_);
    }
}

void Server::handle(Connection& connection, const SetReady& request) {
    if (match_.phase() != MatchPhase::playing) {
        for (const ConnectedPlayer& player : connection.players) {
            roster_.find(player.id)->player.ready = request.ready;
        }
    }
}

void Server::handle(Connection& connection, const ChooseMode& request) {
    if (!may_choose_run(connection)) {
        return;
    }
    const bool playing = match_.phase() == MatchPhase::playing;
    if (playing && !within_control_limit(connection)) {
        return;
    }
    // Between runs the lobby shows the choice.
    if (playing && request.mode != match_.settings().mode) {
        connections_.announce({NoticeCode::next_run, std::string(def(request.mode).id)});
    } else if (playing && request.difficulty != match_.settings().difficulty) {
        connections_.announce({NoticeCode::next_run, std::string(difficulty_ids[request.difficulty])});
    }
    match_.choose(request.mode, request.difficulty, request.peril, request.daily);
}

void Server::handle(Connection& connection, const ChooseSeed& request) {
    if (may_choose_run(connection)) {
        match_.choose_seed(request.seed);
    }
}

void Server::handle(Connection& connection, const ChooseToGoOn& request) {
    if (may_choose_run(connection)) {
        match_.choose_to_go_on(request.go_on);
    }
}

void Server::handle(Connection& connection, const ChooseKit& request) {
    if (PlayerSlot* const slot = slot_at(connection, request.index)) {
        slot->set_kit(request.kit);
        if (match_.settings().range && match_.phase() == MatchPhase::playing) {
            match_.equip(*slot);
        }
    }
}

void Server::handle(Connection& connection, const PickReward& request) {
    const ConnectedPlayer* const picker = connection.at(request.index);
    if (picker != nullptr && connection.run == match_.totals().runs &&
        request.run == static_cast<RunTag>(connection.run)) {
        roster_.find(picker->id)->last_active = now_;
        match_.pick(picker->id, request.pick);
    }
}

void Server::handle(Connection& connection, const Buy& request) {
    const ConnectedPlayer* const buyer = connection.at(request.index);
    if (buyer != nullptr && connection.run == match_.totals().runs &&
        request.run == static_cast<RunTag>(connection.run)) {
        roster_.find(buyer->id)->last_active = now_;
        match_.order(buyer->id, request.order);
    }
}

void Server::handle(Connection& connection, const VoteForRoad& vote) {
    const ConnectedPlayer* const voter = connection.at(vote.index);
    if (voter != nullptr && connection.run == match_.totals().runs &&
        vote.run == static_cast<RunTag>(connection.run)) {
        roster_.find(voter->id)->last_active = now_;
        match_.vote_for_road(voter->id, vote.road);
    }
}

void Server::handle(Connection& connection, const Rename& request) {
    PlayerSlot* const slot = slot_at(connection, request.index);
    if (slot != nullptr && request.name != slot->player.name &&
        roster_.find(connection.player)->chat_limit.take(now_)) {
        const std::string before = slot->player.name;
        roster_.rename(*slot, request.name);
        log_(fmt::format("{} is now called {}", before, slot->player.name));
    }
}

void Server::handle(Connection& connection, const Chat& chat) {
    if (PlayerSlot& slot = *roster_.find(connection.player);
        !chat.text.empty() && slot.chat_limit.take(now_)) {
        log_(fmt::format("<{}> {}", slot.player.name, chat.text));
        relay(slot, Chat{connection.player, chat.text});
    }
}

void Server::handle(Connection& connection, const MapPing& map_ping) {
    const PlayerId from = connection.find(map_ping.from) != nullptr ? map_ping.from : connection.player;
    if (PlayerSlot& slot = *roster_.find(connection.player);
        !connection.players.empty() && slot.chat_limit.take(now_)) {
        relay(slot, MapPing{from, map_ping.position});
    }
}

void Server::handle(Connection& connection, const SetPaused& request) {
    connection.menu_open = request.paused;
}

void Server::handle(Connection& connection, const SetViewSize& request) {
    connection.replicator.set_view_size(request.size);
}

void Server::handle(Connection& connection, const Control& control) {
    // A machine's own players drop out instead. A vote to kick one would remove the whole machine.
    if (control.kind == ControlKind::kick && roster_.is_extra_of(control.target, connection.player)) {
        connection.send(Channel::reliable, Notice{NoticeCode::not_possible});
    } else if (within_control_limit(connection)) {
        if (const auto refusal =
                controls_.request(*roster_.find(connection.player), control, lobby(), now_)) {
            connection.send(Channel::reliable, *refusal);
        }
    }
}

void Server::handle(Connection& connection, const CastBallot& ballot) {
    controls_.cast_ballot(connection.player, ballot.yes);
}

void Server::handle(Connection& connection, const Mute& request) {
    const PlayerSlot* const other = roster_.find(request.player);
    if (other == nullptr || other->player.bot || other->seat == roster_.find(connection.player)->seat) {
        connection.send(Channel::reliable, Notice{NoticeCode::not_possible});
        return;
    }
    std::vector<IdentityKey>& muted = roster_.find(connection.player)->muted;
    std::erase(muted, other->key);
    if (request.muted) {
        muted.push_back(other->key);
    }
    if (muted.size() > PlayerSlot::max_muted) {
        muted.erase(muted.begin());
    }
}

void Server::handle(Connection& connection, const ChooseColor& request) {
    const ConnectedPlayer* const wearer = connection.at(request.index);
    if (wearer == nullptr) {
        return;
    }
    if (!is_color_free(lobby(), wearer->id, request.color_index)) {
        connection.send(Channel::reliable, Notice{NoticeCode::color_taken});
    } else if (within_control_limit(connection)) {
        roster_.set_color(*roster_.find(wearer->id), request.color_index);
    }
}

void Server::handle(Connection& connection, const Unban& request) {
    if (within_control_limit(connection)) {
        if (const auto refusal = controls_.unban(*roster_.find(connection.player), request.name)) {
            connection.send(Channel::reliable, *refusal);
        }
    }
}

void Server::handle(Connection& connection, const AddLocalPlayer& request) {
    connections_.add_local_player(connection, request, now_);
}

void Server::handle(Connection& connection, const RemoveLocalPlayer& request) {
    connections_.remove_local_player(connection, request.player);
}

void Server::handle(Connection& connection, const Watch& request) {
    if (match_.world() && match_.world()->find(request.player) != nullptr) {
        connection.watched = request.player;
    }
}

void Server::handle(Connection& connection, const TakePlace& /*request*/) {
    if (connection.players.empty() && within_control_limit(connection)) {
        connections_.take_place(connection, now_);
        if (!connection.players.empty()) {
            saves_.on_arrival(roster_.find(connection.player)->key);
        }
    }
}

PlayerSlot* Server::slot_at(const Connection& connection, LocalIndex index) {
    if (const ConnectedPlayer* const player = connection.at(index)) {
        return roster_.find(player->id);
    }
    return index == 0 ? roster_.find(connection.player) : nullptr;
}

bool Server::may_choose_run(Connection& connection) const {
    const bool allowed = may_choose_mode(lobby(), connection.player);
    if (!allowed) {
        connection.send(Channel::reliable,
                        Notice{rules_.lock_mode ? NoticeCode::needs_admin : NoticeCode::needs_lead});
    }
    return allowed;
}

bool Server::within_control_limit(Connection& connection) {
    const bool allowed = roster_.find(connection.player)->control_limit.take(now_);
    if (!allowed) {
        connection.send(Channel::reliable, Notice{NoticeCode::too_fast});
    }
    return allowed;
}

void Server::relay(const PlayerSlot& from, const ServerMessage& message) {
    connections_.for_each_joined([&](Connection& connection) {
        if (!roster_.find(connection.player)->has_muted(from)) {
            connection.send(Channel::reliable, message);
        }
    });
}

} // namespace buckshot::server
