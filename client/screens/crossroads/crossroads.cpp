#include "client/screens/crossroads/crossroads.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/core/sofa_widgets.hpp"
#include "client/screens/market/market_layout.hpp"
#include "client/screens/market/market_signs.hpp"
#include "client/screens/roads/road_signs.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {
namespace crossroads_parts {

constexpr std::array<std::string_view, 2> card_ids{"first_road", "second_road"};

struct CrossroadsLayout {
    Rect menu_button;
    Rect sign;
    Rect clock;
    std::array<Rect, 2> cards; ///< Side by side, or one over the other on a narrow screen.
    Rect footer;
};

/// Fits it all between the HUD's counters and the dialogue box.
CrossroadsLayout crossroads_layout(const Gui& gui) {
    constexpr int gap = 4;
    constexpr Point card = RoadCard::full_size;
    const bool narrow = gui.is_narrow();
    const int header_height = gui.at_least_target(gui.is_tall() && !narrow ? 36 : 27);
    const int footer_height = narrow || gui.is_tall() ? 2 * prompt_pitch : prompt_pitch;
    Rect area = middle(gui.bounds(), std::min(gui.bounds().w - 8, narrow ? card.x + 10 : 2 * card.x + gap));
    cut_top(area, overlay::counter_row_height + 3);
    cut_bottom(area, narrow ? 56 : 44);
    const int spare = area.h - header_height - footer_height - 2 * gap - (narrow ? 2 * card.y : card.y);
    cut_top(area, std::max(spare / 2, 0));
    cut_bottom(area, std::max(spare - spare / 2, 0));

    CrossroadsLayout layout;
    Rect header = cut_top(area, header_height);
    cut_top(area, gap / 2);
    layout.footer = cut_bottom(area, footer_height);
    layout.menu_button = cut_left(header, gui.at_least_target(market_clock_width));
    layout.clock = cut_right(header, market_clock_width);
    layout.clock = {layout.clock.x, header.centre().y - market_sign_height / 2, market_clock_width,
                    market_sign_height};
    layout.sign = middle(header, header.w - 2 * gap);
    for (const int i : {0, 1}) {
        const Rect place = narrow ? stacked(area, i, 2) : column(area, i, 2);
        layout.cards.at(static_cast<std::size_t>(i)) = middle(place, std::min(place.w, card.x));
    }
    return layout;
}

void draw_heading(Gui& gui, const View& view, Rect room) {
    constexpr int pitch = 10;
    const std::string_view name = next_act_name(view);
    const int size = room.h >= 36 && gui.font().width(name, 2) + 16 <= room.w ? 2 : 1;
    const int height = pitch + 9 * size + 8;
    const Rect board{room.x, room.centre().y - height / 2, room.w, height};
    Rect inside = draw_signboard(
        gui.draw(), middle(board, std::min(room.w, std::max(gui.font().width(name, size) + 24, 130))));
    cut_top(inside, 1);
    gui.draw().text(cut_top(inside, pitch + 1), "TWO ROADS LEAD TO",
                    {.color = market_colors::edge, .align = Align::centre});
    gui.draw().text(inside, name, {.color = market_colors::paper, .size = size, .align = Align::centre});
}

/// Declares the cards as widgets, and moves `cursor` to the one that is pointed at. Returns whether it was
/// clicked.
bool point_at_cards(Gui& gui, const RoadOffer& offer, std::span<const Rect, 2> cards,
                    std::optional<Road>& cursor) {
    const Pointer& pointer = gui.input().pointer;
    bool clicked = false;
    for (std::size_t i = 0; i < offer.size(); ++i) {
        const Response response = gui.widget(card_ids[i], cards[i]);
        if (response.clicked || ((pointer.moved || pointer.pressed) && cards[i].contains(pointer.at))) {
            cursor = offer[i];
        }
        clicked = clicked || response.clicked;
    }
    return clicked;
}

void draw_footnote(Gui& gui, Rect line, std::string_view words) {
    gui.draw().rounded_rect(middle(line, gui.font().width(words) + 10).expanded(-1),
                            theme::black.faded(0.7F));
    gui.draw().text(line, words, {.align = Align::centre});
}

} // namespace crossroads_parts
} // namespace

void Crossroads::follow_players(const View& view) {
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        const LocalPlayerView* const local = view.local_at(index);
        std::optional<Voter>& voter = voters_[index];
        if (local == nullptr || !is_shopping(*local)) {
            voter.reset();
            continue;
        }
        if (!voter || voter->id != local->id) {
            voter = Voter{local->id};
        }
        if (const std::optional<Road> vote = road_vote_of(view, local->id);
            vote && (!is_open() || !voter->cursor)) {
            voter->cursor = vote;
            voter->answered = voter->answered || !voter->changing;
        }
    }
}

void Crossroads::update(const SessionManager& sessions, const input::Controls& controls, Instant now) {
    const GameSession& session = *sessions.session();
    if (!road_offer_in(session.client.view()) || !session.shopping()) {
        voters_ = {};
        open_ = false;
        return;
    }
    follow_players(session.client.view());
    bool any_answered = false;
    bool any_due = false;
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        if (const std::optional<Voter>& voter = voters_[index]; voter) {
            any_answered = any_answered || voter->answered;
            any_due = any_due || (!voter->answered && !lacks_pad(sessions, controls, index));
        }
    }
    if (!is_open() && any_due) {
        open();
    }
    if (is_open() && (any_answered || !any_due)) {
        closes_at_ = std::min(closes_at_.value_or(Instant::max()), now + (any_due ? patience : parting_time));
    }
    if (is_open() && closes_at_ && now >= *closes_at_) {
        open_ = false;
        for (std::optional<Voter>& voter : voters_) {
            if (voter) {
                voter->answered = true;
            }
        }
    }
}

void Crossroads::open() {
    open_ = true;
    closes_at_.reset();
    restart_guards();
}

void Crossroads::reopen() {
    for (std::optional<Voter>& voter : voters_) {
        if (voter) {
            voter->answered = false;
            voter->changing = true;
        }
    }
    open();
}

bool Crossroads::leave(LocalIndex index) {
    std::optional<Voter>& voter = voters_[index];
    if (!is_open() || !voter || !voter->changing) {
        return false;
    }
    voter->answered = true;
    closes_at_ = Instant::min();
    return true;
}

void Crossroads::restart_guards() {
    for (std::optional<Voter>& voter : voters_) {
        if (voter) {
            voter->guard.reset();
        }
    }
}

bool Crossroads::show(GameClient& client, const input::Controls& controls, const input::InputFrames& frames,
                      Gui& gui) {
    using namespace crossroads_parts;
    const View& view = client.view();
    const RoadOffer offer = road_offer_in(view).value_or(RoadOffer{});
    const CrossroadsLayout layout = crossroads_layout(gui);
    // Each player's commands come from their own frame instead.
    gui.take_command();
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        handle_input(gui, client, index, frames[index].menu, offer, layout.cards);
    }

    gui.set_shade(theme::black.faded(0.5F));
    draw_heading(gui, view, layout.sign);
    draw_market_clock(gui, view, layout.clock);
    for (std::size_t i = 0; i < offer.size(); ++i) {
        const bool pointed_at = std::ranges::any_of(
            voters_, [&](const std::optional<Voter>& voter) { return voter && voter->cursor == offer[i]; });
        draw_cursors(gui, view, offer[i], cards_[i].draw(gui, view, offer[i], layout.cards[i], pointed_at));
    }
    draw_footer(gui, client, controls, layout.footer);
    const bool has_menu_button = controls.device() == InputDevice::touch || gui.is_compact();
    return has_menu_button && button(gui, layout.menu_button, {"menu", "MENU"});
}

void Crossroads::handle_input(Gui& gui, GameClient& client, LocalIndex index,
                              std::span<const UiCommand> commands, const RoadOffer& offer,
                              std::span<const Rect, 2> cards) {
    std::optional<Voter>& seat = voters_[index];
    if (!seat) {
        return;
    }
    Voter& voter = *seat;
    const bool has_pointer = index == 0;
    PressGuard& guard = voter.guard ? *voter.guard : voter.guard.emplace(gui.input().now);
    if (guard.blocks(gui.input().now, std::ranges::count(commands, UiCommand::confirm) > 0 ||
                                          (has_pointer && gui.input().pointer.pressed))) {
        commands = {};
        if (has_pointer) {
            gui.ignore_input();
        }
    }
    bool votes = false;
    for (const UiCommand command : commands) {
        if (command == UiCommand::confirm) {
            votes = true;
        } else if (command == UiCommand::back) {
            if (leave(index)) {
                gui.play(UiSound::back);
            }
        } else if (!votes) {
            voter.cursor =
                command == UiCommand::left || command == UiCommand::up ? offer.front() : offer.back();
            gui.play(UiSound::move);
        }
    }
    votes = (has_pointer && crossroads_parts::point_at_cards(gui, offer, cards, voter.cursor)) || votes;
    if (votes && voter.cursor) {
        client.vote_for_road(*voter.cursor, index);
        voter.answered = true;
        gui.play(UiSound::confirm);
    }
}

void Crossroads::draw_cursors(Gui& gui, const View& view, Road road, Rect foot) const {
    for (const LocalPlayerView& local : view.local_players) {
        const std::optional<Voter>& voter = voters_[local.index];
        const PlayerView* const player = view.find(local.id);
        if (!voter || player == nullptr || voter->cursor != road) {
            continue;
        }
        const bool has_voted = player->road_vote == road;
        const char* const mark = has_voted ? "✓" : "▶";
        const std::string words = view.local_players.size() > 1
                                      ? fmt::format("{}{}", mark, local.index + 1)
                                      : fmt::format("{} {}", mark, has_voted ? "YOUR VOTE" : "VOTE");
        cut_left(foot, gui.draw().text(foot, words, {.color = gfx::player_color(player->color_index)}).w + 6);
    }
}

void Crossroads::draw_footer(Gui& gui, const GameClient& client, const input::Controls& controls,
                             Rect footer) const {
    using namespace crossroads_parts;
    const View& view = client.view();
    const Instant now = gui.input().now;
    const Rect line = cut_top(footer, prompt_pitch);
    const bool has_chat =
        gui.is_compact() && !client.chat().empty() && now - client.chat().back().received < chat_lifetime;
    const Rect chat = footer.h > 0 ? footer : line;
    if (has_chat && view.players.size() > view.local_players.size()) {
        draw_chat(gui, client, {chat.x + 2, chat.y + 2, chat.w - 4, Font::line_height}, 1,
                  now - chat_lifetime);
        if (chat == line) {
            return;
        }
    } else if (footer.h > 0 && view.players.size() > 1) {
        draw_footnote(gui, footer, "Most votes win. Chance settles a tie.");
    }

    const auto due = std::ranges::find_if(
        voters_, [](const std::optional<Voter>& voter) { return voter && !voter->answered; });
    const auto prompted = static_cast<LocalIndex>(due == voters_.end() ? 0 : due - voters_.begin());
    const std::string wait =
        closes_at_ && *closes_at_ > now + parting_time
            ? fmt::format(" ({})", std::chrono::ceil<std::chrono::seconds>(*closes_at_ - now).count())
            : "";
    const std::string who = view.local_players.size() > 1 ? fmt::format("player {}: ", prompted + 1) : "";
    if (controls.device(prompted) == InputDevice::touch) {
        draw_footnote(gui, line, "Tap a road to vote for it." + wait);
    } else {
        const bool can_leave = voters_[prompted] && voters_[prompted]->changing;
        // On the keyboard, the key for going back is the pause key.
        const std::string back = controls.device(prompted) == InputDevice::keyboard
                                     ? controls.prompt(input::Action::pause)
                                     : controls.prompt(UiCommand::back, prompted);
        prompts(gui, line,
                {{{gui.is_narrow() ? "↑↓" : "←→", who + "choose"},
                  {controls.prompt(UiCommand::confirm, prompted), "vote" + wait},
                  {can_leave ? back : "", "back"}}});
    }
}

} // namespace buckshot::app
