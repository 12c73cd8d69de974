#pragma once

#include "client/screens/choice/choice_list.hpp"
#include "client/screens/market/market_visit.hpp"
#include "client/session/session_manager.hpp"

namespace buckshot::app {

/// How the local players' Choices are shown.
enum class ChoiceMode : std::uint8_t {
    hidden,
    corner, ///< Each waits in a corner while play goes on.
    paused, ///< As cards over a game that waits for its only person.
    lull,   ///< As cards, before the crossroads and the market.
};

/// Follows each local player's Choice from when it comes until the server has taken the answer, and decides
/// how they are shown. The server takes an answer only as it ticks, so a paused game runs until it has.
class Choices {
public:
    /// An answer that has had no effect for this long was lost or refused, and is asked for again.
    static constexpr Ticks answer_timeout = to_ticks(1500ms);
    /// A relic comes as a boss dies, which a pause would hide.
    static constexpr Ticks relic_delay = to_ticks(1s);
    /// How long the others at this machine have in a lull, once one has chosen. Then theirs wait in the
    /// corners.
    static constexpr Duration patience = 20s;

    /// One player's Choice.
    struct Seat {
        std::uint32_t serial = 0;
        double arrived = 0;                ///< The view's tick.
        std::optional<Instant> shown;      ///< This and `guard` start when the choice is next shown.
        std::optional<PressGuard> guard;   ///< For clicks and confirms, which may be meant as shots.
        std::optional<std::size_t> cursor; ///< It starts on no answer, so that a stray confirm takes nothing.
        std::optional<double> answered;    ///< The view's tick when the answer under `cursor` was sent.
        bool is_last = false;              ///< No other choice follows.

        /// Call it in each frame that shows the choice. Returns the answer that a card action in `frame`
        /// gives, unless the choice is so new that the press was probably meant for the one before.
        std::optional<std::size_t> keyed_answer(const input::InputFrame& frame, Instant now);
    };

    /// Call once a frame, before any screen is shown.
    void update(const SessionManager& sessions, const input::Controls& controls, Instant now);

    [[nodiscard]] ChoiceMode mode() const { return mode_; }
    [[nodiscard]] bool fills_screen() const {
        return mode_ == ChoiceMode::paused || mode_ == ChoiceMode::lull;
    }
    [[nodiscard]] bool pauses_game() const {
        return mode_ == ChoiceMode::paused && seats_[0] && !seats_[0]->answered;
    }
    /// Null unless that player has a choice.
    [[nodiscard]] Seat* seat(LocalIndex player) { return seats_[player] ? &*seats_[player] : nullptr; }

    /// Sends an answer, unless the choice has no such answer or has had one. Returns whether it did.
    bool answer(GameClient& client, LocalIndex player, std::size_t which);
    /// Makes everyone's input wait until it has been idle, as it does for a new choice.
    void restart_guards();

private:
    void follow_players(const View& view);
    /// Whether the player has a choice that is unanswered, or that another will follow.
    [[nodiscard]] bool has_more(LocalIndex player) const;
    ChoiceMode mode_in_lull(const SessionManager& sessions, const input::Controls& controls, Instant now);
    [[nodiscard]] ChoiceMode mode_in_fight(const SessionManager& sessions) const;

    PerLocalPlayer<std::optional<Seat>> seats_;
    ChoiceMode mode_ = ChoiceMode::hidden;
    std::uint32_t run_ = 0;
    std::optional<Instant> lull_cards_close_;
};

/// The answer that one of `input::card_actions` gives.
std::size_t answer_of(input::Action action);

} // namespace buckshot::app
