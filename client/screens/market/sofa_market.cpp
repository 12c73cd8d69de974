#include "client/screens/market/sofa_market.hpp"

#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/core/sofa_widgets.hpp"
#include "client/screens/market/market_layout.hpp"
#include "client/screens/market/market_signs.hpp"
#include "client/screens/market/sofa_stall.hpp"
#include "client/screens/roads/road_signs.hpp"

namespace buckshot::app {

using namespace ui;

namespace {

/// The spot that the cursor reaches from `from`. Left and right wrap round within a row, and up and down
/// within the stall.
Spot next_spot(const Gui& gui, const Places& places, Spot from, UiCommand direction) {
    std::vector<Widget> widgets;
    for (const Place& place : places) {
        widgets.push_back({.rect = place.rect});
    }
    const auto current = std::ranges::find(places, from, &Place::spot) - places.begin();
    const Widget* const next =
        nearest_widget(widgets, widgets[static_cast<std::size_t>(current)], direction, gui.bounds());
    return next != nullptr ? places[static_cast<std::size_t>(next - widgets.data())].spot : from;
}

/// Declares the places as widgets, and returns whether to press the one under the cursor. The mouse moves the
/// cursor as it goes. A finger cannot hover to read about a ware, so its first tap on one only moves the
/// cursor.
bool follow_pointer(Gui& gui, const Places& places, Shopper& shopper, bool& on_road) {
    const bool by_touch = gui.input().device == InputDevice::touch;
    const StallState& state = shopper.state();
    bool pressed = false;
    gui.state().focus.widget = on_road ? std::string(road_sign_id) : state.cursor.id();
    for (const auto& [spot, rect] : places) {
        const Response response = gui.widget(spot.id(), rect);
        const bool is_purchase =
            spot.kind == SpotKind::ware && spot.ware() != Ware::done && !(state.locking && spot.is_offer());
        pressed = pressed ||
                  (response.clicked && (!by_touch || !is_purchase || (spot == state.cursor && !on_road)));
        if (by_touch ? response.clicked : response.focused) {
            shopper.point_at(gui.input().now, spot);
            on_road = false;
        }
    }
    return pressed;
}

/// Does for the sign of the vote between roads what `follow_pointer` does for a ware. Returns whether to
/// change the vote.
bool point_at_road_sign(Gui& gui, Rect sign, bool& on_road) {
    const bool by_touch = gui.input().device == InputDevice::touch;
    const Response response = gui.widget(road_sign_id, sign);
    const bool picked = response.clicked && (!by_touch || on_road);
    on_road = on_road || (by_touch ? response.clicked : response.focused);
    return picked;
}

void change_road_vote(Gui& gui, GameClient& client, const LocalPlayerView& customer) {
    if (const std::optional<RoadOffer> offer = road_offer_in(client.view())) {
        client.vote_for_road(other_road(*offer, road_vote_of(client.view(), customer.id)), customer.index);
        gui.play(UiSound::confirm);
    }
}

void draw_market_chat(Gui& gui, const GameClient& client, const SofaMarketLayout& layout) {
    constexpr Duration time_over_dialogue = 4s;
    constexpr int lines = 3;
    const Instant since =
        gui.input().now - (layout.chat_covers_dialogue ? time_over_dialogue : chat_lifetime);
    if (client.chat().empty() || client.chat().back().received < since) {
        return;
    }
    const Rect area = layout.chat;
    gui.draw().rounded_rect(area, layout.chat_covers_dialogue ? theme::black : theme::none);
    draw_chat(gui, client,
              {area.x + 4, area.centre().y + Font::line_height / 2, area.w - 8, Font::line_height}, lines,
              since);
}

} // namespace

bool SofaMarket::show(SessionManager& sessions, const input::Controls& controls,
                      const input::InputFrames& frames, Gui& gui) {
    GameSession& session = *sessions.session();
    const View& view = session.client.view();
    const Instant now = gui.input().now;
    const bool has_menu_button = controls.device() == InputDevice::touch || gui.is_compact();
    const SofaMarketLayout layout = sofa_market_layout(gui, view, has_menu_button);
    // Each stall takes its commands from its own player's frame instead.
    gui.take_command();

    gui.set_shade(theme::black.faded(0.35F));
    const std::size_t first_shape = gui.draw().shapes().size();
    draw_surroundings(gui, session.client, layout);
    for (std::size_t i = 0; i < layout.stalls.size(); ++i) {
        const LocalPlayerView& customer = view.local_players[i];
        const LocalIndex index = customer.index;
        serve(gui, session, customer, layout.stalls[i], road_offer_in(view) ? layout.notice : Rect{},
              frames[index].menu);
        draw_sofa_stall(gui, view, customer, layout.stalls[i],
                        {.state = seat_of(customer, now).shopper.state(),
                         .on_road = seat_of(customer, now).on_road,
                         .confirm = controls.prompt(UiCommand::confirm, index),
                         // On the keyboard, the key for going back opens the pause menu instead.
                         .back = controls.device(index) == InputDevice::gamepad
                                     ? controls.prompt(UiCommand::back, index)
                                     : "",
                         .by_touch = controls.device(index) == InputDevice::touch,
                         .unplugged = lacks_pad(sessions, controls, index)});
    }
    const bool wants_pause = has_menu_button && button(gui, layout.menu_button, {"menu", "MENU"});
    gui.draw().shift(first_shape, -visit_.drop_left(now, gui.bounds().h));
    return wants_pause;
}

SofaMarket::Seat& SofaMarket::seat_of(const LocalPlayerView& customer, Instant now) {
    std::optional<Seat>& seat = seats_[customer.index];
    if (!seat || seat->id != customer.id) {
        seat = Seat{customer.id, PressGuard(now)};
    }
    return *seat;
}

void SofaMarket::serve(Gui& gui, GameSession& session, const LocalPlayerView& customer,
                       const SofaStallLayout& layout, Rect road_sign, std::span<const UiCommand> commands) {
    const Instant now = gui.input().now;
    const bool has_pointer = customer.index == 0;
    Seat& seat = seat_of(customer, now);
    if (seat.guard.blocks(now, std::ranges::count(commands, UiCommand::confirm) > 0 ||
                                   (has_pointer && gui.input().pointer.pressed))) {
        commands = {};
        if (has_pointer) {
            gui.ignore_input();
        }
    }
    if (!is_shopping(customer)) {
        return;
    }
    Shopper& shopper = seat.shopper;
    shopper.watch(now, customer);
    // A press can change what the stall shows.
    const auto current_places = [&] {
        Places places = sofa_places(layout, customer, shopper.state());
        shopper.keep_cursor_among(now, places);
        return places;
    };
    for (const UiCommand command : commands) {
        const Places places = current_places();
        const Spot cursor = shopper.state().cursor;
        const bool at_top = std::ranges::find(places, cursor, &Place::spot)->rect.y == places.front().rect.y;
        if (steer_vote(gui, session.client, customer, seat, at_top, command)) {
            continue;
        }
        if (command == UiCommand::confirm) {
            press(gui, session, customer, shopper);
            continue;
        }
        if (command == UiCommand::back) {
            shopper.back(now);
        } else {
            shopper.point_at(now, next_spot(gui, places, cursor, command));
        }
        gui.play(UiSound::move);
    }
    if (has_pointer && follow_pointer(gui, current_places(), shopper, seat.on_road)) {
        press(gui, session, customer, shopper);
    }
    current_places();
    if (has_pointer && road_sign.w > 0 && point_at_road_sign(gui, road_sign, seat.on_road)) {
        change_road_vote(gui, session.client, customer);
    }
}

void SofaMarket::press(Gui& gui, GameSession& session, const LocalPlayerView& customer, Shopper& shopper) {
    if (shopper.press(gui, customer, session.purchases[customer.index])) {
        visit_.note_payment(gui.input().now);
    }
}

bool SofaMarket::steer_vote(Gui& gui, GameClient& client, const LocalPlayerView& customer, Seat& seat,
                            bool at_top, UiCommand command) {
    const bool was_on_road = seat.on_road;
    if (!road_offer_in(client.view()) || (!was_on_road && (command != UiCommand::up || !at_top))) {
        return false;
    }
    if (command == UiCommand::confirm) {
        change_road_vote(gui, client, customer);
        return true;
    }
    seat.on_road = !was_on_road;
    gui.play(UiSound::move);
    // Down goes back to the offer that the cursor came from, and the rest go on from there.
    return !was_on_road || command == UiCommand::down;
}

void SofaMarket::draw_surroundings(Gui& gui, const GameClient& client, const SofaMarketLayout& layout) const {
    const View& view = client.view();
    DrawList& draw = gui.draw();
    const gfx::MerchantPose pose = visit_.merchant_pose(gui.input().now);
    draw.fill(layout.backdrop, market_colors::dark);
    if (layout.booth.w > 0) {
        draw_merchants_booth(gui, layout.booth, pose);
    }
    if (const gfx::Icon merchant = gfx::icon_of(pose); layout.merchant.w > 0) {
        draw.icon({layout.merchant.x, layout.merchant.bottom() - merchant.side()}, merchant);
    }
    if (layout.sign.w > 0) {
        draw_market_sign(gui, layout.sign);
    }
    draw_failure_sign(gui, view, layout.notice);
    draw_road_sign(gui, view, layout.notice, false);
    draw_market_clock(gui, view, layout.clock);
    if (layout.lives.w > 0) {
        draw_team_lives(gui, view, {layout.lives.x, layout.lives.centre().y - gfx::icon_side / 2},
                        {gfx::icon_side, 0});
    }
    draw_ready_players(gui, view, layout.ready);
    draw_market_chat(gui, client, layout);
}

} // namespace buckshot::app
