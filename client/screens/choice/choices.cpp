#include "client/screens/choice/choices.hpp"

#include "client/screens/core/sofa_widgets.hpp"

namespace buckshot::app {

void Choices::update(const SessionManager& sessions, const input::Controls& controls, Instant now) {
    const GameSession* const session = sessions.session();
    // The bot answers for itself.
    if (session == nullptr || session->phase() != SessionPhase::playing || sessions.options().autoplay) {
        *this = {};
        return;
    }
    const View& view = session->client.view();
    if (view.run != run_) {
        *this = {};
        run_ = view.run;
    }
    follow_players(view);
    if (view.match_state.phase() != CampaignPhase::lull) {
        lull_cards_close_.reset();
    }
    const ChoiceMode next =
        session->shopping() ? mode_in_lull(sessions, controls, now) : mode_in_fight(sessions);
    if (next != mode_) {
        restart_guards();
    }
    mode_ = next;
}

void Choices::follow_players(const View& view) {
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        const LocalPlayerView* const local = view.local_at(index);
        std::optional<Seat>& own = seats_[index];
        if (local == nullptr || !local->choice || local->choice->options.empty()) {
            own.reset();
            continue;
        }
        if (!own || own->serial != local->choice->serial ||
            (own->answered && view.tick - *own->answered > answer_timeout)) {
            own = Seat{.serial = local->choice->serial, .arrived = view.tick};
        }
        own->is_last = local->choice->waiting == 0;
    }
}

bool Choices::has_more(LocalIndex player) const {
    return seats_[player] && (!seats_[player]->answered || !seats_[player]->is_last);
}

ChoiceMode Choices::mode_in_lull(const SessionManager& sessions, const input::Controls& controls,
                                 Instant now) {
    bool any_due = false;
    bool any_done = false;
    for (const LocalPlayerView& local : sessions.session()->client.view().local_players) {
        any_due = any_due || (has_more(local.index) && !lacks_pad(sessions, controls, local.index));
        any_done = any_done || !has_more(local.index);
    }
    if (any_due && any_done) {
        lull_cards_close_ = lull_cards_close_.value_or(now + patience);
    }
    return any_due && now < lull_cards_close_.value_or(Instant::max()) ? ChoiceMode::lull
                                                                       : ChoiceMode::hidden;
}

ChoiceMode Choices::mode_in_fight(const SessionManager& sessions) const {
    const GameClient& client = sessions.session()->client;
    const View& view = client.view();
    // The market is about to open, or the server would refuse an answer.
    if (std::ranges::any_of(view.local_players, is_shopping) || view.match_state.freezes_players() ||
        client.lobby().paused) {
        return ChoiceMode::hidden;
    }
    if (!client.can_pause() || sessions.roster().count() > 1) {
        return ChoiceMode::corner;
    }
    if (!has_more(0)) {
        return ChoiceMode::hidden;
    }
    const bool is_relic = std::holds_alternative<Relic>(view.local_at(0)->choice->options.front());
    const bool too_soon =
        is_relic && mode_ != ChoiceMode::paused && view.tick < seats_[0]->arrived + relic_delay;
    return too_soon ? ChoiceMode::hidden : ChoiceMode::paused;
}

bool Choices::answer(GameClient& client, LocalIndex player, std::size_t which) {
    Seat* const own = seat(player);
    const LocalPlayerView* const local = client.view().local_at(player);
    if (own == nullptr || own->answered || local == nullptr || !local->choice ||
        (which != pass_answer && which >= local->choice->options.size())) {
        return false;
    }
    client.pick(which == pass_answer ? std::nullopt : std::optional(static_cast<std::uint8_t>(which)),
                player);
    own->cursor = which;
    own->answered = client.view().tick;
    return true;
}

void Choices::restart_guards() {
    for (std::optional<Seat>& each : seats_) {
        if (each) {
            each->shown.reset();
            each->guard.reset();
        }
    }
}

std::optional<std::size_t> Choices::Seat::keyed_answer(const input::InputFrame& frame, Instant now) {
    shown = shown.value_or(now);
    const auto pressed = std::ranges::find_if(frame.actions, input::is_card_action);
    return pressed != frame.actions.end() && now - *shown >= PressGuard::idle_time
               ? std::optional(answer_of(*pressed))
               : std::nullopt;
}

std::size_t answer_of(input::Action action) {
    return static_cast<std::size_t>(std::ranges::find(input::card_actions, action) -
                                    input::card_actions.begin());
}

} // namespace buckshot::app
