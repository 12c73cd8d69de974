#include "client/screens/market/market_signs.hpp"

#include "client/render/core/bars.hpp"
#include "client/render/guidance/emblems.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/market/market_layout.hpp"
#include "client/screens/roads/road_signs.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

void draw_market_sign(Gui& gui, Rect sign) {
    gui.draw().text(draw_signboard(gui.draw(), sign), "MARKET",
                    {.color = market_colors::paper, .size = 2, .align = Align::centre});
}

void draw_road_sign(Gui& gui, const View& view, Rect sign, bool focused, std::optional<Road> own) {
    constexpr std::string_view word = "VOTE";
    const std::optional<RoadOffer> offer = road_offer_in(view);
    if (!offer) {
        return;
    }
    Rect inside = draw_signboard(gui.draw(), sign);
    if (focused) {
        gui.draw().outline(sign, market_colors::coin, 2);
    }
    if (const int spare = inside.w - road_tally_size.x; spare > gui.font().width(word)) {
        gui.draw().text(
            cut_left(inside, spare), word,
            {.color = focused ? market_colors::coin : market_colors::paper, .align = Align::centre});
    }
    draw_road_tally(gui, view, *offer, inside, own);
}

bool objective_failed(const View& view) {
    const std::optional<ObjectiveState>& objective = view.match_state.campaign()->objective;
    return objective && objective->status == ObjectiveStatus::failed;
}

void draw_failure_sign(Gui& gui, const View& view, Rect sign) {
    constexpr std::string_view heading = "OBJECTIVE";
    constexpr int pitch = 9;
    constexpr int emblem_width = render::emblem_side + 4;
    if (!objective_failed(view)) {
        return;
    }
    DrawList& draw = gui.draw();
    Rect inside = draw_signboard(draw, sign);
    const gfx::Bitmap& emblem = render::emblem_of(view.match_state.campaign()->objective->objective);
    const int spare = inside.w - gui.font().width(heading);
    if (spare >= emblem_width) {
        cut_left(inside, (spare - emblem_width) / 3);
        draw.sprite(cut_left(inside, emblem_width).centre(), emblem);
    }
    if (spare >= 0) {
        cut_top(inside, (inside.h - 2 * pitch) / 2);
        draw.text(cut_top(inside, pitch), heading, {.color = market_colors::paper, .align = Align::centre});
    } else {
        // A sign this narrow is tall enough for the emblem to stand in for the word.
        draw.sprite(cut_top(inside, inside.h - pitch - 2).centre(), emblem);
    }
    // On the smallest screen the word needs the room of the border.
    const Rect line = cut_top(inside, pitch);
    draw.text({line.x - 2, line.y, line.w + 4, line.h}, "FAILED",
              {.color = theme::bad, .align = Align::centre});
}

void draw_market_clock(Gui& gui, const View& view, Rect sign) {
    DrawList& draw = gui.draw();
    const int seconds = render::whole_seconds(view.match_state.campaign()->ticks_left);
    if (seconds == 0) {
        return;
    }
    const Rect clock = draw_signboard(draw, sign);
    draw.icon({clock.x + 2, clock.y + 1}, gfx::icon_of(Upgrade::duration));
    draw.text({clock.x, clock.y, clock.w - 3, clock.h}, std::to_string(seconds),
              {.color = seconds <= 3 && gui.blink() ? theme::bad : theme::bright,
               .size = 2,
               .align = Align::right});
}

void draw_team_lives(Gui& gui, const View& view, Point first, Point step) {
    using gfx::MiscIcon;
    const int lives = view.match_state.campaign()->lives;
    for (int life = 0; life < MatchState::max_lives; ++life, first = first + step) {
        gui.draw().icon(first, gfx::icon_of(life < lives ? MiscIcon::life : MiscIcon::lost_life));
    }
}

void draw_ready_players(Gui& gui, const View& view, Rect rect) {
    constexpr int least_hat_pitch = 8;
    const std::string count = fmt::format("{}/{} READY", view.players_done_shopping(), view.players.size());
    cut_right(rect,
              gui.draw().text(rect, count, {.color = market_colors::paper, .align = Align::right}).w + 4);
    const int pitch = std::min(12, rect.w / static_cast<int>(view.players.size()));
    if (pitch < least_hat_pitch) {
        return;
    }
    for (const PlayerView& player : view.players) {
        const bool done = player.done_shopping;
        const Rect area = cut_right(rect, pitch);
        draw_hat(gui.draw(), area.centre() + Point{0, 3}, player.color_index, done ? 1 : 0.45F);
        gui.draw().text({area.x, area.y, area.w, 8}, done ? "✓" : "",
                        {.color = theme::good, .align = Align::centre});
    }
}

} // namespace buckshot::app
