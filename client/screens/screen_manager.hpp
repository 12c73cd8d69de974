#pragma once

#include "client/input/controls.hpp"
#include "client/screens/choice/choices.hpp"
#include "client/screens/core/screen_stack.hpp"
#include "client/screens/core/sofa_widgets.hpp"
#include "client/session/session_manager.hpp"

#include <bitset>

namespace buckshot::app {

/// Builds screens, handing each what it needs, and keeps the stack in step with the session: the menus are
/// at the bottom, and above them is one screen for the session's phase, plus whatever that has opened.
class ScreenManager {
public:
    /// The arguments must outlive the manager.
    ScreenManager(SessionManager& sessions, profile::Profile& profile, input::Controls& controls);
    ScreenManager(const ScreenManager&) = delete;
    ScreenManager& operator=(const ScreenManager&) = delete;

    /// Runs the top screen for one frame. Nothing may have been added to `gui` yet.
    void show(ui::Gui& gui, ui::Rect bounds, ui::MenuInput input, const input::InputFrames& frames);
    /// Quits, as when the window is closed. A host with guests is asked first, unless that question is
    /// showing.
    void ask_to_quit();
    /// Closes the session's screens, then ends the session.
    void end_session();

    [[nodiscard]] ScreenStack& stack() { return stack_; }
    [[nodiscard]] bool running() const { return !stack_.quitting(); }
    /// Whether a run has no menu over it, and this machine is not at the market, at a choice's cards or only
    /// watching.
    [[nodiscard]] bool playing() const { return in_gameplay() && !shopping() && !choosing() && !watching(); }
    /// Whether any local player is in the fight, if only behind another's menu.
    [[nodiscard]] bool anyone_playing() const;
    /// Whether the player is at the market with no menu over it.
    [[nodiscard]] bool shopping() const { return in_gameplay() && sessions_.session()->shopping(); }
    /// Whether a choice's cards fill the screen, with no menu over them.
    [[nodiscard]] bool choosing() const { return in_gameplay() && choices_.fills_screen(); }
    /// Whether a spectator is watching a run with no menu over it.
    [[nodiscard]] bool watching() const { return in_gameplay() && sessions_.session()->client.spectating(); }
    /// Whether a menu has paused a solo run, or a choice has paused the run of someone who is alone.
    [[nodiscard]] bool paused() const;
    [[nodiscard]] input::Context context(LocalIndex player = 0) const;
    /// The local player whose device the menus should name and suit.
    [[nodiscard]] LocalIndex menu_user() const;

private:
    [[nodiscard]] bool in_gameplay() const {
        return phase_ == SessionPhase::playing && stack_.size() == menu_count_ + 1;
    }
    ScreenPtr make_screen(const route::Route& route);
    ScreenPtr make_phase_screen(SessionPhase phase);
    void sync_with_session();
    /// Ends a session that is over, and says why it is.
    void explain_end();
    /// Opens the campaign's opening before its first run, and its ending after a win.
    void open_story_if_due();
    void resume_chat();
    /// Carries out what a screen has asked of the sessions: to enter the range, or to leave.
    void change_session();
    void close_session_screens();
    void update_menu_users(bool was_in_gameplay);

    SessionManager& sessions_;
    profile::Profile& profile_;
    input::Controls& controls_;
    input::InputFrames frames_;
    ScreenStack stack_;
    std::optional<SessionPhase> phase_; ///< Empty while no session has a screen.
    std::uint32_t run_ = 0;             ///< The run that was in view when the phase's screen was opened.
    std::size_t menu_count_ = 0;        ///< How many screens are under the session's.
    /// The chat line that was being typed when the phase changed.
    std::optional<ui::TextEdit> unsent_chat_;
    /// Those who have asked for the menu that is over a run. If the run goes on meanwhile, the others play
    /// on. With none, the menu is everyone's.
    std::bitset<max_local_players> menu_users_;
    std::optional<std::uint32_t> ending_shown_for_; ///< A run of this session.
    bool was_at_market_ = false;
    Choices choices_;
    JoinHint join_hint_;
    const Screen* quit_prompt_ = nullptr; ///< Only compared with the top screen.
};

} // namespace buckshot::app
