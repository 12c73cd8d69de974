#include "client/render/hud/boss_health_bars.hpp"

#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/hud/hud_metrics.hpp"
#include "common/game/modes/campaign_defs.hpp"

namespace buckshot::render::bosses {
namespace {

constexpr int main_bar_width = 240;
constexpr int summoned_width = 72;
constexpr int column_gap = 10;
constexpr int side_hud_width = 104;
constexpr Color steel = Color::hex(0x6C8CB4);

int scaled(int length, float fraction) {
    return static_cast<int>(std::ceil(static_cast<float>(length) * fraction));
}

/// Picks the hint of the newest boss, preferring urgent hints.
Hint choose_hint(const View& view) {
    Hint chosen;
    for (const BossBar& bar : view.match_state.bosses) {
        if (const Hint hint = boss_info(bar.type).hint(bar, view); hint.urgent || !chosen.urgent) {
            chosen = hint;
        }
    }
    return chosen;
}

} // namespace

BossHealthBars::BossHealthBars(Canvas& canvas, const Font& font, const Camera& camera, int top)
    : canvas_(&canvas),
      font_(&font),
      camera_(&camera),
      top_(top),
      arrow_(SpriteSheet("arrow", sixteen_direction_rows).team_colored(danger_color)) {}

void BossHealthBars::clear() {
    trails_.clear();
    hint_ = {};
}

void BossHealthBars::update(const RenderContext& context, Seconds elapsed) {
    constexpr Seconds half_life = 350ms;
    std::vector<Trail> trails;
    for (const BossBar& bar : context.view.match_state.bosses) {
        const auto old = std::ranges::find(trails_, bar.type, &Trail::type);
        // A new bar fills up from nothing.
        const float previous = old == trails_.end() ? 0 : old->health;
        trails.push_back(
            {bar.type, std::lerp(fraction_of(bar.health), previous, std::exp2(-elapsed / half_life))});
    }
    trails_ = std::move(trails);

    const Hint hint = choose_hint(context.view);
    const Events& events = context.view.events;
    if (hint.text != hint_.text ||
        std::ranges::find(events, EventKind::deflect, &Event::kind) != events.end()) {
        hint_ = hint;
        hinted_ = context.now;
    }
}

Rect BossHealthBars::draw(const RenderContext& context) const {
    const std::span<const BossBar> all = context.view.match_state.bosses;
    if (all.empty() || context.view.outcome != Outcome::running) {
        return {};
    }
    const int middle = canvas_->size().x / 2;
    // On a narrow canvas the bars go under the lives, the abilities and the pause button.
    const int pause_bottom = context.options.phone ? context.options.phone->pause.bottom() : 0;
    const int top = is_narrow(canvas_->size().x)
                        ? std::max(top_ + second_row_height(*canvas_) + 34, pause_bottom + 1)
                        : top_;
    const int row = draw_column(all.front(), {middle - main_bar_width / 2, top + 4, main_bar_width, 0}, true,
                                context.now);

    const int summoned = static_cast<int>(all.size()) - 1;
    const int space = std::max(canvas_->size().x - 2 * side_hud_width, main_bar_width);
    const int pitch = std::min(summoned_width + column_gap, space / std::max(summoned, 1));
    int bottom = row;
    int x = middle - (summoned * pitch - column_gap) / 2;
    for (const BossBar& bar : all.subspan(1)) {
        bottom = std::max(bottom, draw_column(bar, {x, row, pitch - column_gap, 0}, false, context.now));
        x += pitch;
    }

    draw_hint({middle, bottom + 1}, context.now);

    const int width = std::max({main_bar_width + 2 * column_gap, summoned * pitch, font_->width(hint_.text)});
    const Rect taken{middle - width / 2, top, width, bottom + Font::line_height - top};
    for (const BossBar& bar : all) {
        draw_arrow(bar, taken, context.now);
    }
    return taken;
}

void BossHealthBars::draw_hint(Point at, RenderTime now) const {
    constexpr RenderTime hint_time = 12s;
    const float opacity = quantize(fade_out(now, hinted_ + hint_time, 400ms), 4);
    if (opacity > 0) {
        draw_label(hint_.text, at, (hint_.urgent ? gold_color : ivory).faded(opacity));
    }
}

void BossHealthBars::draw_label(std::string_view text, Point at, Color color) const {
    const int width = font_->width(text);
    canvas_->fill(Rect{at.x - width / 2, at.y, width, Font::cap_height}.expanded(2),
                  ink.faded(0.6F * static_cast<float>(color.a) / UINT8_MAX));
    font_->draw(text, at, {.color = color, .align = Align::centre});
}

int BossHealthBars::draw_column(const BossBar& bar, Rect column, bool is_main, RenderTime now) const {
    constexpr std::string_view article = "THE ";
    const BossInfo& info = boss_info(bar.type);
    const std::string_view name = is_main ? info.name : info.name.substr(article.size());
    draw_label(name, {column.centre().x, column.y}, info.color);

    const Rect health{column.x, column.y + Font::cap_height + 4, column.w, is_main ? 6 : 3};
    draw_health(bar, health, now);
    if (bar.type == EntityType::queen) {
        draw_summons(health);
    }
    if (is_main) {
        const Bitmap& end = bar.invulnerable ? sprites_.sign(Sign::padlock) : sprites_.pip(info.suit);
        draw_sprite(*canvas_, end, {health.x - 8, health.centre().y});
        draw_sprite(*canvas_, end, {health.right() + 8, health.centre().y});
    }
    const int below = health.bottom() + 5;
    return bar.type == EntityType::clockwork ? draw_gauge(bar, {column.x, below, column.w, 0}, is_main)
                                             : below;
}

void BossHealthBars::draw_health(const BossBar& bar, Rect rect, RenderTime now) const {
    const auto trail = std::ranges::find(trails_, bar.type, &Trail::type);
    const float trailing = trail == trails_.end() ? 0 : trail->health;
    const Rect filled{rect.x, rect.y, scaled(rect.w, std::min(fraction_of(bar.health), trailing)), rect.h};

    canvas_->fill(rect.expanded(2), ink);
    canvas_->fill(rect.expanded(1), bar.invulnerable ? shield_color : Color::hex(0xD0922A));
    canvas_->fill(rect, Color::hex(0x1E1628));
    canvas_->fill({rect.x, rect.y, round_to_int(static_cast<float>(rect.w) * trailing), rect.h}, ivory);
    canvas_->fill(filled, bar.invulnerable ? steel : Color::hex(0xD8283C));
    canvas_->fill({filled.x, filled.y, filled.w, 1}, bar.invulnerable ? shield_color : Color::hex(0xFF7A66));
    if (bar.invulnerable) {
        // Hatched as well as blue, for colour-blind players.
        constexpr int hatch = 8;
        std::vector<Rect> strokes;
        const int shift = static_cast<int>(frame_at(now, 800ms, hatch));
        for (int x = shift - hatch; x < filled.w + hatch; x += hatch) {
            for (int y = 1; y < filled.h; ++y) {
                strokes.push_back(intersection(filled, {filled.x + x - y, filled.y + y, 2, 1}));
            }
        }
        canvas_->fill(strokes, shield_color);
    }
}

void BossHealthBars::draw_summons(Rect health) const {
    for (std::size_t i = 0; i < queen_summon_thresholds.size(); ++i) {
        const Point notch{health.x + scaled(health.w, queen_summon_thresholds[i]), health.centre().y};
        draw_badge(boss_info(act_bosses[i]), notch + Point{0, 3}, {5, 5});
    }
}

int BossHealthBars::draw_gauge(const BossBar& bar, Rect rect, bool labelled) const {
    const int height = labelled ? 5 : 2;
    const int gauge_width = rect.w * 5 / 8;
    const auto draw_meter = [&](std::string_view label, int x, int width, int reading, Color color) {
        const int indent = labelled ? font_->width(label) + 5 : 0;
        if (labelled) {
            font_->draw(label, {x, rect.y - 1}, {.color = color});
        }
        draw_bar(*canvas_, {x + indent, rect.y, width - indent, height}, fraction_of(reading), color);
    };
    const bool over_limit = bar.gauge >= BossBar::full;
    draw_meter("DAMAGE", rect.x, gauge_width - 8, bar.gauge, gauge_color(bar));
    canvas_->fill({rect.x + gauge_width - 8, rect.y - 2, 2, height + 4}, danger_color);
    draw_meter(over_limit ? "UNDO" : "SAVE", rect.x + gauge_width, rect.w - gauge_width, bar.countdown,
               over_limit ? danger_color : shield_color);
    return rect.y + height + 5;
}

void BossHealthBars::draw_arrow(const BossBar& bar, Rect taken, RenderTime now) const {
    constexpr int still_in_view = 16;
    constexpr float inset = 12;
    const Point target = camera_->to_canvas(bar.position());
    if (canvas_->bounds().expanded(still_in_view).contains(target)) {
        return;
    }
    const Aabb edge =
        Aabb{to_vec({0, is_narrow(canvas_->size().x) ? taken.y : top_}), to_vec(canvas_->size())}.expanded(
            -inset);
    const Vec2 dir = normalized(to_vec(target) - edge.centre());
    Vec2 tip = edge.clamp(to_vec(target));
    if (taken.expanded(round_to_int(inset)).contains({round_to_int(tip.x), round_to_int(tip.y)})) {
        tip.y = static_cast<float>(taken.bottom()) + inset;
    }
    const auto at = [&](float back) { return world_to_pixel((tip - dir * back) * units_per_pixel); };
    draw_sprite(*canvas_, arrow_.facing(dir, 0), at(2 * oscillate(now, 600ms)));

    draw_badge(boss_info(bar.type), at(17), {7, 9});
}

void BossHealthBars::draw_badge(const BossInfo& info, Point centre, Point radii) const {
    const Rect badge{centre.x - radii.x, centre.y - radii.y, 2 * radii.x - 1, 2 * radii.y - 1};
    canvas_->fill(badge.expanded(2), ink);
    canvas_->fill(badge.expanded(1), info.color);
    canvas_->fill(badge, ivory);
    draw_sprite(*canvas_, sprites_.sheet("suits", 2).cell(0, static_cast<std::size_t>(info.suit)),
                centre - Point{1, 1});
}

} // namespace buckshot::render::bosses
