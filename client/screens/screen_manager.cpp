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

ScreenPtr screen_for(Shell& shell, Stage stage) {
    switch (stage) {
    case Stage::lobby: return lobby_screen();
    case Stage::playing: return play_screen();
    case Stage::game_over: return game_over_screen(shell);
    default: return waiting_screen();
    }
}

} // namespace

Shell::Shell(Launch launch, input::Controls& controls, EmbeddedServer::Drive drive)
    : launch_(std::move(launch)), controls_(&controls), drive_(drive), profile_(launch_.data_dir) {
    find_recovery_point();
    menus_.push_back(title_screen());
    if (launch_.connect) {
        join(*launch_.connect, launch_.listen.password);
    } else if (launch_.host) {
        host(launch_.listen, launch_.match);
    } else if (launch_.start || launch_.autoplay || launch_.match.resume) {
        play_solo(launch_.match);
    }
}

void Shell::show(ui::Gui& gui, ui::Rect bounds, ui::MenuInput input, const input::Frame& frame) {
    frame_ = frame;
    follow_stay();
    closed_.clear();
    Screen& screen = top();
    gui.begin(bounds, std::move(input), screen.page);
    screen.show(*this, gui);
    ui::run_entry(gui);
    show_menu_prompts(*this, gui);
    gui.end();
    if (leaving_) {
        end_stay();
    }
}

void Shell::shut_down() {
    end_stay();
    profile_.save();
}

void Shell::open(ScreenPtr screen) {
    (stage_ ? stay_screens_ : menus_).push_back(std::move(screen));
}

void Shell::close() {
    if (std::vector<ScreenPtr>& stack = stage_ ? stay_screens_ : menus_; stack.size() > 1) {
        close_last(stack);
    }
}

MatchSettings Shell::new_match(Mode mode) const {
    MatchSettings match = launch_.match;
    match.resume.reset();
    if (mode != match.mode) {
        match.mode = mode;
        match.population = 0;
    }
    return match;
}

MatchSettings Shell::continued_match() const {
    MatchSettings match = new_match(Mode::campaign).resuming(recovery_point_.value());
    match.first_wave = 1;
    return match;
}

void Shell::play_solo(const MatchSettings& match) {
    JoinSettings join = join_settings("the game");
    join.auto_ready = true;
    stay_ = std::make_unique<Stay>(match, std::nullopt, std::move(join), drive_, launch_.data_dir);
}

void Shell::host(ListenSettings listen, const MatchSettings& match) {
    listen.name = player_name() + "'s game";
    JoinSettings join = join_settings(listen.name);
    join.password = listen.password;
    stay_ = std::make_unique<Stay>(match, listen, std::move(join), drive_, launch_.data_dir);
}

void Shell::join(const Endpoint& server, const std::string& password) {
    JoinSettings join = join_settings(to_string(server));
    join.password = password;
    stay_ = std::make_unique<Stay>(server, launch_.listen.bind, std::move(join));
}

const std::string& Shell::player_name() const {
    return launch_.name.empty() ? profile_.settings().name : launch_.name;
}

void Shell::rename(std::string_view name) {
    const std::string clean = clean_text(name, max_name_length);
    if (clean.empty() || clean == player_name()) {
        return;
    }
    launch_.name.clear();
    profile_.settings().name = clean;
    if (stay_) {
        stay_->session.rename(clean);
    }
}

void Shell::set_full_screen(bool on) {
    launch_.window.reset();
    profile_.settings().full_screen = on;
}

bool Shell::paused() const {
    return stage_ == Stage::playing && stay_->role == Role::solo && !in_the_open();
}

input::Context Shell::context() const {
    if (playing()) {
        return input::Context::play;
    }
    if (shopping()) {
        return input::Context::market;
    }
    return top().page.entry ? input::Context::typing : input::Context::menu;
}

Report Shell::report() const {
    return stay_ ? stay_->session.report() : last_report_;
}

JoinSettings Shell::join_settings(std::string server_label) const {
    return {.name = player_name(),
            .server_label = std::move(server_label),
            .auto_ready = launch_.start,
            .autoplay = launch_.autoplay};
}

Screen& Shell::top() const {
    return *(stage_ ? stay_screens_ : menus_).back();
}

void Shell::close_last(std::vector<ScreenPtr>& stack) {
    stack.back()->closing(*this);
    closed_.push_back(std::move(stack.back()));
    stack.pop_back();
    profile_.save();
}

void Shell::follow_stay() {
    if (!stay_ || stay_->stage() == stage_) {
        return;
    }
    const Stage stage = stay_->stage();
    if (stage == Stage::ended) {
        const std::string why = stay_->session.ending_message();
        const bool admitted = stay_->admitted;
        if (!admitted && launch_.connect) {
            refusal_ = why;
            quit();
        }
        end_stay();
        open(ending_screen(admitted, why));
        return;
    }
    if (stage != Stage::joining && !std::exchange(stay_->admitted, true) && stay_->role == Role::guest) {
        profile_.remember_server(to_string(stay_->addresses.front()));
    }
    const std::optional<ui::Entry>& entry = top().page.entry;
    if (entry && entry->label == chat_field.label && entry->state == ui::EntryState::editing) {
        unsent_chat_ = entry;
    }
    // A change of stage is news that no menu should hide.
    while (!stay_screens_.empty()) {
        close_last(stay_screens_);
    }
    stay_screens_.push_back(screen_for(*this, stage));
    stage_ = stage;
    if (ScreenPtr story = story_due(*this, stage)) {
        open(std::move(story));
    }
    resume_chat();
}

void Shell::resume_chat() {
    if (!unsent_chat_ || stage_ == Stage::joining || stage_ == Stage::rejoining) {
        return;
    }
    // The lobby has a chat line of its own.
    if (stage_ != Stage::lobby) {
        open(chat_screen(false));
    }
    top().page.entry = std::exchange(unsent_chat_, std::nullopt);
}

void Shell::end_stay() {
    while (!stay_screens_.empty()) {
        close_last(stay_screens_);
    }
    if (stay_) {
        record_run(*this);
    }
    // After a failed join the player is back where they typed the address.
    while (stay_ && stay_->admitted && menus_.size() > 1) {
        close_last(menus_);
    }
    last_report_ = report();
    const bool may_have_saved = stay_ && stay_->server;
    stay_.reset();
    stage_.reset();
    unsent_chat_.reset();
    launch_.connect.reset();
    launch_.start = false;
    leaving_ = false;
    if (may_have_saved) {
        find_recovery_point();
    }
}

void Shell::find_recovery_point() {
    std::vector<std::string> notices;
    recovery_point_ = load_recovery_point(launch_.data_dir, notices);
    for (std::string& notice : notices) {
        profile_.add_notice(std::move(notice));
    }
}

} // namespace buckshot::app
