#pragma once

#include "client/app/options.hpp"
#include "client/profile/profile.hpp"
#include "client/session/game_session.hpp"
#include "client/ui/gui.hpp"

#include <nlohmann/json.hpp>

namespace buckshot::app {

class ScreenManager;

class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Names its widgets and acts on them, once a frame while it is on top.
    virtual void show(ScreenManager& screens, ui::Gui& gui) = 0;
    /// Its last chance to keep something, however it comes to close.
    virtual void closing(ScreenManager& /*screens*/) {}

    ui::ScreenState state;
};

using ScreenPtr = std::unique_ptr<Screen>;

/// The stack of screens, the stay that they are about, and all that a screen may ask for.
class ScreenManager {
public:
    /// Begins what `options` asks for. Throws a Failure if it cannot.
    ScreenManager(ClientOptions options, input::Controls& controls, EmbeddedServer::Drive drive);

    /// Runs the top screen for one frame. `gui` must have been given nothing yet.
    void show(ui::Gui& gui, ui::Rect bounds, ui::MenuInput input, const input::InputFrame& frame);
    /// Closes every screen and leaves any server, saving what is left to save.
    void shut_down();

    void open(ScreenPtr screen);
    /// Closes the top screen.
    void close();
    void quit() { running_ = false; }

    // The next three throw a Failure if a socket cannot be had.

    void play_solo(const MatchSettings& match);
    void host(ListenSettings listen, const MatchSettings& match);
    void join(const Endpoint& server, const std::string& password);
    /// Ends the stay once this frame is over.
    void leave() { leaving_ = true; }

    /// A fresh run of `mode`, with those of the flags that apply to it.
    [[nodiscard]] MatchSettings new_match(Mode mode) const;
    /// As it stood when the last stay ended.
    [[nodiscard]] const std::optional<RecoveryPoint>& recovery_point() const { return recovery_point_; }
    /// The run that goes on from the recovery point, which must exist.
    [[nodiscard]] MatchSettings continued_match() const;

    [[nodiscard]] const std::string& player_name() const;
    /// Ignores a name with nothing in it.
    void rename(std::string_view name);
    [[nodiscard]] bool full_screen() const { return !options_.window && profile_.settings().full_screen; }
    void set_full_screen(bool on);

    [[nodiscard]] bool running() const { return running_; }
    /// Whether a run is going on with no menu over it.
    [[nodiscard]] bool in_gameplay() const {
        return phase_ == SessionPhase::playing && session_screens_.size() == 1;
    }
    /// In the open, the player does one or the other.
    [[nodiscard]] bool playing() const { return in_gameplay() && !session_->shopping(); }
    [[nodiscard]] bool shopping() const { return in_gameplay() && session_->shopping(); }
    /// Whether a menu holds a solo run still.
    [[nodiscard]] bool paused() const;
    [[nodiscard]] input::Context context() const;
    /// Why the server named by --connect did not let the player in.
    [[nodiscard]] const std::optional<std::string>& join_error() const { return join_error_; }
    /// Of the present stay, or else the last.
    [[nodiscard]] JsonObject report() const;

    [[nodiscard]] const ClientOptions& options() const { return options_; }
    [[nodiscard]] profile::Profile& profile() { return profile_; }
    [[nodiscard]] input::Controls& controls() const { return *controls_; }
    [[nodiscard]] const input::InputFrame& frame() const { return frame_; }
    /// Never null for the screens of a stay.
    [[nodiscard]] GameSession* session() const { return session_.get(); }

private:
    [[nodiscard]] JoinSettings join_settings(std::string server_label) const;
    [[nodiscard]] Screen& top() const;
    void close_last(std::vector<ScreenPtr>& stack);
    void sync_with_session();
    void resume_chat();
    void end_session();
    void find_recovery_point();

    ClientOptions options_;
    input::Controls* controls_;
    EmbeddedServer::Drive drive_;
    profile::Profile profile_;
    std::optional<RecoveryPoint> recovery_point_;
    input::InputFrame frame_;
    std::unique_ptr<GameSession> session_;
    std::optional<SessionPhase> phase_;
    std::vector<ScreenPtr> menus_;           ///< The title, and what was opened from it.
    std::vector<ScreenPtr> session_screens_; ///< The stage's screen, and what was opened over it.
    std::vector<ScreenPtr> closed_;          ///< Kept until the next frame, since a screen may close itself.
    /// The chat line that was being typed when the stage changed.
    std::optional<ui::TextEdit> unsent_chat_;
    JsonObject last_report_{{"joined", false}};
    std::optional<std::string> join_error_;
    bool running_ = true;
    bool leaving_ = false;
};

} // namespace buckshot::app
