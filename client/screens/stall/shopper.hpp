#pragma once

#include "client/net/purchase_queue.hpp"
#include "client/screens/stall/spots.hpp"
#include "client/view/view.hpp"

namespace buckshot::app {

/// What one player is in the middle of at their stall.
struct StallState {
    Spot cursor;
    Instant cursor_moved;
    bool shelf_open = false;
    std::size_t shelf_page = 0;
    bool tools_shown = false;       ///< See `SpotKind::more`.
    bool locking = false;           ///< The next offer to be pressed is locked or unlocked, and not bought.
    std::optional<Upgrade> selling; ///< Has been pressed once, and the next press sells it.
    std::optional<Instant> rerolled;
    std::optional<Upgrade> evolution; ///< Is being shown, since `evolved`.
    Instant evolved;
};

/// Turns one player's presses into orders. Every `customer` must have a stall.
class Shopper {
public:
    /// New offers cannot be bought or rerolled until they have been in view for this long.
    static constexpr Duration deal_time = 300ms;
    /// A press that comes sooner after the last is part of a double click, and confirms nothing.
    static constexpr Duration double_click_time = 400ms;
    static constexpr Duration evolution_time = 3s;

    /// Call once a frame, before the rest. It notices rerolls and evolutions.
    void watch(Instant now, const LocalPlayerView& customer);
    /// Moves the cursor to the first place, if its own has gone.
    void keep_cursor_among(Instant now, const Places& places);
    void point_at(Instant now, Spot spot);
    /// Acts on the spot under the cursor. Returns whether that pays the merchant.
    bool press(ui::Gui& gui, const LocalPlayerView& customer, PurchaseQueue& queue);
    /// Backs out of a sale, a lock or the shelf. With none of them begun, it moves the cursor to DONE.
    void back(Instant now);

    [[nodiscard]] const StallState& state() const { return state_; }

private:
    /// The order that a press gives. Nothing if the press only changes the state.
    std::optional<Order> order_for_press(Instant now, const Build& build);
    std::optional<Order> order_for_slot(Instant now, const Build& build);
    void show_shelf(Instant now, bool open);

    StallState state_;
    Spot last_offer_; ///< Where the cursor last was among the offers.
    Instant last_press_;
    /// After the last press, another in the same place would buy: it locked an offer, or closed the shelf.
    bool meaning_changed_ = false;
    std::optional<int> rerolls_seen_;
    std::optional<UpgradeLevels> upgrades_seen_;
};

} // namespace buckshot::app
