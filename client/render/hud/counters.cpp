#include "client/render/hud/counters.hpp"

#include "client/render/core/palette.hpp"
#include "client/render/hud/gauges.hpp"
#include "client/view/abilities.hpp"
#include "client/view/night.hpp"
#include "common/game/modes/campaign_defs.hpp"

#include <fmt/format.h>

#include <numeric>

namespace buckshot::render {
namespace {

enum Counter : std::size_t { hp, score, wave, ammo };

constexpr int margin = 8;
constexpr int counter_top = 5;

struct CounterGrid {
    int size = 1;
    std::array<int, 4> left{};
    std::array<int, 4> width{};
    std::array<int, 4> top{counter_top, counter_top, counter_top, counter_top};

    /// Whether the counters are between players' panels, and so move down if they do not fit.
    bool between_panels = false;

    /// The distance from the top of a counter's text to the bar or line under it.
    [[nodiscard]] int drop() const { return Font::cap_height * size + 4; }
};

/// Puts the score and the wave either side of the middle, where the team's lives go.
void centre_team_counters(CounterGrid& grid, const Canvas& canvas, const View& view) {
    const int gap = view.match_state.campaign() != nullptr ? 27 : 8;
    const int middle = canvas.size().x / 2;
    const int room = middle - gap - overlay::player_panel_width - 2 * overlay::player_panel_margin;
    grid.between_panels = true;
    grid.size = 2 * grid.width[score] <= room ? 2 : 1;
    grid.width[score] *= grid.size;
    grid.left[score] = middle - gap - grid.width[score];
    grid.left[wave] = middle + gap;
}

/// Reserves space for a long value in each counter, so that none moves when its neighbours change.
CounterGrid lay_out(const Font& font, const Canvas& canvas, const View& view) {
    constexpr std::array longest{"HP 100", "SCORE 000000", "WAVE 00", "AMMO 00/00"};
    constexpr int min_gap = 6;
    constexpr int gaps = longest.size() - 1;
    CounterGrid grid;
    std::ranges::transform(longest, grid.width.begin(), [&](const char* text) { return font.width(text); });
    if (is_shared(view)) {
        centre_team_counters(grid, canvas, view);
        return grid;
    }
    const int text_width = std::accumulate(grid.width.begin(), grid.width.end(), 0);
    const int space = canvas.size().x - 2 * margin;
    if (is_narrow(canvas.size().x)) {
        // HP and ammunition, above score and wave.
        grid.size = 2;
        std::ranges::for_each(grid.width, [](int& width) { width *= 2; });
        grid.left = {margin, margin, margin + space - grid.width[wave], margin + space - grid.width[ammo]};
        grid.top[score] = grid.top[wave] = counter_top + overlay::counter_row_height;
        return grid;
    }
    grid.size = 2 * text_width + gaps * min_gap <= space ? 2 : 1;
    int x = margin;
    for (std::size_t i = 0; i < longest.size(); ++i) {
        grid.left[i] = x;
        grid.width[i] *= grid.size;
        x += grid.width[i] + (space - text_width * grid.size) / gaps;
    }
    return grid;
}

void add_counter(overlay::Layout& overlays, const Canvas& canvas, const CounterGrid& grid, overlay::Kind kind,
                 Rect rect, overlay::Layout::Painter paint, int index = 0) {
    overlay::Request request = overlay::request_for(kind, rect, canvas.size(), index);
    if (grid.between_panels) {
        request.spots = {{{rect.x, rect.y}, overlay::down, canvas.size().y / 2}};
    }
    overlays.add(canvas, std::move(request), std::move(paint));
}

bool is_counter_shown(Counter counter, const CounterGrid& grid, const RenderContext& context) {
    const bool is_run_counter = counter == score || counter == wave;
    if (is_run_counter && context.options.on_range) {
        return false;
    }
    if (is_shared(context.view)) {
        return is_run_counter;
    }
    // The market needs the space of a second row.
    return (!context.options.shopping || grid.top[counter] == counter_top) &&
           (counter != ammo || context.view.primary() != nullptr);
}

std::array<Color, 4> counter_colors(const RenderContext& context, const PlayerView& player) {
    const PlayerEventTimes times = context.event_times(player.id);
    const auto is_recent = [&](RenderTime start, RenderTime length) { return context.now - start < length; };
    const bool hurt = player.health() <= low_hp || is_recent(times.hurt, 150ms);
    const Color loaded = is_recent(times.reloaded, 150ms) ? white : text_color;
    const Color loading = runs_hot(player) ? danger_color : gold_color;
    const Color armed = runs_hot(player) && heat_of(player) > 0.5F ? heat_color(heat_of(player)) : loaded;
    return {hurt ? danger_color : text_color,
            is_recent(context.scored, 80ms) && !def(context.view.mode).has_swarms ? white : text_color,
            is_recent(context.wave_began, 1s) && context.view.wave > 1 ? gold_color : text_color,
            player.reload ? loading : armed};
}

/// A line of small text under a counter.
struct Caption {
    std::string text;
    Color color;
};

Caption caption_of(Counter counter, const RenderContext& context) {
    const CampaignState* const campaign = context.view.match_state.campaign();
    if (campaign != nullptr && counter == wave) {
        const bool ending = campaign->phase == CampaignPhase::wave && campaign->ticks_left <= to_ticks(5s);
        return {phase_line(context.view), ending ? gold_color : text_color};
    }
    if (campaign != nullptr && counter == score && campaign->combo_left > 0) {
        return {fmt::format("COMBO x2  {}", whole_seconds(campaign->combo_left)),
                blink(context.now, 500ms) ? gold_color : Color::hex(0xFF9838)};
    }
    if (const HordeState* const horde = night_of(context.view); horde != nullptr && counter == score) {
        return {fmt::format("LEVEL {}", horde->level), experience_color};
    }
    return {};
}

std::string ammo_text(const PlayerView& player) {
    if (runs_hot(player)) {
        return player.reload ? "TOO HOT" : fmt::format("HEAT {}%", round_to_int(100 * heat_of(player)));
    }
    const bool can_fire = !player.reload || def(player.build.loadout.gun).loading == Loading::one_by_one;
    return can_fire ? fmt::format("AMMO {}/{}", player.shells, player.capacity) : "AMMO LOAD";
}

} // namespace

std::string phase_line(const View& view) {
    const CampaignState* const campaign = view.match_state.campaign();
    if (campaign == nullptr) {
        return {};
    }
    std::string act = fmt::format("ACT {}", act_of(view.wave) + 1);
    const int seconds = whole_seconds(campaign->ticks_left);
    switch (campaign->phase) {
    case CampaignPhase::wave: return fmt::format("{}  {}:{:02}", act, seconds / 60, seconds % 60);
    case CampaignPhase::lull: return seconds > 0 ? fmt::format("{}  LULL {}", act, seconds) : act + "  LULL";
    case CampaignPhase::egg:
    case CampaignPhase::boss: return act + "  BOSS";
    default: return act;
    }
}

std::array<std::string, 4> hud_counters(const View& view, const PlayerView& player) {
    const bool has_lives = player.lives > 0 || player.life_state == LifeState::out;
    return {has_lives ? fmt::format("LIVES {}", player.lives) : fmt::format("HP {}", player.hp),
            fmt::format("SCORE {}", view.score), fmt::format("WAVE {}", view.wave), ammo_text(player)};
}

void add_counters(overlay::Layout& overlays, OverlayCanvas hud, const RenderContext& context,
                  const PlayerView& player) {
    const Font& font = *hud.font;
    const CounterGrid grid = lay_out(font, *hud.canvas, context.view);
    auto texts = hud_counters(context.view, player);
    if (grid.between_panels
            ? font.width(texts[score], grid.size) > grid.width[score]
            : grid.left[score] + font.width(texts[score] + " ", grid.size) > grid.left[wave]) {
        texts[score] = std::to_string(context.view.score);
    }
    const auto colors = counter_colors(context, player);
    for (const Counter counter : {hp, ammo, wave, score}) {
        if (!is_counter_shown(counter, grid, context)) {
            continue;
        }
        const Caption caption = caption_of(counter, context);
        const bool has_gauge = counter == hp || counter == ammo;
        const int gauge_width = has_gauge ? grid.width[counter] : 0;
        const int width = std::max({font.width(texts[counter], grid.size) + grid.size,
                                    font.width(caption.text) + 1, gauge_width + 1});
        const int shells_height = has_two_rows(player, gauge_width) ? 8 : 6;
        const int below = counter == ammo ? shells_height : (caption.text.empty() ? 0 : Font::cap_height);
        const Rect rect{grid.left[counter], grid.top[counter], width,
                        grid.drop() + (counter == hp ? 5 : below) - (below == 0 && counter != hp ? 1 : 0)};
        const auto paint = [=, &player, text = texts[counter], color = colors[counter]](Point corner) {
            const Point under = corner + Point{0, grid.drop()};
            hud.font->draw(text, corner, {.color = color, .size = grid.size});
            hud.font->draw(caption.text, under - Point{0, 1}, {.color = caption.color});
            if (counter == hp) {
                draw_health(*hud.canvas, {under.x + 1, under.y + 1, gauge_width - 1, 3}, player);
            } else if (counter == ammo) {
                draw_ammo_and_charge(*hud.canvas, player, under + Point{1, 0}, gauge_width);
            }
        };
        add_counter(overlays, *hud.canvas, grid, overlay::Kind::counter, rect, paint,
                    static_cast<int>(counter));
    }
}

void add_mode_counter(overlay::Layout& overlays, OverlayCanvas hud, const RenderContext& context, Rect area,
                      const overlay::Layout::Painter& paint) {
    const CounterGrid grid = lay_out(*hud.font, *hud.canvas, context.view);
    const Rect rect{grid.left[wave] + area.x, grid.top[wave] + grid.drop() - 1, area.w, area.h};
    add_counter(overlays, *hud.canvas, grid, overlay::Kind::mode_counter, rect,
                [=](Point corner) { paint(corner - Point{area.x, area.y}); });
}

} // namespace buckshot::render
