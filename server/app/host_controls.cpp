#include "server/app/host_controls.hpp"

#include "common/protocol/controls.hpp"

namespace buckshot::server {

std::optional<Notice> HostControls::request(const PlayerSlot& player, const Control& control,
                                            const Lobby& lobby, Instant now) {
    const Authority right = authority(lobby, player.player.id, control.kind);
    if (right == Authority::none) {
        return Notice{NoticeCode::needs_admin};
    }
    if (!applies(lobby, player.player.id, control)) {
        return Notice{NoticeCode::not_possible};
    }
    if (right == Authority::vote) {
        return call_vote(player, control, now);
    }
    // The name is copied, since a control may move the slots.
    apply(control, std::string(player.player.name), now);
    return std::nullopt;
}

std::optional<Notice> HostControls::unban(const PlayerSlot& player, const std::string& name) {
    if (!player.player.admin) {
        return Notice{NoticeCode::needs_admin};
    }
    if (!connections_.bans().remove_named(name)) {
        return Notice{NoticeCode::not_banned, name};
    }
    connections_.announce({NoticeCode::player_unbanned, name});
    return std::nullopt;
}

void HostControls::cast_ballot(PlayerId voter, bool yes) {
    if (vote_) {
        vote_->cast(voter, yes);
    }
}

void HostControls::apply(const Control& control, const std::string& by, Instant now) {
    switch (control.kind) {
    case ControlKind::kick: connections_.kick(control.target, DisconnectReason::kicked); break;
    case ControlKind::ban: ban(control.target); break;
    case ControlKind::give_lead:
        roster_.give_lead(control.target);
        connections_.announce({NoticeCode::player_leads, roster_.find(control.target)->player.name});
        break;
    case ControlKind::add_bot: roster_.set_bots(roster_.bot_count() + 1); break;
    case ControlKind::remove_bot: roster_.remove_bot(control.target); break;
    case ControlKind::hold_start:
        match_.ready_check().hold(true);
        connections_.announce({NoticeCode::start_held, by});
        break;
    case ControlKind::release_start:
        match_.ready_check().hold(false);
        connections_.announce({NoticeCode::start_released, by});
        break;
    case ControlKind::force_start:
        match_.ready_check().force(now);
        connections_.announce({NoticeCode::start_forced, by});
        break;
    case ControlKind::pause:
        match_.pause().begin();
        connections_.announce({NoticeCode::paused, by});
        break;
    case ControlKind::resume:
        match_.pause().count_down(now);
        connections_.announce({NoticeCode::unpaused, by});
        break;
    case ControlKind::restart:
        connections_.announce({NoticeCode::restarted, by});
        restart_();
        break;
    case ControlKind::count: break;
    }
}

void HostControls::update(const Lobby& lobby, Instant now) {
    if (lobby.held && !lobby.has_admin()) {
        apply({ControlKind::release_start}, "", now);
    }
    if (!vote_) {
        return;
    }
    const Control control = vote_->control();
    const bool still_wanted = !lobby.has_admin() && applies(lobby, PlayerId::none, control);
    const Vote::Result result = still_wanted ? vote_->count(roster_, now) : Vote::Result::failed;
    if (result == Vote::Result::open) {
        return;
    }
    const IdentityKey caller = vote_->caller();
    vote_.reset();
    connections_.announce(
        {result == Vote::Result::passed ? NoticeCode::vote_passed : NoticeCode::vote_failed});
    if (result == Vote::Result::failed) {
        for (PlayerSlot& slot : roster_.slots()) {
            slot.next_vote = slot.key == caller ? now + Vote::cooldown : slot.next_vote;
        }
    } else if (control.kind == ControlKind::kick) {
        connections_.admission().note_voted_out(roster_.find(control.target)->key, now);
        connections_.kick(control.target, DisconnectReason::voted_out);
    } else {
        apply(control, "", now);
    }
}

std::optional<Notice> HostControls::call_vote(const PlayerSlot& caller, const Control& control, Instant now) {
    if (vote_) {
        return Notice{NoticeCode::vote_in_progress};
    }
    if (now < caller.next_vote) {
        const auto wait = std::chrono::ceil<std::chrono::seconds>(caller.next_vote - now);
        return Notice{.code = NoticeCode::vote_too_soon, .number = static_cast<std::uint32_t>(wait.count())};
    }
    Vote vote(control, caller, roster_, now);
    switch (vote.count(roster_, now)) {
    case Vote::Result::failed: return Notice{NoticeCode::vote_needs_three};
    case Vote::Result::passed:
        apply(control, std::string(caller.player.name), now);
        break; // Nobody else is here.
    case Vote::Result::open:
        vote_ = std::move(vote);
        connections_.announce({NoticeCode::vote_called, caller.player.name});
        break;
    }
    return std::nullopt;
}

void HostControls::ban(PlayerId id) {
    // By key only: friends often share an address, and the host may be one of them.
    const PlayerSlot& slot = *roster_.find(id);
    if (connections_.bans().add({.key = slot.key, .name = slot.player.name})) {
        connections_.kick(id, DisconnectReason::banned);
    } else {
        connections_.announce({NoticeCode::too_many_bans});
    }
}

} // namespace buckshot::server
