#include "client/screens/screen_manager.hpp"

#include "client/screens/core/badges.hpp"
#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/confirm.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/ingame/ingame_screens.hpp"
#include "client/screens/journal/journal_screen.hpp"
#include "client/screens/lobby/lobby_screens.hpp"
#include "client/screens/menu/menu_screens.hpp"
#include "client/screens/options/options_screens.hpp"
#include "client/screens/prepare/prepare_screens.hpp"
#include "client/screens/story/story.hpp"
#include "client/screens/summary/summary_screens.hpp"
#include "client/screens/team/team_screens.hpp"

namespace buckshot::app {
namespace {

template <typename... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};

/// A reply that the host pastes goes to the server, whatever screen is up, and never into the chat line.
void take_pasted_replies(GameSession& session, std::vector<ui::Edit>& edits) {
    std::erase_if(edits, [&session](const ui::Edit& edit) {
        const std::string* const text = std::get_if<std::string>(&edit);
        const bool is_reply = text != nullptr && mentions_reply(*text);
        if (is_reply) {
            session.accept_reply(*text);
        }
        return is_reply;
    });
}

} // namespace

ScreenManager::ScreenManager(SessionManager& sessions, profile::Profile& profile, input::Controls& controls)
    : sessions_(sessions),
      profile_(profile),
      controls_(controls),
      stack_([this](const route::Route& route) { return make_screen(route); }, [this] { profile_.save(); }) {
    stack_.push(title_screen(stack_, sessions_, controls_));
}

void ScreenManager::show(ui::Gui& gui, ui::Rect bounds, ui::MenuInput input,
                         const input::InputFrames& frames) {
    frames_ = frames;
    sync_with_session();
    choices_.update(sessions_, controls_, input.now);
    if (&stack_.top() != quit_prompt_) {
        quit_prompt_ = nullptr;
    }
    stack_.release_closed();
    if (GameSession* const session = sessions_.real_session();
        session != nullptr && session->role == NetRole::host) {
        take_pasted_replies(*session, input.edits);
    }
    Screen& screen = stack_.top();
    // With no menu over a run, the play screen says the same things.
    const bool has_badges = phase_ && !in_gameplay();
    gui.begin(bounds, std::move(input), screen.state);
    const bool was_in_gameplay = in_gameplay();
    screen.show(gui);
    update_menu_users(was_in_gameplay);
    if (playing() && was_in_gameplay && !sessions_.options().autoplay) {
        join_hint_.show(gui, controls_);
    }
    if (playing() && was_in_gameplay && sessions_.on_range()) {
        draw_range_plate(gui, sessions_, controls_);
    }
    ui::run_text_edit(gui);
    if (!shopping() && !choosing() && !watching()) {
        show_menu_prompts(controls_, menu_user(), gui);
    }
    if (anyone_playing()) {
        gui.set_shade(ui::theme::none);
    }
    gui.end();
    if (anyone_playing() && !was_in_gameplay && !playing()) {
        // The others at this machine fight on behind one player's menu. A panel is several fills deep.
        gui.draw().fade_fills(0.16F);
    }
    if (has_badges && sessions_.real_session() != nullptr) {
        draw_badges(gui, *sessions_.real_session());
    }
    change_session();
}

void ScreenManager::change_session() {
    if (sessions_.leaving() && sessions_.on_range()) {
        close_session_screens();
        sessions_.leave_range();
    } else if (sessions_.leaving()) {
        end_session();
    } else if (sessions_.wants_range()) {
        close_session_screens();
        sessions_.enter_range();
    }
}

void ScreenManager::close_session_screens() {
    if (phase_) {
        stack_.close_down_to(menu_count_);
    }
    phase_.reset();
}

void ScreenManager::ask_to_quit() {
    const GameSession* const session = sessions_.real_session();
    const std::string consequence = session != nullptr ? consequence_of_leaving(*session) : "";
    if (consequence.empty() || &stack_.top() == quit_prompt_) {
        stack_.quit();
        return;
    }
    stack_.open(route::Confirm{"QUIT?", consequence, "QUIT", [this] { stack_.quit(); }});
    quit_prompt_ = &stack_.top();
    menu_users_.reset();
}

void ScreenManager::end_session() {
    // After a failed join, the player goes back to where they typed the address.
    if (const GameSession* const session = sessions_.real_session();
        session != nullptr && session->admitted) {
        stack_.close_down_to(1);
    }
    close_session_screens();
    sessions_.end();
    ending_shown_for_.reset();
    unsent_chat_.reset();
}

bool ScreenManager::paused() const {
    return phase_ == SessionPhase::playing &&
           (choices_.pauses_game() || (sessions_.session()->role == NetRole::solo && !in_gameplay()));
}

bool ScreenManager::anyone_playing() const {
    return std::ranges::any_of(sessions_.roster().players(),
                               [this](LocalIndex player) { return context(player) == input::Context::play; });
}

LocalIndex ScreenManager::menu_user() const {
    if (shopping()) {
        return 0;
    }
    if (const LocalIndex latest = controls_.latest_player(); context(latest) != input::Context::play) {
        return latest;
    }
    for (const LocalIndex player : sessions_.roster().players()) {
        if (menu_users_[player]) {
            return player;
        }
    }
    return 0;
}

void ScreenManager::update_menu_users(bool was_in_gameplay) {
    const bool at_market =
        phase_ == SessionPhase::playing && sessions_.session() != nullptr && sessions_.session()->shopping();
    const bool market_opened = !std::exchange(was_at_market_, at_market) && at_market;
    if (phase_ != SessionPhase::playing || in_gameplay()) {
        menu_users_.reset();
        return;
    }
    const bool had_users = menu_users_.any();
    // A line that one player is typing stays theirs.
    const bool may_add = was_in_gameplay || (had_users && !stack_.top().state.text_edit);
    for (LocalIndex player = 0; player < max_local_players; ++player) {
        const auto pressed = [&](input::Action action) {
            return std::ranges::count(frames_[player].actions, action) > 0;
        };
        const bool asks = pressed(input::Action::pause) || (was_in_gameplay && pressed(input::Action::chat));
        menu_users_[player] = (menu_users_[player] || (may_add && asks)) && sessions_.roster().has(player) &&
                              !controls_.unplugged(player);
    }
    // A menu that is only some players' closes if none of them is left, or as the market opens for the
    // others.
    const bool hides_market =
        market_opened && menu_users_.count() < sessions_.roster().count() && !stack_.top().state.text_edit;
    if (had_users && (menu_users_.none() || hides_market) && !paused()) {
        stack_.close_down_to(menu_count_ + 1);
    }
}

input::Context ScreenManager::context(LocalIndex player) const {
    if (playing()) {
        return input::Context::play;
    }
    if (phase_ == SessionPhase::playing && menu_users_.any() && !menu_users_[player]) {
        const GameSession& session = *sessions_.session();
        if (!paused() && !session.client.lobby().paused && !session.shopping() &&
            !session.client.spectating()) {
            return input::Context::play;
        }
    }
    if (choosing() && choices_.mode() == ChoiceMode::paused) {
        return input::Context::cards;
    }
    if (shopping() || choosing() || watching()) {
        return input::Context::market;
    }
    return stack_.top().state.text_edit ? input::Context::typing : input::Context::menu;
}

ScreenPtr ScreenManager::make_screen(const route::Route& route) {
    return std::visit(
        Overloaded{
            [this](const route::Prepare& to) {
                return solo_setup_screen(stack_, sessions_, controls_, to.match);
            },
            [this](route::ChooseLoadout to) { return loadout_screen(stack_, sessions_, to.player); },
            [this](const route::Rules& to) { return rules_screen(stack_, sessions_, to); },
            [this](route::Coop) { return coop_screen(stack_, sessions_); },
            [this](const route::Saves& to) { return saves_screen(stack_, sessions_, to); },
            [this](const route::Host& to) { return host_screen(stack_, sessions_, to.saved_run); },
            [this](const route::Join& to) {
                return sessions_.in_page() ? page_join_screen(stack_, sessions_, to.spectate)
                                           : join_screen(stack_, sessions_, profile_, to.address);
            },
            [this](route::LanSearch) { return search_screen(stack_, sessions_); },
            [this](route::Achievements) { return achievements_screen(stack_, profile_); },
            [this](route::Journal) { return journal_screen(stack_, profile_); },
            [this](route::Credits) { return credits_screen(stack_); },
            [this](route::Options) { return options_screen(stack_, sessions_, profile_); },
            [this](route::Bindings) { return bindings_screen(stack_, profile_, controls_, frames_[0]); },
            [this](route::Files) { return files_screen(stack_, sessions_); },
            [this](route::HighScores to) { return scores_screen(stack_, profile_, to); },
            [this](route::Intro) {
                profile_.settings().story_seen = true;
                return intro_screen(stack_, controls_);
            },
            [this](route::Pause to) {
                return sessions_.on_range() ? loadout_screen(stack_, sessions_, to.opened_by)
                                            : pause_screen(stack_, sessions_, controls_, to.opened_by);
            },
            [this](route::Sofa to) { return sofa_screen(stack_, sessions_, controls_, to.player); },
            [this](route::Build to) { return build_screen(stack_, sessions_.session()->client, to.player); },
            [this](route::Summary to) {
                return summary_screen(stack_, sessions_.session()->client, to.player);
            },
            [this](route::Chat to) { return chat_screen(stack_, sessions_, to.by_pointer); },
            [this](route::Team) { return team_screen(stack_, sessions_); },
            [this](route::Teammate to) { return teammate_screen(stack_, *sessions_.session(), to.player); },
            [this](route::Hat) { return hat_screen(stack_, *sessions_.session()); },
            [this](route::Bans) { return bans_screen(stack_, *sessions_.session()); },
            [this](route::Invite) {
                return sessions_.in_page() ? make_screen(route::Link{})
                                           : invite_screen(stack_, *sessions_.session());
            },
            [this](route::Addresses) { return addresses_screen(stack_, *sessions_.session()); },
            [this](route::Link) {
                return link_screen(stack_, *sessions_.session(), sessions_.options().page);
            },
            [this](const route::Confirm& to) { return confirm_screen(stack_, to); },
        },
        route);
}

ScreenPtr ScreenManager::make_phase_screen(SessionPhase phase) {
    switch (phase) {
    case SessionPhase::lobby: return lobby_screen(stack_, sessions_, controls_);
    case SessionPhase::playing: return play_screen(stack_, sessions_, profile_, controls_, frames_, choices_);
    case SessionPhase::game_over: return game_over_screen(stack_, sessions_, controls_);
    default: return waiting_screen(sessions_);
    }
}

void ScreenManager::sync_with_session() {
    const GameSession* const session = sessions_.session();
    if (session == nullptr || (session->phase() == phase_ && session->client.view().run == run_)) {
        return;
    }
    if (session->phase() == SessionPhase::ended) {
        explain_end();
        return;
    }
    const std::optional<ui::TextEdit>& edit = stack_.top().state.text_edit;
    if (edit && edit->id == chat_field.label.id && edit->state == ui::TextEditState::editing) {
        unsent_chat_ = edit;
    }
    // A new phase or a new run closes any menu that is over the session, so that the player sees it.
    menu_count_ = phase_ ? menu_count_ : stack_.size();
    stack_.close_down_to(menu_count_);
    phase_ = session->phase();
    menu_users_.reset();
    run_ = session->client.view().run;
    stack_.push(make_phase_screen(*phase_));
    open_story_if_due();
    resume_chat();
}

void ScreenManager::explain_end() {
    const GameSession& session = *sessions_.session();
    ScreenPtr explanation;
    if (session.client.end_reason() == EndReason::server_key_changed) {
        explanation = changed_key_screen(stack_, sessions_, profile_);
    } else if (session.client.end_reason() == EndReason::full && !sessions_.join_is_scripted()) {
        explanation = full_server_screen(stack_, sessions_);
    } else {
        explanation = disconnected_screen(stack_, session.admitted, session.end_message());
        if (sessions_.join_error()) {
            stack_.quit();
        }
    }
    // A page joins its server before the player can give a password, so it asks for one now.
    const bool asks_password =
        sessions_.in_page() && menu_count_ <= 1 && session.client.end_reason() == EndReason::wrong_password;
    const bool explains = !asks_password || !session.password.empty();
    end_session();
    if (asks_password) {
        stack_.open(route::Join{});
    }
    if (explains) {
        stack_.push(std::move(explanation));
    }
}

void ScreenManager::open_story_if_due() {
    const GameSession& session = *sessions_.session();
    const View& view = session.client.view();
    if (const CampaignState* const campaign = view.match_state.campaign();
        campaign != nullptr && phase_ == SessionPhase::game_over && view.outcome == Outcome::won) {
        // The ending is told once, however often the player comes back from the range or wins a loop.
        if (campaign->loop == 0 && std::exchange(ending_shown_for_, view.run) != view.run) {
            stack_.push(ending_screen(stack_, controls_, campaign->won_without_companion));
        }
        return;
    }
    // Show the opening only where the game waits: in a solo run, which pauses, or in a co-op lobby.
    const bool before_campaign =
        session.role == NetRole::solo
            ? phase_ == SessionPhase::playing && view.mode == Mode::campaign && loop_of(view) == 0
            : phase_ == SessionPhase::lobby && session.client.lobby().mode == Mode::campaign;
    if (before_campaign && sessions_.should_show_intro()) {
        stack_.open(route::Intro{});
    }
}

void ScreenManager::resume_chat() {
    if (!unsent_chat_ || phase_ == SessionPhase::joining || phase_ == SessionPhase::rejoining) {
        return;
    }
    // The lobby has a chat line of its own.
    if (phase_ != SessionPhase::lobby) {
        stack_.open(route::Chat{});
    }
    stack_.top().state.text_edit = std::exchange(unsent_chat_, std::nullopt);
}

} // namespace buckshot::app
