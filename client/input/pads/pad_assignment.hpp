#pragma once

#include "common/game/defs/local_players.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace buckshot::input {

/// SDL's number for a pad. A pad gets a new one each time that it is plugged in.
using PadId = std::int32_t;

enum class PadUse : std::uint8_t {
    push, ///< A firm push of a stick or a trigger.
    button,
    start, ///< The Start button.
};

/// What the first player is doing with the keyboard, the mouse and the touch screen.
struct NonPadActivity {
    bool ever_used = false; ///< A key, a click or a touch, at any time.
    bool in_play = false;   ///< No menu has the first player's input.
    bool busy = false;      ///< Has just used one of them in play.
    bool walking = false;   ///< Has just walked by one of them, so has no hand free for a pad.
};

/// Decides which gamepad belongs to which local player.
///
/// The first player always has a place, with the keyboard, the mouse, the touch screen and at most one pad.
/// Each extra player has one pad. A press on a free pad may be a friend who wants to join, or the first
/// player changing device. It joins only if there is evidence of a second person, or if it is Start and the
/// first player has used something else. A place whose pad is unplugged is held, and is filled before any
/// new one is made.
class PadAssignment {
public:
    /// `identity` is the same each time that the pad is plugged in, but pads of one model may share it.
    /// The pad takes a place at once if only one is held for that identity, or if one has never had a pad.
    void plug_in(PadId pad, const std::string& identity);
    void unplug(PadId pad);
    /// Gives `pad` to the player whom this use of it shows to be holding it, if any. Nobody new joins unless
    /// `may_join`.
    void use(PadId pad, PadUse use, NonPadActivity non_pad, bool may_join);

    /// Makes places for `count` players in all, and hands out the free pads.
    void reserve(std::size_t count);
    /// Frees a player's pad, and the place too unless it is the first player's.
    void release(LocalIndex player);
    /// Stops holding the first player's place for an unplugged pad.
    void stop_waiting_for_first_pad() { places_[0].lost.reset(); }

    [[nodiscard]] bool has_player(LocalIndex player) const { return player == 0 || places_[player].taken; }
    [[nodiscard]] bool alone() const;
    [[nodiscard]] std::optional<PadId> pad_of(LocalIndex player) const { return places_[player].pad; }
    [[nodiscard]] std::optional<LocalIndex> owner_of(PadId pad) const;
    /// Whether the player's place is being held for a pad.
    [[nodiscard]] bool waiting(LocalIndex player) const;
    /// A free pad on which Start would seat an extra player, if there is one.
    [[nodiscard]] std::optional<PadId> pad_that_could_join(NonPadActivity non_pad) const;

private:
    struct Place {
        bool taken = false; ///< Unused for the first player.
        std::optional<PadId> pad;
        std::optional<std::string> lost; ///< The identity of the pad that was unplugged.
    };

    void seat(PadId pad, LocalIndex player) { places_[player] = {.taken = true, .pad = pad}; }
    void fill_reserved_place(PadId pad);
    [[nodiscard]] std::optional<LocalIndex> held_place_for(PadId pad) const;
    [[nodiscard]] std::optional<LocalIndex> vacant_place() const;
    [[nodiscard]] bool is_another_person(PadUse use, NonPadActivity non_pad) const;
    [[nodiscard]] bool is_first_player(PadUse use, NonPadActivity non_pad) const;

    std::map<PadId, std::string> identities_; ///< Of the pads that are plugged in.
    PerLocalPlayer<Place> places_;
};

} // namespace buckshot::input
