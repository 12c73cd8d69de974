#include "client/render/hud/boss_health_bars.hpp"

#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/hud/edge_arrow.hpp"
#include "common/game/modes/campaign_defs.hpp"

namespace buckshot::render::bosses {
namespace {

constexpr int longest_bar = 240;
constexpr int summoned_width = 72;
constexpr int column_gap = 10;
constexpr int side_hud_width = 104;
/// The space for the suit at each end of the main bar.
constexpr int end_width = 14;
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

/// The width that the bars and the hint may take, which leaves the sides of a landscape canvas to the HUD.
int width_for_bosses(const Canvas& canvas) {
    constexpr int abilities_width = 128;
    const int width = canvas.size().x;
    return is_narrow(width) ? width - 2 : width - 2 * abilities_width;
}

int column_height(const BossBar& bar, bool is_main) {
    const int gauge = bar.type == EntityType::clockwork ? (is_main ? 11 : 6) : 0;
    const int cards = bar.type == EntityType::queen ? 4 : 0;
    return Font::cap_height + (is_main ? 15 : 11) + gauge + cards;
}

/// Draws centred text on a dark background, since the ground behind it may be any colour.
void draw_label(OverlayCanvas on, std::string_view text, Point at, Color color) {
    const int width = on.font->width(text);
    on.canvas->fill(Rect{at.x - width / 2, at.y, width, Font::cap_height}.expanded(2), ink.faded(0.6F));
    on.font->draw(text, at, {.color = color, .align = Align::centre});
}

} // namespace

BossHealthBars::BossHealthBars(OverlayCanvas hud, OverlayCanvas text, const Panes& panes)
    : canvas_(hud.canvas), font_(hud.font), panes_(&panes), text_(text), arrow_(arrow_sheet(danger_color)) {}

void BossHealthBars::clear() {
    trails_.clear();
    hint_ = {};
    tip_ends_ = long_ago;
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

    constexpr RenderTime tip_time = 7s;
    const Events& events = context.view.events;
    for (const Event& event : events) {
        if (event.kind == EventKind::boss && context.view.match_state.bosses.size() <= 1) {
            tip_ = boss_info(event.entity_type).tip;
            tip_ends_ = context.now + tip_time;
        }
    }
    Hint hint = choose_hint(context.view);
    if (!hint.urgent && context.now < tip_ends_ && !tip_.empty()) {
        hint.text = tip_;
    }
    if (hint.text != hint_.text ||
        std::ranges::find(events, EventKind::deflect, &Event::kind) != events.end()) {
        hint_ = hint;
        hinted_ = context.now;
    }
}

void BossHealthBars::add_to(overlay::Layout& overlays, const RenderContext& context) const {
    const std::span<const BossBar> all = context.view.match_state.bosses;
    if (all.empty() || context.view.outcome != Outcome::running) {
        return;
    }
    add_bars(overlays, context);
    add_hint(overlays, context.now);
    for (std::size_t i = 0; i < all.size(); ++i) {
        add_arrow_to(overlays, all[i], static_cast<int>(i));
    }
}

void BossHealthBars::add_bars(overlay::Layout& overlays, const RenderContext& context) const {
    const std::span<const BossBar> all = context.view.match_state.bosses;
    const int summoned = static_cast<int>(all.size()) - 1;
    const int main_width = std::min(longest_bar + 2 * end_width, width_for_bosses(*canvas_));
    const int main_bar_width = main_width - 2 * end_width;
    const int space = std::max(canvas_->size().x - 2 * side_hud_width, main_width);
    const int pitch = std::min(summoned_width + column_gap, space / std::max(summoned, 1));
    const int main_height = column_height(all.front(), true);
    Rect rect{0, 0, std::max(main_width, summoned * pitch), main_height};
    for (const BossBar& bar : all.subspan(1)) {
        rect.h = std::max(rect.h, main_height + column_height(bar, false));
    }
    overlays.add(*canvas_, overlay::Kind::boss_bars, rect, [=, this, now = context.now](Point corner) {
        const int middle = corner.x + rect.w / 2;
        draw_column(all.front(), {middle - main_bar_width / 2, corner.y + 2, main_bar_width, 0}, true, now);
        Rect column{middle - (summoned * pitch - column_gap) / 2, corner.y + main_height + 2,
                    pitch - column_gap, 0};
        for (const BossBar& bar : all.subspan(1)) {
            draw_column(bar, column, false, now);
            column.x += pitch;
        }
    });
}

void BossHealthBars::add_hint(overlay::Layout& overlays, RenderTime now) const {
    constexpr RenderTime hint_time = 12s;
    constexpr int pitch = Font::cap_height + 4;
    const std::vector<std::string> lines =
        text_.font->wrapped(hint_.text, std::min(hint_width, width_for_bosses(*text_.canvas) - 6));
    const Rect rect{0, 0, text_.widest(lines) + 6, static_cast<int>(lines.size()) * pitch + 1};
    overlay::Request request = overlay::request_for(overlay::Kind::boss_hint, rect, text_.canvas->size());
    request.opacity = quantize(fade_out(now, hinted_ + hint_time, 400ms), 4);
    overlays.add(*text_.canvas, std::move(request), [=, this](Point corner) {
        Point at = corner + Point{rect.w / 2, 2};
        for (const std::string& line : lines) {
            draw_label(text_, line, at, hint_.urgent ? gold_color : ivory);
            at.y += pitch;
        }
    });
}

void BossHealthBars::add_arrow_to(overlay::Layout& overlays, const BossBar& bar, int index) const {
    constexpr float still_in_view = 32;
    static constexpr Point radii{7, 9};
    static constexpr Point centre = radii + Point{2, 2};
    const Camera* const camera = panes_->find(bar.position());
    if (camera == nullptr || !camera->box().expanded(still_in_view).contains(bar.position())) {
        add_arrow(overlays, *canvas_, *panes_,
                  {ArrowTarget::boss, index, bar.position(), &arrow_, centre + centre,
                   [this, &bar](Point corner) { draw_badge(boss_info(bar.type), corner + centre, radii); }});
    }
}

void BossHealthBars::draw_column(const BossBar& bar, Rect column, bool is_main, RenderTime now) const {
    constexpr std::string_view article = "THE ";
    const BossInfo& info = boss_info(bar.type);
    const std::string_view name = is_main ? info.name : info.name.substr(article.size());
    draw_label({canvas_, font_}, font_->shortened(name, column.w + column_gap - 4),
               {column.centre().x, column.y}, info.color);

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
    if (bar.type == EntityType::clockwork) {
        draw_gauge(bar, {column.x, health.bottom() + 5, column.w, 0}, is_main);
    }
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

void BossHealthBars::draw_gauge(const BossBar& bar, Rect rect, bool labelled) const {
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
