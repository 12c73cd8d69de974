#include "client/screens/stall/shopper.hpp"

#include <utility>

namespace buckshot::app {

void Shopper::watch(Instant now, const LocalPlayerView& customer) {
    if (!rerolls_seen_) {
        state_.cursor_moved = now;
    } else if (rerolls_seen_ != customer.stall->rerolls) {
        state_.rerolled = state_.cursor_moved = now;
    }
    rerolls_seen_ = customer.stall->rerolls;
    // The build is watched, and not the events, since a paused game holds those back.
    const Build& build = customer.status.build;
    for (const Upgrade upgrade : build.upgrade_list()) {
        if (def(upgrade).parts && upgrades_seen_ && (*upgrades_seen_)[upgrade] == 0) {
            state_.evolution = upgrade;
            state_.evolved = now;
        }
    }
    upgrades_seen_ = build.upgrades;
    if (now - state_.evolved >= evolution_time) {
        state_.evolution.reset();
    }
    if (state_.rerolled && now - *state_.rerolled >= deal_time) {
        state_.rerolled.reset();
    }
    if (state_.selling != upgrade_at(build, state_.cursor)) {
        state_.selling.reset();
    }
}

void Shopper::keep_cursor_among(Instant now, const Places& places) {
    // Moving to DONE would let a second press end the visit.
    if (std::ranges::count(places, state_.cursor, &Place::spot) == 0) {
        point_at(now, places.front().spot);
    }
}

void Shopper::point_at(Instant now, Spot spot) {
    if (spot != state_.cursor) {
        state_.cursor = spot;
        state_.cursor_moved = now;
        state_.selling.reset();
        last_offer_ = spot.is_offer() ? spot : last_offer_;
    }
}

bool Shopper::press(ui::Gui& gui, const LocalPlayerView& customer, PurchaseQueue& queue) {
    const Instant now = gui.input().now;
    const Spot spot = state_.cursor;
    if (state_.evolution && (spot.kind != SpotKind::ware || spot.is_offer())) {
        // The evolution's picture covers the spot.
        state_.evolution = now - state_.evolved < 2 * double_click_time ? state_.evolution : std::nullopt;
        return false;
    }
    if (state_.rerolled && (spot.is_offer() || spot.kind == SpotKind::reroll)) {
        return false;
    }
    if (meaning_changed_ && now - last_press_ < double_click_time && spot.kind == SpotKind::ware &&
        (gui.pointing() || state_.cursor_moved <= last_press_)) {
        return false;
    }
    meaning_changed_ = (state_.locking && spot.is_offer()) || spot.kind == SpotKind::close;
    const Build& build = customer.status.build;
    const std::optional<Order> order = order_for_press(now, build);
    last_press_ = now;
    if (order && !customer.stall->accepts(*order, customer.coins, build)) {
        gui.play(ui::UiSound::error);
        return false;
    }
    if (order) {
        queue.add(*order, *customer.stall, build);
    }
    const bool pays = order && (order->kind == OrderKind::reroll ||
                                (order->kind == OrderKind::buy && order->ware != Ware::done));
    if (!pays) {
        gui.play(ui::UiSound::confirm);
    }
    return pays;
}

void Shopper::back(Instant now) {
    if (state_.selling || state_.locking) {
        state_.selling.reset();
        state_.locking = false;
    } else if (state_.shelf_open) {
        show_shelf(now, false);
    } else {
        state_.tools_shown = false;
        point_at(now, Spot::of(Ware::done));
    }
}

std::optional<Order> Shopper::order_for_press(Instant now, const Build& build) {
    const Spot spot = state_.cursor;
    const bool locking = std::exchange(state_.locking, false);
    switch (spot.kind) {
    case SpotKind::ware:
        return Order{.ware = spot.ware(),
                     .kind = locking && spot.is_offer() ? OrderKind::lock : OrderKind::buy};
    case SpotKind::lock: return Order{.ware = spot.ware(), .kind = OrderKind::lock};
    case SpotKind::reroll: return Order{.kind = OrderKind::reroll};
    case SpotKind::slot: return order_for_slot(now, build);
    case SpotKind::lock_tool:
        state_.locking = !locking;
        point_at(now, locking ? spot : last_offer_);
        break;
    case SpotKind::shelf:
    case SpotKind::close: show_shelf(now, spot.kind == SpotKind::shelf); break;
    case SpotKind::more: state_.tools_shown = !state_.tools_shown; break;
    case SpotKind::next_page: ++state_.shelf_page; break;
    case SpotKind::relic:
    case SpotKind::count: break;
    }
    return std::nullopt;
}

std::optional<Order> Shopper::order_for_slot(Instant now, const Build& build) {
    if (state_.selling && now - last_press_ >= double_click_time) {
        return Order{.kind = OrderKind::sell, .upgrade = *std::exchange(state_.selling, std::nullopt)};
    }
    state_.selling = upgrade_at(build, state_.cursor);
    state_.cursor_moved = now;
    return std::nullopt;
}

void Shopper::show_shelf(Instant now, bool open) {
    state_.shelf_open = open;
    state_.shelf_page = 0;
    point_at(now, {open ? SpotKind::slot : SpotKind::shelf});
}

} // namespace buckshot::app
