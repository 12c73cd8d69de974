#pragma once

#include "client/input/controls.hpp"
#include "client/screens/crossroads/road_card.hpp"
#include "client/screens/market/market_visit.hpp"
#include "client/session/session_manager.hpp"

namespace buckshot::app {

/// The two roads that the players at this machine vote on after a boss, before their market opens. Each has a
/// cursor of their own. The mouse and the touch screen are the first player's.
class Crossroads {
public:
    /// How long the cards stay up after the last vote, to show it.
    static constexpr Duration parting_time = 500ms;
    /// How long the others at this machine have once one has voted. They can still vote at the market.
    static constexpr Duration patience = 15s;

    /// Call once a frame, before `show`. Opens the crossroads for a player who has neither voted nor been
    /// asked, and closes them once all have answered.
    void update(const SessionManager& sessions, const input::Controls& controls, Instant now);
    /// Asks again, for a player who wants to change their vote.
    void reopen();
    /// Goes back to the market with the player's vote unchanged. Returns false, and does nothing, unless they
    /// have reopened the crossroads.
    bool leave(LocalIndex index);
    /// Makes everyone's input wait until it has been idle, as it does on opening.
    void restart_guards();
    [[nodiscard]] bool is_open() const { return open_; }

    /// Only while it is open. Returns true if the MENU button is pressed.
    bool show(GameClient& client, const input::Controls& controls, const input::InputFrames& frames,
              ui::Gui& gui);

private:
    struct Voter {
        PlayerId id = PlayerId::none;
        std::optional<PressGuard> guard; ///< Starts when the cards are next shown.
        /// It starts on neither road, so that a stray press of confirm votes for nothing.
        std::optional<Road> cursor;
        bool answered = false;
        bool changing = false; ///< The vote that the server knows of does not count as an answer.
    };

    void open();
    void follow_players(const View& view);
    /// Moves the player's cursor, and casts their vote if they ask to.
    void handle_input(ui::Gui& gui, GameClient& client, LocalIndex index,
                      std::span<const ui::UiCommand> commands, const RoadOffer& offer,
                      std::span<const ui::Rect, 2> cards);
    void draw_cursors(ui::Gui& gui, const View& view, Road road, ui::Rect foot) const;
    void draw_footer(ui::Gui& gui, const GameClient& client, const input::Controls& controls,
                     ui::Rect footer) const;

    PerLocalPlayer<std::optional<Voter>> voters_;
    bool open_ = false;
    std::optional<Instant> closes_at_;
    std::array<RoadCard, 2> cards_;
};

} // namespace buckshot::app
