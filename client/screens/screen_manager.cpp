#include "client/screens/screen_manager.hpp"

#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/core/screens.hpp"
#include "client/screens/run_result.hpp"
#include "client/ui/text_field.hpp"
#include "common/base/utf8.hpp"
#include "common/storage/versioned_file.hpp"

#include <utility>

namespace buckshot::app {
namespace {

ScreenPtr screen_for(ScreenManager& screens, SessionPhase phase) {
    switch (phase) {
    case SessionPhase::lobby: return lobby_screen();
    case SessionPhase::playing: return play_screen();
    case SessionPhase::game_over: return game_over_screen(screens);
    default: return waiting_screen();
    }
}

} // namespace

ScreenManager::ScreenManager(ClientOptions options, input::Controls& controls, EmbeddedServer::Drive drive)
    : options_(std::move(options)), controls_(&controls), drive_(drive), profile_(options_.data_dir) {
    find_recovery_point();
    menus_.push_back(title_screen());
    if (options_.connect) {
        join(*options_.connect, options_.listen.password);
    } else if (options_.host) {
        host(options_.listen, options_.match);
    } else if (options_.start || options_.autoplay || options_.match.resume) {
        play_solo(options_.match);
    }
}

void ScreenManager::show(ui::Gui& gui, ui::Rect bounds, ui::MenuInput input, const input::InputFrame& frame) {
    frame_ = frame;
    sync_with_session();
    closed_.clear();
    Screen& screen = top();
    gui.begin(bounds, std::move(input), screen.state);
    screen.show(*this, gui);
    ui::run_text_edit(gui);
    show_menu_prompts(*this, gui);
    gui.end();
    if (leaving_) {
        end_session();
    }
}

void ScreenManager::shut_down() {
    end_session();
    profile_.save();
}

void ScreenManager::open(ScreenPtr screen) {
    (phase_ ? session_screens_ : menus_).push_back(std::move(screen));
}

void ScreenManager::close() {
    if (std::vector<ScreenPtr>& stack = phase_ ? session_screens_ : menus_; stack.size() > 1) {
        close_last(stack);
    }
}

MatchSettings ScreenManager::new_match(Mode mode) const {
    MatchSettings match = options_.match;
    match.resume.reset();
    if (mode != match.mode) {
        match.mode = mode;
        match.population = 0;
    }
    return match;
}

MatchSettings ScreenManager::continued_match() const {
    MatchSettings match = new_match(Mode::campaign).resuming(recovery_point_.value());
    match.first_wave = 1;
    return match;
}

void ScreenManager::play_solo(const MatchSettings& match) {
    JoinSettings join = join_settings("the game");
    join.auto_ready = true;
    session_ = std::make_unique<GameSession>(match, std::nullopt, std::move(join), drive_, options_.data_dir);
}

void ScreenManager::host(ListenSettings listen, const MatchSettings& match) {
    listen.name = player_name() + "'s game";
    JoinSettings join = join_settings(listen.name);
    join.password = listen.password;
    session_ = std::make_unique<GameSession>(match, listen, std::move(join), drive_, options_.data_dir);
}

void ScreenManager::join(const Endpoint& server, const std::string& password) {
    JoinSettings join = join_settings(to_string(server));
    join.password = password;
    session_ = std::make_unique<GameSession>(server, options_.listen.bind, std::move(join));
}

const std::string& ScreenManager::player_name() const {
    return options_.name.empty() ? profile_.settings().name : options_.name;
}

void ScreenManager::rename(std::string_view name) {
    const std::string clean = clean_text(name, max_name_length);
    if (clean.empty() || clean == player_name()) {
        return;
    }
    options_.name.clear();
    profile_.settings().name = clean;
    if (session_) {
        session_->client.rename(clean);
    }
}

void ScreenManager::set_full_screen(bool on) {
    options_.window.reset();
    profile_.settings().full_screen = on;
}

bool ScreenManager::paused() const {
    return phase_ == SessionPhase::playing && session_->role == NetRole::solo && !in_gameplay();
}

input::Context ScreenManager::context() const {
    if (playing()) {
        return input::Context::play;
    }
    if (shopping()) {
        return input::Context::market;
    }
    return top().state.text_edit ? input::Context::typing : input::Context::menu;
}

JsonObject ScreenManager::report() const {
    return session_ ? session_->client.report() : last_report_;
}

JoinSettings ScreenManager::join_settings(std::string server_label) const {
    return {.name = player_name(),
            .server_label = std::move(server_label),
            .auto_ready = options_.start,
            .autoplay = options_.autoplay};
}

Screen& ScreenManager::top() const {
    return *(phase_ ? session_screens_ : menus_).back();
}

void ScreenManager::close_last(std::vector<ScreenPtr>& stack) {
    stack.back()->closing(*this);
    closed_.push_back(std::move(stack.back()));
    stack.pop_back();
    profile_.save();
}

void ScreenManager::sync_with_session() {
    if (!session_ || session_->phase() == phase_) {
        return;
    }
    const SessionPhase phase = session_->phase();
    if (phase == SessionPhase::ended) {
        const std::string why = session_->client.end_message();
        const bool admitted = session_->admitted;
        if (!admitted && options_.connect) {
            join_error_ = why;
            quit();
        }
        end_session();
        open(disconnected_screen(admitted, why));
        return;
    }
    if (phase != SessionPhase::joining && !std::exchange(session_->admitted, true) &&
        session_->role == NetRole::guest) {
        profile_.remember_server(to_string(session_->addresses.front()));
    }
    const std::optional<ui::TextEdit>& edit = top().state.text_edit;
    if (edit && edit->label == chat_field.label && edit->state == ui::TextEditState::editing) {
        unsent_chat_ = edit;
    }
    // A change of stage is news that no menu should hide.
    while (!session_screens_.empty()) {
        close_last(session_screens_);
    }
    session_screens_.push_back(screen_for(*this, phase));
    phase_ = phase;
    if (ScreenPtr story = story_due(*this, phase)) {
        open(std::move(story));
    }
    resume_chat();
}

void ScreenManager::resume_chat() {
    if (!unsent_chat_ || phase_ == SessionPhase::joining || phase_ == SessionPhase::rejoining) {
        return;
    }
    // The lobby has a chat line of its own.
    if (phase_ != SessionPhase::lobby) {
        open(chat_screen(false));
    }
    top().state.text_edit = std::exchange(unsent_chat_, std::nullopt);
}

void ScreenManager::end_session() {
    while (!session_screens_.empty()) {
        close_last(session_screens_);
    }
    if (session_) {
        record_run(*this);
    }
    // After a failed join the player is back where they typed the address.
    while (session_ && session_->admitted && menus_.size() > 1) {
        close_last(menus_);
    }
    last_report_ = report();
    const bool may_have_saved = session_ && session_->server;
    session_.reset();
    phase_.reset();
    unsent_chat_.reset();
    options_.connect.reset();
    options_.start = false;
    leaving_ = false;
    if (may_have_saved) {
        find_recovery_point();
    }
}

void ScreenManager::find_recovery_point() {
    std::vector<std::string> warnings;
    recovery_point_ = load_recovery_point(options_.data_dir, warnings);
    for (std::string& warning : warnings) {
        profile_.add_warning(std::move(warning));
    }
}

} // namespace buckshot::app
