#include "client/render/hud/hud.hpp"

#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/hud/hud_metrics.hpp"
#include "common/game/modes/campaign_defs.hpp"

#include <fmt/format.h>

#include <numeric>

namespace buckshot::render {
namespace {

enum Counter : std::size_t { hp, score, wave, ammo };

constexpr int margin = 8;
constexpr int counter_top = 5;
/// Waves can come every few seconds, so the banner stays clear of the fight, just under the top edge's
/// arrows.
constexpr int wide_banner_top = 53;
/// On a narrow canvas it goes under the upgrades.
constexpr int narrow_banner_top = 128;

constexpr RenderTime life_lost_time = 2500ms;

constexpr Color band_color{3, 8, 10, 150};

struct Layout {
    int size = 1;
    std::array<int, 4> left{};
    std::array<int, 4> width{};
    std::array<int, 4> top{counter_top, counter_top, counter_top, counter_top};

    /// The position of the bar or extra line under a counter.
    [[nodiscard]] Point below(Counter counter) const {
        return {left[counter], top[counter] + Font::cap_height * size + 4};
    }
};

/// Reserves space for a long value in each counter, so that none moves when its neighbours change.
Layout lay_out(const Font& font, const Canvas& canvas) {
    constexpr std::array longest{"HP 100", "SCORE 000000", "WAVE 00", "AMMO 00/00"};
    constexpr int min_gap = 6;
    constexpr int gaps = longest.size() - 1;
    Layout layout;
    std::ranges::transform(longest, layout.width.begin(), [&](const char* text) { return font.width(text); });
    const int text_width = std::accumulate(layout.width.begin(), layout.width.end(), 0);
    const int space = canvas.size().x - 2 * margin;
    if (const int row_height = second_row_height(canvas); row_height > 0) {
        // HP and ammunition, above score and wave.
        layout.size = 2;
        std::ranges::for_each(layout.width, [](int& width) { width *= 2; });
        layout.left = {margin, margin, margin + space - layout.width[wave],
                       margin + space - layout.width[ammo]};
        layout.top[score] = layout.top[wave] = counter_top + row_height;
        return layout;
    }
    layout.size = 2 * text_width + gaps * min_gap <= space ? 2 : 1;
    int x = margin;
    for (std::size_t i = 0; i < longest.size(); ++i) {
        layout.left[i] = x;
        layout.width[i] *= layout.size;
        x += layout.width[i] + (space - text_width * layout.size) / gaps;
    }
    return layout;
}

std::array<Color, 4> counter_colors(const RenderContext& context, const PlayerView& player) {
    const PlayerEventTimes times = context.event_times(player.id);
    const auto is_recent = [&](RenderTime start, RenderTime length) { return context.now - start < length; };
    const bool hurt = player.health() <= low_hp || is_recent(times.hurt, 150ms);
    const Color loaded = is_recent(times.reloaded, 150ms) ? white : text_color;
    return {hurt ? danger_color : text_color,
            is_recent(context.scored, 80ms) && !def(context.view.mode).has_swarms ? white : text_color,
            is_recent(context.wave_began, 1s) && context.view.wave > 1 ? gold_color : text_color,
            player.reload ? gold_color : loaded};
}

void draw_counters(Canvas& canvas, const Font& font, const RenderContext& context, const PlayerView& player) {
    const Layout layout = lay_out(font, canvas);
    auto texts = hud_counters(context.view, player);
    if (layout.left[score] + font.width(texts[score] + " ", layout.size) > layout.left[wave] &&
        second_row_height(canvas) > 0) {
        texts[score] = std::to_string(context.view.score);
    }
    const auto colors = counter_colors(context, player);
    // The market needs the space of a second row.
    const bool first_row_only = context.options.shopping && second_row_height(canvas) > 0;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (!first_row_only || layout.top[i] == counter_top) {
            font.draw(texts[i], {layout.left[i], layout.top[i]}, {.color = colors[i], .size = layout.size});
        }
    }
    const Point bar = layout.below(hp);
    draw_hp_bar(canvas, {bar.x + 1, bar.y + 1, layout.width[hp] - 1, 3}, player.health());
    draw_shells(canvas, player, layout.below(ammo) + Point{1, 0}, layout.width[ammo], false);
    const CampaignState* const campaign = context.view.match_state.campaign();
    if (campaign == nullptr || first_row_only) {
        return;
    }
    const bool wave_ending = campaign->phase == CampaignPhase::wave && campaign->ticks_left <= to_ticks(5s);
    font.draw(phase_line(context.view), layout.below(wave) - Point{0, 1},
              {.color = wave_ending ? gold_color : text_color});
    if (campaign->combo_left > 0) {
        font.draw(fmt::format("COMBO x2  {}", whole_seconds(campaign->combo_left)),
                  layout.below(score) - Point{0, 1},
                  {.color = blink(context.now, 500ms) ? gold_color : Color::hex(0xFF9838)});
    }
}

bool just_cocooned(const PlayerView& player) {
    constexpr Seconds announce_time = 3s;
    return player.life_state == LifeState::cocooned && player.rescue == 0 &&
           player.breaks_out_in > tuning::cocoon_time * tick_duration - announce_time;
}

/// Draws text on a dark band that opens from its middle. Returns the band's rectangle when fully open.
Rect draw_banner(Canvas& canvas, const Font& font, std::string_view text, int y, TextStyle style,
                 float open) {
    const int height = Font::cap_height * style.size;
    const int full_width = font.width(text, style.size) + 2 * height;
    const int half = round_to_int(static_cast<float>(full_width) / 2 * std::min(open * 2, 1.0F));
    const Rect band{canvas.size().x / 2 - half, y - 6, 2 * half, height + 13};
    canvas.fill(band, band_color.faded(open));

    for (const int edge : {band.y - 1, band.bottom()}) {
        canvas.fill({band.x - 6, edge, band.w + 12, 1}, style.color.faded(open));
    }
    if (open >= 0.5F) {
        style.align = Align::centre;
        font.draw(text, {canvas.size().x / 2, y}, style);
    }
    return Rect{(canvas.size().x - full_width) / 2, band.y, full_width, band.h}.expanded(1);
}

/// Draws a hint on a phone, where it may need several lines.
void draw_wrapped_hint(Canvas& canvas, const Font& font, std::string_view text, const PhoneHud& phone,
                       Rect column) {
    constexpr int padding = 12;
    const std::vector<std::string> lines = font.wrapped(text, column.w - 2 * padding);
    int width = 0;
    for (const std::string& line : lines) {
        width = std::max(width, font.width(line) + padding);
    }
    const int height = static_cast<int>(lines.size()) * Font::line_height + 6;
    // In portrait the touch controls are above the dialogue, so the hint goes just under the player.
    const int top = column.h > canvas.size().x ? column.h / 2 + 18 : phone.text_strip.y - height;
    const Rect band{column.centre().x - width / 2, top, width, height};
    canvas.fill(band, band_color);
    for (const int edge : {band.y - 1, band.bottom()}) {
        canvas.fill({band.x - 4, edge, band.w + 8, 1}, text_color);
    }
    Point at{band.centre().x, band.y + 5};
    for (const std::string& line : lines) {
        font.draw(line, at, {.align = Align::centre});
        at.y += Font::line_height;
    }
}

void draw_life_lost(Canvas& canvas, const Font& font, const RenderContext& context) {
    const float age = progress(context.now, context.life_lost, life_lost_time);
    const float open = quantize(std::min(0.2F + age * 20, (1 - age) * 12), 8);
    if (open > 0 && context.lives_left > 0 && context.view.outcome == Outcome::running) {
        const std::string text =
            context.lives_left == 1 ? "LAST LIFE!" : fmt::format("{} LIVES LEFT", context.lives_left);
        draw_banner(canvas, font, text, canvas.size().y / 2 - 50, {.color = danger_color, .size = 2}, open);
    }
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

std::string hint_text(const RenderContext& context, const PlayerView& player) {
    constexpr RenderTime reading_time = 5s;
    const View& view = context.view;
    if (view.outcome != Outcome::running) {
        return {};
    }
    if (player.life_state == LifeState::out) {
        return "You are out of lives. Your team fights on.";
    }
    const CampaignState* const campaign = view.match_state.campaign();
    const bool team_lost_life =
        campaign != nullptr && campaign->lives > 0 && context.now - context.life_lost < life_lost_time;
    if (std::string line = cocoon_line(view, player); !line.empty() && !team_lost_life) {
        return line;
    }
    if (player.done_shopping && view.players.size() > 1) {
        return fmt::format("{} of {} are ready.", view.players_done_shopping(), view.players.size());
    }
    if (view.wave == 1 && view.match_state.phase() == CampaignPhase::wave &&
        (campaign_wave_time - campaign->ticks_left) * tick_duration < reading_time) {
        const std::string& key = context.options.keys.dodge;
        return fmt::format("{} dodges. Nothing can hurt you as you roll.", key.empty() ? "ROLL" : key);
    }
    return context.now - context.run_joined < reading_time ? std::string(def(view.mode).instructions) : "";
}

std::array<std::string, 4> hud_counters(const View& view, const PlayerView& player) {
    const bool has_lives = player.lives > 0 || player.life_state == LifeState::out;
    return {has_lives ? fmt::format("LIVES {}", player.lives) : fmt::format("HP {}", player.hp),
            fmt::format("SCORE {}", view.score), fmt::format("WAVE {}", view.wave),
            player.reload ? "AMMO LOAD" : fmt::format("AMMO {}/{}", player.shells, player.capacity)};
}

Point mode_counter_position(const Canvas& canvas, const Font& font) {
    return lay_out(font, canvas).below(wave) - Point{0, 1};
}

std::string cocoon_line(const View& view, const PlayerView& player) {
    if (view.outcome != Outcome::running || view.players.size() == 1) {
        return {};
    }
    if (player.life_state != LifeState::cocooned) {
        const auto teammate = std::ranges::find_if(view.players, just_cocooned);
        return teammate == view.players.end() ? ""
                                              : fmt::format("Stand by {} to cut them free!", teammate->name);
    }
    if (player.rescue > 0) {
        return "HOLD ON! A teammate is cutting you free.";
    }
    return fmt::format("COCOONED! A teammate can free you, or you break out in {} s.",
                       std::chrono::ceil<std::chrono::seconds>(player.breaks_out_in).count());
}

Rect draw_wave_banner(Canvas& canvas, const Font& font, const RenderContext& context, Point player) {
    const int banner_top = is_narrow(canvas.size().x) ? narrow_banner_top : wide_banner_top;
    const Rect too_near{canvas.size().x / 2 - 90, 0, 180, banner_top + 56};
    constexpr RenderTime length = 1200ms;
    const float age = progress(context.now, context.wave_began, length);
    const float open = quantize(std::min(0.2F + age * 10, (1 - age) * 7), 8);
    const std::optional<CampaignPhase> phase = context.view.match_state.phase();
    const bool fighting = phase != CampaignPhase::arrival && phase != CampaignPhase::lull;
    if (open <= 0 || !fighting || context.view.outcome != Outcome::running || too_near.contains(player)) {
        return {};
    }
    const Color color = age < 0.17F && context.options.flash > 0 ? white : gold_color;
    return draw_banner(canvas, font, fmt::format("WAVE {}", context.view.wave), banner_top,
                       {.color = color, .size = 2}, open);
}

void draw_status(Canvas& canvas, const Font& font, const RenderContext& context, const PlayerView& player) {
    draw_counters(canvas, font, context, player);
    draw_life_lost(canvas, font, context);
    const std::string line = hint_text(context, player);
    if (!line.empty() && context.options.phone) {
        draw_wrapped_hint(canvas, font, line, *context.options.phone, text_column(canvas, context.options));
    } else if (!line.empty()) {
        // Below the chat, and above the story's dialogue.
        draw_banner(canvas, font, line, std::min(canvas.size().y * 4 / 5, canvas.size().y - 60), {}, 1);
    }
}

} // namespace buckshot::render
